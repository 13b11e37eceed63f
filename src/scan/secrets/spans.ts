/** A stretch of a text, by offset. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function spanAt(start: number, { length }: string): Span {
  return { start, end: start + length };
}

/** `matchAll` copies its pattern first, which takes far longer than to find nothing in a short text. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  return text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];
}

/** Runs a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Where a match of a sticky pattern at an offset ends. */
export function endOfMatch(pattern: RegExp, text: string, offset: number): number | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** What stands on a line before an offset, as far back as any rule looks. */
export function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return before.slice(before.lastIndexOf("\n") + 1);
}
