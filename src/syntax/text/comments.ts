/** Finds comments in text that no parser reads, by the marks that most formats share. In doubt, text is no comment. */

const BLOCKS = [
  ["<!--", "-->"],
  ["\\{#[-\\s]", "#\\}"],
  ["<%(?:#|--)", "%>"],
  ["\\{\\{(?:--|!|-? ?/\\*)", "\\}\\}"],
  ["@\\*", "\\*@"],
  ["\\{% ?comment ", "endcomment ?%\\}"],
  ["^[ \\t]*/\\*[*!\\s]", "\\*/"],
];
/** A block that is not closed is matched to the end, so that the text is read once. */
const BLOCK = BLOCKS.map(([open, close]) => `${open}[^]*?(?:${close}|(?![^]))`).join("|");
/** Not one that goes on from the line before, nor a heading into which a template puts a value. */
const LINE = String.raw`(?<!\\\r?\n)^[ \t]*(?://|(?:#+|--|;+)[ \t])(?!.*(?:\{[{%]|<%|\$\{)).*`;
const COMMENT = new RegExp(`${BLOCK}|(${LINE})`, "gm");
const CLOSED = new RegExp(`(?:${BLOCKS.map(([, close]) => close).join("|")})$`);
const LONGEST_CLOSER = 16;

/** Every line keeps its number. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, (comment: string, line?: string) =>
    line !== undefined || CLOSED.test(comment.slice(-LONGEST_CLOSER)) ? comment.replace(/.+/g, " ") : comment,
  );
}
