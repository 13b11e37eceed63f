/**
 * The text of a prompt: the instruction, the selection, then the fragments in rank order.
 *
 * Invariant: every block ends in a blank line, so the whole never counts more tokens than its blocks together.
 */

import { groupBy } from "../../base/collections.ts";
import { onOneLine } from "../../base/controls.ts";
import { someOf } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { span } from "../../packing/markdown.ts";
import { fenced, QUOTED_IS_DATA } from "../../packing/prompt.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { RouteSummary } from "../../query/routes.ts";
import type { Candidate } from "./candidates.ts";
import { MAX_NAMES, reasonOf } from "./reasons.ts";
import type { ExplainProfile } from "./request.ts";
import type { AdvisoryWarning, CalleeRecord, Outline, QuotedCode, SnippetMode } from "./result.ts";
import { describeOutline, describeRoutes } from "./wording.ts";

export interface Frame {
  readonly selection: readonly QuotedCode[];
  readonly outline?: Outline;
  readonly routes: readonly RouteSummary[];
  readonly unresolvedCalls: number;
  /** Those of the selection's own lines. */
  readonly advisories: readonly AdvisoryWarning[];
}

const TASK = "Explain the selected code: what it is for, how it works, and what can go wrong.";
const CITING = "Numbered fragments of what it calls follow. Cite each one that you rely on, as [1].";
const CITING_OTHERS = "Numbered fragments follow. Cite each one that you rely on, as [1].";
const HONESTY = "Say so where the answer depends on code that is not shown.";
const CHARACTERS_PER_TOKEN = 4;

export function promptOf(graph: Graph, frame: Frame, records: readonly CalleeRecord[]): string {
  const blocks = records.map((record) => blockOf(graph, record));
  return `${[headOf(graph, frame, records.length), ...blocks].join("").trimEnd()}\n`;
}

/** All that comes before the fragments. It is the same for any number of them but none. */
export function headOf(graph: Graph, frame: Frame, fragments: number): string {
  const { selection, outline, routes, unresolvedCalls, advisories } = frame;
  const citing = outline || routes.length > 0 ? CITING_OTHERS : CITING;
  const exposures = advisories.map(({ id, package: name, version }) => `${id} (${name} ${version})`);
  const blocks = [
    [TASK, ...(fragments > 0 ? [citing] : []), HONESTY, QUOTED_IS_DATA].join(" "),
    ...(outline ? outlineBlocks(graph, selection, outline) : selection.map((part) => selectedBlock(graph, part))),
    ...(routes.length > 0 ? [describeRoutes(routes).join("\n")] : []),
    ...(unresolvedCalls > 0 ? [`Calls in the selection whose target is unknown: ${unresolvedCalls}.`] : []),
    ...(exposures.length > 0
      ? [onOneLine(`It uses packages with known advisories: ${someOf(exposures, MAX_NAMES)}.`)]
      : []),
  ];
  return blocks.map((block) => `${block}\n\n`).join("");
}

export function blockOf(graph: Graph, { number, fqn, file, excerpts, fragment, reason }: CalleeRecord): string {
  const places = excerpts.map((excerpt, at) =>
    excerpt.file === excerpts[at - 1]?.file ? span(excerpt) : placeOf(excerpt),
  );
  return `${onOneLine(`[${number}] ${fqn} (${places.join(", ")}; ${reason.text})`)}\n${quoted(graph, file, fragment)}\n\n`;
}

export function recordOf(
  graph: Graph,
  candidate: Candidate,
  { number, mode, profile }: { number: number; mode: SnippetMode; profile: ExplainProfile },
): CalleeRecord {
  const { node, declaring, distance, score, sites, snippet } = candidate;
  const excerpts = snippet.forms[mode];
  const file = excerpts[0]?.file ?? node.path;
  const inFile = excerpts.filter((excerpt) => excerpt.file === file);
  const fragment = excerpts.map(({ text }) => text).join("\n\n");
  return {
    number,
    node: node.id,
    fqn: qualifiedNameOf(node),
    declaringClass: declaring.id,
    file,
    startLine: Math.min(...inFile.map(({ startLine }) => startLine)),
    endLine: Math.max(...inFile.map(({ endLine }) => endLine)),
    distance,
    score,
    mode,
    fragment,
    excerpts,
    tokens: tokensOf(fragment, profile),
    calledAt: sites,
    reason: reasonOf(graph, candidate),
  };
}

export function tokensOf(text: string, profile: ExplainProfile): number {
  return profile === "paper" ? Math.ceil(text.length / CHARACTERS_PER_TOKEN) : countTokens(text);
}

function selectedBlock(graph: Graph, part: QuotedCode): string {
  const node = graph.node(part.node);
  const name = node && node.kind !== "file" ? `${qualifiedNameOf(node)} ` : "";
  return `${onOneLine(`Selected: ${name}(${placeOf(part)})`)}\n${quoted(graph, part.file, part.text)}`;
}

function outlineBlocks(graph: Graph, entries: readonly QuotedCode[], outline: Outline): string[] {
  const files = [...groupBy(entries, ({ file }) => file)].map(([file, own]) => {
    const text = own.map(({ startLine, text }) => `${startLine}: ${text}`).join("\n");
    return `${onOneLine(`Selected: ${file}`)}\n${quoted(graph, file, text)}`;
  });
  return [`${describeOutline(outline)}. Each starts with its line number.`, ...files];
}

function placeOf(code: QuotedCode): string {
  return `${code.file}:${span(code)}`;
}

function quoted(graph: Graph, file: string, text: string): string {
  return fenced(text, graph.file(file)?.language);
}
