/** Decides whether a file is worth indexing: first from its size, then from its text. */
import type { RepoPath } from "../base/paths.ts";
import { MEGABYTE } from "./disk.ts";
import { isCode } from "./file-kinds.ts";

const SAMPLE_LENGTH = 4096;
/** Some minifiers break their output at about 500 columns. */
const LONG_LINE = 400;
const SHORTEST_MINIFIED = 1000;

/** People do write source files of a few megabytes. Anything else of that size is data. */
export function sizeLimitOf(path: RepoPath): number {
  return isCode(path) ? 4 * MEGABYTE : MEGABYTE;
}

export function reasonToSkip(text: string): string | undefined {
  if (/^(?:[ -~\s]\0){8}|^(?:\0[ -~\s]){8}/.test(text)) return "UTF-16 without a byte-order mark";
  if (isBinary(text)) return "binary";
  if (text.startsWith("version https://git-lfs.github.com/spec/")) return "Git LFS pointer";
  if (/^\{\s*"version":\s*3,/.test(text) && text.includes('"mappings"')) return "source map";
  return isMinified(text) ? "minified" : undefined;
}

/** A stray control character in a string literal, or a legacy encoding, does not make source binary. */
function isBinary(text: string): boolean {
  if (text.startsWith("%PDF-")) return true;
  const sample = text.slice(0, SAMPLE_LENGTH);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary from text
  const controls = count(sample, /[\x00-\x08\x0e-\x1a\x1c-\x1f]/g);
  return controls > sample.length / 50 || text.includes("\0\0");
}

/**
 * Long lines alone prove nothing: unwrapped prose has many spaces, an embedded image has no punctuation, and a test's
 * long string literal is indented.
 */
function isMinified(text: string): boolean {
  let packed = 0;
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    if (end - start < LONG_LINE || /[ \t]/.test(text.charAt(start))) continue;
    const middle = Math.max(start, (start + end - SAMPLE_LENGTH) >> 1);
    const sample = text.slice(middle, Math.min(end, middle + SAMPLE_LENGTH));
    if (count(sample, /[;{}()=":]/g) > Math.max(sample.length / 25, count(sample, / /g))) packed += end - start;
  }
  return packed >= SHORTEST_MINIFIED && packed > text.length * 0.7;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
