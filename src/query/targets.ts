/** Reads what a user typed to name some code: an id, a plain or qualified name, a route, a path, or a path with lines. */

import { isAbsolute, resolve } from "node:path";
import { PortolanError } from "../base/errors.ts";
import { isWithin, joinPath, type RepoPath, ROOT } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import {
  type Evidence,
  type FileNode,
  type GraphNode,
  isCallableKind,
  type LineRange,
  type SymbolNode,
} from "../graph/model.ts";
import { pathsInRoot } from "../scan/links.ts";
import { stemsOf } from "../syntax/text/words.ts";
import { describeDamage } from "./damage.ts";
import { findNodes } from "./find.ts";
import { parseName } from "./names.ts";
import { routesMeant } from "./routes.ts";
import type { NodeSummary } from "./summary.ts";
import { asOneTarget, symbolsMeant } from "./symbol-targets.ts";

/** Where the user stands, which gives their paths a meaning. */
export interface Standpoint {
  readonly root: string;
  readonly workingFolder: RepoPath;
}

/** An unknown target, which callers that know more than the graph may explain better. */
export class UnknownTargetError extends PortolanError {
  /** The target without its lines. */
  readonly place: string;

  constructor(place: string, nearest: readonly NodeSummary[], damagedFiles?: readonly Evidence[]) {
    const hint = nearest.length > 0 ? `; the nearest are:\n${listed(nearest)}` : "";
    super(`nothing in the index is called "${place}"${hint}${damagedFiles ? `\n${describeDamage(damagedFiles)}` : ""}`);
    this.place = place;
  }
}

export interface Target {
  /** Several are the overloads of one function, a method and its overrides, the methods of one route, the symbols that a range touches, or the files of a folder. */
  readonly nodes: readonly [GraphNode, ...GraphNode[]];
  /** Present when the target gave lines. */
  readonly lines?: LineRange;
  /** Present when the target is a folder. */
  readonly folder?: RepoPath;
}

const MAX_CANDIDATES = 15;
const MAX_SUGGESTIONS = 5;

/** An ambiguous target is an error that lists its candidates, and an unknown one lists the nearest names. */
export function resolveTarget(graph: Graph, text: string, standpoint: Standpoint): Target {
  const paths = pathsMeant(text, standpoint);
  const exact = paths.map((path) => graph.file(path)).find(Boolean) ?? graph.node(text);
  if (exact) return { nodes: [exact] };

  const routes = routesMeant(graph, text).map(({ node }) => node);
  // Twins in one file are alternatives, but in two they may belong to different programs.
  if (new Set(routes.map(({ name }) => name)).size < new Set(routes.map(({ name, path }) => `${name} ${path}`)).size)
    throw ambiguous(text, routes);
  if (routes[0]) return { nodes: [routes[0], ...routes.slice(1)] };

  const { place, lines } = parsePlace(text) ?? {};
  const file = place === undefined ? undefined : soleFile(graph, place, standpoint);
  if (file && lines) return atLines(graph, file, lines);

  // A bare word that names both a folder and a symbol more likely means the symbol.
  const asFolder = (): Target | undefined => paths.map((folder) => folderTarget(graph, folder)).find(Boolean);
  const asPath = /[/\\]/.test(text) && asFolder();
  if (asPath) return asPath;
  const [first, ...others] = symbolsNamedBy(graph, text, standpoint);
  if (first) return { nodes: [first, ...others] };
  const bySuffix = soleFile(graph, text, standpoint);
  if (bySuffix) return { nodes: [bySuffix] };
  const asWord = asFolder();
  if (asWord) return asWord;

  const { matches, damagedFiles } = findNodes(graph, place ?? text, { limit: MAX_SUGGESTIONS });
  throw new UnknownTargetError(place ?? text, matches.length > 0 ? matches : membersLike(graph, text), damagedFiles);
}

/** Reads `path:12`, `path:12-20`, `path:12:5` and `path#L12-L20`. */
export function parsePlace(text: string): { readonly place: string; readonly lines: LineRange } | undefined {
  const [, place, start, end = start] = /^(.+?)(?::|#L)(\d+)(?:-L?(\d+)|:\d+)?$/.exec(text) ?? [];
  return place === undefined ? undefined : { place, lines: { startLine: Number(start), endLine: Number(end) } };
}

/** For a guess at a member's name: the members of its owner that share most words with it. */
function membersLike(graph: Graph, text: string): NodeSummary[] {
  const { qualifiers, name } = parseName(text);
  const words = stemsOf(name);
  return graph
    .symbolsNamed(qualifiers.at(-1) ?? "")
    .flatMap(({ id }) => graph.members(id))
    .map((member) => ({ member, shared: stemsOf(member.name).filter((word) => words.includes(word)).length }))
    .filter(({ shared }) => shared > 0)
    .sort((left, right) => right.shared - left.shared)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ member }) => member);
}

