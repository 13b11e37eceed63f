/** Meson's functions that declare targets and tests. */

import { posix } from "node:path";
import { type RepoPath, ROOT, relativePath } from "../../../base/paths.ts";
import type { PackageUse } from "../../../graph/build-map.ts";
import type { NativeTarget, Need } from "../native/model.ts";
import { missingSource } from "../native/problems.ts";
import { repoPath, scriptPath, withoutSourceRoot } from "../native/script-paths.ts";
import { selectorOf } from "./commands.ts";
import { fileNamed, optionOf } from "./functions.ts";
import type { Builtin, Context } from "./state.ts";
import { type Call, flatten, isThing, stringsIn, type Thing, thingsIn, type Value } from "./values.ts";

type Type = NativeTarget["type"];

export const TARGET_FUNCTIONS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ["executable", (context, call) => addCompiled(context, call, "executable")],
  ["static_library", (context, call) => addCompiled(context, call, "static_library")],
  ["shared_library", (context, call) => addCompiled(context, call, "shared_library")],
  ["shared_module", (context, call) => addCompiled(context, call, "shared_library")],
  ["jar", (context, call) => addCompiled(context, call, "package_library")],
  ["library", (context, call) => addLibrary(context, call, optionOf(context.state, "default_library"))],
  ["both_libraries", (context, call) => addLibrary(context, call, "both")],
  ["build_target", (context, call) => TARGET_FUNCTIONS.get(typeNamedIn(call))?.(context, call)],
  ["custom_target", addRunner],
  ["run_target", addRunner],
  ["alias_target", addAlias],
  ["test", addTest],
]);

const SUFFIXES = new Map<Type, string>([
  ["static_library", "a"],
  ["shared_library", "so"],
  ["package_library", "jar"],
]);
const LINK_KEYWORDS = ["link_with", "link_whole", "objects", "sources", "link_depends"];

/** Names need only differ within one folder and type. */
export function keyOf(folder: RepoPath, name: string, type: Type): string {
  return JSON.stringify([folder, name, type]);
}

function typeNamedIn({ keywords }: Call): string {
  return stringsIn(keywords.get("target_type")).find((type) => type !== "build_target") ?? "";
}

function addLibrary(context: Context, call: Call, kind: Value): Value {
  const shared = kind === "static" ? undefined : addCompiled(context, call, "shared_library");
  const archive = kind === "static" || kind === "both" ? addCompiled(context, call, "static_library") : undefined;
  return shared ?? archive;
}

function addCompiled(context: Context, call: Call, type: Type): Value {
  const { state, folder } = context;
  const { keywords } = call;
  const [name, ...listed] = call.args;
  if (typeof name !== "string") return undefined;
  const own = flatten([listed, keywords.get("sources")]).map((source) => fileNamed(context, source));
  const used = dependenciesOf(keywords.get("dependencies"));
  const prefix = stringsIn(keywords.get("name_prefix"))[0] ?? (/^(?:static|shared)/.test(type) ? "lib" : "");
  const suffix = stringsIn(keywords.get("name_suffix"))[0] ?? SUFFIXES.get(type);
  const versions = type === "shared_library" ? stringsIn([keywords.get("version"), keywords.get("soversion")]) : [];
  const file = [prefix + name, suffix, versions[0]].filter(Boolean).join(".");
  reportMissing(context, call, own);
  return declare(context, call, name, type, {
    sources: filesAmong(context, [own, used.parts]),
    artifact: posix.join(relativePath(state.site.folder, folder), file),
    needs: [
      ...needsIn(call, listed),
      ...LINK_KEYWORDS.flatMap((keyword) => needsIn(call, keywords.get(keyword), keyword)),
      ...needsIn(call, used.parts, "dependencies"),
    ],
    packages: used.packages,
  });
}

