/** Finds values in YAML by their layout. A parser would give up on a template, such as a Helm chart, or on an excerpt. */
import { lineBefore, matchAt, type Span, spanAt } from "./spans.ts";

/** Blank lines, comments and directives of a template, in a row. */
const MOST_LINES_PASSED = 30;
/** An anchor and a standard tag leave the value as it is. */
const PROPERTIES = /(?:(?:&[\w-]+|!!\w+)[ \t]+)*/y;
const BLOCK_SCALAR = /[|>][-+\d]{0,2}[ \t]*(?:#.*)?\n/y;
/** An alias, a tag such as `!Ref`, a collection or a comment. */
const NO_SCALAR = /\*[\w-]+(?![^\s,}])|![\w:]+ |[[#]|\{(?!\{)|&[\w-]+\s/y;
const PLAIN = { block: /.{1,20000}/y, flow: /(?:\$\{[^}\n]{0,100}\}|\{\{[^}\n]{0,100}\}\}|[^,{}\]\n]){1,20000}/y };

/** The scalar that starts at an offset, with its quotes if it has any. Gives nothing for any other value. */
export function scalarAt(text: string, offset: number, context: keyof typeof PLAIN): Span | undefined {
  const start = offset + (matchAt(PROPERTIES, text, offset)?.[0].length ?? 0);
  if (matchAt(BLOCK_SCALAR, text, start)) {
    const lines = blockAfter(text, start);
    return { start: lines[0]?.start ?? start, end: lines.at(-1)?.end ?? start };
  }
  const plain = matchAt(NO_SCALAR, text, start) ? undefined : matchAt(PLAIN[context], text, start)?.[0];
  return plain === undefined ? undefined : spanAt(start, plain.replace(/[ \t]#.*/, "").trimEnd());
}

/** The lines that belong to the key on the line of an offset, without their indentation. */
export function blockAfter(text: string, offset: number): Span[] {
  const start = offset - lineBefore(text, offset).length;
  const depth = matchAt(/[ \t-]*/y, text, start)?.[0].length ?? 0;
  const lines: Span[] = [];
  let at = text.indexOf("\n", offset);
  for (let passed = 0; at >= 0 && at < text.length && passed < MOST_LINES_PASSED; ) {
    const [line = "", indentation = "", content = ""] = matchAt(/\n([ \t]*)([^\n]*)/y, text, at) ?? [];
    // The items of a list may stand right under their key.
    const isInside = indentation.length > depth || (indentation.length === depth && content.startsWith("- "));
    if (!isInside && content !== "" && !/^(?:#|\{\{)/.test(content)) break;
    if (isInside && content !== "") lines.push(spanAt(at + 1 + indentation.length, content.trimEnd()));
    passed = isInside ? 0 : passed + 1;
    at += line.length;
  }
  return lines;
}
