/** For rules whose source is a template. They read its text, since it does nothing that needs to be run. */
import type { Language } from "../../languages/language.ts";
import { dialectOf } from "../../languages/table.ts";
import type { From, Run } from "./rules.ts";

const TAG_LENGTH = 500;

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

/** The method with which a browser asks for the address that starts at an offset, where the markup around it tells. */
export function methodAt(markup: string, offset: number): string | undefined {
  const before = markup.slice(Math.max(0, offset - TAG_LENGTH), offset);
  const [, attribute] = /\s(href|src|action)=["']?(?:\{\{-?\s*)?$/.exec(before) ?? [];
  if (attribute !== "action") return attribute && "GET";
  const form = before.slice(before.lastIndexOf("<")) + markup.slice(offset, offset + TAG_LENGTH).split(">")[0];
  return /\smethod=["']?(\w+)/i.exec(form)?.[1];
}
