import * as z from "zod";
import { unique } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import { type GraphNode, isTypeKind, type LineRange } from "../../graph/model.ts";
import { linesWithin } from "../../packing/fitting.ts";
import type { Quote } from "../../packing/quote.ts";
import { countTokens, isWithinTokens } from "../../packing/tokens.ts";
import { codeBehind } from "../../query/routes.ts";
import { type Doubts, type NodeSummary, summarise } from "../../query/summary.ts";
import { budgetInput, nameInput, possibleInput, targetIn } from "../../session/inputs.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { type NameUses, nameUsesOf } from "./name-uses.ts";
import { type Relations, relationsOf } from "./relations.ts";

export interface ShowInput extends Doubts {
  readonly target: string;
  /** Tokens of source to quote, in all. */
  readonly budget?: number;
}

export interface ShowResult extends NameUses {
  /** One for each overload. A route is followed by its handler. */
  readonly nodes: readonly Shown[];
  readonly budget: number;
}

export interface Shown extends NodeSummary, LineRange, Relations {
  /** Ends before `endLine` when the budget cut it, and is absent when none of it fitted. */
  readonly source?: Quote;
}

/** A symbol's source, members, supertypes and subtypes. */
export const showOperation: Operation<ShowInput, ShowResult> = {
  input: z.strictObject({ target: nameInput, budget: budgetInput, possible: possibleInput }),
  async run(input, session) {
    const { target, budget = session.settings.budget, possible } = input;
    const { nodes: named, lines, folder } = targetIn(session, target);
    const nodes = unique([...named, ...codeBehind(session.graph, named)]);
    if (folder !== undefined) throw new PortolanError(`"${target}" is a folder; \`overview\` maps one`);
    const asked = lines && lines.endLine > lines.startLine ? lines : undefined;
    const shown: Shown[] = [];
    let left = budget;
    for (const [index, node] of nodes.entries()) {
      const range = asked && nodes.length === 1 ? asked : rangeOf(node, lines);
      const source = await quoteWithin(session, node, range, left / (nodes.length - index));
      left -= countTokens(source?.text ?? "");
      shown.push({ ...summarise(node), ...range, source, ...relationsOf(session.graph, node, { possible }) });
    }
    return { nodes: shown, budget, ...(await nameUsesOf(session, asked ? [] : nodes)) };
  },
};

/** A type that does not fit is shown up to its first member, since the list of members follows. */
async function quoteWithin(
  { quoter }: Session,
  node: GraphNode,
  range: LineRange,
  tokens: number,
): Promise<Quote | undefined> {
  if (range.endLine < range.startLine) return undefined;
  const whole = await quoter.quote(node.path, range);
  if (isWithinTokens(whole.text, tokens)) return whole;
  const fitting = linesWithin(whole.text.split("\n"), tokens);
  const header =
    node.kind !== "file" && isTypeKind(node.kind) && range.startLine === node.startLine
      ? Math.max(node.signature.endLine, node.doc?.endLine ?? 0)
      : Infinity;
  return fitting > 0
    ? quoter.quote(node.path, { startLine: range.startLine, endLine: Math.min(header, range.startLine + fitting - 1) })
    : undefined;
}

/** A line outside every symbol is shown from there on, since the budget might not reach it from the top. */
function rangeOf(node: GraphNode, lines: LineRange | undefined): LineRange {
  return node.kind === "file"
    ? { startLine: lines?.startLine ?? 1, endLine: node.lineCount }
    : { startLine: node.startLine, endLine: node.endLine };
}
