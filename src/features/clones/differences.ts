/** What the members of a group differ in, word for word. */
import { appendTo, firstOfEach, getOrMake, unique } from "../../base/collections.ts";
import { shownLiteral, type Wording } from "../../syntax/fingerprints/fingerprints.ts";
import type { Word } from "../../syntax/fingerprints/logical-lines.ts";
import type { Copies } from "./grouping.ts";
import type { CloneBlocker, CloneParameter } from "./result.ts";
import type { Fingerprints } from "./source.ts";
import { commonPairs } from "./subsequence.ts";
import { bodyWords, wordingOf } from "./units.ts";

export interface Differences {
  readonly parameters: readonly CloneParameter[];
  readonly isSameShape: boolean;
  readonly isConsistent: boolean;
  /** Why one member's text cannot stand for all. */
  readonly blockers: readonly CloneBlocker[];
}

export function differencesIn(fingerprints: Fingerprints, [first, ...others]: Copies): Differences {
  const ours = wordingOf(fingerprints, first.unit);
  const theirs = others.map(({ unit }) => ({ unit, wording: wordingOf(fingerprints, unit) }));
  const counterparts = new Map<Word, Word[]>();
  for (const { unit, wording } of theirs) {
    for (const [x, y] of commonPairs(first.unit.lines, unit.lines)) {
      for (const [at, word] of ours.lines[x]?.words.entries() ?? [])
        appendTo(counterparts, word, wording.lines[y]?.words[at] ?? word);
    }
  }
  const parameters = parametersOf(ours, counterparts);
  const isSameShape = others.every(({ unit }) => unit.shape === first.unit.shape);
  const all = (test: (wording: Wording) => boolean): boolean => theirs.every(({ wording }) => test(wording));
  const isConsistent = isSameShape && all((wording) => isOneToOne(bodyWords(ours), bodyWords(wording)));

  const blockers: CloneBlocker[] = [];
  const block = (kind: CloneBlocker["kind"], message: string) => blockers.push({ kind, message });
  if (!all((wording) => isSameSignature(ours, wording))) block("signature", "the names or signatures differ");
  // Statements that differ are what makes a near copy, and every suggestion for one allows for them.
  if (!isSameShape) return { parameters, isSameShape, isConsistent, blockers };
  if (parameters.length > 0) block("body", "some names or literals differ");
  else if (!all(({ lost }) => lost === ours.lost)) block("body", "some operators, macros or directives differ");
  else if (blockers.length === 0 && !all((wording) => isOneToOne(allWords(ours), allWords(wording))))
    block("body", "parameters or locals are used in different places");
  return { parameters, isSameShape, isConsistent, blockers };
}

function parametersOf({ lines }: Wording, counterparts: ReadonlyMap<Word, readonly Word[]>): CloneParameter[] {
  const differing = lines.flatMap(({ line, words }) =>
    words.flatMap((word) => {
      const others = (counterparts.get(word) ?? []).filter((other) => !isSameWord(word, other));
      return others.length === 0 ? [] : [{ line, word, texts: unique([word, ...others].map(({ text }) => text)) }];
    }),
  );
  const firsts = new Set(firstOfEach(differing, ({ texts }) => texts.join("\t")));
  return differing
    .filter((difference) => firsts.has(difference))
    .map(({ line, word, texts }) => ({
      kind: word.kind === "literal" ? "literal" : "name",
      values: texts.map(shownLiteral),
      line,
    }));
}

/** Copies are often marked as overrides in one class and not in the next. */
function isSameSignature(left: Wording, right: Wording): boolean {
  const marks = ({ modifiers }: Wording): string => `${modifiers.filter((mark) => mark !== "override").sort()}`;
  return (
    left.head.hash === right.head.hash &&
    marks(left) === marks(right) &&
    left.head.words.every((word, at) => isSameWord(word, right.head.words[at]))
  );
}

/** Whether each name in one list stands for one name in the other. A local and a member may be namesakes. */
function isOneToOne(left: readonly Word[], right: readonly Word[]): boolean {
  const [forth, back] = [new Map<string, string>(), new Map<string, string>()];
  return left.every((word, at) => {
    const other = right[at];
    if (!other || word.kind === "literal") return other?.kind === "literal";
    const [from, to] = [`${word.kind} ${word.text}`, `${other.kind} ${other.text}`];
    return getOrMake(forth, from, () => to) === to && getOrMake(back, to, () => from) === from;
  });
}

function isSameWord(left: Word, right: Word | undefined): boolean {
  return left.kind === right?.kind && (left.kind === "local" || left.text === right.text);
}

function allWords(wording: Wording): Word[] {
  return [...wording.head.words, ...bodyWords(wording)];
}
