/** Answers about the build, in words. */
import { groupBy, unique } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { STEPS } from "../../graph/build-map.ts";
import {
  advice,
  bad,
  caveat,
  faint,
  forAgentOnly,
  good,
  heading,
  inTerminalOnly,
  joined,
  place,
  type Report,
  type Row,
  remark,
  row,
  type Section,
  strong,
  type Text,
  warning,
} from "../../report/model.ts";
import { inTreeOrder } from "../../report/tree.ts";
import type { BuildDiff, Change } from "./diff.ts";
import type { BuildNodeSummary, ExternalPackage } from "./graph.ts";
import type { BuildList, FilteredList, ListedNode } from "./list.ts";
import type { BuildBriefing, BuildValidation, ShownNodeOrPackage, WholeBuild } from "./operations.ts";
import type { BuildDependencies, BuildDependents, BuildStep } from "./relations.ts";
import type { BuildComplexity, BuildEdges, BuildOrder } from "./structure.ts";
import { type BuildSummary, describeContents, natureOf, type RootSummary } from "./summary.ts";

/** Makes a line of shell work from where the user is. */
type Locator = (line: string) => string;

const MAX_ROWS = 20;
const MAX_ROOTS = 5;
/** Each title costs tokens before any row is shown. */
const MOST_WORKSPACES_FOR_AGENT = 6;
const SEVERITY_TONES = { error: bad, warning, info: faint };
const NO_BUILD = remark([
  "No build was found. ",
  advice({
    terminal: "Portolan reads npm, pnpm, Yarn, Python, Go, Cargo, Maven, Gradle, CMake and Meson.",
    agent: "context may find how to build it in the guides.",
  }),
]);

export function summaryReport(summary: BuildSummary, locate: Locator): Report {
  const { roots, components } = summary;
  if (roots.length + components.length === 0) return [NO_BUILD];
  const otherRoots = roots.slice(MAX_ROOTS).map(({ system, folder }) => row(system, `${folder}/`));
  return [
    remark(describeContents(summary)),
    ...roots.slice(0, MAX_ROOTS).flatMap((root) => rootReport(root, locate)),
    shortList("Other builds:", otherRoots),
    shortList("Components:", components.map(listedRow), "`portolan build list`"),
  ];
}

/** By workspace, when there are several. */
export function listReport(list: BuildList & Partial<FilteredList>): Report {
  const groups = byWorkspace(list.nodes);
  if (groups.length < 2) return rankingReport(list);
  return [remark(tallyOf(list.nodes)), ...groups.map(([title, nodes]) => ({ title, rows: nodes.map(listedRow) }))];
}

/** In the order given. */
export function rankingReport({ nodes, packages = [] }: BuildList & Partial<FilteredList>): Report {
  if (packages.length > 0)
    return [{ title: count(packages.length, "outside package"), rows: packages.map(packageRow) }];
  if (nodes.length === 0) return [remark("Nothing in the build map matches.")];
  return [{ title: tallyOf(nodes), rows: nodes.map(listedRow) }];
}

export function shownReport(shown: ShownNodeOrPackage, locate: Locator = String): Report {
  if ("package" in shown) {
    const rows = shown.package.uses.map(({ by, version, scope, evidence }) =>
      row(by.name, version, faint(scope), place(evidence)),
    );
    return [
      heading([titleOf(shown.package), forAgentOnly(" (find {text} shows its imports)")]),
      { title: "Declared by:", rows },
    ];
  }
  const { node, artifact, sources, dependencies, dependents, packages, tests, covers } = shown;
  const facts = {
    id: node.id,
    system: node.system,
    frameworks: shown.targetFrameworks?.join(", ") || undefined,
    artifact,
    command: shown.command && locate(shown.command),
  };
  return [
    ...headed(
      titleOf(node),
      Object.entries(facts).flatMap(([label, value]) => (value === undefined ? [] : row(faint(label), value))),
    ),
    { title: "Covers:", rows: covers.map(nodeRow) },
    { title: "Needs:", rows: stepRows(dependencies) },
    { title: "Needed by:", rows: stepRows(dependents) },
    { title: "Outside packages:", rows: packages.map(packageRow) },
    { ...shortList(`${count(tests.length, "test")}:`, tests.map(testRow)), weight: 0.5 },
    {
      ...shortList(
        `${count(sources.length, "source file")}:`,
        sources.map((path) => row(path)),
      ),
      weight: 0.5,
    },
  ];
}

/** For an agent, whose budget alone limits the lists. */
export function briefingReport({ subject, partialSystems, problems }: BuildBriefing): Report {
  const sections = "summary" in subject ? wholeBuildReport(subject) : shownReport(subject);
  const systems = partialSystems.join(" and ");
  return [
    ...sections.map((section) => ({ ...section, most: undefined })),
    caveat(systems && `The ${systems} build is read from its files, not run, so it may have more.`),
    {
      ...caveat(
        "Could not be read:",
        problems.map((problem) => row(place(problem), problem.message)),
      ),
      weight: 0.2,
    },
  ];
}

