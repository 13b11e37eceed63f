/** Selects for a question in a chat. "And who calls it?" has no word worth searching for, so the graph answers it. */
import { preferring, unique } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { isCallableKind, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { code } from "../../packing/markdown.ts";
import type { Findings, Limits } from "../../packing/packing.ts";
import { symbolNodesOf } from "../../query/summary.ts";
import { findRelevant } from "../../retrieval/find.ts";
import { findingsAt, type Lead, merged } from "../../retrieval/leads.ts";
import { readQuestion } from "../../retrieval/question.ts";
import type { IndexView } from "../../retrieval/request.ts";
import { stemsOf, tokensOf } from "../../syntax/text/words.ts";
import { codeOf, directCallees, directCallers, withConstructors } from "../navigate/calls.ts";
import type { Turn } from "./conversation.ts";

export interface TurnFindings extends Findings {
  /** The ids of the symbols that the question names. */
  readonly named: readonly string[];
}

const POINTS_BACK =
  /\b(?:its?|they|them|their|those|these|the same|above|that one)\b|\b(?:this|that|there)(?= *(?:[?.,!]|$)| (?:function|method|class|type|code|call|file|work|do|mean|get|happen|tested|used|called)\b)|^(?:and|but|so|also|what about|how about|what if)\b/i;
const OPENING_CONJUNCTION = /^(?:and|but|so|also|what about|how about)\b/i;
const ABOUT_THE_WHOLE = /\b(?:this|the) (?:project|repo|repository|codebase|library)\b/i;
const ASKS_FOR_CALLERS =
  /\bcallers?\b|\b(?:who|what|which \w+)(?: else)? (?:calls?|uses?|invokes?|tests?|covers?)\b|\b(?:called|used|invoked|tested)(?: from)?\W*$/i;
const ASKS_FOR_CALLEES = /\bcallees?\b|\b(?:does|do)\b.*\b(?:call|invoke|use|depend on)\W*$/i;
const ASKS_FOR_TESTS = /\btest(?:s|ed)?\b/i;
/** The words of talk about code, which name nothing in it. */
const TALK = new Set(
  `again call callee caller class code codebase cover depend describe detail elaborate else example explain function
  happen invoke library mean method more please project repo repository shorter show simpler summarise summarize tell
  test thanks use work`
    .split(/\s+/)
    .flatMap(stemsOf),
);
/** A question with so many words to search for has a topic of its own, whatever "it" means in it. */
const WORDS_OF_A_TOPIC = 3;
const MOST_NAMESAKES = 3;
const MOST_NEIGHBOURS = 30;
const SHARE = { subject: 0.3, neighbour: 0.1 };
const NOTHING: Findings = { confidence: "low", unknownWords: [], files: [], offers: [] };

export async function findForTurn(
  question: string,
  turns: readonly Turn[],
  limits: Limits,
  sources: IndexView,
): Promise<TurnFindings> {
  const { graph } = sources;
  const { title } = readQuestion(question);
  const words = topicWordsOf(question);
  const named = symbolsNamedIn(question, graph);
  const earlier = isFollowUp(question) ? turns : [];
  const carried = symbolNodesOf(graph, earlier.at(-1)?.nodes ?? []);
  const about = (symbols: readonly SymbolNode[], reason: string): Promise<Findings> =>
    findingsAt(
      symbols.flatMap((symbol) => leadsFrom(symbol, reason, title, graph)),
      sources,
    );
  const fromGraph = merged(
    await about(named, "named in the question"),
    await about(carried, "the conversation is about it"),
  );

  const hasOwnTopic = earlier.length === 0 || named.length > 0 || words.length >= WORDS_OF_A_TOPIC;
  const topic = hasOwnTopic ? undefined : topicIn(earlier);
  const wantsTests = ASKS_FOR_TESTS.test(title);
  const search = async (): Promise<Findings> => {
    if (topic) return findRelevant(`${wantsTests ? title : words.join(" ")} ${topic.question}`, limits, sources);
    const isOnlyTalk = words.length === 0 && (earlier.length > 0 || (!wantsTests && ABOUT_THE_WHOLE.test(title)));
    return isOnlyTalk ? NOTHING : findRelevant(question, limits, sources);
  };

  const hasNeighbours = fromGraph.offers.some(({ share }) => share === SHARE.neighbour);
  // The graph's answer is exact, and a search would only bury it. Tests often reach their subject indirectly, though.
  const searched = hasNeighbours && !wantsTests && words.length < WORDS_OF_A_TOPIC ? NOTHING : await search();
  const findings = hasOwnTopic && !hasNeighbours ? merged(searched, fromGraph) : merged(fromGraph, searched);
  return { ...findings, meaning: searched.meaning, named: named.map(({ id }) => id) };
}

/** The question with what it refers to, for a reader who has not seen the conversation. */
export function standingAlone(question: string, turns: readonly Turn[]): string {
  const topic = isFollowUp(question) ? topicIn(turns) : undefined;
  return topic ? `${readQuestion(topic.question).title} ${question}` : question;
}

/** Whether it leaves its subject to the conversation, as "how is it tested?" does. */
export function continues(question: string, turns: readonly Turn[]): boolean {
  return turns.length > 0 && isFollowUp(question.replace(OPENING_CONJUNCTION, ""));
}

function isFollowUp(question: string): boolean {
  const { title } = readQuestion(question);
  return !ABOUT_THE_WHOLE.test(title) && (topicWordsOf(question).length === 0 || POINTS_BACK.test(title));
}

function topicIn(turns: readonly Turn[]): Turn | undefined {
  return turns.findLast(({ question }) => topicWordsOf(question).length > 0);
}

function topicWordsOf(question: string): string[] {
  return unique(tokensOf(question)).filter((token) => stemsOf(token).some((stem) => !TALK.has(stem)));
}

/** A name counts when it is written as code is, or when the question has no other topic. */
function symbolsNamedIn(question: string, graph: Graph): SymbolNode[] {
  const { title, identifiers } = readQuestion(question);
  const words = topicWordsOf(title);
  const names = words.length === 1 ? words : words.filter((word) => identifiers.has(word));
  const symbols = names.flatMap((name) => {
    const marked = title.includes(`${name}!`) ? graph.symbolsNamed(`${name}!`) : [];
    const namesakes = (marked.length > 0 ? marked : graph.symbolsNamed(name)).filter(
      ({ kind }) => isTypeKind(kind) || (isCallableKind(kind) && kind !== "constructor"),
    );
    const owned = preferring(namesakes, ({ parent }) => words.includes(graph.node(parent)?.name ?? ""));
    const meant = preferring(owned, ({ path }) => graph.file(path)?.role === "source");
    return meant.length > MOST_NAMESAKES ? [] : meant;
  });
  // In `Shop.order`, the class only says which method is meant.
  return symbols.filter(({ id }) => !symbols.some(({ parent }) => parent === id)).slice(0, MOST_NAMESAKES);
}

/** The symbol, then the neighbours that are asked for. Its reason counts them, since the budget may not hold them all. */
function leadsFrom(subject: SymbolNode, reason: string, title: string, graph: Graph): Lead[] {
  const own = { path: subject.path, line: subject.line, reason, share: SHARE.subject };
  const withNeighbours = (tally: string, leads: readonly Lead[]): Lead[] => [
    { ...own, reason: `${reason}; has ${tally}` },
    ...leads.slice(0, MOST_NEIGHBOURS),
  ];
  if (ASKS_FOR_CALLEES.test(title)) {
    const callees = calleesOf(subject, graph);
    return withNeighbours(count(callees.length, "known callee"), callees);
  }
  if (!ASKS_FOR_CALLERS.test(title)) return [own];
  const wantsTests = ASKS_FOR_TESTS.test(title);
  const isUnwanted = ({ path }: Lead): number => Number((graph.file(path)?.role === "test") !== wantsTests);
  const [known, possible] = [callersOf(subject, graph), possibleCallersOf(subject, graph)];
  const tally = count(known.length, "known caller") + (possible.length > 0 ? ` and ${possible.length} possible` : "");
  return withNeighbours(
    tally,
    [...known, ...possible].sort((left, right) => isUnwanted(left) - isUnwanted(right)),
  );
}

function calleesOf(subject: SymbolNode, graph: Graph): Lead[] {
  const parts = codeOf(graph, subject).map(({ id }) => id);
  return directCallees(graph, parts).flatMap(({ id, through }) => {
    const reason = `${through ? "may be called" : "called"} by ${code(qualifiedNameOf(subject))}`;
    return symbolNodesOf(graph, [id]).map(({ path, line }) => ({ path, line, reason, share: SHARE.neighbour }));
  });
}

function callersOf(subject: SymbolNode, graph: Graph): Lead[] {
  return withConstructors(graph, subject)
    .flatMap(({ id }) => directCallers(graph, id))
    .flatMap(({ sites: [site], through }) => {
      const reason = `${through ? "may call" : "calls"} ${code(qualifiedNameOf(subject))}`;
      return site ? { ...site, reason, share: SHARE.neighbour } : [];
    });
}

function possibleCallersOf({ name }: SymbolNode, graph: Graph): Lead[] {
  const reason = `has an unresolved call named ${code(name)}`;
  return graph
    .unresolvedCallsNamed(name)
    .flatMap(({ evidence: [site] }) => (site ? { ...site, reason, share: SHARE.neighbour } : []));
}
