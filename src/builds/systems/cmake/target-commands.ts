/** The commands that declare targets and say how they are compiled. */
import { baseName, type RepoPath } from "../../../base/paths.ts";
import { repoPath } from "../native/script-paths.ts";
import { isTrue } from "./conditions.ts";
import type { Context, Handler } from "./context.ts";
import { evaluateGeneratorExpressions, UNKNOWN_VALUE } from "./generator-expressions.ts";
import { noRequirements, type Requirements, type Target } from "./model.ts";
import type { Expanded } from "./variables.ts";

const VISIBILITY = /^(?:LINK_)?(PUBLIC|PRIVATE|INTERFACE)(?:_LIBRARIES)?$/;
const KEYWORD = /^(?:SYSTEM|BEFORE|AFTER|debug|optimized|general)$/;

export const TARGET_COMMANDS: ReadonlyMap<string, Handler> = new Map<string, Handler>([
  ["add_executable", addTarget],
  ["add_library", addTarget],
  ["target_sources", addSources],
  ["target_include_directories", (context, args) => forEachGroup(context, args, addIncludeFolders)],
  ["target_link_libraries", (context, args) => forEachGroup(context, args, addLinks)],
  ["include_directories", includeDirectories],
  ["link_libraries", (context, args) => addLinks(context, context.directory.requirements, args.values, args)],
  ["set_target_properties", setTargetProperties],
  ["configure_file", ({ configuration }, { values }) => configuration.configuredFiles.add(baseName(values[1] ?? ""))],
]);

type Add = (context: Context, requirements: Requirements, values: readonly string[], args: Expanded) => void;

function addTarget(context: Context, { values }: Expanded): void {
  const { configuration, directory, variables, optional } = context;
  const [name = "", ...rest] = values;
  const { targets } = configuration;
  const earlier = targets.get(name);
  if (earlier && (optional || !earlier.optional)) return;
  if (rest[0] === "ALIAS") {
    const aliased = targets.get(rest[1] ?? "");
    if (aliased) targets.set(name, aliased);
    return;
  }
  const own = structuredClone(directory.requirements);
  const exported = noRequirements();
  if (isTrue(variables.get("CMAKE_INCLUDE_CURRENT_DIR"))) own.includeFolders.unshift(directory.folder);
  if (isTrue(variables.get("CMAKE_INCLUDE_CURRENT_DIR_IN_INTERFACE"))) exported.includeFolders.push(directory.folder);
  const sources = filesAmong(context, rest);
  const target: Target = { name, optional, sources, own, exported };
  targets.set(name, target);
  directory.targets.push(target);
}

/** The base folders of a set of headers are include folders. */
function addSources(context: Context, args: Expanded): void {
  const target = context.configuration.targets.get(args.values[0] ?? "");
  for (const source of filesAmong(context, args.values.slice(1))) target?.sources.push(source);
  forEachGroup(context, args, (_, requirements, values) => {
    if (!values.includes("FILE_SET")) return;
    const [start, end] = [values.indexOf("BASE_DIRS"), values.indexOf("FILES")];
    const folders = start < 0 ? ["."] : values.slice(start + 1, end > start ? end : undefined);
    addIncludeFolders(context, requirements, folders, args);
  });
}

/** It reaches the targets already declared in this file too. */
function includeDirectories(context: Context, args: Expanded): void {
  const { requirements, targets } = context.directory;
  for (const each of [requirements, ...targets.map(({ own }) => own)])
    addIncludeFolders(context, each, args.values, args);
}

function setTargetProperties(context: Context, args: Expanded): void {
  const { values } = args;
  const properties = values.indexOf("PROPERTIES");
  for (const name of values.slice(0, properties)) {
    const target = context.configuration.targets.get(name);
    for (let at = properties + 1; target && at < values.length; at += 2) {
      const [, exported, property] = /^(INTERFACE_)?(.*)/.exec(values[at] ?? "") ?? [];
      const add = property === "INCLUDE_DIRECTORIES" ? addIncludeFolders : property === "LINK_LIBRARIES" && addLinks;
      if (add) add(context, exported ? target.exported : target.own, values.slice(at + 1, at + 2), args);
    }
  }
}

/** Values before any `PUBLIC`, `PRIVATE` or `INTERFACE` are public. */
function forEachGroup(context: Context, args: Expanded, add: Add): void {
  const target = context.configuration.targets.get(args.values[0] ?? "");
  if (!target) return;
  const groups = [{ visibility: "PUBLIC", values: [] as string[] }];
  for (const value of args.values.slice(1)) {
    const visibility = VISIBILITY.exec(value)?.[1];
    if (visibility) groups.push({ visibility, values: [] });
    else groups.at(-1)?.values.push(value);
  }
  for (const { visibility, values } of groups) {
    if (visibility !== "INTERFACE") add(context, target.own, values, args);
    if (visibility !== "PRIVATE") add(context, target.exported, values, args);
  }
}

function addIncludeFolders(
  context: Context,
  requirements: Requirements,
  values: readonly string[],
  args: Expanded,
): void {
  const written = evaluateGeneratorExpressions(values.filter((value) => !KEYWORD.test(value)));
  requirements.hasGaps ||= args.hasGaps || written.some((value) => value.includes(UNKNOWN_VALUE));
  const comesFirst = args.values.includes("BEFORE") && !context.optional;
  const { includeFolders } = requirements;
  let position = comesFirst ? 0 : includeFolders.length;
  for (const value of written) {
    const folder = repoPath(context.directory.folder, value);
    if (folder === undefined || includeFolders.includes(folder)) continue;
    if (context.configuration.project.hasFolder(folder)) includeFolders.splice(position++, 0, folder);
  }
}

function addLinks(_: Context, requirements: Requirements, values: readonly string[], args: Expanded): void {
  requirements.hasGaps ||= args.hasGaps;
  for (const name of evaluateGeneratorExpressions(values)) if (!KEYWORD.test(name)) requirements.links.push(name);
}

function filesAmong({ configuration, directory }: Context, values: readonly string[]): RepoPath[] {
  return evaluateGeneratorExpressions(values)
    .flatMap((value) => repoPath(directory.folder, value) ?? [])
    .filter((path) => configuration.project.hasFile(path));
}
