/** Answers about the build, as text. */

import { groupBy, unique } from "../base/collections.ts";
import { count } from "../base/plural.ts";
import type { BuildDiff, Change } from "../features/build/diff.ts";
import type { BuildNodeSummary, ExternalPackage } from "../features/build/graph.ts";
import type { BuildList, FilteredList, ListedNode } from "../features/build/list.ts";
import type { BuildValidation, ShownNodeOrPackage } from "../features/build/operations.ts";
import type { BuildDependencies, BuildDependents, BuildStep } from "../features/build/relations.ts";
import type { BuildComplexity, BuildEdges, BuildOrder } from "../features/build/structure.ts";
import { type BuildSummary, describeContents, natureOf, type RootSummary } from "../features/build/summary.ts";
import { STEPS } from "../graph/build-map.ts";
import type { Locator } from "./invoke.ts";
import { asTree, placeOf, section, table } from "./listing.ts";
import { colors } from "./output.ts";

type Rows = readonly (readonly string[])[];

const MAX_ROWS = 20;
const MAX_ROOTS = 5;
const SEVERITY_COLORS = { error: colors.red, warning: colors.yellow, info: colors.dim };

export function formatSummary(summary: BuildSummary, locate: Locator): string {
  const { roots, components } = summary;
  if (roots.length === 0 && components.length === 0)
    return "No build was found. Portolan reads npm, pnpm, Yarn, Python, Go, Cargo, Maven, Gradle, CMake and Meson.";
  const otherRoots = roots.slice(MAX_ROOTS).map(({ system, folder }) => [system, `${folder}/`]);
  return [
    describeContents(summary),
    ...roots.slice(0, MAX_ROOTS).flatMap((root) => rootLines(root, locate)),
    ...shortSection("Other builds:", otherRoots),
    ...shortSection("Components:", components.map(listedRow), "`portolan build list`"),
  ].join("\n");
}

export function formatList({ nodes, packages = [] }: BuildList & Partial<FilteredList>): string {
  if (packages.length > 0)
    return [count(packages.length, "outside package"), ...table(packageRows(packages))].join("\n");
  if (nodes.length === 0) return "Nothing in the build map matches.";
  const tallies = [...groupBy(nodes, ({ kind }) => kind)].map(([kind, { length }]) => count(length, kind));
  return [tallies.join(", "), ...table(nodes.map(listedRow))].join("\n");
}

export function formatShown(shown: ShownNodeOrPackage, locate: Locator): string {
  if ("package" in shown) {
    const rows = shown.package.uses.map(({ by, version = "", scope, evidence }) => [
      by.name,
      version,
      colors.dim(scope),
      placeOf(evidence),
    ]);
    return [headingOf(shown.package), ...section("Declared by:", rows)].join("\n");
  }
  const { node, artifact, sources, dependencies, dependents, packages, tests, covers } = shown;
  const command = shown.command && locate(shown.command);
  const facts = Object.entries({ id: node.id, system: node.system, artifact, command }).flatMap(([label, value]) =>
    value === undefined ? [] : [[colors.dim(label), value]],
  );
  return [
    headingOf(node),
    ...table(facts),
    ...section("Covers:", covers.map(nodeRow)),
    ...section("Needs:", stepRows(dependencies)),
    ...section("Needed by:", stepRows(dependents)),
    ...section("Outside packages:", packageRows(packages)),
    ...shortSection(`${count(tests.length, "test")}:`, tests.map(nodeRow)),
    ...shortSection(
      `${count(sources.length, "source file")}:`,
      sources.map((path) => [path]),
    ),
  ].join("\n");
}

export function formatDependencies({ target, nodes, packages }: BuildDependencies): string {
  return [
    `${headingOf(target)}  ${count(nodes.length, "dependency", "dependencies")}`,
    ...table(stepRows(nodes)),
    ...section("Outside packages:", packageRows(packages)),
  ].join("\n");
}

export function formatDependents({ target, nodes, tests }: BuildDependents): string {
  return [
    `${headingOf(target)}  ${count(nodes.length, "dependent")}`,
    ...table(stepRows(nodes)),
    ...shortSection(`And ${count(tests.length, "test")}:`, tests.map(nodeRow)),
  ].join("\n");
}

export function formatOrder({ stages, cycles }: BuildOrder): string {
  if (stages.length === 0) return "There is nothing to build.";
  const rows = stages.flatMap((stage, index) =>
    stage.map((node, place) => [place === 0 ? colors.bold(`${index + 1}`) : "", ...nodeRow(node)]),
  );
  return [
    `${count(stages.length, "stage")}; what is in one stage can be built in parallel`,
    ...table(rows),
    ...section(
      colors.yellow("These need each other, so they have no order:"),
      cycles.map((cycle) => [cycle.map(({ name }) => name).join(", ")]),
    ),
  ].join("\n");
}

export function formatChain({ edges }: BuildEdges): string {
  if (!edges[0]) return "No component depends on another.";
  return [
    `${headingOf(edges[0].from)}  ${count(edges.length, "step")}`,
    ...table(edges.map(({ to, evidence }) => [colors.dim("needs"), to.name, `at ${placeOf(evidence)}`])),
  ].join("\n");
}

