import { unique } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { buildMapOf } from "../../features/build/build-map.ts";
import { BuildGraph, type BuildNodeSummary, type ExternalPackage, packagesOf } from "../../features/build/graph.ts";
import { type BuildNodeDetails, detailsOf } from "../../features/build/relations.ts";
import { describeContents, natureOf, type RootSummary, summariseBuild } from "../../features/build/summary.ts";
import { resolveNodeOrPackage } from "../../features/build/targets.ts";
import { overviewOperation } from "../../features/overview/operation.ts";
import { STEPS } from "../../graph/build-map.ts";
import { remark, type Section } from "../../report/layout.ts";
import { reworded } from "../outgoing.ts";
import { listed, placeOf } from "../rows.ts";
import { refuseOutside, sectionsTool as tool } from "./tool.ts";

/** Advice in terms of tools is a little longer than in terms of commands. */
const REWORDING_ROOM = 12;
const WHOLE_BUILD = "*";

export const overviewTool = tool("overview", async ({ folder, build, budget }, session) => {
  if (build === undefined) {
    if (folder !== undefined) refuseOutside(session, folder);
    const { text } = await overviewOperation.run({ folder, budget: budget - REWORDING_ROOM }, session);
    return [{ rows: reworded(text).trimEnd().split("\n") }];
  }
  const graph = new BuildGraph(await buildMapOf(session));
  if (build === WHOLE_BUILD) return [...wholeBuild(graph), ...caveats(graph)];
  const target = resolveNodeOrPackage(graph, build, session);
  return [...("kind" in target ? buildNode(detailsOf(graph, target)) : outsidePackage(target)), ...caveats(graph)];
});

function wholeBuild(graph: BuildGraph): Section[] {
  const summary = summariseBuild(graph);
  if (summary.roots.length + summary.components.length === 0)
    return [remark("No build was found. context may find how to build it in the guides.")];
  const componentRows = summary.components.map((component) => {
    const needs = graph.dependencies(component.id).map(({ to }) => to.name);
    const tests = component.tests > 0 ? `; ${count(component.tests, "test")}` : "";
    return `${buildRow(component)}${needs.length > 0 ? `; needs ${needs.join(", ")}` : ""}${tests}`;
  });
  const runners = graph.nodes.filter(({ kind }) => kind === "runner" || kind === "aggregator");
  return [
    remark(`${describeContents(summary)}. overview {build: NAME} details any of them.`),
    { ...listed("Builds", summary.roots.map(rootRow)), weight: 2 },
    { ...listed("Components", componentRows), weight: 3 },
    listed(
      "Scripts and other targets",
      runners.map(({ name, evidence }) => [...evidence.slice(0, 1).map(placeOf), name].join(" ")),
    ),
    listed("Outside packages", packagesOf(graph.nodes).map(packageRow)),
  ];
}

function buildNode(details: BuildNodeDetails): Section[] {
  const { node, artifact, command, sources, dependencies, dependents, packages, tests, covers } = details;
  const steps = (all: typeof dependencies): string[] =>
    all.map((step) => `${placeOf(step.evidence)} ${step.node.name}`);
  return [
    remark(`# ${buildRow(node)}, by ${node.system}`),
    remark(artifact && `Makes ${artifact}`),
    remark(command && `$ ${command}`),
    listed("Covers", covers.map(buildRow)),
    listed("Needs", steps(dependencies)),
    listed("Needed by", steps(dependents)),
    listed("Outside packages", packages.map(packageRow)),
    {
      ...listed(
        "Tests",
        tests.map(({ name }) => name),
      ),
      weight: 0.5,
    },
    { ...listed("Sources", sources), weight: 0.5 },
  ];
}

function outsidePackage({ manager, name, uses }: ExternalPackage): Section[] {
  const rows = uses.map(
    ({ by, version = "any version", scope, evidence }) => `${placeOf(evidence)} ${by.name}: ${version}, ${scope}`,
  );
  return [remark(`# ${manager} package ${name} (find {text} shows its imports)`), listed("Declared by", rows)];
}

/** Only a person may have the build tool run, so the reason that a map is partial would be advice for them alone. */
function caveats({ map: { roots, problems } }: BuildGraph): Section[] {
  const partial = unique(roots.filter((root) => root.partial).map(({ system }) => system));
  return [
    remark(
      partial.length > 0 && `The ${partial.join(" and ")} build is read from its files, not run, so it may have more.`,
    ),
    {
      ...listed(
        "Could not be read",
        problems.map((problem) => `${placeOf(problem)} ${problem.message}`),
      ),
      weight: 0.2,
    },
  ];
}

function rootRow({ system, folder, commands }: RootSummary): string {
  const steps = STEPS.flatMap((step) => (commands[step] ? `${step} \`${commands[step]}\`` : []));
  return `${system} in ${folder || "."}/${steps.length > 0 ? `: ${steps.join(", ")}` : ""}`;
}

function buildRow(node: BuildNodeSummary): string {
  return `${placeOf(node)} ${natureOf(node)} ${node.name}`;
}

function packageRow({ name, versions, uses }: ExternalPackage): string {
  const scopes = unique(uses.map(({ scope }) => scope));
  return [name, ...versions, ...(scopes.includes("runtime") ? [] : [`(${scopes.join(", ")})`])].join(" ");
}
