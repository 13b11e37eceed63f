/** Invariant: nothing is edited, and the function's present body is neither sent nor able to steer what is. */
import * as z from "zod";
import { PortolanError } from "../../base/errors.ts";
import { isCallableKind, type LineRange, type SymbolNode } from "../../graph/model.ts";
import type { Reply } from "../../llm/answer.ts";
import type { Embedder } from "../../llm/model.ts";
import { symbolNodesOf } from "../../query/summary.ts";
import type { Buffers } from "../../scan/buffers.ts";
import { maskFile } from "../../scan/secrets/mask.ts";
import { budgetInput, nameInput, targetIn } from "../../session/inputs.ts";
import { embedderFor, type ModelInput, modelFor, modelInputShape } from "../../session/model.ts";
import { type Flow, type Host, remember, type Session } from "../../session/operation.ts";
import { type Placement, type Proposal, proposalIn } from "./code.ts";
import { type Goal, shortened } from "./goal.ts";
import { wantedFrom } from "./pieces.ts";
import { type GenerationPrompt, generationPrompt, roomBeside } from "./prompt.ts";
import { stubOf } from "./stub.ts";
import { relatedSymbolsOf } from "./surroundings.ts";
import { nearestTo } from "./walk/nearest.ts";
import { idsOf, type Match } from "./walk/relevance.ts";
import { walkWith } from "./walk/start.ts";
import type { Walk } from "./walk/trail.ts";

export interface GenerateInput extends ModelInput {
  /** One function: a node id, a plain or qualified name, or `path:line`. */
  readonly target: string;
  /** Tokens that each prompt may take. */
  readonly budget?: number;
}

export interface GenerateResult extends GenerationPrompt, Partial<Proposal> {
  /** The lines run from the signature, decorators included, to the end of the function. */
  readonly target: LineRange & { readonly id: string; readonly path: string; readonly language?: string };
  readonly budget: number;
  readonly walk: Walk;
  /** The functions most like the signature, best first. */
  readonly similar: readonly string[];
  /** `lexical`, or the name of the embedding model. */
  readonly similarity: string;
  /** As the model wrote it. Absent, as `code` is, with no model, or for `promptOnly`. */
  readonly answer?: Reply;
}

interface Subject {
  readonly target: GenerateResult["target"];
  readonly goal: Goal;
  readonly placement: Placement;
  /** The target's file without the body. */
  readonly buffers: Buffers;
}

const MOST_SIMILAR = 10;
const EMBEDDED = { functions: 60, tokens: 200 };

/** A proposed body for a function, from its signature and the code that a walk of the graph finds. */
export const generateFlow: Flow<GenerateInput, GenerateResult> = {
  input: z.strictObject({ target: nameInput, budget: budgetInput, ...modelInputShape }),
  async perform(input, host) {
    const { budget = host.settings.budget } = input;
    const [model, embedder] = [modelFor(host, input), embedderFor(host, input)];
    const subjectNamed = (name: string): Promise<Subject> =>
      host.withSession((session) => {
        const symbol = functionNamed(session, name);
        return remember(session, `stub ${symbol.id}`, () => subjectOf(symbol, session));
      });
    const first = await subjectNamed(input.target);
    await roomBeside({ goal: first.goal, budget });
    const { walk, relevance } = await walkWith(host, input, { goal: first.goal, budget }, first.buffers);
    const alike = embedder ? await byMeaning(relevance.shortlist, first, embedder, host) : idsOf(relevance.shortlist);
    const similar = alike.slice(0, MOST_SIMILAR);

    // The file may have been saved while a model was at work.
    const { target, goal, placement, buffers } = model || embedder ? await subjectNamed(first.target.id) : first;
    const prompted = await host.withSession((session) => {
      const [owner, ...ties] = relatedSymbolsOf(target.id, session.graph);
      const reason = `similar to the signature, by ${embedder ? "embeddings" : "its words"}`;
      const others = symbolNodesOf(session.graph, similar).map((symbol) => ({ symbol, reason }));
      const wanted = [...(owner ? [owner] : []), ...wantedFrom(walk, session), ...ties, ...others];
      return generationPrompt({ goal, budget }, wanted, session);
    }, buffers);

    const answer = await model?.reply(prompted.prompt, { temperature: 0 });
    const similarity = embedder?.name ?? "lexical";
    return {
      target,
      ...prompted,
      budget,
      walk,
      similar,
      similarity,
      answer,
      ...(answer && proposalIn(answer.text, placement)),
    };
  },
};

async function subjectOf(symbol: SymbolNode, session: Session): Promise<Subject> {
  const { id, path, signature, startLine, endLine } = symbol;
  const { fileText, heading, form, lead = "", tail = "" } = await stubOf(symbol, session);
  const masked = (code: string) => maskFile(code, path);
  const text = await masked(heading);
  const language = session.graph.file(path)?.language;
  const withoutComment = heading.split("\n").slice(signature.startLine - startLine);
  return {
    target: { id, path, language, startLine: signature.startLine, endLine },
    goal: { text, target: { id, path, language } },
    placement: {
      name: symbol.name,
      fileText,
      heading: await masked(withoutComment.join("\n")),
      form,
      lead: await masked(lead),
      tail: await masked(tail),
    },
    buffers: new Map([[path, fileText]]),
  };
}

function functionNamed(session: Session, name: string): SymbolNode {
  const { nodes, folder } = targetIn(session, name);
  const [node] = nodes;
  if (nodes.length > 1 && folder === undefined)
    throw new PortolanError(`"${name}" could be any of these:\n${nodes.map(({ id }) => `  ${id}`).join("\n")}`);
  if (node.kind === "file" || node.kind === "macro" || !isCallableKind(node.kind))
    throw new PortolanError(`"${name}" is not a function or method; generate writes one function at a time`);
  // A prototype's definition is its present body.
  const announced = session.graph
    .edgesFrom(node.id, ["references"])
    .filter(({ evidence }) => evidence[0]?.line === node.line);
  const [definition] = symbolNodesOf(
    session.graph,
    announced.map(({ to }) => to),
  ).filter((it) => it.name === node.name && it.kind === node.kind);
  return definition ?? node;
}

async function byMeaning(shortlist: readonly Match[], { goal, buffers }: Subject, embedder: Embedder, host: Host) {
  const texts = await host.withSession(async (session) => {
    const quoted = new Map<string, string>();
    for (const symbol of symbolNodesOf(session.graph, idsOf(shortlist.slice(0, EMBEDDED.functions))))
      quoted.set(symbol.id, await shortened((await session.quoter.quote(symbol.path, symbol)).text, EMBEDDED.tokens));
    return quoted;
  }, buffers);
  return nearestTo(await shortened(goal.text, EMBEDDED.tokens), texts, embedder);
}
