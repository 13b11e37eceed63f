/** Callers, callees, dependencies and chains as one question, whose targets decide which is meant. For an agent. */

import { handlersOf, routeOf } from "../../query/routes.ts";
import type { Target } from "../../query/targets.ts";
import { nameOf } from "../../query/wording.ts";
import { type Report, remark, type Section } from "../../report/model.ts";
import { numberedSource } from "../../report/source.ts";
import type { Session } from "../../session/operation.ts";
import { calleesOf } from "./calls.ts";
import { dependenciesOf, dependentsOf } from "./dependencies.ts";
import { usesOf } from "./name-uses.ts";
import { pathBetween, withPathQuoted } from "./path.ts";
import { snippetAt, withCode, withUsesQuoted } from "./quoted-uses.ts";
import { calleesReport, callersReport } from "./report/calls.ts";
import { dependentsReport, depsReport } from "./report/dependencies.ts";
import { pathReport } from "./report/path.ts";
import { headingOf, listed, nodeRow } from "./report/rows.ts";
import { byDepth } from "./report/steps.ts";
import { guardSection } from "./report/symbols.ts";

const MOST_LINES_OF_GOAL = 25;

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
  const report = await withUsesQuoted(callersReport(result, { possible: all, tests: all }, byDepth), session);
  // What a constant holds is the first thing that is asked of it.
  const { kind, path, line } = nodes[0];
  if (kind === "variable" || kind === "field")
    report.splice(1, 0, numberedSource(path, line, [await snippetAt(quoter, nodes[0])]));
  const route = routeOf(graph, nodes[0]);
  if (route) {
    const handlers = handlersOf(graph, route.node).map(nodeRow);
    report.splice(1, 0, guardSection({ route }), listed("Handled by", handlers));
  }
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

/** A chain ends with the code that it leads to, if that is short. */
export async function traceBetween(session: Session, start: Target, goal: Target): Promise<Report> {
  const { graph, quoter, signal } = session;
  const result = pathBetween(graph, start.nodes, goal.nodes, { signal });
  // The unresolved calls that the start leads to are among the gaps, so the others need only be counted.
  const report: Section[] = [];
  for (const section of pathReport(await withPathQuoted(result, quoter), labelOf(start), labelOf(goal))) {
    const rows = section.sharesPaths && (await Promise.all(section.rows?.map((row) => withCode(row, session)) ?? []));
    report.push(rows ? { ...section, rows } : section);
  }
  const end = graph.node(result.steps.at(-1)?.to.id ?? "");
  if (!end || end.kind === "file") return report;
  const { path, line, endLine } = end;
  const lines = endLine - line < MOST_LINES_OF_GOAL ? (await quoter.lines(path)).slice(line - 1, endLine) : [];
  return [...report, headingOf(end), numberedSource(path, line, lines)];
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
