/** Damages text as a slip, a bad merge or a save in mid-edit does. `below(n)` gives a whole number under `n`. */

const TOKEN = /"[^"\n]*"|'[^'\n]*'|[\p{L}\d_]+|\s+|./gsu;
const LINE = /.*\n|.+/g;
/** A value after a key or in a list, in JSON, TOML and YAML, or the text of an XML element. */
const VALUE = /(?<=[:=[,-] ?)(?:"[^"\n]*"|'[^'\n]*'|\[[^[\]]*\]|\{[^{}]*\}|[\w.^]+)|(?<=>)[^<>\n]+(?=<)/g;

const ODD_TOKENS = [..."()[]{}<>\"'`\\/*#@$%&|:;,.=?!-\n\t", "🧭", "${", "/*", "..", "__proto__", "constructor", "-1"];
const ODD_VALUES = [
  ...[
    "null",
    "true",
    "0",
    "-1",
    "1e999",
    "1979-05-27",
    "[]",
    "{}",
    "[[]]",
    "[null]",
    "[1, {}]",
    '{"a": {}}',
    "{a = 1}",
  ],
  ...[
    "",
    ".",
    "..",
    "/",
    "../../..",
    "*",
    "**",
    "!",
    "[",
    "(",
    "{a,",
    "%",
    "\\\\",
    "${a}",
    "__proto__",
    "constructor",
  ].map((text) => `"${text}"`),
];

/** Each changes a list of tokens or of lines, at one place. */
const EDITS = [
  (pieces, at, below) => pieces.toSpliced(at, 1 + below(3)),
  (pieces, at, below) => pieces.toSpliced(at, 0, ...pieces.slice(at, at + 1 + below(4))),
  (pieces, at, below, other = below(pieces.length)) => pieces.with(at, pieces[other]).with(other, pieces[at]),
  (pieces, at, below, from = below(pieces.length)) => pieces.toSpliced(at, below(2), ...pieces.slice(from, from + 5)),
  (pieces, at, below) => pieces.with(at, pieces[below(pieces.length)]),
  (pieces, at, below) => pieces.toSpliced(at, below(2), ODD_TOKENS[below(ODD_TOKENS.length)]),
];

export function mutated(text, below) {
  let result = text;
  for (let left = 1 + below(3); left > 0; left--) result = mutatedOnce(result, below);
  return result;
}

function mutatedOnce(text, below) {
  const kind = below(20);
  if (kind === 0) return text.slice(0, below(text.length + 1));
  if (kind < 7) return withOddValue(text, below);
  const pieces = text.match(kind < 10 ? LINE : TOKEN) ?? [""];
  return EDITS[below(EDITS.length)](pieces, below(pieces.length), below).join("");
}

function withOddValue(text, below) {
  const values = [...text.matchAll(VALUE)];
  if (values.length === 0) return text;
  const { 0: value, index } = values[below(values.length)];
  return text.slice(0, index) + ODD_VALUES[below(ODD_VALUES.length)] + text.slice(index + value.length);
}
