/** Finds and extracts the stubs of languages and frameworks. The build runs this, so that no index has to. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import { FRAMEWORKS } from "../frameworks/table.ts";
import { dialectOf, LANGUAGES } from "../languages/table.ts";
import { type ExtractedStub, keysOfStub } from "../link/index.ts";
import { decodeText } from "../scan/text.ts";
import { extract } from "./extract.ts";

export const FAMILIES: ReadonlySet<string> = new Set(LANGUAGES.map(({ rules }) => rules.family));

/** The comment `repeat a as b, c`, which may go on after a comma, and the lines below it up to a blank one. */
const REPEAT = /^(?:\/\/|#) repeat (\w+) as ((?:.*,\n)*.*)\n((?:.+\n)+)/gm;

/** `sources` is the path of `src/`. The languages' own stubs come first, and so win over those of frameworks. */
export async function extractStubs(sources: string, family: string): Promise<ExtractedStub[]> {
  const folders = [
    ...LANGUAGES.map((owner) => ({ owner, folder: `languages/${owner.name}/stubs` })),
    ...FRAMEWORKS.map(({ name, language }) => ({ owner: language, folder: `frameworks/${name}/stubs` })),
  ].filter(({ owner, folder }) => owner.rules.family === family && existsSync(join(sources, folder)));

  const stubs: ExtractedStub[] = [];
  for (const { owner, folder } of folders) {
    const names = readdirSync(join(sources, folder), { recursive: true, encoding: "utf8" });
    for (const name of names.map((name) => name.replaceAll(sep, "/")).sort(compareText)) {
      const [path, found] = [`${folder}/${name}` as RepoPath, dialectOf(name as RepoPath)];
      if (!found) continue;
      const dialect = { language: found.language.name, extension: found.extension };
      const text = withRepeats(decodeText(readFileSync(join(sources, path))));
      const { outline } = await extract({ key: path, text, dialect });
      if (!outline) throw new Error(`${path} has no outline`);
      const stem = name.replace(/(?:\.d)?\.\w+$/, "");
      const stub = {
        path,
        owner: owner.name,
        namespace: stem === "global" ? "" : stem,
        outline: Buffer.from(outline).toString("base64"),
      };
      stubs.push({ ...stub, keys: keysOfStub(stub) });
    }
  }
  return stubs;
}

/** Lets a stub declare once what many types or functions have alike, each still under its own name. */
export function withRepeats(text: string): string {
  return text.replace(REPEAT, (_, name: string, others: string, lines: string) =>
    [name, ...(others.match(/\w+/g) ?? [])]
      .map((each) => lines.replace(new RegExp(`\\b${name}\\b`, "g"), each))
      .join(""),
  );
}
