/**
 * Meson's functions for options, variables, files and dependencies.
 *
 * Without a configured tree to say otherwise, every package that is looked for is taken to be there.
 */

import { ROOT } from "../../../base/paths.ts";
import { repoPath, scriptPath } from "../native/script-paths.ts";
import type { Builtin, Context, State } from "./state.ts";
import {
  type Call,
  type Dependency,
  flatten,
  isDictionary,
  joinPaths,
  MAX_LENGTH,
  stringsIn,
  thingsIn,
  type Value,
} from "./values.ts";

export const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ["project", startProject],
  ["option", declareOption],
  ["get_option", ({ state }, { args: [name] }) => optionOf(state, typeof name === "string" ? name : "")],
  ["files", (context, { args }) => flatten(args).map((name) => fileNamed(context, name))],
  ["join_paths", (_, { args }) => joinPaths(flatten(args))],
  ["dependency", (context, call) => findPackage(context, call, "pkg-config")],
  ["declare_dependency", declareDependency],
  ["find_program", findProgram],
  ["add_languages", () => true],
  ["import", (_, { args }) => ({ kind: "module", name: stringsIn(args)[0] ?? "" })],
  ["subproject", (_, { args }) => ({ kind: "subproject", name: stringsIn(args)[0] ?? "" })],
  ["disabler", () => ({ kind: "disabler" })],
  ["is_disabler", (_, { args }) => thingsIn(args, "disabler").length > 0],
  [
    "configuration_data",
    (_, { args: [entries] }) => ({ kind: "configuration", entries: new Map(isDictionary(entries) ? entries : []) }),
  ],
  ["range", range],
  ["is_variable", ({ state }, { args: [name] }) => (typeof name === "string" ? state.variables.has(name) : undefined)],
  ["get_variable", getVariable],
  ["set_variable", setVariable],
]);

const NOT_FOUND: Dependency = { kind: "dependency", isFound: false, parts: [], dependencies: [] };

export function optionOf({ setup, options }: State, name: string): Value {
  return setup?.options.get(name) ?? options.get(name);
}

/** A string names a file in the folder of the script that uses it. Other values stay as they are. */
export function fileNamed({ folder }: Context, value: Value): Value {
  return typeof value === "string" ? { kind: "file", path: scriptPath(folder, value) } : value;
}

export function findPackage({ state }: Context, { at, args, keywords }: Call, manager: string): Value {
  const names = stringsIn(args).filter(Boolean);
  const [feature] = thingsIn(keywords.get("required"), "feature");
  const name = names.find((each) => wasFound(state, manager === "system" ? "library" : "dependency", each) !== false);
  if (name === undefined || feature?.state === "disabled") {
    if (args.includes(undefined)) return undefined;
    return keywords.get("disabler") === true ? { kind: "disabler" } : NOT_FOUND;
  }
  const version = stringsIn(keywords.get("version")).join(", ") || undefined;
  const found = { manager: name === "threads" ? "system" : manager, name, version, evidence: at };
  return { ...NOT_FOUND, isFound: true, package: found };
}

function startProject({ state }: Context, { args: [name], keywords }: Call): Value {
  state.project.set("name", name).set("version", keywords.get("version"));
  const defaults = keywords.get("default_options");
  const written = isDictionary(defaults) ? [...defaults] : stringsIn(defaults).map((text) => text.split("=", 2));
  for (const [option, value] of written) {
    const earlier = state.options.get(`${option}`);
    const typed = typeof earlier === "boolean" ? value === true || value === "true" : value;
    state.options.set(`${option}`, thingsIn(earlier, "feature")[0] ? { kind: "feature", state: `${value}` } : typed);
  }
  return undefined;
}

function declareOption({ state }: Context, { args: [name], keywords }: Call): Value {
  const [type, value, choices] = ["type", "value", "choices"].map((keyword) => keywords.get(keyword));
  const byType = new Map<Value, Value>([
    ["boolean", value !== false && value !== "false"],
    ["feature", { kind: "feature", state: stringsIn(value)[0] ?? "auto" }],
    ["combo", value ?? stringsIn(choices)[0]],
    ["array", value ?? choices ?? []],
  ]);
  if (typeof name === "string") state.options.set(name, byType.get(type) ?? value ?? "");
  return undefined;
}

function declareDependency(context: Context, { keywords }: Call): Value {
  const parts = flatten(["link_with", "link_whole", "objects", "sources"].map((keyword) => keywords.get(keyword)));
  return {
    kind: "dependency",
    isFound: true,
    parts: parts.map((part) => fileNamed(context, part)),
    dependencies: flatten(keywords.get("dependencies")),
  };
}

/** Only a configured tree tells whether a program that is not required is there. */
function findProgram(context: Context, { args, keywords }: Call): Value {
  const names = flatten(args);
  const script = thingsIn(
    names.map((name) => fileNamed(context, name)),
    "file",
  ).find(({ path }) => {
    const file = repoPath(ROOT, path);
    return file && context.state.site.project.hasFile(file);
  });
  const isRequired = !keywords.has("required") || keywords.get("required") === true;
  const found = stringsIn(names).map((name) => wasFound(context.state, "program", name));
  if (script || isRequired || found.includes(true)) return { kind: "program", words: [script ?? names[0]] };
  return found.includes(false) ? NOT_FOUND : undefined;
}

function wasFound({ setup }: State, kind: string, name: string): boolean | undefined {
  return setup?.found.get(`${kind} ${name.toLowerCase()}`);
}

function range(_: Context, { args }: Call): Value {
  const [start = 0, stop = 0, step = 1] = (args.length === 1 ? [0, ...args] : args).map((each) =>
    typeof each === "number" ? each : Number.NaN,
  );
  const length = Math.ceil((stop - start) / step);
  return length <= MAX_LENGTH ? Array.from({ length }, (_, index) => start + index * step) : undefined;
}

function getVariable({ state: { variables } }: Context, { args: [name, fallback] }: Call): Value {
  if (typeof name !== "string") return undefined;
  return variables.has(name) ? variables.get(name) : fallback;
}

function setVariable({ state: { variables } }: Context, { args: [name, value] }: Call): Value {
  if (typeof name === "string") variables.set(name, value);
  return undefined;
}
