/** The graph, the text and each language's rules, as one judgement needs them. */
import { appendTo, getOrMake, groupBy, unique } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { folderOf, type RepoPath } from "../../base/paths.ts";
import { SnapshotProject } from "../../builds/manifests/snapshot-project.ts";
import type { Framework } from "../../frameworks/framework.ts";
import { frameworksOf } from "../../frameworks/table.ts";
import type { Component } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Evidence, FileNode, GraphNode, LineRange, SymbolNode } from "../../graph/model.ts";
import { languageNamed } from "../../languages/table.ts";
import type { Declared, Packaging, Scope, UsageRules } from "../../languages/usage.ts";
import type { Occurrences } from "../../query/occurrences.ts";
import type { Session } from "../../session/operation.ts";
import { buildMapOf } from "../build/build-map.ts";
import { CodeView } from "../impact/source.ts";
import { occurrencesIn } from "../navigate/session-occurrences.ts";

export interface Code extends Packaging {
  /** Those to judge. */
  readonly files: readonly FileNode[];
  readonly source: CodeView;
  readonly occurrences: Occurrences;
  /** The source files directly in a folder. */
  filesIn(folder: RepoPath): readonly FileNode[];
  rulesOf(path: RepoPath): UsageRules | undefined;
  isPublished(path: RepoPath): boolean;
}

/** A symbol that is being judged. */
export interface Candidate extends Declared {
  readonly rules: UsageRules;
  readonly frameworks: readonly Framework[];
  readonly scope: Scope;
}

/** The files with a symbol that another source file uses. */
export const sharedFilesOf = derived((graph: Graph) => new Set(graph.usage().map(({ path }) => path)));
const frameworksFor = derived(frameworksOf);

export async function codeOf(session: Session, asked: readonly FileNode[], isApplication: boolean): Promise<Code> {
  const { graph, snapshot } = session;
  const rules = new Map<string | undefined, UsageRules | undefined>();
  for (const name of unique(graph.files().map(({ language }) => language)))
    rules.set(name, await languageNamed(name)?.conventions.loadUsageRules?.());
  // Templates and notebooks are read for uses, and not judged.
  const files = asked.filter(
    ({ role, language }) => role === "source" && rules.get(language) && !languageNamed(language)?.host,
  );

  const types = new Map<RepoPath, Component["type"][]>();
  if (!isApplication && files.some(({ language }) => rules.get(language)?.needsBuildMap))
    for (const node of (await buildMapOf(session)).nodes)
      if (node.kind === "component") for (const path of node.sources) appendTo(types, path, node.type);

  const byFolder = groupBy(
    graph.files().filter(({ role, language }) => role === "source" && rules.get(language)),
    ({ path }) => folderOf(path),
  );
  const published = new Map<RepoPath, boolean>();
  const code: Code = {
    files,
    graph,
    project: new SnapshotProject(snapshot),
    source: new CodeView(session),
    occurrences: occurrencesIn(session),
    filesIn: (folder) => byFolder.get(folder) ?? [],
    typesOf: (path) => types.get(path) ?? [],
    rulesOf: (path) => rules.get(graph.file(path)?.language),
    isPublished: (path) =>
      !isApplication && getOrMake(published, path, () => code.rulesOf(path)?.isPublished(path, code) ?? true),
  };
  return code;
}

export function candidateOf({ graph, source, rulesOf }: Code, symbol: SymbolNode): Candidate {
  const { path, parent, signature } = symbol;
  const [lines, rules] = [source.lines(path), rulesOf(path) as UsageRules];
  const head = lines.slice(signature.startLine - 1, signature.endLine).join("\n");
  const declared = { symbol, owner: graph.node(parent) as GraphNode, head, lines, graph };
  const language = languageNamed(source.languageOf(symbol));
  return { ...declared, rules, frameworks: language ? frameworksFor(language) : [], scope: rules.scopeOf(declared) };
}

export function isInside({ path, line }: Evidence, range: LineRange & { readonly path: string }): boolean {
  return path === range.path && line >= range.startLine && line <= range.endLine;
}
