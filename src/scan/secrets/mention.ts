/** Finds the places where a text has a secret-like name. */
import { getOrMake } from "../../base/collections.ts";
import { SECRET_STEM, type SecretName, secretNameOf } from "./names.ts";
import { QuoteTracker } from "./quotes.ts";
import type { ScannedText } from "./source.ts";
import { endOfMatch, lineBefore, type Span } from "./spans.ts";

export interface Mention extends Span {
  readonly name: SecretName;
  /** As it is written, with any dashes that make it a flag. */
  readonly written: string;
  /** What stands before it on its line. */
  readonly before: string;
  /** The quote of the string on this line that it lies in. */
  readonly quote: string | undefined;
  /** Whether it lies in a string of several lines. */
  readonly isInBlock: boolean;
}

const LONGEST_NAME = 120;
const NAME_PART = /[\w.-]/;
const REST_OF_NAME = /[\w.-]*/y;
const COMPARING_METHOD = /\.(?:equals\w*|Equals)$/;
/** A key that opens a block or a section. */
const PARENT = /^.*\b(\w+)(?:["']? ?[:=]? ?\{|["']?: *\n|\]\n)/s;

export function* mentionsIn({ text }: ScannedText): Generator<Mention> {
  if (text.search(SECRET_STEM) < 0) return;
  const quotes = new QuoteTracker(text);
  const names = new Map<string, SecretName | undefined>();
  const stems = new RegExp(SECRET_STEM);
  for (let stem = stems.exec(text); stem; stem = stems.exec(text)) {
    let start = stem.index;
    while (NAME_PART.test(text[start - 1] ?? "")) start--;
    stems.lastIndex = endOfMatch(REST_OF_NAME, text, stem.index) ?? text.length;
    if (stems.lastIndex - start > LONGEST_NAME) continue;
    if (text[start - 1] === "\\" && /[nrt]/.test(text[start] ?? "")) start++;
    const written = text
      .slice(start, stems.lastIndex)
      .replace(COMPARING_METHOD, "")
      .replace(/[.-]+$/, "");
    const whole = /^key$/i.test(written) ? `${parentOf(text, start)}.${written}` : written;
    const name = getOrMake(names, whole, () => secretNameOf(whole));
    if (!name) continue;
    const [quote, isInBlock] = [quotes.quoteAt(start), quotes.isInBlock(start)];
    yield { start, end: start + written.length, name, written, before: lineBefore(text, start), quote, isInBlock };
  }
}

/** `key` alone says little, but under `jwt` or after `Jwt:` it says enough. */
function parentOf(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return /(\w+):$/.exec(before.slice(-30))?.[1] ?? PARENT.exec(before)?.[1] ?? "";
}
