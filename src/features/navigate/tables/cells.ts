/** Spells text so that DuckDB, Spark, Neo4j and spreadsheets, each with its default settings, all read the same text. */

/**
 * Spark escapes with a backslash where the others double a quote, and neither it nor Neo4j takes a line break in a cell.
 * Some spreadsheets start a new cell at a semicolon. A `%` is encoded only where it would pass for an encoded character.
 */
const DISPUTED = /["\p{Cc}\u2028\u2029]|\\(?=\\|$)|;(?=\s*[=+@-])|%(?=[\dA-F]{2})/gu;
/** A formula, a number or a date; or a text that already starts with the apostrophe which marks those. */
const NOT_TAKEN_AS_TEXT = /^(?:\s*[=+@＝＋＠－-]|'|\d[\d.,:/eE-]*$)/;

export function asCell(text: string): string {
  const encoded = text.replace(DISPUTED, encodeURIComponent);
  return NOT_TAKEN_AS_TEXT.test(encoded) ? `'${encoded}` : encoded;
}
