/** At each line of a comment, the grammar reads on to the end of it, which takes too long for thousands of lines. */

const MAX_LINES = 200;
/** A line with triple quotes may be the end of a string, so it is no part of a comment here. */
const COMMENT = /^[ \t]*#(?!.*(?:"""|''')).*(?:\n(?:[ \t]*\n)*[ \t]*#(?!.*(?:"""|''')).*)+/gm;

/** Blanks all but the last lines, which may describe the code below them. */
export function withShortComments(text: string): string {
  return text.replace(COMMENT, (comment) => {
    const lines = comment.split("\n");
    return lines.map((line, index) => (index < lines.length - MAX_LINES ? " ".repeat(line.length) : line)).join("\n");
  });
}