export function dependenciesReport({ target, nodes, packages }: BuildDependencies): Report {
  return [
    ...headed([titleOf(target), "  ", count(nodes.length, "dependency", "dependencies")], stepRows(nodes)),
    { title: "Outside packages:", rows: packages.map(packageRow) },
  ];
}

export function dependentsReport({ target, nodes, tests }: BuildDependents): Report {
  return [
    ...headed([titleOf(target), "  ", count(nodes.length, "dependent")], stepRows(nodes)),
    shortList(`And ${count(tests.length, "test")}:`, tests.map(nodeRow)),
  ];
}

export function orderReport({ stages, cycles }: BuildOrder): Report {
  if (stages.length === 0) return [remark("There is nothing to build.")];
  const rows = stages.flatMap((stage, index) =>
    stage.map((node, at) => row(at === 0 && strong(`${index + 1}`), ...nodeRow(node).cells)),
  );
  return [
    { title: `${count(stages.length, "stage")}; what is in one stage can be built in parallel`, rows },
    caveat(
      "These need each other, so they have no order:",
      cycles.map((cycle) => row(cycle.map(({ name }) => name).join(", "))),
    ),
  ];
}

export function chainReport({ edges }: BuildEdges): Report {
  if (!edges[0]) return [remark("No component depends on another.")];
  const rows = edges.map(({ to, evidence }) => row(faint("needs"), to.name, ["at ", place(evidence)]));
  return headed([titleOf(edges[0].from), "  ", count(edges.length, "step")], rows);
}

export function crossLanguageReport({ edges }: BuildEdges): Report {
  if (edges.length === 0) return [remark("No component depends on one in another language.")];
  const named = ({ name, language }: BuildNodeSummary): Text => [name, " ", faint(`(${language})`)];
  const rows = edges.map(({ from, to, evidence }) => row(named(from), ["needs ", named(to)], ["at ", place(evidence)]));
  return [{ title: count(edges.length, "cross-language dependency", "cross-language dependencies"), rows }];
}

export function complexityReport({ score, normalised, level, terms }: BuildComplexity): Report {
  return headed(
    [
      "Complexity ",
      strong(`${score}`),
      `: ${level} (${normalised} on the scale of the Repository Intelligence Graph paper)`,
    ],
    terms.map(({ name, count, weight }) => row(name, `${count} × ${weight}`, `= ${count * weight}`)),
  );
}

export function validationReport({ findings }: BuildValidation): Report {
  if (findings.length === 0) return [remark("Nothing is wrong with the build.")];
  const tallies = [...groupBy(findings, ({ severity }) => severity)].map(([severity, { length }]) =>
    count(length, severity === "info" ? "note" : severity),
  );
  const sections = findings.map(({ severity, category, message, suggestion, ...site }) => ({
    title: [place(site), ": ", SEVERITY_TONES[severity](severity), `: ${message} `, faint(`[${category}]`)],
    rows: [row(suggestion)],
    attached: true,
  }));
  return [...sections, remark(tallies.join(", "))];
}

export function diffReport({ added, removed, changed, packages, commands }: BuildDiff): Report {
  const changeRows = changed.flatMap(({ node, changes }) =>
    changes.map((change, at) => row(at === 0 && node.name, describeChange(change))),
  );
  const sections = [
    { title: "Added:", rows: added.map(nodeRow) },
    { title: "Removed:", rows: removed.map(nodeRow) },
    { title: "Changed:", rows: changeRows },
    { title: "Outside packages:", rows: packages.map((change) => row(describeChange(change))) },
    { title: "Commands:", rows: commands.map((change) => row(describeChange(change))) },
  ];
  return sections.some(({ rows }) => rows.length > 0) ? sections : [remark("The build is the same.")];
}

