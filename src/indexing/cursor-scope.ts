/** Links one unfinished file against the index, and stores nothing of it. */
import type { RepoPath } from "../base/paths.ts";
import type { Dialect } from "../languages/table.ts";
import type { Corpus } from "../link/index.ts";
import { type CursorScope, cursorScopeIn } from "../link/index.ts";
import { extract } from "./extract.ts";

/** `text` stands in for the file, as `mended` gives it. */
export async function cursorScopeOf(
  stored: Corpus,
  path: RepoPath,
  { language, extension }: Dialect,
  text: string,
): Promise<CursorScope> {
  const { outline, body } = await extract({ key: "", text, dialect: { language: language.name, extension } });
  return cursorScopeIn(
    {
      ...stored,
      outline: (asked) => (asked === path && outline ? { language, bytes: outline } : stored.outline(asked)),
      body: (asked) => (asked === path && body ? body : stored.body(asked)),
    },
    path,
  );
}
