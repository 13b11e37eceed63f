/** The chain between two pieces of code that a question names. */
import { preferring, unique } from "../../../base/collections.ts";
import type { Graph } from "../../../graph/graph.ts";
import { type Evidence, type GraphNode, isCallableKind, isTypeKind } from "../../../graph/model.ts";
import { code } from "../../../packing/markdown.ts";
import { fenced } from "../../../packing/prompt.ts";
import { isWithinTokens } from "../../../packing/tokens.ts";
import { routesMeant } from "../../../query/routes.ts";
import { nodesOf } from "../../../query/summary.ts";
import { symbolsMeant } from "../../../query/symbol-targets.ts";
import { nameOf, shortName } from "../../../query/wording.ts";
import { renderForAgent } from "../../../report/budget.ts";
import type { Lead } from "../../../retrieval/leads.ts";
import { pathBetween } from "../../navigate/path.ts";
import { pathReport } from "../../navigate/report/path.ts";
import type { Finder } from "./structure.ts";
import type { Word } from "./words.ts";

interface End {
  readonly words: readonly Word[];
  readonly name: string;
  readonly nodes: readonly GraphNode[];
}

const SHARE = { summary: 0.3, steps: 0.7 };
const MOST_NAMESAKES = 8;
const TOKENS_OF_FENCE = 10;
/** What stands before the second end. "Parser gets tokens" has two names and a verb of motion too. */
const LINK = /^(?:to|into|at|from|by|(?:reach|call|invok|trigger)\w*)$/;

export const find: Finder = async ({ words, own, rest }, { graph, signal }) => {
  let ends = endsAmong(rest, words, graph);
  // A function may well be called `run` or `main`.
  if (ends.length === 1)
    ends = endsAmong(
      words.filter((word) => !own.includes(word)),
      words,
      graph,
    );
  const [first, second] = ends;
  if (!first || !second || ends.length > 2) return undefined;
  const [before, between] = [first.words[0]?.previous, second.words[0]?.previous ?? ""];
  const endsUp = between === "in" && words.some(({ previous }) => /^ends?$/.test(previous));
  if (!LINK.test(between) && !endsUp && before !== "between") return undefined;
  // "How is Y reached from X?" names its start last.
  const [from, to] = /^(?:from|by)$/.test(between) ? [second, first] : [first, second];
  const isGuess = ends.some(
    ({ words: [word, next] }) => word?.term && (next || word.hasArticle) && !isNamed(word, words, own),
  );
  const path = pathBetween(graph, from.nodes, to.nodes, { signal });
  const { steps } = path;
  if (isGuess && steps.length === 0) return undefined;

  const share = SHARE.steps / (steps.length + 1);
  const named = (nodes: readonly Evidence[], reason: string): Lead[] =>
    nodes.slice(0, 1).map(({ path, line }) => ({ path, line, reason, share }));
  const last = steps.at(-1);
  const leads = [
    ...steps.flatMap(({ sites, to }, at) => named(sites, `step ${at + 1}, to ${code(shortName(nameOf(to)))}`)),
    ...(last
      ? named(nodesOf(graph, [last.to.id]), "ends the chain")
      : ends.flatMap(({ nodes }) => named(nodes, "named in the question"))),
  ];
  return {
    confidence: last ? "high" : "medium",
    explained: ends.flatMap(({ words }) => words),
    isGuess,
    leads,
    share: SHARE.summary,
    async summarise(budget) {
      const text = fenced(renderForAgent(pathReport(path, from.name, to.name), budget - TOKENS_OF_FENCE).trimEnd());
      return isWithinTokens(text, budget) ? text : undefined;
    },
  };
};

/** Two words in a row may be one name: "the payment gateway" is `PaymentGateway`. */
function endsAmong(candidates: readonly Word[], all: readonly Word[], graph: Graph): End[] {
  const ends: End[] = [];
  for (const word of candidates) {
    if (ends.at(-1)?.words.includes(word)) continue;
    const next = all[all.indexOf(word) + 1];
    const isPair = word.term && next?.term && candidates.includes(next) && next.previous === word.written.toLowerCase();
    const end = (isPair ? endOf([word, next], graph) : undefined) ?? endOf([word], graph);
    if (end) ends.push(end);
  }
  return ends;
}

function endOf(words: readonly Word[], graph: Graph): End | undefined {
  const parts = words.map(({ written }) => written.replace(/^`|`$/g, "").replace(/\(\)$/, ""));
  const capitalised = parts.map((part) => part.charAt(0).toUpperCase() + part.slice(1));
  const spellings = [parts.join("_"), [parts[0], ...capitalised.slice(1)].join(""), capitalised.join("")];
  for (const name of unique(spellings)) {
    const nodes = preferring(nodesNamed(name, graph), ({ path }) => graph.file(path)?.role === "source");
    if (nodes.length > 0) return nodes.length > MOST_NAMESAKES ? undefined : { words, name, nodes };
  }
  return undefined;
}

function nodesNamed(name: string, graph: Graph): readonly GraphNode[] {
  const routes = routesMeant(graph, name).map(({ node }) => node);
  if (routes.length > 0) return routes;
  const files = /\.\w+$/.test(name) ? graph.files().filter(({ path }) => `/${path}`.endsWith(`/${name}`)) : [];
  return files.length > 0
    ? files
    : symbolsMeant(graph, name).filter(({ kind }) => isCallableKind(kind) || isTypeKind(kind));
}

/** "The render function" names one, where "the request" may be prose. */
function isNamed(word: Word, all: readonly Word[], own: readonly Word[]): boolean {
  const next = all[all.indexOf(word) + 1];
  return next !== undefined && own.includes(next) && /^(?:function|method|class|handler)$/i.test(next.written);
}
