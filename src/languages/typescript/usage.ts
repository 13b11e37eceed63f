import { folderOf, pathIn, type RepoPath } from "../../base/paths.ts";
import { readJson } from "../../builds/manifests/json.ts";
import { valueAt } from "../../builds/manifests/manifest.ts";
import { packagesAround } from "../../builds/systems/npm/package-json.ts";
import {
  AT_MARKS,
  blockAround,
  type Declared,
  type Exemption,
  type Packaging,
  type Scope,
  standsAlone,
  type UsageRules,
} from "../usage.ts";

const DECLARATION =
  /^\s*(export\s+)?(default\s+)?(declare\s+)?(async\s+|abstract\s+)?(function|class|interface|type|enum|const|let|var)\b(?!\s*[{[])/m;
const MODULE_SIGN = /^\s*(import|export)\b|\brequire\(|\bmodule\.exports\b/;
const BOUND_WHOLE = /\bimport\b.*\*\s*as\s+([\w$]+)|([\w$]+)\s*=\s*require\([^()]*\)\s*;?\s*$/;
const TAKEN_WHOLE = /\bimport\s*[(.]|\bexport\s*\*\s*as\b|\brequire\b/;

export const usage: UsageRules = {
  scopeOf,
  isPublished,
  exemptionOf,
  isConstant: () => false,
  mayOverride: ({ symbol }) => symbol.visibility !== "private",
  marks: AT_MARKS,
  findsTypes: false,
  loadsByPath: true,
  importOf(line, importer) {
    if (/\bexport\s*(type\s*)?\*\s*from\b/.test(line)) return "forwards";
    const [, imported, required] = BOUND_WHOLE.exec(line) ?? [];
    const name = imported ?? required;
    if (name) return standsAlone(name, importer, BOUND_WHOLE) ? "whole" : undefined;
    // A path that stands alone on its line is the argument of a call.
    return /^\s*["'`]/.test(line) || (TAKEN_WHOLE.test(line) && !/\}\s*=/.test(line)) ? "whole" : undefined;
  },
  importsNeedContent: "file",
  reflection: /[\w)\]](\?\.)?\[(?![\d\]])|\beval\(|\bReflect\./,
  ownReflection: { members: /\bthis(\s+as\s[^()]*\))?\[|\bgetOwnPropertyNames\(/, topLevel: /\beval\(/ },
  directive: /@\w+.*\{|\{@link/,
  pureCalls: /\b(Object\.freeze|Symbol|RegExp|Set|Map|WeakMap)$/,
};

/** A cast gets at a `private` member, and the top level of a script that is no module is global. */
function scopeOf({ symbol, owner, head, lines }: Declared): Scope {
  if (owner.kind === "class")
    return symbol.name.startsWith("#") ? "file" : symbol.visibility === "private" ? "project" : "any";
  return /^\s*(export|(module\.)?exports)\b/m.test(head) || !lines.some((line) => MODULE_SIGN.test(line))
    ? "any"
    : "file";
}

/** `npm init` gives every package a `main`, so one that has a way to start needs more to count as a library. */
function isPublished(path: RepoPath, { project }: Packaging): boolean {
  const around = packagesAround(project, folderOf(path));
  const owner = around.find(({ name }) => name) ?? around.at(-1);
  if (!owner) return true;
  const { data } = readJson(project, pathIn(owner.folder, "package.json"));
  const has = (...keys: string[]): boolean => valueAt(data, ...keys) !== undefined;
  const offers = ["exports", "module", "types", "typings", "files", "publishConfig"].some((key) => has(key));
  // A private package at the top may be copied into one that is published; one in a workspace serves its neighbours.
  if (valueAt(data, "private") === true) return offers && around.at(-1) === owner;
  return offers || !(has("scripts", "start") || (has("scripts", "dev") && !has("main")));
}

function exemptionOf(declared: Declared): Exemption | undefined {
  const { symbol, owner, head, lines } = declared;
  const [outermost = ""] = blockAround(declared, /^[^\s/*]/);
  if (/\.d\.[cm]?ts$/.test(symbol.path) || /^(export\s+)?declare\b/.test(outermost)) return "language";
  // An importer gives a default export any name, and a component's markup reads what its script declares.
  if (/^\s*export\s+default\b/m.test(head) && declared.graph.edgesTo(symbol.path).length > 0) return "entry";
  if (/\.(vue|svelte)$/.test(symbol.path)) return "library";
  if (owner.kind !== "class" && !DECLARATION.test(head) && !/^(module\.)?exports\.\w+\s*=/.test(head)) return "layout";
  if (owner.kind === "file" && /^\s/.test(lines[symbol.line - 1] ?? "")) return "layout";
  return undefined;
}
