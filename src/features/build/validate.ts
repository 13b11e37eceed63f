/** What is wrong with a build, in the categories of the Repository Intelligence Graph paper and three more. */

import { isWithin, type RepoPath } from "../../base/paths.ts";
import type { BuildNode, BuildProblem } from "../../graph/build-map.ts";
import type { Evidence } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { shortestChain } from "../../graph/walks.ts";
import { type BuildGraph, declarationOf, sourcesOf } from "./graph.ts";
import { SEVERITIES, type Severity } from "./request.ts";
import { groupsOf } from "./structure.ts";

export interface Finding extends Evidence {
  readonly severity: Severity;
  readonly category: Category;
  readonly message: string;
  readonly suggestion: string;
  /** The id of the node that it is about. */
  readonly node?: string;
}

type Category =
  BuildProblem["category"] | "circular_dependency" | "missing_evidence" | "missing_test_executable" | "partial_map";

const CATEGORIES: Readonly<Record<Category, readonly [Severity, suggestion: string]>> = {
  malformed_manifest: ["error", "Correct the manifest; what it declares is missing from the map until then"],
  tool_failure: ["error", "Install the tool or correct what it reports, then run with --configure again"],
  broken_dependency: ["error", "Correct the name or path, or remove the dependency"],
  missing_source_file: ["error", "Add the file, or remove it from the list of sources"],
  circular_dependency: ["error", "Move what they share into a component of its own, or remove one of the edges"],
  test_executable_component_not_found: ["error", "Declare the target that the test runs, or correct its name"],
  version_mismatch: ["warning", "Check out the version that is asked for, or ask for this one"],
  ambiguous_provider: ["warning", "Exclude all but one of them in portolan.json"],
  duplicate_node_id: ["warning", "Rename one of the two"],
  missing_evidence: ["warning", "Check that its manifest is not ignored or excluded from the index"],
  missing_test_executable: ["warning", "Declare the program or test script that runs it"],
  partial_map: ["info", "Complete the map, since findings may be missing until then"],
};

/** The most severe first, and then by place. */
export function validate(graph: BuildGraph, files: ReadonlySet<RepoPath>): Finding[] {
  const { problems, roots } = graph.map;
  return [
    ...problems.map(({ category, suggestion, message, ...place }) => {
      const found = finding(category, place, message);
      return { ...found, suggestion: suggestion ?? found.suggestion };
    }),
    ...roots.flatMap(({ partial, evidence, folder }) =>
      partial === undefined ? [] : finding("partial_map", evidence[0] ?? { path: folder, line: 1 }, partial),
    ),
    ...graph.nodes.flatMap((node) => faultsOf(node, files)),
    ...groupsOf(graph, graph.nodes).flatMap((group) => cycleIn(graph, group)),
  ].sort(
    (left, right) =>
      SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity) || compareEvidence(left, right),
  );
}

function faultsOf(node: BuildNode, files: ReadonlySet<RepoPath>): Finding[] {
  const about = (category: Category, fault: string): Finding => ({
    ...finding(category, declarationOf(node), `${node.name} ${fault}`),
    node: node.id,
  });
  const faults = sourcesOf(node)
    .filter((path) => !files.has(path))
    .map((path) => about("missing_source_file", `lists ${path}, which is not in the repository`));
  if (!node.evidence.some(({ path }) => files.has(path)))
    faults.push(about("missing_evidence", "is declared in no file of the repository"));
  if (node.kind === "test" && !node.executable && !node.selector)
    faults.push(about("missing_test_executable", "is a test that nothing is known to run"));
  return faults;
}

/** The shortest loop through the group's first node. */
function cycleIn(graph: BuildGraph, group: readonly BuildNode[]): Finding | [] {
  const members = new Set(group);
  // Siblings may need each other, since each is built with an earlier release of the other.
  const isReleased = (from: BuildNode | undefined, to: BuildNode): boolean =>
    graph.map.siblings?.some(
      ({ user, providers }) =>
        from && isWithin(from.folder, user) && providers.some(({ folder }) => isWithin(to.folder, folder)),
    ) === true;
  const start = group[0]?.id ?? "";
  const loop = shortestChain(
    [start],
    (id) => id === start,
    (id) => graph.dependencies(id).filter(({ to }) => members.has(to) && !isReleased(graph.node(id), to)),
    ({ to }) => to.id,
  );
  if (!loop?.[0]) return [];
  const names = [loop[0].from, ...loop.map(({ to }) => to)].map(({ name }) => name);
  const others = group.length > loop.length ? `, and ${group.length - loop.length} more are caught up in it` : "";
  return { ...finding("circular_dependency", loop[0].evidence, names.join(" → ") + others), node: start };
}

function finding(category: Category, { path, line }: Evidence, message: string): Finding {
  const [severity, suggestion] = CATEGORIES[category];
  return { severity, category, message, path, line, suggestion };
}
