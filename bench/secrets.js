/** Lists what is masked in a repository, so that a reader can tell the secrets from the false masks. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Command } from "commander";
import { build } from "esbuild";
import { ROOT } from "../scripts/paths.js";
import { filesOf } from "./files.js";
import { parseFolders, withScratch } from "./script.js";

const PARTS = ["secrets/mask", "admission", "sensitive", "text"];
const CONTEXT = 60;

const command = new Command("node bench/secrets.js")
  .description("Prints each masked line WITH its secret, between « and », and then the totals.")
  .argument("<folder...>", "the repositories", parseFolders)
  .parse();

await withScratch(async (scratch) => {
  const scan = await bundled(join(scratch, "scan.mjs"));
  for (const folder of command.processedArgs[0]) {
    const total = { lines: 0, masked: 0 };
    for (const path of filesOf(folder, scratch).filter((each) => !scan.reasonToWithhold(each))) {
      const bytes = readFileSync(join(folder, path));
      const text = scan.decodeText(bytes);
      if (bytes.length > scan.sizeLimitOf(path) || scan.reasonToSkip(text)) continue;
      const masked = (await scan.maskAnyText(await scan.maskFile(text, path))).split("\n");
      for (const [index, line] of text.split("\n").entries()) {
        total.lines++;
        if (line === masked[index]) continue;
        total.masked++;
        console.log(`${path}:${index + 1}  ${marked(line, masked[index])}`);
      }
    }
    console.log(`${basename(folder)}: ${total.masked} of ${total.lines} lines are masked`);
  }
});

/** Asking the library for each file would check the whole index for changes each time. */
async function bundled(outfile) {
  const contents = PARTS.map((part) => `export * from "./src/scan/${part}.ts";`).join("\n");
  await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, format: "esm", platform: "node", outfile });
  return import(pathToFileURL(outfile));
}

function marked(written, masked) {
  const start = written.split("").findIndex((unit, at) => unit !== masked[at]);
  const end = start + masked.slice(start).search(/[^*]|$/);
  const before = written.slice(Math.max(0, start - CONTEXT), start).trimStart();
  return `${before}«${written.slice(start, Math.min(end, start + CONTEXT))}»`;
}
