/** Reads what a user typed to name a build node or an outside package. */
import { distance } from "fastest-levenshtein";
import { preferring, unique } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import { baseName } from "../../base/paths.ts";
import type { BuildNode } from "../../graph/build-map.ts";
import { pathsMeant, type Standpoint } from "../../query/targets.ts";
import { type BuildGraph, type ExternalPackage, packagesOf, sourcesOf } from "./graph.ts";

const MAX_CANDIDATES = 15;
const MAX_SUGGESTIONS = 5;

export function resolveNode(graph: BuildGraph, text: string, standpoint: Standpoint): BuildNode {
  const target = resolveNodeOrPackage(graph, text, standpoint);
  if ("kind" in target) return target;
  throw new PortolanError(`"${text}" is an outside package; \`portolan build dependents\` lists what uses it`);
}

/** Tries each way to read the text, from the most exact, and stops at the first that names anything. */
export function resolveNodeOrPackage(
  graph: BuildGraph,
  text: string,
  standpoint: Standpoint,
): BuildNode | ExternalPackage {
  const packages = packagesOf(graph.nodes);
  const nodesWhere = (test: (node: BuildNode) => unknown): readonly BuildNode[] =>
    preferring(
      preferring(graph.nodes.filter(test), ({ kind }) => kind !== "test"),
      ({ kind }) => kind === "component",
    );
  const artifactOf = (node: BuildNode): string => (node.kind === "component" && node.artifact) || "";
  const readings: (() => readonly (BuildNode | ExternalPackage)[])[] = [
    () => nodesWhere(({ id }) => id === text),
    () => nodesWhere(({ name }) => name === text),
    () => nodesWhere(({ kind, system, name }) => text === `${kind}:${name}` || text === `${system}:${name}`),
    () => packages.filter(({ id, name }) => id === text || name === text),
    ...pathsMeant(text, standpoint).map(
      (path) => () => nodesWhere((node) => node.folder === path || sourcesOf(node).includes(path)),
    ),
    () => nodesWhere((node) => artifactOf(node) === text || baseName(artifactOf(node)) === text),
    () => nodesWhere(({ name }) => endsWithName(name, text)),
    () => packages.filter(({ name }) => endsWithName(name, text)),
  ];
  for (const reading of readings) {
    const found = reading();
    if (found.length > 1) throw ambiguous(text, found);
    if (found[0]) return found[0];
  }
  throw unknown(text, unique([...graph.nodes, ...packages].map(({ name }) => name)));
}

/** `core` for `@shop/core`, `guava` for `com.google.guava:guava`, `CartTest` for `shop.CartTest`. */
export function endsWithName(name: string, text: string): boolean {
  const [whole, ending] = [name.toLowerCase(), text.toLowerCase()];
  return whole.endsWith(ending) && /(^|[/:.])$/.test(whole.slice(0, -ending.length));
}

function ambiguous(text: string, found: readonly { readonly id: string }[]): PortolanError {
  const more = found.length > MAX_CANDIDATES ? [`and ${found.length - MAX_CANDIDATES} more`] : [];
  const lines = [...found.slice(0, MAX_CANDIDATES).map(({ id }) => id), ...more];
  return new PortolanError(`"${text}" could be any of these:\n  ${lines.join("\n  ")}`);
}

function unknown(text: string, names: readonly string[]): PortolanError {
  const typed = text.toLowerCase();
  const nearest = names
    .map((name) => {
      const lower = name.toLowerCase();
      return {
        name,
        gap: lower.includes(typed) ? 1 : Math.min(distance(lower, typed), distance(baseName(lower), typed)),
      };
    })
    .filter(({ gap }) => gap <= Math.max(2, typed.length / 3))
    .sort((left, right) => left.gap - right.gap || left.name.length - right.name.length)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ name }) => name);
  const hint =
    nearest.length > 0 ? `the nearest are:\n  ${nearest.join("\n  ")}` : "`portolan build list` shows what is";
  return new PortolanError(`nothing in the build map is called "${text}"; ${hint}`);
}
