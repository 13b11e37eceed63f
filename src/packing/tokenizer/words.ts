/** Cuts text into the words that no token reaches across, by the rules that OpenAI's tiktoken publishes for `o200k_base`. */

interface Alphabet {
  readonly letter: string;
  readonly upper: string;
  readonly lower: string;
  readonly digit: string;
  readonly space: string;
}

const ASCII: Alphabet = { letter: "A-Za-z", upper: "A-Z", lower: "a-z", digit: "0-9", space: "\\t-\\r " };
const UNICODE: Alphabet = {
  letter: "\\p{L}",
  upper: "\\p{Lu}\\p{Lt}\\p{Lm}\\p{Lo}\\p{M}",
  lower: "\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}",
  digit: "\\p{N}",
  space: "\\p{White_Space}",
};

/** Dashes, quotes, arrows, mathematical signs and box drawings are in none of an alphabet's classes. */
const NEEDS_UNICODE = /[\x80-\u200f\u2028-\u218f\u2400-\u24ff\u2700-\uffff]/;

let asciiWord: RegExp | undefined;
let unicodeWord: RegExp | undefined;

export function wordsOf(text: string): readonly string[] {
  // Unicode's classes take over ten milliseconds to compile, and most code has no use for them.
  if (NEEDS_UNICODE.test(text)) {
    unicodeWord ??= new RegExp(patternFor(UNICODE), "gu");
    return text.match(unicodeWord) ?? [];
  }
  asciiWord ??= new RegExp(patternFor(ASCII), "g");
  return text.match(asciiWord) ?? [];
}

function patternFor({ letter, upper, lower, digit, space }: Alphabet): string {
  const lead = `[^\\r\\n${letter}${digit}]?`;
  const contraction = "(?:'(?:[sSſtTmMdD]|[rRvV][eE]|[lL][lL]))?";
  return [
    `${lead}[${upper}]*[${lower}]+${contraction}`,
    `${lead}[${upper}]+[${lower}]*${contraction}`,
    `[${digit}]{1,3}`,
    ` ?[^${space}${letter}${digit}]+[\\r\\n/]*`,
    `[${space}]*[\\r\\n]+`,
    `[${space}]+(?![^${space}])`,
    `[${space}]+`,
  ].join("|");
}