/** What comes with a listed library is that library's own affair; a bundle without one is opened. */
function dependenciesOf(listed: Value): { parts: Value[]; packages: PackageUse[] } {
  const reached = new Set(thingsIn(listed, "dependency"));
  for (const { parts, dependencies } of reached) {
    if (thingsIn(parts, "target").some(({ isLinked }) => isLinked)) continue;
    for (const inner of thingsIn(dependencies, "dependency")) reached.add(inner);
  }
  return {
    parts: [...reached].map(({ parts }) => parts),
    packages: [...reached].flatMap((each) => (each.package ? { ...each.package, scope: "runtime" as const } : [])),
  };
}

function addRunner(context: Context, call: Call): Value {
  const { keywords } = call;
  const name = call.args.length > 0 ? call.args[0] : flatten(keywords.get("output"))[0];
  if (typeof name !== "string") return undefined;
  const inputs = flatten(keywords.get("input")).map((input) => fileNamed(context, input));
  const command = flatten(keywords.get("command")).flatMap((word) => (word === "@INPUT@" ? inputs : [word]));
  const words = wordsOf(context, command);
  return declare(context, call, name, "runner", {
    needs: ["input", "command", "depends"].flatMap((keyword) => needsIn(call, keywords.get(keyword), keyword)),
    arguments: words,
    runs: [{ folder: ROOT, words, evidence: call.at }],
  });
}

function addAlias(context: Context, call: Call): Value {
  const [name, ...members] = call.args;
  if (typeof name !== "string") return undefined;
  return declare(context, call, name, "aggregator", { needs: needsIn(call, members) });
}

function addTest(context: Context, { at, args: [name, program], keywords }: Call): Value {
  const { state, folder, isDoubtful } = context;
  if (typeof name !== "string") return undefined;
  const command = flatten([thingsIn(program, "program")[0]?.words ?? program, keywords.get("args")]);
  const absolute = command.map((word) => (stringsIn(word)[0]?.startsWith("/") ? fileNamed(context, word) : word));
  state.tests.push({
    name,
    folder,
    evidence: [at],
    executable: thingsIn(program, "target")[0]?.key,
    needs: thingsIn([keywords.get("args"), keywords.get("depends")], "target").map(({ key }) => key),
    files: filesAmong(context, absolute),
    words: wordsOf(context, command),
    selector: selectorOf(state.site, name),
    isDoubtful,
  });
  return undefined;
}

function declare(context: Context, { at }: Call, name: string, type: Type, facts: Partial<NativeTarget>): Thing {
  const { state, folder, isDoubtful } = context;
  const key = keyOf(folder, name, type);
  const blank = { sources: [], needs: [], packages: [], arguments: [] };
  state.targets.set(key, { key, name, type, folder, evidence: [at], ...blank, ...facts, isDoubtful });
  return { kind: "target", key, name, isLinked: SUFFIXES.has(type) };
}

function needsIn({ at, lines }: Call, value: Value, keyword = ""): Need[] {
  const evidence = { path: at.path, line: lines.get(keyword) ?? at.line };
  return thingsIn(value, "target").map(({ key }) => ({ key, evidence }));
}

function filesAmong({ state }: Context, value: Value): RepoPath[] {
  return thingsIn(value, "file")
    .flatMap(({ path }) => repoPath(ROOT, path) ?? [])
    .filter((path) => state.site.project.hasFile(path));
}

function reportMissing({ state, isDoubtful }: Context, { at, args: [name] }: Call, sources: Value): void {
  for (const path of thingsIn(sources, "file").flatMap((file) => repoPath(ROOT, file.path) ?? [])) {
    if (!isDoubtful && !state.site.project.hasFile(path)) state.problems.push(missingSource(at, `${name}`, path));
  }
}

/** With paths from the root of the repository. */
function wordsOf({ state }: Context, command: readonly Value[]): string[] {
  const wordOf = (value: Value): string[] => {
    if (!isThing(value)) return [value === undefined ? "UNKNOWN" : `${value}`];
    if (value.kind === "program") return value.words.flatMap(wordOf);
    return [value.kind === "file" ? value.path : value.kind === "target" ? value.name : "UNKNOWN"];
  };
  return command
    .flatMap(wordOf)
    .map((word) => withoutSourceRoot(word.replaceAll("@SOURCE_ROOT@", () => scriptPath(state.site.folder))));
}