export function resolveFolder(graph: Graph, text: string, standpoint: Standpoint): RepoPath {
  const folder = pathsMeant(text, standpoint).find((each) => folderTarget(graph, each));
  if (folder === undefined) throw new PortolanError(`"${text}" is not a folder with indexed files`);
  return folder;
}

function folderTarget(graph: Graph, folder: RepoPath): Target | undefined {
  const [first, ...others] = graph.files().filter(({ path }) => path !== folder && isWithin(path, folder));
  return first && { nodes: [first, ...others], folder };
}

export function pathsMeant(text: string, { root, workingFolder }: Standpoint): RepoPath[] {
  const typed = text.replaceAll("\\", "/");
  const inside = isAbsolute(typed) ? [] : [workingFolder, ROOT].flatMap((folder) => joinPath(folder, typed) ?? []);
  return inside.length > 0 ? inside : pathsInRoot(root, resolve(root, workingFolder, isAbsolute(text) ? text : typed));
}

function soleFile(graph: Graph, text: string, standpoint: Standpoint): FileNode | undefined {
  const files = filesMeant(graph, text, standpoint);
  if (files.length > 1) throw ambiguous(text, files);
  return files[0];
}

/** By a whole path, or else by an ending. */
export function filesMeant(graph: Graph, text: string, standpoint: Standpoint): FileNode[] {
  const exact = pathsMeant(text, standpoint)
    .map((path) => graph.file(path))
    .find(Boolean);
  const ending = `/${text.replaceAll("\\", "/")}`;
  return exact ? [exact] : graph.files().filter(({ path }) => path.endsWith(ending));
}

function atLines(graph: Graph, file: FileNode, lines: LineRange): Target {
  const { startLine, endLine } = lines;
  if (startLine < 1 || endLine < startLine || endLine > file.lineCount) {
    const asked = startLine === endLine ? `line ${startLine}` : `lines ${startLine}-${endLine}`;
    throw new PortolanError(`${file.path} has no ${asked}; its lines are 1-${file.lineCount}`);
  }
  const touched = graph
    .symbolsIn(file.path)
    .filter((symbol) => symbol.startLine <= endLine && symbol.endLine >= startLine);
  const around = touched.findLast((symbol) => symbol.startLine <= startLine && symbol.endLine >= endLine);
  const ids = new Set(touched.map(({ id }) => id));
  const within = touched.filter(({ parent }) => (around ? parent === around.id : !ids.has(parent)));
  const [first = around ?? file, ...others] = around && isCallableKind(around.kind) ? [] : within;
  return { nodes: [first, ...others], lines };
}

/** A name may follow a file, as in `shop.py#order`, `shop.py:order` or `test_shop.py::TestShop::test_order`. */
function symbolsNamedBy(graph: Graph, text: string, standpoint: Standpoint): readonly SymbolNode[] {
  const [, place, name] = /^(.+?)(?:#|::?(?![\d/\\]))(.+)$/.exec(text) ?? [];
  const files = place === undefined ? [] : filesMeant(graph, place, standpoint);
  const inFiles = name && files.length > 0 ? symbolsMeant(graph, name, new Set(files.map(({ path }) => path))) : [];
  // `Shop#order` may also name a script called `Shop`.
  const symbols =
    inFiles.length > 0 || (files.length > 0 && /[./]/.test(place ?? "")) ? inFiles : symbolsMeant(graph, text);
  const one = asOneTarget(graph, symbols);
  if (!one) throw ambiguous(text, symbols);
  return one;
}

function ambiguous(text: string, candidates: readonly GraphNode[]): PortolanError {
  const more = candidates.length - MAX_CANDIDATES;
  const rest = more > 0 ? `\n  and ${more} more, which \`portolan find\` lists` : "";
  return new PortolanError(`"${text}" could be any of these:\n${listed(candidates.slice(0, MAX_CANDIDATES))}${rest}`);
}

function listed(nodes: readonly Pick<GraphNode, "id" | "kind" | "line">[]): string {
  return nodes
    .map(({ id, kind, line }) => (kind === "file" ? `  ${id}` : `  ${id}  (${kind}, line ${line})`))
    .join("\n");
}
