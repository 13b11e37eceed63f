import { groupBy } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { type CallTree, calleesOf, callersOf } from "../../features/navigate/calls.ts";
import { type DependenciesResult, dependenciesOf, dependentsOf } from "../../features/navigate/dependencies.ts";
import { pathBetween } from "../../features/navigate/path.ts";
import type { Target } from "../../query/targets.ts";
import { nameOf } from "../../query/wording.ts";
import { remark, type Section } from "../../report/layout.ts";
import type { Session } from "../../session/operation.ts";
import { damageSection, listed, nodeRow, placeOf, snippetAt, unresolvedSection } from "../rows.ts";
import { calleeSections, callerSections, dispatchOf } from "./calls.ts";
import { targetOf, tool } from "./tool.ts";

export const traceTool = tool("trace", async ({ from, to, depth = 1 }, session) => {
  const [start, goal] = [from, to].map((text) => (text === undefined ? undefined : targetOf(session, text)));
  if (start && goal) return chain(session, start, goal);
  if (start) return start.nodes[0].kind === "file" ? imports(session, start, depth) : callees(session, start, depth);
  if (goal) return goal.nodes[0].kind === "file" ? importers(session, goal, depth) : callers(session, goal, depth);
  return [];
});

async function callers(session: Session, { nodes }: Target, depth: number): Promise<Section[]> {
  const { targets, unresolved } = callersOf(session.graph, nodes, { depth, possible: true, signal: session.signal });
  const sections: Section[] = [];
  for (const tree of targets) sections.push(heading(tree, "callers"), ...(await callerSections(session, [tree])));
  return [
    ...sections,
    damageSection(unresolved.damagedFiles),
    unresolvedSection(unresolved),
    extentOf(stepsOf(targets), depth),
  ];
}

function callees({ graph, signal }: Session, { nodes }: Target, depth: number): Section[] {
  const { targets, unresolved } = calleesOf(graph, nodes, { depth, possible: true, signal });
  return [
    ...targets.flatMap((tree) => [
      heading(tree, "callees"),
      ...calleeSections([tree]),
      listed("Declared inside it, with callees of their own", (tree.nested ?? []).map(nodeRow)),
    ]),
    damageSection(unresolved.damagedFiles),
    unresolvedSection(unresolved),
    extentOf(stepsOf(targets), depth),
  ];
}

function imports({ graph, signal }: Session, target: Target, depth: number): Section[] {
  return fileSections(
    "Dependencies",
    target,
    dependenciesOf(graph, target.nodes, { depth, possible: true, signal }),
    depth,
  );
}

function importers({ graph, signal }: Session, target: Target, depth: number): Section[] {
  return fileSections(
    "Dependents",
    target,
    dependentsOf(graph, target.nodes, { depth, possible: true, signal }),
    depth,
  );
}

function fileSections(title: string, target: Target, result: DependenciesResult, maxDepth: number): Section[] {
  const { nodes, external, unresolved } = result;
  const levels = [...groupBy(nodes, ({ depth }) => depth)].map(([depth, steps]) => {
    const rows = steps.map(({ node, parent, sites: [site] }) => {
      if (!site) return node.path;
      if (site.path !== node.path) return `${node.path}, used at ${placeOf(site)}`;
      return depth > 1 ? `${placeOf(site)} → ${parent}` : placeOf(site);
    });
    return { ...listed(depth > 1 ? `${title} at depth ${depth}` : title, rows), weight: 1 / depth ** 2 };
  });
  return [
    remark(labelOf(target) + (nodes.length === 0 ? `: no ${title.toLowerCase()} in the repository` : "")),
    ...levels,
    { rows: external.length > 0 ? [`Outside the repository: ${external.map(({ name }) => name).join(", ")}`] : [] },
    damageSection(unresolved.damagedFiles),
    unresolvedSection(unresolved, "use"),
    extentOf(nodes, maxDepth),
  ];
}

async function chain({ graph, quoter, signal }: Session, start: Target, goal: Target): Promise<Section[]> {
  const { steps, hasReverse, unresolved } = pathBetween(graph, start.nodes, goal.nodes, { possible: true, signal });
  const [first] = steps;
  if (!first) {
    const advice = hasReverse
      ? "A chain runs the other way: swap from and to."
      : "Calls through reflection, events or injection are not seen; trace {to, depth: 3} shows what does lead there.";
    return [
      remark(`Nothing leads from ${labelOf(start)} to ${labelOf(goal)}. ${advice}`),
      damageSection(unresolved.damagedFiles),
      unresolvedSection(unresolved),
    ];
  }
  const rows = [];
  for (const { kind, to, sites, through } of steps) {
    const [site] = sites;
    if (site)
      rows.push(
        `  ${kind} at ${placeOf(site)}${dispatchOf(through)} | ${await snippetAt(quoter, site.path, site.line)}`,
      );
    rows.push(nodeRow(to));
  }
  return [
    { title: `${count(steps.length, "step")}:`, rows: [nodeRow(first.from), ...rows] },
    damageSection(unresolved.damagedFiles),
  ];
}

function heading({ node, calls, references = [] }: CallTree, noun: string): Section {
  return remark(`# ${nodeRow(node)}${calls.length + references.length === 0 ? `: no ${noun} in the repository` : ""}`);
}

function labelOf({ nodes, folder }: Target): string {
  return folder === undefined ? nameOf(nodes[0]) : `${folder}/`;
}

function stepsOf(trees: readonly CallTree[]): CallTree["calls"] {
  return trees.flatMap(({ calls }) => calls);
}

function extentOf(steps: readonly { readonly depth: number }[], depth: number): Section {
  if (steps.length === 0) return remark(undefined);
  const mayGoOn = steps.some((step) => step.depth === depth);
  return remark(mayGoOn ? `Complete to depth ${depth}; a larger depth may find more.` : "Followed to the end.");
}
