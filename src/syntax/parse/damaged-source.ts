/**
 * Lets source that was not valid UTF-8 be parsed, with no guess at its encoding.
 *
 * Grammars end a name at a replacement character, and either piece could then bind to a namesake. So the parser is
 * shown a letter in its place, and the facts get the replacement character back.
 */
import { REPLACEMENT, STAND_IN } from "../../graph/damage.ts";
import type { FileFacts, Outline } from "../facts/facts.ts";
import { Fingerprinter } from "../fingerprints/fingerprinter.ts";
import type { PackedFingerprints } from "../fingerprints/fingerprints.ts";
import { isCommentType, type SyntaxNode } from "./node.ts";

/** Some pairs of bytes happen to be valid UTF-8, and may then spell a sign. */
const NO_LETTER = /[^\0-\x7f\p{L}]/gu;
/** The second byte of a character can look like punctuation. These marks seldom follow a letter for another reason. */
const SECOND_BYTE = /(?<=[^\0-\x7f])[@^~\\]/g;
/** These often do, so they stay. The word after one may still be the end of a longer name. */
const AFTER_DOUBTFUL_MARK = /(?<=[^\0-\x7f][[\]{}|`])(?=\w)/g;
const DOUBTFUL_END_OF_STRING = /[^\0-\x7f](?:\\["'\\]|`)/;

/** Every line keeps its number. */
export function withStandIns(text: string): string {
  return text
    .replace(NO_LETTER, STAND_IN)
    .split("\n")
    .map((line) => {
      const joined = line.replace(SECOND_BYTE, STAND_IN);
      // A backslash is an escape after all where the quotes of its line need one.
      return joined !== line && leavesQuoteOpen(joined) && !leavesQuoteOpen(line) ? line : joined;
    })
    .join("\n")
    .replace(AFTER_DOUBTFUL_MARK, STAND_IN);
}

/** Whether code may have been lost, or read as a string. `root` is the tree of the text with stand-ins. */
export function mayBeMisparsed(text: string, root: SyntaxNode | undefined, hasErrors: boolean): boolean {
  return !root || DOUBTFUL_END_OF_STRING.test(text) || (hasErrors && isDamagedOutsideComments(root));
}

/** Collects the facts of text with stand-ins. */
export class DamagedFingerprinter extends Fingerprinter {
  override finish(): FileFacts {
    const facts = super.finish();
    const hasDamagedNames = removeStandIns(facts);
    return { ...facts, outline: { ...facts.outline, hasDamagedNames } };
  }

  override fingerprints(outline: Outline, written: string, parsed: string): PackedFingerprints {
    const { fingerprints, wordings } = super.fingerprints(outline, written, parsed);
    const words = new TextDecoder().decode(wordings).replaceAll(STAND_IN, REPLACEMENT);
    return { fingerprints, wordings: new TextEncoder().encode(words) };
  }
}

function leavesQuoteOpen(line: string): boolean {
  let open: string | undefined;
  for (const [mark] of line.matchAll(/\\.|["']/g)) {
    if (mark === open) open = undefined;
    else if (mark.length === 1) open ??= mark;
  }
  return open !== undefined;
}

function isDamagedOutsideComments({ type, text, parts }: SyntaxNode): boolean {
  if (isCommentType(type) || !text.includes(STAND_IN)) return false;
  return !parts.some((part) => part.text.includes(STAND_IN)) || parts.some(isDamagedOutsideComments);
}

/** In place, since facts share parts and hold cycles. Returns whether there were any. */
function removeStandIns(facts: FileFacts): boolean {
  let hasAny = false;
  const parts = new Set<object>([facts]);
  for (const part of parts) {
    for (const [key, value] of Object.entries<unknown>({ ...part })) {
      if (typeof value === "object" && value) parts.add(value);
      if (typeof value !== "string" || !value.includes(STAND_IN)) continue;
      Reflect.set(part, key, value.replaceAll(STAND_IN, REPLACEMENT));
      hasAny = true;
    }
  }
  return hasAny;
}