function wholeBuildReport({ summary, needs, otherTargets, packages }: WholeBuild): Report {
  const { roots, components } = summary;
  if (roots.length + components.length === 0) return [NO_BUILD];
  const rootRows = roots.map(({ system, folder, commands }) => {
    const steps = STEPS.flatMap((step) => (commands[step] ? `${step} \`${commands[step]}\`` : []));
    return row(joined([`${system} in ${folder || "."}/`, steps.join(", ")], ": "));
  });
  const needsOf = new Map(components.map((node, at) => [node, needs[at]]));
  const componentRow = (node: ListedNode): Row => {
    const needed = needsOf.get(node)?.join(", ");
    return row(
      place(node),
      joined(
        [`${natureOf(node)} ${node.name}`, needed && `needs ${needed}`, node.tests > 0 && count(node.tests, "test")],
        "; ",
      ),
    );
  };
  const groups = byWorkspace(components, MOST_WORKSPACES_FOR_AGENT);
  return [
    remark(`${describeContents(summary)}. overview {build: NAME} details any of them.`),
    { title: "Builds:", rows: rootRows, weight: 2 },
    ...groups.map(([title, nodes]) => ({
      title: groups.length > 1 ? title : "Components:",
      rows: nodes.map(componentRow),
      weight: 3 / groups.length,
    })),
    {
      title: "Scripts and other targets:",
      rows: otherTargets.map((node) => row(place(node), node.name)),
      byFile: true,
    },
    { title: "Outside packages:", rows: packages.map(packageRow) },
  ];
}

/** The largest first. Workspaces with one node, and any beyond the `most`, share the last group. */
function byWorkspace(nodes: readonly ListedNode[], most = Infinity): [title: string, nodes: ListedNode[]][] {
  const titleFor = ({ workspace }: ListedNode): string =>
    workspace ? `${workspace.system} in ${workspace.folder || "."}/:` : "";
  const groups = [...groupBy(nodes, titleFor)]
    .filter(([title, { length }]) => title !== "" && length > 1)
    .sort(([, left], [, right]) => right.length - left.length)
    .slice(0, most);
  const titles = new Set(groups.map(([title]) => title));
  const others = nodes.filter((node) => !titles.has(titleFor(node)));
  return others.length > 0 ? [...groups, ["In other builds:", others]] : groups;
}

function tallyOf(nodes: readonly ListedNode[]): string {
  return [...groupBy(nodes, ({ kind }) => kind)].map(([kind, { length }]) => count(length, kind)).join(", ");
}

function describeChange({ subject, before, after }: Change): Text {
  if (before === undefined) return good(`+ ${subject} ${after}`.trimEnd());
  if (after === undefined) return bad(`- ${subject} ${before}`.trimEnd());
  return `~ ${subject} ${before || "(any)"} → ${after || "(any)"}`;
}

function rootReport({ system, folder, evidence: [site], commands, partial }: RootSummary, locate: Locator): Report {
  const title = [[strong(system), folder && ` in ${folder}/`], site && place(site), partial && warning("partial")];
  const rows = STEPS.flatMap((step) => (commands[step] ? row(faint(step), locate(commands[step])) : []));
  return headed(joined(title, "  "), rows);
}

/** The heading stays when there are no rows. */
function headed(title: Text, rows: readonly Row[]): Report {
  return [heading(title), { rows, attached: true }];
}

/** `whole` names what shows all the rows. */
function shortList(title: string, rows: readonly Row[], whole = "--json"): Section {
  return { title, rows, most: MAX_ROWS, rest: inTerminalOnly(`${whole} shows them`) };
}

function titleOf(target: BuildNodeSummary | ExternalPackage): Text {
  if (!("kind" in target)) return [`${target.manager} package `, strong(target.name)];
  return [natureOf(target), " ", strong(target.name), "  ", place(target)];
}

/** A test that is named after its file need not be named twice. */
function nodeRow(node: BuildNodeSummary): Row {
  const nature = faint(natureOf(node));
  return node.name === node.path ? row(place(node), nature, "") : row(node.name, nature, place(node));
}

function testRow(test: BuildNodeSummary): Row {
  return row(...nodeRow(test).cells.map(inTerminalOnly), forAgentOnly(test.name));
}

function listedRow(node: ListedNode): Row {
  const { kind, sources, dependencies, dependents, tests } = node;
  const counts = [
    kind === "component" && sources > 0 && count(sources, "file"),
    kind !== "test" && dependencies > 0 && `needs ${dependencies}`,
    dependents > 0 && `needed by ${dependents}`,
    tests > 0 && count(tests, "test"),
  ];
  return row(...nodeRow(node).cells, joined(counts, ", "));
}

function stepRows(steps: readonly BuildStep[]): Row[] {
  return inTreeOrder(steps).map(({ node, depth, evidence }) => ({
    ...row(node.name, inTerminalOnly(faint(natureOf(node))), ["at ", place(evidence)]),
    depth: depth - 1,
  }));
}

function packageRow({ name, manager, versions, uses }: ExternalPackage): Row {
  const scopes = unique(uses.map(({ scope }) => scope));
  const only = !scopes.includes("runtime") && scopes.join(" and ");
  const more = unique(uses.map(({ by }) => by.id)).length - 1;
  return row(
    name,
    versions.join(", "),
    advice({ terminal: faint([manager, only && `, ${only} only`]), agent: only && `(${only})` }),
    inTerminalOnly([uses[0] && place(uses[0].evidence), more > 0 && faint(` and ${more} more`)]),
  );
}
