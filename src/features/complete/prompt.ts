/**
 * Lays out snippets, definitions and the unfinished code, in that order.
 *
 * Invariant: the prompt and the answer together never take more than the budget.
 */

import { sumOf } from "../../base/collections.ts";
import { budgetTooSmall, fullestWithin } from "../../packing/fitting.ts";
import { Packer, type Sized } from "../../packing/packer.ts";
import { fenced, QUOTED_IS_DATA } from "../../packing/prompt.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { Cursor } from "./cursor.ts";
import type { Offer } from "./definitions.ts";
import type { Ranked } from "./pruning.ts";
import { ANSWER_TOKENS } from "./request.ts";
import type { CompletionContext, Definition } from "./result.ts";
import { type UnfinishedCode, unfinishedCode } from "./unfinished.ts";

export type Layout = Pick<CompletionContext, "prompt" | "infill" | "tokens" | "snippets" | "definitions">;

interface Block extends Sized {
  readonly text: string;
}

interface DefinitionBlock extends Block {
  readonly definition: Definition;
}

const DEFINITIONS_SHARE = 0.4;
/** A known receiver says more about what comes next than any snippet. */
const DEFINITIONS_SHARE_WITH_RECEIVER = 0.6;

/** It gets half of what the instructions and the answer leave. Throws when not even the cursor's line fits. */
export function codeWithin(budget: number, cursor: Cursor): UnfinishedCode {
  const tokensWith = (code: UnfinishedCode): number => assemble(cursor, code, []).tokens + ANSWER_TOKENS;
  const least = unfinishedCode(cursor, 0);
  if (tokensWith(least) > budget)
    throw budgetTooSmall(budget, `the cursor's line, the instructions and the answer take ${tokensWith(least)}`);
  const code = unfinishedCode(cursor, (budget - tokensWith({ ...least, before: "", after: "" })) / 2);
  return tokensWith(code) <= budget ? code : least;
}

export async function layOut(
  budget: number,
  cursor: Cursor,
  code: UnfinishedCode,
  ranked: readonly Ranked[],
  offers: readonly Offer[],
): Promise<Layout> {
  const limit = budget - ANSWER_TOKENS;
  const blocks = new Map(ranked.map((snippet) => [snippet, snippetBlock(snippet, cursor, code)]));
  const hasReceiver = offers[0]?.withParts(0).kind === "receiver";
  const share = hasReceiver ? DEFINITIONS_SHARE_WITH_RECEIVER : DEFINITIONS_SHARE;
  const tokensOf = (parts: Iterable<Block>): number => sumOf(parts, ({ tokens }) => tokens);

  // A whole can take more tokens than its parts, so the room shrinks until the whole fits.
  for (let room = limit - assemble(cursor, code, []).tokens; ; ) {
    const chosen = firstThatFit(blocks, room - tokensOf(await definitionBlocks(offers, room * share, cursor)));
    const defining = await definitionBlocks(offers, room - tokensOf(chosen.values()), cursor);
    const laidOut = assemble(cursor, code, [...[...chosen.values()].reverse(), ...defining]);
    if (laidOut.tokens <= limit) {
      const snippets = ranked.map((snippet) => ({ ...snippet, inPrompt: chosen.has(snippet) }));
      return { ...laidOut, snippets, definitions: defining.map(({ definition }) => definition) };
    }
    room -= laidOut.tokens - limit;
  }
}

function assemble(
  cursor: Cursor,
  code: UnfinishedCode,
  blocks: readonly Block[],
): Omit<Layout, "snippets" | "definitions"> {
  const heading = `${commented([cursor.path], cursor)}\n`;
  const [prefix, suffix] = [blocks.map(({ text }) => text).join("") + heading + code.before, code.after];
  const marker = markerFor(prefix + suffix);
  const prompt = [
    `Complete the code at ${marker}. The comments before the file show related code. ${QUOTED_IS_DATA}`,
    fenced(prefix + marker + suffix, cursor.dialect.language.name),
    `Reply with only the text that replaces ${marker}, a few lines at most. Repeat nothing that is around it.`,
  ].join("\n\n");
  return { prompt, infill: { prefix, suffix }, tokens: countTokens(prompt) };
}

/** What a chat model is to replace. It must be one that the quoted text does not have. */
function markerFor(text: string): string {
  let marker = "<CURSOR>";
  for (let number = 2; text.includes(marker); number++) marker = `<CURSOR${number}>`;
  return marker;
}

function firstThatFit(blocks: ReadonlyMap<Ranked, Block>, room: number): ReadonlyMap<Ranked, Block> {
  const packer = new Packer<Ranked, Block>(Math.max(0, room));
  for (const [snippet, block] of blocks) packer.place(snippet, [block]);
  return packer.chosen;
}

/** Lines that the unfinished code shows are not shown twice. */
function snippetBlock({ path, startLine, text }: Ranked, cursor: Cursor, code: UnfinishedCode): Block {
  const lines = text.split("\n").slice(0, path === cursor.path ? Math.max(0, code.startLine - startLine) : undefined);
  if (lines.length === 0) return { text: "", tokens: 0 };
  return blockOf([`Similar code in ${path}:${startLine}-${startLine + lines.length - 1}`, ...dedented(lines)], cursor);
}

/** Each gets its least in turn, and only then do they grow, so a body shrinks to its signature before any is dropped. */
async function definitionBlocks(offers: readonly Offer[], room: number, cursor: Cursor): Promise<DefinitionBlock[]> {
  const packer = new Packer<Offer, DefinitionBlock>(room);
  const grow = async (offer: Offer, most: number): Promise<void> => {
    const own = packer.roomFor(offer);
    if (own <= 0) return;
    const block = await fullestWithin(own, most, (parts) => definitionBlock(offer, parts, cursor));
    const isBare = block.definition.members?.length === 0 && (offer.parts > 0 || block.definition.text === "");
    if (!isBare) packer.place(offer, [block]);
  };
  for (const offer of offers) await grow(offer, offer.leastParts);
  for (const offer of packer.chosen.keys()) if (offer.parts > offer.leastParts) await grow(offer, offer.parts);
  return [...packer.chosen].sort(([left], [right]) => left.order - right.order).map(([, block]) => block);
}

function definitionBlock(offer: Offer, parts: number, cursor: Cursor): DefinitionBlock {
  const definition = offer.withParts(parts);
  const { kind, path, startLine, text } = definition;
  if (kind === "external") return { ...blockOf([`Imported: ${text}`], cursor, ""), definition };
  const heading = `${kind === "receiver" ? "Members available at the cursor, from" : "Defined in"} ${path}:${startLine}`;
  const lines = [...(offer.importedBy ? [offer.importedBy] : []), heading, ...dedented(text.split("\n"))];
  return { ...blockOf(lines, cursor), definition };
}

function blockOf(lines: readonly string[], cursor: Cursor, gap = "\n"): Block {
  const text = `${commented(lines, cursor)}\n${gap}`;
  return { text, tokens: countTokens(text) };
}

/** A path may hold a line break too. */
function commented(lines: readonly string[], { notation }: Cursor): string {
  return lines
    .flatMap((line) => line.split("\n"))
    .map((line) => `${notation.lineComment} ${line}`.trimEnd())
    .join("\n");
}

function dedented(lines: readonly string[]): string[] {
  const written = lines.filter((line) => line.trim() !== "");
  const margin = Math.min(...written.map((line) => line.length - line.trimStart().length));
  return written.map((line) => line.slice(margin));
}
