/** What the finders share: which files are the product, and where its libraries' landmarks are. */
import { unique } from "../../../base/collections.ts";
import { type RepoPath, ROOT } from "../../../base/paths.ts";
import { type Landmarks, LIBRARY_LANDMARKS, type Purpose } from "../../../frameworks/landmarks.ts";
import { FRAMEWORKS } from "../../../frameworks/table.ts";
import type { Graph } from "../../../graph/graph.ts";
import { lastSegment } from "../../../graph/ids.ts";
import type { Evidence, Route } from "../../../graph/model.ts";
import { compareEvidence } from "../../../graph/order.ts";
import { languageNamed } from "../../../languages/table.ts";
import { code } from "../../../packing/markdown.ts";
import { handlersOf } from "../../../query/routes.ts";
import { enclosingNode, isInTest } from "../../../query/summary.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import { isAside } from "../../overview/application.ts";
import { programFinder } from "../../overview/programs.ts";
import type { Absence } from "./structure.ts";
import { termsIn, type Word } from "./words.ts";

export interface Landmark extends Evidence {
  readonly kind: "use" | "setting";
  readonly reason: string;
  /** How far a setting's value is worth reading. */
  readonly valueLine?: number;
}

const MOST_SETTINGS_OF_A_FILE = 4;
const LINES_OF_A_VALUE = 120;

export function isProduct(graph: Graph, path: string): boolean {
  return !isAside(path, ROOT) && !["test", "vendored", "doc"].includes(graph.file(path)?.role ?? "");
}

export function productRoutes(graph: Graph): Route[] {
  return graph.routes().filter(({ node }) => isProduct(graph, node.path));
}

/**
 * Whether a file belongs to a program that serves routes. A client has logins and models too, and they are not meant.
 * Where the framework is unknown, the programs that hold the landmarks are taken for the servers.
 */
export function serverTest(
  graph: Graph,
  routes: readonly Route[],
  landmarks: readonly Landmark[],
): (path: RepoPath) => boolean {
  const programOf = programFinder(graph);
  const keyOf = (path: RepoPath): string =>
    `${languageNamed(graph.file(path)?.language)?.rules.family} ${programOf(path)}`;
  const places = routes.length > 0 ? routes.flatMap(({ node }) => [node, ...handlersOf(graph, node)]) : landmarks;
  const servers = new Set(unique(places.map(({ path }) => path)).map(keyOf));
  return (path) => servers.has(keyOf(path));
}

/** By place. */
export async function landmarksOf(purpose: Purpose, { graph, quoter }: IndexView): Promise<Landmark[]> {
  const all: Landmarks[] = [
    ...FRAMEWORKS.flatMap(({ landmarks }) => landmarks?.[purpose] ?? []),
    ...LIBRARY_LANDMARKS[purpose],
  ];
  const patterns = all.flatMap(({ uses }) => uses ?? []);
  const calls = new Set(all.flatMap(({ calls }) => calls ?? []));
  const references = [
    ...graph.externalUses((name) => calls.has(lastSegment(name)) || patterns.some((pattern) => pattern.test(name))),
    ...[...calls].flatMap((name) => graph.unresolvedCallsNamed(name)),
  ];
  const found = references.flatMap(({ kind, name, evidence }) => {
    const reason = `${kind === "calls" ? "calls" : kind === "references" ? "uses" : "extends"} ${code(shortened(name))}`;
    return evidence
      .filter(
        (site) => kind !== "imports" && isProduct(graph, site.path) && !isInTest(graph, enclosingNode(graph, site)),
      )
      .map((site): Landmark => ({ ...site, kind: "use", reason }));
  });
  for (const setting of all.flatMap(({ settings }) => settings ?? [])) {
    for (const { path } of graph.files().filter(({ path }) => setting.path.test(path) && isProduct(graph, path))) {
      const lines = await quoter.lines(path);
      const starts = lines.flatMap((line, at) => (setting.line.test(line) ? at : []));
      for (const at of starts.slice(0, MOST_SETTINGS_OF_A_FILE)) {
        const reason = `sets ${code(keyOn(lines[at] ?? ""))}`;
        found.push({ path, line: at + 1, kind: "setting", reason, valueLine: endOfValue(lines, at) + 1 });
      }
    }
  }
  return found.sort(compareEvidence);
}

/**
 * A repository without the structure may still have the subject: a router's source is all about routes, and declares
 * none. It has when a file or a type of the product is named by each of the words, and the search then answers.
 */
export function absence(missing: string, words: readonly Word[], graph: Graph): Absence | undefined {
  const names = [...graph.files().filter(({ language }) => language !== undefined), ...graph.outermostTypes()].flatMap(
    ({ name, path }) => (isProduct(graph, path) ? name : []),
  );
  const terms = new Set(names.flatMap(termsIn));
  return words.length > 0 && words.every(({ term }) => terms.has(term)) ? undefined : { missing };
}

function shortened(name: string): string {
  return name
    .replace(/^[^@].*\//, "")
    .split(".")
    .slice(-2)
    .join(".");
}

function keyOn(line: string): string {
  return /[\w.-]+/.exec(line)?.[0] ?? "";
}

function endOfValue(lines: readonly string[], start: number): number {
  const indent = (lines[start] ?? "").search(/\S/);
  const following = lines.slice(start + 1, start + LINES_OF_A_VALUE);
  const end = following.findIndex((line) => /\S/.test(line) && line.search(/\S/) <= indent);
  return start + 1 + following.slice(0, end < 0 ? undefined : end).findLastIndex((line) => /\S/.test(line));
}
