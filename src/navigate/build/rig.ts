/** The build map in the JSON form of "Repository Intelligence Graph: Deterministic Architectural Map for LLM Code Assistants". */
import type { BuildMap, BuildNode, BuildRoot, PackageUse, Step } from "../../graph/build-map.ts";
import { groupBy, unique } from "../../graph/collections.ts";
import { formatCommand } from "../../graph/commands.ts";
import type { Evidence } from "../../graph/model.ts";
import { compareText } from "../../graph/order.ts";
import type { RigBuild, RigDocument, RigNode } from "./rig-document.ts";

const PREFIXES = { component: "comp", aggregator: "agg", runner: "runner", test: "test" } as const;

export function asRig(map: BuildMap, name: string): RigDocument {
  const nodes = map.nodes.toSorted((left, right) => compareText(left.name, right.name));
  const ids = new Map(
    [...groupBy(nodes, ({ kind }) => kind)].flatMap(([kind, group]) =>
      group.map(({ id }, index) => [id, `${PREFIXES[kind]}-${index + 1}`] as const),
    ),
  );
  const idsOf = (names: readonly string[]): string[] => sortedIds(names.flatMap((id) => ids.get(id) ?? []));

  const evidence = new Map<string, RigDocument["evidence"][number]>();
  const cite = (places: readonly Evidence[]): string[] => {
    const line = unique(places.map(({ path, line }) => `${path}:${line}`));
    const entry = evidence.get(line.join("\0")) ?? { id: `evidence-${evidence.size + 1}`, line };
    evidence.set(line.join("\0"), entry);
    return [entry.id];
  };
  const common = (node: BuildNode): RigNode => ({
    id: ids.get(node.id) ?? node.id,
    name: node.name,
    depends_on_ids: idsOf(node.dependsOn.map(({ to }) => to)),
    evidence_ids: cite(node.evidence),
  });

  const components = nodes.filter((node) => node.kind === "component");
  const componentIds = new Set(components.map(({ id }) => id));
  const uses = nodes.flatMap(({ packages = [] }) => packages).sort((left, right) => compareText(left.name, right.name));
  const packages = new Map(
    [...groupBy(uses, packageKey)].flatMap(([key, group], index) =>
      group
        .slice(0, 1)
        .map((use) => [key, { id: `pkg-${2 * index + 1}`, managerId: `pkg-${2 * index + 2}`, use, group }] as const),
    ),
  );

  return {
    repo: { name, root: "." },
    build: describeBuild(map),
    components: components.map((node) => ({
      ...common(node),
      relative_path: node.artifact,
      locations: [],
      type: node.type,
      programming_language: node.language,
      source_files: node.sources,
      external_packages_ids: sortedIds(node.packages.flatMap((use) => packages.get(packageKey(use))?.id ?? [])),
    })),
    aggregators: nodes.filter(({ kind }) => kind === "aggregator").map(common),
    runners: nodes
      .filter((node) => node.kind === "runner")
      .map((node) => ({ ...common(node), arguments: node.arguments, args_nodes_ids: [] })),
    tests: nodes
      .filter((node) => node.kind === "test")
      .map((node) => ({
        ...common(node),
        test_executable_component_id: node.executable && ids.get(node.executable),
        test_components_ids: idsOf(node.executable && componentIds.has(node.executable) ? [node.executable] : []),
        components_being_tested_ids: idsOf(node.covers),
        source_files: node.sources,
        test_framework: node.framework,
      })),
    external_packages: [...packages.values()].map(({ id, managerId, use, group }) => ({
      id,
      name: use.name,
      package_manager_id: managerId,
      versions: unique(group.flatMap(({ version }) => version ?? [])).sort(compareText),
      evidence_ids: cite([use.evidence]),
    })),
    package_managers: [...packages.values()].map(({ managerId, use }) => ({
      id: managerId,
      name: use.manager,
      package_name: use.name,
    })),
    evidence: [...evidence.values()],
  };
}

export function packageKey({ manager, name }: PackageUse): string {
  return `${manager}/${name}`;
}

function describeBuild({ roots, problems }: BuildMap): RigBuild {
  const main: BuildRoot | undefined = roots[0];
  const commandFor = (step: Step): string | null => {
    const command = main?.commands[step];
    return command ? formatCommand(command) : null;
  };
  const partial = unique(roots.flatMap((root) => root.partial ?? []));
  return {
    system: main?.system ?? null,
    generator: null,
    type: main?.buildType ?? null,
    configure_cmd: commandFor("configure"),
    test_cmd: commandFor("test"),
    build_cmd: commandFor("build"),
    install_cmd: commandFor("install"),
    build_directory: main?.buildFolder ?? null,
    output_directory: main?.outputFolder ?? null,
    install_directory: main?.installFolder ?? null,
    systems: unique(roots.map(({ system }) => system)).sort(compareText),
    partial: partial.length > 0 ? partial : undefined,
    problems:
      problems.length > 0 ? problems.map(({ path, line, message }) => `${path}:${line}: ${message}`) : undefined,
  };
}

/** `comp-2` comes before `comp-10`. */
function sortedIds(ids: readonly string[]): string[] {
  return unique(ids).sort(
    (left, right) =>
      compareText(left.charAt(0), right.charAt(0)) || left.length - right.length || compareText(left, right),
  );
}
