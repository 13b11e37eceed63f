/** The top-level names that a file offers to others, read from its outline. */
import { unique } from "../../base/collections.ts";
import { isTypeKind } from "../../graph/model.ts";
import { listedNamesOf } from "../../languages/python/exports.ts";
import type { Expression } from "../../syntax/facts/expressions.ts";
import { type Alias, type Declaration, type Outline, WHOLE_MODULE } from "../../syntax/facts/facts.ts";

interface Module {
  readonly path: string;
  readonly file: Declaration;
  /** All that has a name in the source, at any depth. */
  readonly named: readonly Declaration[];
  /** Those of them that only the file and namespaces enclose. */
  readonly topLevel: readonly Declaration[];
}

type Rule = (module: Module) => readonly string[];

/** By the family of the language. Any other exports what it does not keep to itself. */
const RULES = new Map<string, Rule>([
  ["typescript", javaScriptExports],
  ["python", pythonExports],
  ["go", goExports],
  ["rust", rustExports],
  ["ruby", rubyExports],
  ["c", cExports],
]);

export function exportsIn({ declarations }: Outline, path: string, family: string): string[] {
  const named = declarations.filter(
    ({ kind, name, local, hidden }) => name && !local && !hidden && kind !== "namespace" && kind !== "extension",
  );
  const topLevel = named.filter(({ parent }) => isInside(parent, ["namespace"]));
  const module = { path, file: declarations[0], named, topLevel };
  return unique(RULES.get(family)?.(module) ?? visibleNames(topLevel));
}

/** A default export goes by the name that it is declared under, as its node does. */
function javaScriptExports({ file, topLevel }: Module): string[] {
  const nameOf = ({ name, value }: Alias): string =>
    name === "default" || name === WHOLE_MODULE ? (ownNameOf(value) ?? "default") : name;
  const aliases = (file.aliases ?? []).filter(({ reach }) => reach !== "inside");
  const merged = (file.wildcards ?? []).flatMap(({ value, reach }) =>
    reach !== "inside" && value.kind === "record" ? value.members : [],
  );
  return [...visibleNames(topLevel), ...aliases.map(nameOf), ...merged.map(({ name }) => name)];
}

function pythonExports({ file, topLevel }: Module): string[] {
  return listedNamesOf(file) ?? visibleNames(topLevel).filter((name) => !name.startsWith("_"));
}

/** Methods are declared at the top level too, and often in another file than their type. */
function goExports({ named }: Module): string[] {
  const declared = named.filter(({ parent }) => isInside(parent, ["extension"]));
  return visibleNames(declared).filter((name) => /^\p{Lu}/u.test(name));
}

function rustExports({ file, topLevel }: Module): string[] {
  const bound = (file.aliases ?? []).map(({ name }) => name);
  const privateNames = new Set(file.privateNames);
  return [...visibleNames(topLevel), ...bound].filter((name) => !privateNames.has(name));
}

/** Modules serve as namespaces, so the types in them count. */
function rubyExports({ named }: Module): string[] {
  const isConstant = ({ kind }: Declaration): boolean => kind === "module" || isTypeKind(kind);
  return visibleNames(named.filter((it) => isInside(it.parent, isConstant(it) ? ["module"] : [])));
}

/** A header gives all that it has to whoever includes it. Any other file gives only what a linker can see. */
function cExports({ path, topLevel }: Module): string[] {
  if (!/\.c(c|pp|xx|\+\+)?$/.test(path)) return topLevel.map(({ name }) => name);
  return visibleNames(
    topLevel.filter(({ kind, prototype }) => !prototype && (kind === "function" || kind === "variable")),
  );
}

function visibleNames(declarations: readonly Declaration[]): string[] {
  return declarations.filter(({ fileLocal, unexported }) => !fileLocal && !unexported).map(({ name }) => name);
}

/** Whether nothing but these kinds lies between an owner and the file. */
function isInside(owner: Declaration | undefined, kinds: readonly Declaration["kind"][]): boolean {
  return owner?.kind === "file" || (owner !== undefined && kinds.includes(owner.kind) && isInside(owner.parent, kinds));
}

function ownNameOf(value: Expression): string | undefined {
  if (value.kind === "declared") return value.declaration.name || undefined;
  return value.kind === "name" ? value.name : undefined;
}
