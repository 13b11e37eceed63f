/** Finding code by name or by text as one question, with as much of an answer as a budget holds. For an agent. */
import { findNodes } from "../../query/find.ts";
import type { Report } from "../../report/model.ts";
import type { Session } from "../../session/operation.ts";
import { searchReport } from "./report/search.ts";
import { findReport } from "./report/symbols.ts";
import { type SearchInput, scopeOf, searchOperation } from "./search.ts";

const TOKENS_PER_NAME = 130;
const LEAST_NAMES = 5;
/** A match with its share of paths and symbols, and of the files that are only listed. */
const TOKENS_PER_MATCH = 65;
const TOKENS_PER_LINE_AROUND = 12;

/** A name that nothing has is searched for as text. */
export async function lookUpName(session: Session, input: SearchInput, budget: number): Promise<Report> {
  const limit = Math.max(LEAST_NAMES, Math.floor(budget / TOKENS_PER_NAME));
  const isInScope = scopeOf(session, input.in);
  const found = findNodes(session.graph, input.pattern, { limit, isInScope });
  return [...findReport(found), ...(found.matches.length > 0 ? [] : await lookUpText(session, input, budget))];
}

export async function lookUpText(session: Session, input: SearchInput, budget: number): Promise<Report> {
  const limit = Math.ceil(budget / (TOKENS_PER_MATCH + 2 * (input.context ?? 0) * TOKENS_PER_LINE_AROUND));
  return searchReport(await searchOperation.run({ ...input, limit }, session));
}
