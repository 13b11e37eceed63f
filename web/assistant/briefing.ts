/** What went into a prompt and what did not, in one form for an explanation and for a question. */

import { unique } from "../../src/base/collections.ts";
import type { Turn } from "../../src/features/ask/conversation.ts";
import type { AskResult } from "../../src/features/ask/operation.ts";
import { caveatsOf, whyDropped } from "../../src/features/explain/report.ts";
import type { Explanation, PathEdge } from "../../src/features/explain/result.ts";
import { readingsOf } from "../../src/graph/ids.ts";
import type { CitableSource } from "../../src/packing/prompt.ts";
import { type Caveat, caveatsIn } from "../../src/report/text.ts";
import { nameOf } from "../features/names.ts";
import type { Versioned } from "../source/following.ts";
import type { MarkLayer } from "../state/marks.ts";

export interface Briefing {
  readonly prompt: string;
  readonly tokens: number;
  readonly budget: number;
  /** The code to explain. A question has none. */
  readonly selection: Explanation["selection"];
  readonly pieces: readonly Piece[];
  readonly dropped: readonly { readonly node: string; readonly why: string }[];
  /** How many earlier turns of the conversation it has no room for. */
  readonly turnsDropped: number;
  readonly edges: readonly PathEdge[];
  readonly files: readonly string[];
  /** The classes or files that hold the pieces, and those that the paths pass through. */
  readonly units: readonly string[];
  readonly warnings: readonly Caveat[];
  /** What a follow-up takes it to be about. */
  readonly subjects: Turn["nodes"];
}

export interface Piece extends Versioned<CitableSource> {
  /** Null when only a call links it. The pieces for a question have none, as nothing is there to measure from. */
  readonly distance?: number | null;
  readonly score: number;
  readonly mode: string;
  readonly tokens: number;
  readonly reason: string;
}

const NO_ROOM = "no room in the budget";
const TOO_MANY_FILES = "past the limit on files";

export function briefingOfExplanation(explanation: Explanation): Briefing {
  const { prompt, tokens, budget, callees, selection } = explanation;
  const pieces = callees.map(({ file, mode, shortened, reason, ...callee }): Piece => {
    const text = shortened ? `${reason.text}; no room for its body` : reason.text;
    return { ...callee, path: file, mode: mode === "FULL_BODY" ? "body" : "signature", reason: text };
  });
  const warnings = caveatsIn(caveatsOf(explanation));
  const dropped = explanation.dropped.map((callee) => ({ node: callee.node, why: whyDropped(callee, explanation) }));
  const edges = callees.flatMap(({ reason }) => reason.path);
  const stops = edges.flatMap(({ from, to }) => [from, to]);
  const units = unique([...explanation.enclosing, ...stops, ...callees.map(({ declaringClass }) => declaringClass)]);
  const files = unique([
    ...[...selection, ...callees].map(({ file }) => file),
    ...stops.map((id) => readingsOf(id)[0]?.path ?? id),
  ]);
  return {
    prompt,
    tokens,
    budget,
    selection,
    pieces,
    dropped,
    turnsDropped: 0,
    edges,
    files,
    units,
    warnings,
    subjects: selection.map(({ node }) => node),
  };
}

export function briefingOfQuestion(result: AskResult, earlierTurns: number): Briefing {
  const { prompt, tokens, budget, pieces, context, confidence, turn, turnsKept } = result;
  const files = unique(pieces.map(({ path }) => path));
  const listed = new Set(context.files.map(({ path }) => path));
  const isListed = (node: string): boolean => listed.has(node) || readingsOf(node).some(({ path }) => listed.has(path));
  const dropped = result.dropped.map((node) => ({ node, why: isListed(node) ? NO_ROOM : TOO_MANY_FILES }));
  return {
    prompt,
    tokens,
    budget,
    selection: [],
    pieces: pieces.map((piece) => ({ ...piece, mode: piece.extent })),
    dropped,
    turnsDropped: earlierTurns - turnsKept,
    edges: [],
    files,
    units: files,
    warnings: [
      ...(confidence === "low" ? ["No code matches well. Try the words that the code would use."] : []),
      ...(context.meaning?.status === "failed" ? [`Ranked by words alone: ${context.meaning.cause}.`] : []),
    ].map((text) => ({ text, isMinor: false })),
    subjects: turn.nodes,
  };
}

export function marksOf({ selection, pieces, edges }: Briefing): MarkLayer {
  const stops = unique(edges.flatMap(({ from, to }) => [from, to]));
  return {
    marks: [
      ...selection.map(({ node }) => ({
        id: node,
        tone: "accent" as const,
        highlight: true,
        border: 2,
        icon: "spark" as const,
        description: `the code to explain: ${nameOf(node)}`,
      })),
      ...pieces.map(({ node, number, reason }) => ({
        id: node,
        tone: "accent" as const,
        highlight: true,
        badge: `[${number}]`,
        description: `[${number}] ${nameOf(node)}: ${reason}`,
      })),
      ...stops.map((id) => ({ id, tone: "accent" as const, description: "on a path to a piece of the prompt" })),
    ],
    paths: edges.map(({ from, to, type }) => ({ from, to, tone: "accent", dashed: type === "call" })),
    dimsOthers: true,
    legend: [
      ...(selection.length > 0 ? [{ tone: "accent", icon: "spark", label: "to explain" } as const] : []),
      { tone: "accent", label: "[n] in the prompt" },
      ...(edges.some(({ type }) => type === "call")
        ? [{ tone: "accent", icon: "more", label: "linked only by a call" } as const]
        : []),
    ],
  };
}
