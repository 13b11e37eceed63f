/** From what a model wrote to the text that belongs at the cursor. */

import { fencedBlocksIn } from "../../packing/prompt.ts";
import { depthChange, tokenLinesOf } from "../../syntax/text/token-lines.ts";
import type { Cursor } from "./cursor.ts";

export interface Written {
  readonly text: string;
  /** A chat wraps its code and repeats what it was shown, where a model that fills a gap just goes on. */
  readonly isChat: boolean;
  /** It stopped before its end. */
  readonly isCut: boolean;
}

export interface Insertion {
  readonly text: string;
  /** False when it stops in the middle of a line because the model did. */
  readonly isWhole: boolean;
}

const CODE_SPAN = /^\s*(`+)([^`\n]+)\1\s*$/;
const MARKER = /<CURSOR\d*>/g;
const MOST_REPEATED_LINES = 50;

export function insertionOf({ text, isChat, isCut }: Written, cursor: Cursor): Insertion {
  const plain = text.replaceAll("\r\n", "\n");
  const lines = (isChat ? withoutEcho(unwrapped(plain, cursor), cursor) : plain).split("\n");
  const [rest = "", ...below] = cursor.after.split("\n");
  const next = below.find((line) => line.trim() !== "")?.trimEnd();
  const rejoins = lines.findIndex(
    (line, at) => at > 0 && line.trimEnd() === next && isClosed(lines.slice(0, at), cursor),
  );
  const whole = isCut && lines.slice(0, -1).join("").trim() !== "" ? lines.length - 1 : lines.length;
  const kept = lines.slice(0, rejoins > 0 ? rejoins : whole);
  return {
    text: withoutOverlap(kept.join("\n"), rest.trim(), cursor),
    isWhole: !isCut || kept.length < lines.length,
  };
}

function unwrapped(reply: string, { notation }: Cursor): string {
  // Where backticks quote strings, a reply that is all one such string may be meant so.
  const span = notation.lineComment === "#" || !reply.includes("${") ? CODE_SPAN.exec(reply)?.[2] : undefined;
  return (fencedBlocksIn(reply)[0] ?? span ?? reply).replace(MARKER, "");
}

/** Drops the lines above the cursor and the start of its own line, if the reply begins by repeating them. */
function withoutEcho(reply: string, { line, lines, typed }: Cursor): string {
  const above = lines.slice(Math.max(0, line - 1 - MOST_REPEATED_LINES), line - 1).map((text) => text.trim());
  const written = reply.split("\n");
  const repeats = (from: number): boolean =>
    above[from] !== "" && above.slice(from).every((text, at) => text === written[at]?.trim());
  const from = above.findIndex((_, at) => repeats(at));
  const rest = written.slice(from < 0 ? 0 : above.length - from).join("\n");
  const [begun, margin] = [typed.trimStart(), typed.slice(0, typed.length - typed.trimStart().length)];
  if (begun === "") return margin === "" ? rest : rest.replace(/^[ \t]+/, "");
  if (rest.trimStart().startsWith(begun)) return rest.trimStart().slice(begun.length);
  // It may repeat only the last name or chain of names.
  const chain = /[\p{L}\p{N}_$.]+$/u.exec(begun.slice(-200))?.[0] ?? "";
  const repeated = [chain, chain.slice(chain.lastIndexOf(".") + 1)].find(
    (part) => part !== "" && rest.startsWith(part),
  );
  return rest.slice(repeated?.length ?? 0);
}

/** Drops an ending that the cursor's line has already, unless it closes a bracket of the insertion itself. */
function withoutOverlap(insertion: string, rest: string, cursor: Cursor): string {
  const text = insertion.trimEnd();
  for (let length = Math.min(rest.length, text.length); length > 0; length--) {
    const kept = text.slice(0, -length);
    const splitsName = /\w/.test(rest[length - 1] ?? "") && /\w/.test(rest[length] ?? "");
    if (text.endsWith(rest.slice(0, length)) && !splitsName && isClosed([kept], cursor)) return kept;
  }
  // A line that is finished where the file goes on with it needs no second terminator: `f(x);` before `)`.
  const at = rest === "" ? -1 : text.lastIndexOf(rest);
  const isRepeated = at >= 0 && /^[;,]$/.test(text.slice(at + rest.length)) && isClosed([text.slice(0, at)], cursor);
  return isRepeated ? text.slice(0, at) : rest === "" ? text : insertion.replace(/\n\s*$/, "");
}

function isClosed(lines: readonly string[], { notation }: Cursor): boolean {
  const tokens = tokenLinesOf(lines.join("\n"), notation).flatMap((line) => line.tokens);
  return tokens.reduce((depth, token) => Math.max(0, depth + depthChange(token)), 0) === 0;
}
