/**
 * A program for a process of its own, which can be stopped if it hangs. From standard input it takes editions of the
 * repository in the current folder, as `{ files, cursors }`. It writes each one, and puts to the built library every
 * question that reads files. It prints one line for each edition: `{ faults, status }`.
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";
import { openRepository, PortolanError } from "../../dist/index.js";

/** An exception that was caught, to spare the other files, is a crash all the same. */
const CAUGHT = /\{[^{}]*fault in Portolan[^{}]*\}/g;

const [db] = process.argv.slice(2);
const repository = await openRepository(".");

for (const { files, cursors } of await json(process.stdin)) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const faults = [];
  const ask = async (operation, input) => {
    try {
      faults.push(...(JSON.stringify(await operation(input)).match(CAUGHT) ?? []));
    } catch (error) {
      // A cursor may be in no symbol, which is refused with a reason.
      if (!(error instanceof PortolanError && (input?.target || input?.targets || input?.file)))
        faults.push(`${JSON.stringify(input)}: ${error.stack}`);
    }
  };
  for (const name of ["status", "clones", "export", "overview", "rig"]) await ask(repository[name]);
  await ask(repository.build.validate);
  await ask(repository.vulns, { db });
  for (const { file, line } of cursors) {
    await ask(repository.context, { question: `what does ${file} do?` });
    await ask(repository.show, { target: `${file}:${line}` });
    await ask(repository.impact, { targets: [`${file}:${line}`] });
    await ask(repository.explain, { target: `${file}:${line}`, promptOnly: true });
    await ask(repository.complete, { file, line, promptOnly: true });
  }
  console.log(JSON.stringify({ faults, status: await repository.status() }));
}
await repository.close();
