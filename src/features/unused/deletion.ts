/** Whether deleting a symbol's lines would take anything else with it, or leave broken code. */
import { getOrMake, sumOf } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { baseName, folderOf, type RepoPath } from "../../base/paths.ts";
import { CALL_EDGES, USE_EDGES } from "../../graph/edge-kinds.ts";
import type { Evidence } from "../../graph/model.ts";
import { languageNamed } from "../../languages/table.ts";
import { withContents } from "../../query/summary.ts";
import { BRACE_NOTATION, depthChange, isName, type TokenLine, tokenLinesOf } from "../../syntax/text/token-lines.ts";
import { type Candidate, type Code, candidateOf, isInside, sharedFilesOf } from "./code.ts";
import type { Hold } from "./result.ts";

/** A line that ends so goes on in the next. */
const GOES_ON = /^([=,.|&?\\]|=>|&&|\|\|)$/;

const tokensByPath = derived((_: Code) => new Map<RepoPath, readonly TokenLine[]>());

export function deletionHold(code: Code, candidate: Candidate): Hold | undefined {
  const { symbol } = candidate;
  const all = getOrMake(tokensByPath(code), symbol.path, () =>
    tokenLinesOf(candidate.lines.join("\n"), languageNamed(code.source.languageOf(symbol))?.notation ?? BRACE_NOTATION),
  );
  const own = all.filter(({ startLine }) => startLine >= symbol.startLine && startLine <= symbol.endLine);
  const before = all.findLast(({ startLine }) => startLine < symbol.startLine);
  const tokens = own.flatMap((line) => line.tokens);
  const isWhole =
    sumOf(tokens, depthChange) === 0 &&
    !GOES_ON.test(tokens.at(-1) ?? "") &&
    !GOES_ON.test(before?.tokens.at(-1) ?? "") &&
    (before?.endLine ?? 0) < symbol.startLine;
  if (!isWhole || candidate.rules.exemptionOf(candidate) === "layout" || !hasOwnLines(code, candidate))
    return { reason: "layout" };
  const evidence = importLeftEmpty(code, candidate);
  if (evidence) return { reason: "imported", evidence };
  return hasEffect(code, candidate, tokens) ? { reason: "effect" } : undefined;
}

/** Nothing else is declared on its lines, no part of it lies elsewhere, and its owner is not left empty. */
function hasOwnLines({ graph }: Code, { symbol, owner }: Candidate): boolean {
  const contents = withContents(graph, symbol);
  const parts = [
    ...contents,
    ...[...graph.edgesFrom(symbol.id), ...graph.unboundReferencesFrom(symbol.id)].flatMap(({ evidence }) => evidence),
  ];
  if (!parts.every((part) => isInside(part, symbol))) return false;
  const ids = new Set(contents.map(({ id }) => id));
  const isShared = graph.symbolsIn(symbol.path).some((other) => {
    if (ids.has(other.id) || other.endLine < symbol.startLine || other.startLine > symbol.endLine) return false;
    return other.line >= symbol.startLine || other.endLine < symbol.endLine;
  });
  const isLeft = (id: string): boolean => id !== symbol.id && graph.edgesTo(id, USE_EDGES).length > 0;
  const isLast = owner.kind === "class" && owner.endLine === symbol.endLine;
  return !isShared && (!isLast || graph.members(owner.id).some(({ id }) => isLeft(id)));
}

/** An import of a module or a namespace may not compile once that has nothing in it. */
function importLeftEmpty(code: Code, { symbol, owner, rules }: Candidate): Evidence | undefined {
  const { graph, occurrences, filesIn } = code;
  if (owner.kind !== "file" || !rules.importsNeedContent) return undefined;
  const isModule = rules.importsNeedContent === "file";
  const folder = folderOf(symbol.path);
  const paths = isModule ? [symbol.path] : filesIn(folder).map(({ path }) => path);
  if (paths.some((path) => sharedFilesOf(graph).has(path))) return undefined;
  // It is enough to keep one.
  if (graph.members(owner.id).find((each) => candidateOf(code, each).scope !== "file")?.id !== symbol.id)
    return undefined;
  const [site] = isModule
    ? graph.edgesTo(symbol.path, ["imports"]).flatMap(({ evidence }) => evidence)
    : occurrences.of(baseName(folder)).filter(({ kind }) => kind === "import");
  return site && { path: site.path, line: site.line };
}

/** Whether working out its initial value calls anything. */
function hasEffect(
  { graph }: Code,
  { symbol, rules: { pureCalls }, frameworks }: Candidate,
  tokens: readonly string[],
): boolean {
  if (!pureCalls || (symbol.kind !== "variable" && symbol.kind !== "field")) return false;
  // A call need not have brackets, and one through a local has no edge.
  const known = [
    ...graph.edgesIn(symbol.path, CALL_EDGES).map(({ to, evidence }) => ({ name: to, evidence })),
    ...graph.unboundReferencesIn(symbol.path).filter(({ kind }) => kind === "calls"),
  ].flatMap(({ name, evidence }) => (evidence.some((site) => isInside(site, symbol)) ? name : []));
  const value = tokens.slice(tokens.indexOf("=") + 1);
  if (value.some((token) => token === "=" || token === "await" || token.startsWith("<-"))) return true;
  const written = value.flatMap((token, at) => (token === "(" && isName(value[at - 1]) ? calleeBefore(value, at) : []));
  const isPure = (name: string): boolean =>
    [pureCalls, ...frameworks.map((each) => each.pureCalls)].some((pure) => pure?.test(name));
  return [...written, ...known].some((name) => !isPure(name));
}

function calleeBefore(tokens: readonly string[], bracket: number): string {
  let start = bracket - 1;
  while (tokens[start - 1] === "." && isName(tokens[start - 2])) start -= 2;
  return tokens.slice(start, bracket).join("");
}
