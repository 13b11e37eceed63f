/** Reads the tags of HTML, with attributes as templates write them: `(click)`, `[a.b]`, `*if`, `th:text`. */
import type { Scanner } from "../../syntax/text/scanner.ts";
import type { Span } from "./tree.ts";

export interface Attribute {
  readonly name: string;
  readonly start: number;
  /** Without its quotes. */
  readonly value: Span;
}

export const VOID_ELEMENT = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/i;

const NAME = /[^\s"'<>/=]+/y;
const VALUE = /"[^"]*"?|'[^']*'?|[^\s>]*/y;

/** From just after a tag's name, to just after the tag. */
export function readAttributes(scanner: Scanner): { attributes: Attribute[]; isSelfClosing: boolean } {
  const attributes: Attribute[] = [];
  while (scanner.skip(/\s*/y)) {
    const start = scanner.at;
    const name = scanner.take(NAME);
    if (name === undefined) break;
    const written = scanner.skip(/\s*=\s*/y) ? (scanner.take(VALUE) ?? "") : "";
    const quotes = /^["']./s.test(written) ? 1 : 0;
    attributes.push({ name, start, value: { start: scanner.at - written.length + quotes, end: scanner.at - quotes } });
  }
  return { attributes, isSelfClosing: scanner.take(/\/?>/y) === "/>" };
}
