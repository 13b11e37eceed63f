/** The files that go into a project's output: its code, and the resources and data that it names. */
import { getOrMake, unique } from "../../../base/collections.ts";
import { compareText } from "../../../base/order.ts";
import { extensionOf, folderOf, type RepoPath } from "../../../base/paths.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { FileFinder } from "../../map/file-finder.ts";
import type { Gap } from "../../map/gaps.ts";
import { listIn } from "./manifest.ts";
import type { Evaluation } from "./msbuild/evaluate.ts";
import { type Item, itemsOf } from "./msbuild/items.ts";
import { isFalse, pathAt } from "./msbuild/values.ts";
import { fixedFolderOf, WILDCARD, wildcardMatcher } from "./msbuild/wildcards.ts";

export interface Sources {
  /** Sorted. A file that is listed but missing is among them, for `validate` to report. */
  readonly all: readonly RepoPath[];
  /** The code that only some target frameworks, systems or configurations compile. */
  readonly conditional: ReadonlySet<RepoPath>;
  readonly gaps: readonly Gap[];
}

/** F# has none, since the order of its files matters. */
const DEFAULT_EXTENSIONS = new Map([
  ["C#", ".cs"],
  ["VB", ".vb"],
]);
const BUILT_IN = ["EmbeddedResource", "Protobuf"];
const COPIED = ["None", "Content"];

export function sourcesOf(evaluations: readonly Evaluation[], graph: Graph, filesBelow: FileFinder): Sources {
  const matches = new Map<RepoPath, readonly RepoPath[]>();
  const matching = (pattern: RepoPath): readonly RepoPath[] =>
    getOrMake(matches, pattern, () => filesBelow([fixedFolderOf(pattern)]).filter(wildcardMatcher(pattern)));
  const isIndexed = (path: RepoPath): boolean => graph.file(path) !== undefined;

  const compiled = evaluations.map((evaluation) => {
    const defaults = defaultSourcesOf(evaluation, matching);
    const items = itemsOf(evaluation, "Compile", { defaults, matching });
    const paths = items.flatMap(({ path, isCertain }) =>
      path !== undefined && (isIndexed(path) || (isCertain && isMissing(evaluation, path))) ? path : [],
    );
    return { paths: new Set(paths), unplaced: items.filter(({ path }) => path === undefined) };
  });
  const code = unique(compiled.flatMap(({ paths }) => [...paths]));
  const data = evaluations.slice(0, 1).flatMap((evaluation) => dataOf(evaluation, matching).filter(isIndexed));
  return {
    all: unique([...code, ...data]).sort(compareText),
    conditional: new Set(code.filter((path) => !compiled.every(({ paths }) => paths.has(path)))),
    gaps: compiled
      .flatMap(({ unplaced }) => unplaced)
      .map(({ evidence }) => ({ what: "sources that are computed or lie outside are left out", evidence })),
  };
}

type Matching = (pattern: RepoPath) => readonly RepoPath[];

function defaultSourcesOf(evaluation: Evaluation, matching: Matching): readonly RepoPath[] {
  const extension = DEFAULT_EXTENSIONS.get(evaluation.property("Language"));
  if (extension === undefined || isFalse(evaluation.property("EnableDefaultCompileItems"))) return [];
  return defaultItemsOf(evaluation, matching).filter((path) => extensionOf(path) === extension);
}

function defaultItemsOf(evaluation: Evaluation, matching: Matching): readonly RepoPath[] {
  const value = (name: string): string => evaluation.property(name);
  if (!evaluation.isSdkStyle || isFalse(value("EnableDefaultItems"))) return [];
  const excludes = [
    `${value("BaseOutputPath") || "bin"}/**`,
    `${value("BaseIntermediateOutputPath") || "obj"}/**`,
    "**/.*/**",
    ...["DefaultItemExcludes", "DefaultExcludesInProjectFolder", "DefaultItemExcludesInProjectFolder"].map(value),
  ];
  const filesOf = (written: string): readonly RepoPath[] => {
    const path = pathAt(folderOf(evaluation.path), written);
    return path === undefined ? [] : WILDCARD.test(path) ? matching(path) : [path];
  };
  const excluded = new Set(excludes.flatMap(listIn).flatMap(filesOf));
  return filesOf("**").filter((path) => !excluded.has(path));
}

/** A target may write a file before it is compiled. */
function isMissing(evaluation: Evaluation, path: RepoPath): boolean {
  return !evaluation.project.hasFile(path) && evaluation.targets.length === 0 && !/(^|\/)obj\//.test(path);
}

function dataOf(evaluation: Evaluation, matching: Matching): RepoPath[] {
  const defaults = defaultItemsOf(evaluation, matching);
  const isCopied = ({ metadata }: Item): boolean =>
    (metadata.get("copytooutputdirectory")?.value.toLowerCase() || "never") !== "never";
  return [
    ...BUILT_IN.flatMap((type) => itemsOf(evaluation, type, { matching })),
    ...COPIED.flatMap((type) => itemsOf(evaluation, type, { defaults, matching })).filter(isCopied),
  ].flatMap(({ path }) => path ?? []);
}
