/** The methods of Meson's values. One that is not here gives an unknown value. */
import { posix } from "node:path";
import { ROOT } from "../../../base/paths.ts";
import { repoPath, scriptPath } from "../native/script-paths.ts";
import { fileNamed, findPackage } from "./functions.ts";
import type { Context } from "./state.ts";
import { TARGET_FUNCTIONS } from "./target-functions.ts";
import {
  type Call,
  contains,
  type Dictionary,
  elementOf,
  flatten,
  interpolate,
  isDictionary,
  isList,
  MAX_LENGTH,
  type Thing,
  thingsIn,
  type Value,
} from "./values.ts";

/** The answers of a native build with GCC on Linux, by kind of object and method. */
const PLATFORM = new Map<string, Value>(
  Object.entries({
    "machine.system": "linux",
    "machine.cpu_family": "x86_64",
    "machine.cpu": "x86_64",
    "machine.endian": "little",
    "compiler.get_id": "gcc",
    "compiler.get_argument_syntax": "gcc",
    "meson.get_compiler": { kind: "compiler" } as const,
    "meson.is_subproject": false,
    "meson.is_cross_build": false,
    "meson.can_run_host_binaries": true,
    "meson.version": "1.9.0",
  }),
);

export function callMethod(context: Context, self: Value, name: string, call: Call): Value {
  if (self === undefined) return undefined;
  if (typeof self === "string") return ofString(self, name, call.args);
  if (isList(self) || isDictionary(self)) return ofCollection(self, name, call.args);
  if (typeof self === "object") return PLATFORM.get(`${self.kind}.${name}`) ?? ofThing(context, self, name, call);
  return name === "to_string" && call.args.length === 0 ? `${self}` : name === "to_int" ? Number(self) : undefined;
}

function ofString(self: string, name: string, args: readonly Value[]): Value {
  if (name === "format") return interpolate(self, (index) => args[Number(index)]);
  if (name === "substring") return self.slice(...args.map(Number));
  const texts = flatten(args);
  if (!texts.every((text) => typeof text === "string")) return undefined;
  const [first, second = ""] = texts;
  const join = (parts: readonly string[], glue: string): Value =>
    parts.reduce((length, part) => length + part.length + glue.length, 0) > MAX_LENGTH ? undefined : parts.join(glue);
  if (name === "join") return join(texts, self);
  if (name === "split") return first === undefined ? self.trim().split(/\s+/) : self.split(first);
  if (name === "strip") return first === undefined ? self.trim() : undefined;
  if (name === "to_lower") return self.toLowerCase();
  if (name === "to_upper") return self.toUpperCase();
  if (name === "to_int") return Number(self);
  if (name === "underscorify") return self.replace(/\W/g, "_");
  if (first === undefined) return undefined;
  if (name === "replace") return join(self.split(first), second);
  if (name === "version_compare") return texts.every((range) => satisfies(self, range));
  if (name === "startswith") return self.startsWith(first);
  if (name === "endswith") return self.endsWith(first);
  return name === "contains" ? self.includes(first) : undefined;
}

function satisfies(version: string, range: string): boolean {
  const [, relation = "", bound = ""] = /^([<>=!]*)\s*(.*)/.exec(range) ?? [];
  const order = version.localeCompare(bound, "en", { numeric: true });
  if (relation === "!=") return order !== 0;
  return order === 0 ? relation === "" || relation.includes("=") : relation.includes(order < 0 ? "<" : ">");
}

function ofCollection(self: readonly Value[] | Dictionary, name: string, [first, fallback]: readonly Value[]): Value {
  if (name === "contains" || name === "has_key") return contains(self, first);
  if (isList(self) && name === "length") return self.length;
  if (!isList(self) && name === "keys") return [...self.keys()].sort();
  return name === "get" && first !== undefined ? (elementOf(self, first) ?? fallback) : undefined;
}

function ofThing(context: Context, self: Thing, name: string, call: Call): Value {
  const [first, second] = call.args;
  switch (self.kind) {
    case "meson":
      return ofMeson(context, name);
    case "compiler":
      return name === "find_library" ? findPackage(context, call, "system") : undefined;
    case "feature":
      return ofFeature(self.state, name, first);
    case "target":
      if (name === "name") return self.name;
      return name === "found" || self;
    case "dependency":
      if (name === "found") return self.isFound;
      return /^as_/.test(name) ? self : undefined;
    case "subproject":
      if (name !== "get_variable") return name === "found" || undefined;
      return findPackage(context, { ...call, args: [self.name] }, "meson");
    case "program":
      if (name === "extension_module") return TARGET_FUNCTIONS.get("shared_module")?.(context, call);
      return name === "found" || (/^(?:full_)?path$/.test(name) ? self : undefined);
    case "configuration":
      if (name.startsWith("set") && typeof first === "string") {
        self.entries.set(first, context.isDoubtful || name === "set10" ? undefined : second);
      }
      if (typeof first !== "string") return undefined;
      if (name === "has") return self.entries.has(first) && (self.entries.get(first) === undefined ? undefined : true);
      return name === "get" ? (self.entries.has(first) ? self.entries.get(first) : second) : undefined;
    case "module":
      if (name === "find_installation") return { kind: "program", words: ["python3"] };
      return self.name === "fs" ? ofFileSystem(context, name, first) : undefined;
    default:
      return undefined;
  }
}

function ofMeson({ state, folder }: Context, name: string): Value {
  if (name === "current_source_dir") return scriptPath(folder);
  if (name.endsWith("source_root")) return scriptPath(state.site.folder);
  return name.startsWith("project_") ? state.project.get(name.slice("project_".length)) : undefined;
}

function ofFeature(state: string, name: string, condition: Value): Value {
  if (name === "allowed") return state !== "disabled";
  if (["enabled", "disabled", "auto"].includes(name)) return state === name;
  const isOff = name === "require" ? condition === false : name.startsWith("disable_") && condition === true;
  const isOn = name.startsWith("enable_") && condition === true;
  return { kind: "feature", state: state === "auto" && (isOff || isOn) ? (isOff ? "disabled" : "enabled") : state };
}

function ofFileSystem(context: Context, name: string, argument: Value): Value {
  const [file] = thingsIn(fileNamed(context, argument), "file");
  if (!file) return undefined;
  if (name === "name") return posix.basename(file.path);
  if (name === "stem") return posix.parse(file.path).name;
  const path = repoPath(ROOT, file.path);
  const { project } = context.state.site;
  if (path === undefined || !["exists", "is_file", "is_dir"].includes(name)) return undefined;
  return (name !== "is_dir" && project.hasFile(path)) || (name !== "is_file" && project.hasFolder(path));
}
