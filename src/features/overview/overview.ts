/** A map of a repository within a token budget: what it serves, its build, its modules, what they import, and their central symbols. */

import { groupBy, preferring, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { isWithin, pathFrom, type RepoPath } from "../../base/paths.ts";
import type { BuildMap } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { type FileNode, isCallableKind, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { budgetTooSmall, fullestWithin } from "../../packing/fitting.ts";
import type { Quoter } from "../../packing/quote.ts";
import { countTokens } from "../../packing/tokens.ts";
import { summarise, unitOf } from "../../query/summary.ts";
import type { Session } from "../../session/operation.ts";
import { briefBuild } from "../build/brief.ts";
import { BuildGraph, mapWithin } from "../build/graph.ts";
import { applicationIn, isAside } from "./application.ts";
import { briefApplication } from "./application-brief.ts";
import { renderOverview } from "./markdown.ts";
import { type Module, splitIntoModules } from "./modules.ts";
import type { CentralSymbol, RepositoryMap } from "./result.ts";

export interface OverviewResult extends RepositoryMap {
  /** The map as Markdown. */
  readonly text: string;
  /** Of `text`; never more than the budget. */
  readonly tokens: number;
}

interface Candidate {
  readonly node: SymbolNode;
  readonly module: Module;
  readonly users: number;
  readonly members: readonly string[];
  readonly score: number;
}

const APPLICATION_SHARE = 0.35;
/** Migrations, and the copies that libraries of components make. */
const BULK = /(?:^|\/)(?:components\/ui|\w*migrat(?:e|ions))\//i;
const BUILD_SHARE = { usual: 0.2, most: 0.5 };
/** Enough for the commands of one build and a few components. */
const LEAST_FOR_BUILD = 200;
const TOKENS_PER_MODULE = 150;
const MIN_TOKENS_PER_SYMBOL = 12;
const MAX_IMPORTS = 4;
const MAX_MEMBERS = 5;
const MAX_SIGNATURE_LENGTH = 110;
const COMMENT = /(?:^|\s)(?:\/\/|# ).*|^\s*(?:\/\*|\* |\*\/).*/;

export async function mapRepository(
  { graph, quoter, signal }: Pick<Session, "graph" | "quoter" | "signal">,
  buildMap: BuildMap,
  folder: RepoPath,
  budget: number,
): Promise<OverviewResult> {
  const files = graph.files().filter(({ path }) => isWithin(path, folder));
  const code = preferring(
    preferring(files, ({ language }) => language),
    ({ role }) => role === "source",
  );
  const application = await applicationIn(folder, graph, buildMap, quoter);
  const opening = application && (await briefApplication(application, Math.floor(budget * APPLICATION_SHARE)));
  signal?.throwIfAborted();
  const modules = splitIntoModules(
    graph,
    application ? preferring(code, (file) => isOfApplication(graph, file, folder)) : code,
    folder,
    Math.ceil(budget / TOKENS_PER_MODULE),
  );
  const candidates = centralSymbols(graph, modules, budget / MIN_TOKENS_PER_SYMBOL, signal);
  const buildBudget = Math.min(Math.max(budget * BUILD_SHARE.usual, LEAST_FOR_BUILD), budget * BUILD_SHARE.most);
  const brief = await briefBuild(new BuildGraph(mapWithin(buildMap, folder)), Math.floor(buildBudget));
  const described = new Map<Candidate, CentralSymbol>();
  const summary = {
    folder,
    files: files.length,
    testFiles: files.filter(({ role }) => role === "test").length,
    languages: languagesOf(code),
    application: opening?.summary,
    build: brief?.summary,
  };

  // Modules come first, largest first, and then symbols, best first: take as many as fit.
  const mapWith = async (count: number): Promise<OverviewResult> => {
    signal?.throwIfAborted();
    const chosen = candidates.slice(0, Math.max(0, count - modules.length));
    for (const candidate of chosen)
      if (!described.has(candidate)) described.set(candidate, await describe(quoter, candidate));
    const byModule = groupBy(chosen, ({ module }) => module);
    const shown = modules.slice(0, count).map((module) => ({
      folder: module.folder,
      files: module.files.length,
      lines: module.lines,
      imports: module.imports.slice(0, MAX_IMPORTS),
      symbols: (byModule.get(module) ?? []).flatMap((candidate) => described.get(candidate) ?? []),
    }));
    shown.sort((left, right) => compareText(left.folder, right.folder));
    const map = { ...summary, modules: shown, omittedModules: modules.length - shown.length };
    const text = renderOverview(map, [opening?.text ?? [], brief?.text ?? []].flat());
    return { ...map, text, tokens: countTokens(text) };
  };

  const fullest = await fullestWithin(budget, modules.length + candidates.length, mapWith);
  if (fullest.tokens > budget) throw budgetTooSmall(budget, `the map's heading takes ${fullest.tokens}`);
  return fullest;
}

/** Scaffolding, templates, migrations and the primitives of a design system are much code that says little of what an application does. */
function isOfApplication(graph: Graph, { path }: FileNode, folder: RepoPath): boolean {
  const isTemplate = /(?:^|\/)(?:templates|views)\//i.test(path) && graph.symbolsIn(path).length === 0;
  return !isAside(path, folder) && !BULK.test(pathFrom(folder, path)) && !isTemplate;
}

/** Central means both much used and substantial: use alone would fill the map with one-line helpers. */
function centralSymbols(graph: Graph, modules: readonly Module[], wanted: number, signal?: AbortSignal): Candidate[] {
  const usage = groupBy(graph.usage(), ({ path }) => path);
  const weightOf = ({ path, lineCount }: FileNode): number =>
    Math.sqrt(lineCount) * (1 + (usage.get(path) ?? []).reduce((sum, { users }) => sum + users, 0)) ** 0.5;
  const candidates = modules.flatMap((module) => {
    const files = module.files
      .map((file) => ({ file, weight: weightOf(file) }))
      .sort((left, right) => right.weight - left.weight);
    const units = files.slice(0, Math.ceil((2 * wanted) / modules.length)).flatMap(({ file }) => {
      signal?.throwIfAborted();
      const users = new Map(usage.get(file.path)?.map(({ id, users }) => [id, users]));
      const symbols = graph.symbolsIn(file.path).filter(({ kind }) => kind !== "module");
      const inFile = [...groupBy(symbols, (symbol) => unitOf(graph, symbol).id).values()].flatMap(
        ([node, ...inside]): Candidate[] => {
          if (!node || unitOf(graph, node).id !== node.id) return [];
          const usersOf = ({ id }: SymbolNode): number => users.get(id) ?? 0;
          const used = inside
            .filter((member) => usersOf(member) > 0 && member.kind !== "constructor")
            .sort((left, right) => usersOf(right) - usersOf(left));
          const members = isTypeKind(node.kind) ? unique(used.map(({ name }) => name)).slice(0, MAX_MEMBERS) : [];
          const mostUsers = Math.max(usersOf(node), ...used.slice(0, 1).map(usersOf));
          return [
            {
              node,
              module,
              users: mostUsers,
              members,
              score: Math.log2(2 + mostUsers) * Math.log2(2 + node.endLine - node.line),
            },
          ];
        },
      );
      return diminishing(inFile);
    });
    return diminishing(units);
  });
  return candidates.sort(byScore).slice(0, wanted);
}

/** Each further symbol of a file or module counts for less, so that the others are heard too. */
function diminishing(candidates: Candidate[]): Candidate[] {
  return candidates
    .sort(byScore)
    .map((candidate, place) => ({ ...candidate, score: candidate.score / Math.sqrt(1 + place) }));
}

async function describe(quoter: Quoter, { node, users, members }: Candidate): Promise<CentralSymbol> {
  const endLine = Math.min(node.signature.endLine, node.line + 8);
  const { text } = await quoter.quote(node.path, {
    startLine: node.line,
    endLine: isCallableKind(node.kind) ? endLine : node.line,
  });
  const code = text
    .split("\n")
    .map((line) => line.replace(COMMENT, ""))
    .join(" ");
  const compact = code
    .replace(/\s+/g, " ")
    .replace(/([([]) |,? ([)\]])/g, "$1$2")
    .replace(/[ {:;=<([]+$/, "")
    .trim();
  const signature = compact.length > MAX_SIGNATURE_LENGTH ? `${compact.slice(0, MAX_SIGNATURE_LENGTH)}…` : compact;
  return {
    ...summarise(node),
    users,
    members,
    signature: signature.includes(node.name) ? signature : `${node.kind} ${qualifiedNameOf(node)}`,
  };
}

function languagesOf(files: readonly FileNode[]): string[] {
  return [...groupBy(files, ({ language }) => language)]
    .sort(([, left], [, right]) => right.length - left.length)
    .flatMap(([language]) => language ?? []);
}

function byScore(left: Candidate, right: Candidate): number {
  return right.score - left.score || compareText(left.node.id, right.node.id);
}
