import { count } from "../../../base/plural.ts";
import { nameOf } from "../../../query/wording.ts";
import {
  faint,
  forAgentOnly,
  inTerminalOnly,
  place,
  type Report,
  type Row,
  remark,
  row,
  type Section,
  strong,
} from "../../../report/model.ts";
import type { CyclesResult, ImportCycle } from "../cycles.ts";
import type { DependenciesResult, Dependency } from "../dependencies.ts";
import { caveatsOf, headingOf, outsideSections, tallied } from "./rows.ts";
import { asTree, type Layout, tallyOf } from "./steps.ts";

export function depsReport(result: DependenciesResult, layout = asTree): Report {
  return walkReport(result, layout, "Dependencies", count(result.nodes.length, "dependency", "dependencies"));
}

export function dependentsReport(result: DependenciesResult, layout = asTree): Report {
  return walkReport(result, layout, "Dependents", count(result.nodes.length, "dependent"));
}

export function cyclesReport({ cycles }: CyclesResult): Report {
  return cycles.length > 0 ? cycles.flatMap(cycleSections) : [remark("No files import each other in a cycle.")];
}

function walkReport(
  { targets, nodes, external, unresolved }: DependenciesResult,
  layout: Layout,
  title: string,
  total: string,
): Report {
  const [first] = targets;
  const tally = tallyOf(nodes, total);
  const isFiles = first?.kind === "file";
  return [
    first && (targets.length === 1 || !isFiles)
      ? headingOf(first, tally)
      : tallied(strong(count(targets.length, "file")), tally),
    ...layout(title, nodes, dependencyRow),
    ...outsideSections(external, ({ sites: [site] }) => site && place(site)),
    ...caveatsOf(unresolved, isFiles ? "use" : "call"),
  ];
}

function dependencyRow({ node, parent, depth, kinds, sites: [site] }: Dependency): Row {
  const how = inTerminalOnly(faint(kinds.join(", ")));
  // The evidence for a dependent file lies in that file, which then need not be named twice.
  if (node.kind === "file" && site?.path === node.path)
    return row(place(site), [how, depth > 1 && forAgentOnly(`→ ${parent}`)]);
  return row(nameOf(node), how, site && [forAgentOnly("used at "), place(site)]);
}

function cycleSections({ files, example }: ImportCycle): Section[] {
  const others = files.filter((file) => !example.some(({ path }) => path === file)).map((file) => row(file));
  return [
    {
      title: strong(`${count(files.length, "file")} import each other${others.length > 0 ? ", for example" : ""}:`),
      rows: example.map((step) => row(place(step), `imports ${step.imports}`)),
    },
    { rows: others.length > 0 ? [{ ...row("The others:"), details: others }] : [], attached: true },
  ];
}
