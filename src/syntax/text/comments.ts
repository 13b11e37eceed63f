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
const COMMENT = new RegExp(`${BLOCK}|(^[ \\t]*(?://|(?:#+|--|;+)[ \\t]).*)`, "gm");
const CLOSED = new RegExp(`(?:${BLOCKS.map(([, close]) => close).join("|")})$`);
const LONGEST_CLOSER = 16;

/** Every line keeps its number. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, (comment: string, line?: string) =>
    line !== undefined || CLOSED.test(comment.slice(-LONGEST_CLOSER)) ? comment.replace(/.+/g, " ") : comment,
  );
}