export function formatCrossLanguage({ edges }: BuildEdges): string {
  if (edges.length === 0) return "No component depends on one in another language.";
  const named = ({ name, language }: BuildNodeSummary): string => `${name} ${colors.dim(`(${language})`)}`;
  return [
    count(edges.length, "cross-language dependency", "cross-language dependencies"),
    ...table(edges.map(({ from, to, evidence }) => [named(from), `needs ${named(to)}`, `at ${placeOf(evidence)}`])),
  ].join("\n");
}

export function formatComplexity({ score, normalised, level, terms }: BuildComplexity): string {
  return [
    `Complexity ${colors.bold(score)}: ${level} (${normalised} on the scale of the Repository Intelligence Graph paper)`,
    ...table(terms.map(({ name, count, weight }) => [name, `${count} × ${weight}`, `= ${count * weight}`])),
  ].join("\n");
}

export function formatValidation({ findings }: BuildValidation): string {
  if (findings.length === 0) return "Nothing is wrong with the build.";
  const tallies = [...groupBy(findings, ({ severity }) => severity)].map(([severity, { length }]) =>
    count(length, severity === "info" ? "note" : severity),
  );
  const lines = findings.flatMap(({ severity, category, message, suggestion, ...place }) => [
    `${placeOf(place)}: ${SEVERITY_COLORS[severity](severity)}: ${message} ${colors.dim(`[${category}]`)}`,
    `  ${suggestion}`,
  ]);
  return [...lines, "", tallies.join(", ")].join("\n");
}

export function formatDiff({ added, removed, changed, packages, commands }: BuildDiff): string {
  const changeRows = changed.flatMap(({ node, changes }) =>
    changes.map((change, index) => [index === 0 ? node.name : "", describeChange(change)]),
  );
  const rowsOf = (changes: readonly Change[]): Rows => changes.map((change) => [describeChange(change)]);
  const lines = [
    ...section("Added:", added.map(nodeRow)),
    ...section("Removed:", removed.map(nodeRow)),
    ...section("Changed:", changeRows),
    ...section("Outside packages:", rowsOf(packages)),
    ...section("Commands:", rowsOf(commands)),
  ];
  return lines.length === 0 ? "The build is the same." : lines.slice(1).join("\n");
}

function describeChange({ subject, before, after }: Change): string {
  if (before === undefined) return colors.green(`+ ${subject} ${after}`.trimEnd());
  if (after === undefined) return colors.red(`- ${subject} ${before}`.trimEnd());
  return `~ ${subject} ${before || "(any)"} → ${after || "(any)"}`;
}

function rootLines({ system, folder, evidence, commands, partial }: RootSummary, locate: Locator): string[] {
  const title = [colors.bold(system) + (folder && ` in ${folder}/`), ...evidence.slice(0, 1).map(placeOf)];
  const rows = STEPS.flatMap((step) => (commands[step] ? [[colors.dim(step), locate(commands[step])]] : []));
  return ["", [...title, ...(partial ? [colors.yellow("partial")] : [])].join("  "), ...table(rows)];
}

function headingOf(target: BuildNodeSummary | ExternalPackage): string {
  if (!("kind" in target)) return `${target.manager} package ${colors.bold(target.name)}`;
  return `${natureOf(target)} ${colors.bold(target.name)}  ${placeOf(target)}`;
}

/** A test that is named after its file need not be named twice. */
function nodeRow(node: BuildNodeSummary): string[] {
  const nature = colors.dim(natureOf(node));
  return node.name === node.path ? [placeOf(node), nature, ""] : [node.name, nature, placeOf(node)];
}

function listedRow(node: ListedNode): string[] {
  const { kind, sources, dependencies, dependents, tests } = node;
  const counts = [
    kind === "component" && sources > 0 && count(sources, "file"),
    kind !== "test" && dependencies > 0 && `needs ${dependencies}`,
    dependents > 0 && `needed by ${dependents}`,
    tests > 0 && count(tests, "test"),
  ];
  return [...nodeRow(node), counts.filter(Boolean).join(", ")];
}

function stepRows(steps: readonly BuildStep[]): Rows {
  return asTree(steps).map(({ step: { node, evidence }, indent }) => [
    indent + node.name,
    colors.dim(natureOf(node)),
    `at ${placeOf(evidence)}`,
  ]);
}

function packageRows(packages: readonly ExternalPackage[]): Rows {
  return packages.map(({ name, manager, versions, uses }) => {
    const scopes = unique(uses.map(({ scope }) => scope));
    const more = unique(uses.map(({ by }) => by.id)).length - 1;
    return [
      name,
      versions.join(", "),
      colors.dim(scopes.includes("runtime") ? manager : `${manager}, ${scopes.join(" and ")} only`),
      uses.slice(0, 1).map(({ evidence }) => placeOf(evidence)) + (more > 0 ? colors.dim(` and ${more} more`) : ""),
    ];
  });
}

/** `whole` names what shows all the rows. */
function shortSection(title: string, rows: Rows, whole = "--json"): string[] {
  const more = rows.length > MAX_ROWS ? [colors.dim(`  and ${rows.length - MAX_ROWS} more, which ${whole} shows`)] : [];
  return [...section(title, rows.slice(0, MAX_ROWS)), ...more];
}
