/** How the build differs between two revisions. Lines that merely moved are no difference. */

import { groupBy, unique } from "../../base/collections.ts";
import { ROOT } from "../../base/paths.ts";
import { type BuildNode, STEPS } from "../../graph/build-map.ts";
import { formatCommand } from "../../graph/commands.ts";
import { type BuildGraph, type BuildNodeSummary, packagesOf, sourcesOf, summariseNode } from "./graph.ts";
import { summariseRoot } from "./summary.ts";

export interface BuildDiff {
  readonly added: readonly BuildNodeSummary[];
  /** With the places that they had. */
  readonly removed: readonly BuildNodeSummary[];
  readonly changed: readonly { readonly node: BuildNodeSummary; readonly changes: readonly Change[] }[];
  /** Outside packages by id, with their versions. */
  readonly packages: readonly Change[];
  /** The commands of the build roots. */
  readonly commands: readonly Change[];
}

/** Without `before` it is new, and without `after` it is gone. */
export interface Change {
  /** What it is about: a field such as `type` or `dependency`, a package, or a root's step. */
  readonly subject: string;
  readonly before?: string;
  readonly after?: string;
}

type Facts = ReadonlyMap<string, string | undefined>;

export function diffBuilds(before: BuildGraph, after: BuildGraph): BuildDiff {
  const formerly = pairUp(before, after);
  const kept = new Set(formerly.values());
  const changed = [...formerly].flatMap(([now, old]) => {
    const needs = (graph: BuildGraph, { id }: BuildNode): string[] => graph.dependencies(id).map(({ to }) => to.name);
    const changes = [
      ...compareFacts(fieldsOf(old), fieldsOf(now)),
      ...compareLists("dependency", needs(before, old), needs(after, now)),
      ...compareLists("package", packageNamesOf(old), packageNamesOf(now)),
      ...compareLists("source", sourcesOf(old), sourcesOf(now)),
    ];
    return changes.length > 0 ? { node: summariseNode(now), changes } : [];
  });
  return {
    added: after.nodes.filter((node) => !formerly.has(node)).map(summariseNode),
    removed: before.nodes.filter((node) => !kept.has(node)).map(summariseNode),
    changed,
    packages: compareFacts(versionsIn(before), versionsIn(after)),
    commands: compareFacts(commandsIn(before), commandsIn(after)),
  };
}

/** By id, or else by a name that only one node of its kind has on each side, so that a move is a change. */
function pairUp(before: BuildGraph, after: BuildGraph): Map<BuildNode, BuildNode> {
  const keyOf = ({ kind, name }: BuildNode): string => `${kind}:${name}`;
  const unpaired = (graph: BuildGraph, other: BuildGraph): Map<string, BuildNode[]> =>
    groupBy(
      graph.nodes.filter(({ id }) => !other.node(id)),
      keyOf,
    );
  const [gone, come] = [unpaired(before, after), unpaired(after, before)];
  const pairs = new Map<BuildNode, BuildNode>();
  for (const node of after.nodes) {
    const namesakes = gone.get(keyOf(node)) ?? [];
    const isSole = namesakes.length === 1 && come.get(keyOf(node))?.length === 1;
    const old = before.node(node.id) ?? (isSole ? namesakes[0] : undefined);
    if (old) pairs.set(node, old);
  }
  return pairs;
}

function fieldsOf(node: BuildNode): Facts {
  const { system, type, language, framework } = summariseNode(node);
  const artifact = node.kind === "component" ? node.artifact : undefined;
  const command = node.kind === "runner" ? formatCommand({ folder: ROOT, words: node.arguments }) : undefined;
  return new Map(Object.entries({ system, folder: node.folder || ".", type, language, framework, artifact, command }));
}

function packageNamesOf({ packages = [] }: BuildNode): string[] {
  return packages.map(({ name, scope }) => (scope === "runtime" ? name : `${name} (${scope})`));
}

function versionsIn({ nodes }: BuildGraph): Facts {
  return new Map(packagesOf(nodes).map(({ id, versions }) => [id, versions.join(", ")]));
}

function commandsIn({ map }: BuildGraph): Facts {
  return new Map(
    map.roots
      .map((root) => summariseRoot(root))
      .flatMap(({ system, folder, commands }) =>
        STEPS.map((step) => [`${system} ${step}${folder && ` in ${folder}`}`, commands[step]] as const),
      ),
  );
}

function compareFacts(before: Facts, after: Facts): Change[] {
  return unique([...before.keys(), ...after.keys()])
    .map((subject) => ({ subject, before: before.get(subject), after: after.get(subject) }))
    .filter((change) => change.before !== change.after);
}

function compareLists(subject: string, before: readonly string[], after: readonly string[]): Change[] {
  const [old, now] = [new Set(before), new Set(after)];
  return [
    ...[...old].filter((item) => !now.has(item)).map((item) => ({ subject, before: item })),
    ...[...now].filter((item) => !old.has(item)).map((item) => ({ subject, after: item })),
  ];
}
