/** Callers, callees, dependencies and chains as one question, whose targets decide which is meant. For an agent. */
import type { Target } from "../../query/targets.ts";
import { nameOf } from "../../query/wording.ts";
import { type Report, remark, type Section } from "../../report/model.ts";
import type { Session } from "../../session/operation.ts";
import { calleesOf } from "./calls.ts";
import { dependenciesOf, dependentsOf } from "./dependencies.ts";
import { usesOf } from "./name-uses.ts";
import { pathBetween, withPathQuoted } from "./path.ts";
import { withUsesQuoted } from "./quoted-uses.ts";
import { calleesReport, callersReport } from "./report/calls.ts";
import { dependentsReport, depsReport } from "./report/dependencies.ts";
import { pathReport } from "./report/path.ts";
import { byDepth } from "./report/steps.ts";

/** With `all`, nothing is folded into a count. */
export async function traceTo(session: Session, { nodes }: Target, depth: number, all = false): Promise<Report> {
  const { graph, quoter, signal } = session;
  const options = { depth, possible: true, signal };
  if (nodes[0].kind === "file" && (nodes.length > 1 || graph.edgesTo(nodes[0].id, ["renders"]).length === 0)) {
    const result = dependentsOf(graph, nodes, options);
    return [...dependentsReport(result, byDepth), extentOf(result.nodes, depth)];
  }
  const result = await usesOf(session, nodes, options);
  const steps = result.targets.flatMap(({ calls }) => calls);
  const report = await withUsesQuoted(callersReport(result, { possible: all, tests: all }, byDepth), quoter);
  return depth > 1 ? [...report, extentOf(steps, depth)] : report;
}

export function traceFrom({ graph, signal }: Session, { nodes }: Target, depth: number): Report {
  const options = { depth, possible: true, signal };
  if (nodes[0].kind === "file") {
    const result = dependenciesOf(graph, nodes, options);
    return [...depsReport(result, byDepth), extentOf(result.nodes, depth)];
  }
  const result = calleesOf(graph, nodes, options);
  const steps = result.targets.flatMap(({ calls }) => calls);
  return [...calleesReport(result, byDepth), extentOf(steps, depth)];
}

export async function traceBetween({ graph, quoter, signal }: Session, start: Target, goal: Target): Promise<Report> {
  const result = pathBetween(graph, start.nodes, goal.nodes, { signal });
  // The unresolved calls that the start leads to are among the gaps, so the others need only be counted.
  return pathReport(await withPathQuoted(result, quoter), labelOf(start), labelOf(goal));
}

function labelOf({ nodes, folder }: Target): string {
  return folder === undefined ? nameOf(nodes[0]) : `${folder}/`;
}

function extentOf(steps: readonly { readonly depth: number }[], depth: number): Section {
  const mayGoOn = steps.some((step) => step.depth === depth);
  return remark(
    steps.length > 0 &&
      (mayGoOn ? `Followed to depth ${depth}; a larger depth may find more.` : "Followed to the end."),
  );
}
