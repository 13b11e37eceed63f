/** Go's templates. One is known by the name of its file or by a `define` in it, among the files that were parsed together. */

import { baseName, extensionOf, folderOf, foldersAbove, joinPath, type RepoPath, ROOT } from "../../base/paths.ts";
import { globMatcher } from "../../builds/manifests/globs.ts";
import type { CallRule, Rules, Run } from "../wiring/rules.ts";
import { hasHole, list, text, type Value } from "../wiring/value.ts";

const PACKAGE = "{html,text}/template";
const SET = "html/template.Template";
const DEFINITION = /\{\{-?\s*define\s+"([^"]+)"/g;

const parse: CallRule = (call, run) => {
  const patterns = call.args.slice(call.word === "ParseFS" ? 1 : 0);
  const earlier = call.receiver.field("files").items();
  return run.make(SET, { files: list([...earlier, ...filesAt(patterns, run)]) });
};

export const rules: Rules = {
  calls: {
    [`${PACKAGE}.New`]: (_, run) => run.make(SET),
    [`${PACKAGE}.Must`]: (call) => call.arg(0),
    [`${PACKAGE}.{,Template.}Parse{Files,Glob,FS}`]: parse,
    [`${PACKAGE}.Template.{Funcs,Delims,Option}`]: ({ receiver }) => receiver,
    [`${PACKAGE}.Template.Execute`](call, run) {
      const [only, ...others] = pathsIn(call.receiver.field("files"));
      if (only && others.length === 0) run.link("renders", { file: only });
    },
    [`${PACKAGE}.Template.ExecuteTemplate`](call, run) {
      const files = pathsIn(call.receiver.field("files"));
      for (const name of call.arg(1).texts()) {
        // Of two that have the same name, the one parsed last counts.
        const file = files.findLast((each) => namesIn(each, run).includes(name));
        if (file) run.link("renders", { file });
      }
    },
  },
};

/** The names of the templates in a file. */
export function namesIn(file: RepoPath, run: Run): string[] {
  const defined = [...(run.project.text(file) ?? "").matchAll(DEFINITION)].flatMap(([, name]) => name ?? []);
  return [baseName(file), ...defined];
}

/** Patterns start at the package if they are embedded, and else where the program is run: the nearest folder that fits. */
export function filesMatching(patterns: readonly Value[], run: Run): RepoPath[] {
  return patterns
    .flatMap((pattern) => pattern.texts())
    .flatMap((pattern) => {
      for (const folder of foldersAbove(run.path)) {
        const files = glob(folder, pattern, run);
        if (files.length > 0) return files;
      }
      return [];
    });
}

/** A star stays within one name, however many there are. */
function glob(from: RepoPath, pattern: string, { project }: Run): RepoPath[] {
  const whole = joinPath(from, pattern.replace(/\*+/g, "*"));
  if (whole === undefined || hasHole(whole)) return [];
  if (!whole.includes("*")) return project.hasFile(whole) ? [whole] : [];
  const isMatch = globMatcher([whole]);
  const folder = folderOf(whole);
  return (folder.includes("*") ? project.filesWithExtension(extensionOf(whole)) : project.filesIn(folder)).filter(
    (file) => isMatch(file),
  );
}

function filesAt(patterns: readonly Value[], run: Run): Value[] {
  return filesMatching(patterns, run).map((file) => text(file));
}

function pathsIn(files: Value): RepoPath[] {
  return files.texts().flatMap((path) => joinPath(ROOT, path) ?? []);
}
