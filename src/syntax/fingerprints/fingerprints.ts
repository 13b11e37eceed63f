/**
 * What is stored about a file's functions for finding clones, in two parts: hashes, which are read for every file, and
 * words, which are read only for functions that look alike.
 *
 * Invariant: both depend on the file's text alone, so they are cached by content. No long literal is kept.
 */
import { int32sOf } from "../../base/int32s.ts";
import { hashNumber, hashText } from "../text/fnv.ts";
import type { FunctionText, LogicalLine, Word } from "./logical-lines.ts";

export interface Fingerprint {
  /** The function's place in its file's outline. */
  readonly index: number;
  readonly startLine: number;
  readonly endLine: number;
  /** Marked as a test, whatever the role of its file. */
  readonly isTest: boolean;
  readonly tokens: number;
  /** Equal for bodies that differ in names and literals at most. */
  readonly shape: number;
  /** Equal for bodies that differ in comments and layout at most. */
  readonly exact: number;
  /** The hash of each logical line. */
  readonly lines: Int32Array;
}

/** The names and literals of a function, line by line. */
export interface Wording {
  readonly head: LogicalLine;
  readonly modifiers: readonly string[];
  readonly lines: readonly Omit<LogicalLine, "hash">[];
  /** A sum over the text that the parser was not shown. */
  readonly lost: number;
}

export interface ReadFunction extends Pick<Fingerprint, "index" | "startLine" | "endLine" | "isTest"> {
  readonly text: FunctionText;
  readonly lost: number;
}

export interface PackedFingerprints {
  readonly fingerprints: Uint8Array;
  readonly wordings: Uint8Array;
}

/** Smaller functions are alike by chance, so they are never clones and their words are not kept. */
export const MIN_TOKENS = 30;
export const MIN_LINES = 4;

/** Shorter than any key or token, so that the index holds none. */
const MAX_LITERAL_LENGTH = 18;
const ELIDED = "…";
const HEADER_LENGTH = 8;
const MARKS = { local: "\t$", name: "\t.", literal: "\t=" } as const;

export function isLargeEnough({ tokens, lines }: { tokens: number; lines: ArrayLike<unknown> }): boolean {
  return tokens >= MIN_TOKENS && lines.length >= MIN_LINES;
}

/** A literal as people may see it. */
export function shownLiteral(text: string): string {
  return text.startsWith(ELIDED) ? ELIDED : text;
}

export function packFingerprints(functions: readonly ReadFunction[]): PackedFingerprints {
  const numbers: number[] = [];
  const wordings: string[] = [];
  for (const { index, startLine, endLine, isTest, lost, text } of functions) {
    const { head, modifiers, lines, tokens, shape } = text;
    let exact = hashNumber(lost, shape);
    if (isLargeEnough(text)) {
      const packed = lines.map(packWords);
      for (const words of packed) exact = hashText(words, exact);
      const steps = lines.map(({ line }, at) => line - (lines[at - 1] ?? head).line);
      const header = [index, lost, head.hash, head.line, ...steps].join();
      wordings.push([header, modifiers.join(), packWords(head), ...packed].join("\n"));
    }
    numbers.push(index, startLine, endLine, tokens, shape, exact, Number(isTest), lines.length);
    for (const { hash } of lines) numbers.push(hash);
  }
  return {
    fingerprints: new Uint8Array(Int32Array.from(numbers).buffer),
    wordings: new TextEncoder().encode(wordings.join("\f")),
  };
}

export function unpackFingerprints(bytes: Uint8Array): Fingerprint[] {
  const numbers = int32sOf(bytes);
  const fingerprints: Fingerprint[] = [];
  for (let at = 0; at < numbers.length; ) {
    const field = (offset: number): number => numbers[at + offset] ?? 0;
    const end = at + HEADER_LENGTH + field(7);
    fingerprints.push({
      index: field(0),
      startLine: field(1),
      endLine: field(2),
      tokens: field(3),
      shape: field(4),
      exact: field(5),
      isTest: field(6) === 1,
      lines: numbers.subarray(at + HEADER_LENGTH, end),
    });
    at = end;
  }
  return fingerprints;
}

/** Returns a function from a place in the outline to the wording of the function there. */
export function unpackWordings(bytes: Uint8Array): (index: number) => Wording | undefined {
  const texts = new TextDecoder().decode(bytes).split("\f");
  const byIndex = new Map(texts.map((text) => [Number.parseInt(text, 10), text]));
  return (index) => {
    const [numbers, modifiers = "", head = "", ...lines] = byIndex.get(index)?.split("\n") ?? [];
    if (!numbers) return undefined;
    const [, lost = 0, hash = 0, first = 0, ...steps] = numbers.split(",").map(Number);
    let line = first;
    return {
      head: { line: first, hash, words: unpackWords(head) },
      modifiers: modifiers.split(",").filter(Boolean),
      lines: lines.map((text, at) => {
        line += steps[at] ?? 0;
        return { line, words: unpackWords(text) };
      }),
      lost,
    };
  };
}

function packWords({ words }: LogicalLine): string {
  let packed = "";
  for (const { kind, text } of words) {
    const isKept = (kind !== "literal" || text.length <= MAX_LITERAL_LENGTH) && !/[\t\n\f]/.test(text);
    packed += MARKS[kind] + (isKept ? text : ELIDED + (hashText(text) >>> 0).toString(36));
  }
  return packed;
}

function unpackWords(packed: string): Word[] {
  return packed
    .split("\t")
    .slice(1)
    .map((word) => ({ kind: word[0] === "$" ? "local" : word[0] === "=" ? "literal" : "name", text: word.slice(1) }));
}
