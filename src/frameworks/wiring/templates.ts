/** For rules whose source is a template. They read its text, since it does nothing that needs to be run. */
import type { Language } from "../../languages/language.ts";
import { dialectOf } from "../../languages/table.ts";
import type { From, Run } from "./rules.ts";

/** That of the file at hand, if it is in this language. */
export function textIn(run: Run, language: Language): string | undefined {
  const text = run.project.text(run.path);
  return dialectOf(run.path, text)?.language === language ? text : undefined;
}

/** A line of the file at hand, and the macro or method that holds it. */
export function at(run: Run, { line }: { readonly line: number }): From {
  const from = run
    .declarationsIn(run.path)
    .findLast(({ hidden, position }) => !hidden && position.startLine <= line && line <= position.endLine);
  return { from, site: { path: run.path, line, endLine: line } };
}
