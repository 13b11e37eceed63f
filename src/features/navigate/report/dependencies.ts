import { count } from "../../../base/plural.ts";
import { nameOf } from "../../../query/wording.ts";
import {
  advice,
  faint,
  forAgentOnly,
  inTerminalOnly,
  joined,
  place,
  placesOf,
  type Report,
  type Row,
  remark,
  row,
  type Section,
  strong,
} from "../../../report/model.ts";
import type { CyclesResult, ImportCycle } from "../cycles.ts";
import type { DependenciesResult, Dependency } from "../dependencies.ts";
import type { PathResult } from "../path.ts";
import { caveatsOf, dispatchNote, headingOf, outsideSections, tallied } from "./rows.ts";
import { asTree, type Layout, tallyOf } from "./steps.ts";

const UNSEEN_CALLS = [
  ". Calls through reflection, or through a framework that Portolan does not know, are not seen",
  advice({ agent: "; trace {to, depth: 3} shows what does lead there" }),
];

export function depsReport(result: DependenciesResult, layout = asTree): Report {
  return walkReport(result, layout, "Dependencies", count(result.nodes.length, "dependency", "dependencies"));
}

export function dependentsReport(result: DependenciesResult, layout = asTree): Report {
  return walkReport(result, layout, "Dependents", count(result.nodes.length, "dependent"));
}

/** `code` has the line of each step, for those who want it quoted. */
export function pathReport(
  { steps, hasReverse, unresolved }: PathResult,
  from: string,
  to: string,
  code: readonly (string | undefined)[] = [],
): Report {
  const [first] = steps;
  const why = hasReverse ? [", but a chain runs the other way", advice({ agent: ": swap from and to" })] : UNSEEN_CALLS;
  const rows = steps.map(({ kind, to: node, sites, through, via }, at) => ({
    ...row(
      faint(kind),
      [nameOf(node), node.kind !== "file" && forAgentOnly([" (", place(node), ")"])],
      ["at ", joined(placesOf(sites), "; ")],
    ),
    note: dispatchNote(through) ?? via,
    code: code[at],
  }));
  return [
    first ? headingOf(first.from) : remark([`Nothing leads from ${from} to ${to}`, why, "."]),
    { rows, attached: true },
    ...caveatsOf(unresolved),
  ];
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
