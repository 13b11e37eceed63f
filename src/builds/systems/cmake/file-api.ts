/** Reads the targets of a configured tree from the reply of CMake's File API. */
import { posix, resolve } from "node:path";
import { baseName, folderOf, type RepoPath } from "../../../base/paths.ts";
import type { Component } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import { listAt, stringAt, valueAt } from "../../manifests/manifest.ts";
import type { BuildTree } from "../native/build-tree.ts";
import type { NativeTarget, Site } from "../native/model.ts";
import { productOf } from "./declared-targets.ts";
import { LISTS_FILE } from "./evaluate.ts";

export interface Reply {
  readonly targets: readonly ConfiguredTarget[];
  readonly inputs: readonly RepoPath[];
}

/** Its `needs` are all that it needs, directly or not. */
export interface ConfiguredTarget extends Omit<NativeTarget, "packages" | "arguments"> {
  readonly isCustom: boolean;
  /** What is on its link line and is not built in the tree. A static library has no link line. */
  readonly libraries: readonly { readonly link: string; readonly evidence?: Evidence }[];
}

export interface Frame {
  /** Absolute. */
  readonly file: string;
  /** 0 for the file as a whole. */
  readonly line: number;
}

export const API_FOLDER = ".cmake/api/v1";
export const QUERIES = ["codemodel-v2", "cmakeFiles-v1"];

const TYPES = new Map<unknown, Component["type"]>([
  ["EXECUTABLE", "executable"],
  ["STATIC_LIBRARY", "static_library"],
  ["OBJECT_LIBRARY", "static_library"],
  ["SHARED_LIBRARY", "shared_library"],
  ["MODULE_LIBRARY", "shared_library"],
]);

/** Gives nothing when no client has asked CMake for the code model in this tree. */
export function readReply(site: Site, tree: BuildTree): Reply | undefined {
  const read = (name: string | undefined): unknown => name && tree.json(`${API_FOLDER}/reply/${name}`);
  const index = read(tree.namesIn(`${API_FOLDER}/reply`).findLast((name) => name.startsWith("index-")));
  const objectOf = (kind: string): unknown => {
    const entry = listAt(index, "objects").find((object) => stringAt(object, "kind") === kind);
    return read(stringAt(entry, "jsonFile"));
  };
  const model = objectOf("codemodel");
  const source = stringAt(model, "paths", "source");
  if (source === undefined) return undefined;
  const entries = listAt(listAt(model, "configurations")[0], "targets");
  const names = new Map(entries.map((entry) => [stringAt(entry, "id"), stringAt(entry, "name")]));
  const scripts = listAt(objectOf("cmakeFiles"), "inputs").map((input) => stringAt(input, "path") ?? "");
  return {
    targets: entries.flatMap((entry) => targetOf(site, tree, source, names, read(stringAt(entry, "jsonFile"))) ?? []),
    inputs: scripts.flatMap((script) => tree.fileOf(site.project, resolve(source, script)) ?? []),
  };
}

/** Innermost first. */
export function backtraceOf(graph: unknown, start: unknown, base: string): Frame[] {
  const [nodes, files] = [valueAt(graph, "nodes"), valueAt(graph, "files")];
  const at = (list: unknown, index: unknown): unknown => (Array.isArray(list) ? list[Number(index)] : undefined);
  const chain = new Set<unknown>();
  for (let node = at(nodes, start); node && !chain.has(node); node = at(nodes, valueAt(node, "parent")))
    chain.add(node);
  return [...chain].map((node) => ({
    file: resolve(base, `${at(files, valueAt(node, "file"))}`),
    line: Number(valueAt(node, "line") ?? 0),
  }));
}

/** The calls inside the repository, outermost first, in the script that was being read; and that script's folder. */
export function evidenceOf(
  site: Site,
  tree: BuildTree,
  frames: readonly Frame[],
): { folder: RepoPath; evidence: Evidence[] } {
  const end = frames.findIndex(({ line }) => line === 0);
  const evidence = frames.slice(0, end < 0 ? undefined : end).flatMap(({ file, line }) => {
    const path = tree.fileOf(site.project, file);
    return path ? [{ path, line }] : [];
  });
  const lists = frames.find(({ file, line }) => line === 0 && baseName(file.replaceAll("\\", "/")) === LISTS_FILE);
  const path = lists && tree.fileOf(site.project, lists.file);
  return { folder: path ? folderOf(path) : site.folder, evidence: evidence.reverse() };
}

/** Leaves out what is declared outside the repository: the dashboard targets of `include(CTest)`, fetched projects. */
function targetOf(
  site: Site,
  tree: BuildTree,
  source: string,
  names: ReadonlyMap<unknown, string | undefined>,
  data: unknown,
): ConfiguredTarget | undefined {
  const traceOf = (item: unknown): ReturnType<typeof evidenceOf> =>
    evidenceOf(site, tree, backtraceOf(valueAt(data, "backtraceGraph"), valueAt(item, "backtrace"), source));
  const { folder, evidence } = traceOf(data);
  const [declaredAt] = evidence;
  const [name = "", kind] = [stringAt(data, "name"), stringAt(data, "type")];
  const isCustom = kind === "UTILITY";
  if (!declaredAt || (!isCustom && !TYPES.has(kind))) return undefined;
  const files = listAt(data, "sources").map((file) => resolve(source, stringAt(file, "path") ?? ""));
  // Each output of a custom command shows as a source named after it.
  const outputs = files.flatMap((file) => tree.inTree(file)?.match(/^(?!.*CMakeFiles\/)(.*)\.rule$/)?.[1] ?? []);
  const product = outputs.find(productOf);
  const artifact = kind === "OBJECT_LIBRARY" ? undefined : stringAt(listAt(data, "artifacts")[0], "path");
  const fragments = listAt(data, "link", "commandFragments").filter((each) => stringAt(each, "role") === "libraries");
  return {
    key: name,
    name,
    type: TYPES.get(kind) ?? productOf(product ?? "") ?? "runner",
    isCustom,
    folder,
    evidence,
    sources: files.flatMap((file) => tree.fileOf(site.project, file) ?? []),
    artifact: isCustom ? product : artifact && tree.inTree(artifact),
    needs: listAt(data, "dependencies").map((dependency) => ({
      key: names.get(stringAt(dependency, "id")) ?? "",
      evidence: traceOf(dependency).evidence[0] ?? declaredAt,
    })),
    libraries: fragments
      .map((each) => ({ link: stringAt(each, "fragment") ?? "", evidence: traceOf(each).evidence[0] }))
      .filter(({ link }) => link.startsWith("-") || (posix.isAbsolute(link) && tree.inTree(link) === undefined)),
  };
}
