/** Finds and extracts the stubs of languages and frameworks. The build runs this, so that no index has to. */
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import { FRAMEWORKS } from "../frameworks/table.ts";
import { dialectOf, LANGUAGES } from "../languages/table.ts";
import { type ExtractedStub, keysOfStub } from "../link/index.ts";
import { extract } from "./extract.ts";

export const FAMILIES: ReadonlySet<string> = new Set(LANGUAGES.map(({ rules }) => rules.family));

/** `sources` is the path of `src/`. The languages' own stubs come first, and so win over those of frameworks. */
export async function extractStubs(sources: string, family: string): Promise<ExtractedStub[]> {
  const folders = [
    ...LANGUAGES.map((owner) => ({ owner, hasStubs: owner.hasStubs, folder: `languages/${owner.name}/stubs` })),
    ...FRAMEWORKS.map(({ name, language, hasStubs }) => ({
      owner: language,
      hasStubs,
      folder: `frameworks/${name}/stubs`,
    })),
  ].filter(({ owner, hasStubs }) => hasStubs && owner.rules.family === family);

  const stubs: ExtractedStub[] = [];
  for (const { owner, folder } of folders) {
    const names = readdirSync(join(sources, folder), { recursive: true, encoding: "utf8" });
    for (const name of names.map((name) => name.replaceAll(sep, "/")).sort(compareText)) {
      const [path, found] = [`${folder}/${name}` as RepoPath, dialectOf(name as RepoPath)];
      if (!found) continue;
      const dialect = { language: found.language.name, extension: found.extension };
      const { outline } = await extract({ key: path, text: readFileSync(join(sources, path), "utf8"), dialect });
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
