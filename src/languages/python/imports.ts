/** Lowers `import` and `from … import`. */
import { type Expression, type ModuleRequest, member } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { starredNamesOf } from "./exports.ts";
import { PATH_STYLE } from "./modules.ts";
import { mayRebind, replaceDefinition } from "./rebinding.ts";
import type { Walk } from "./walk.ts";

export function visitImport(walk: Walk, statement: SyntaxNode): void {
  for (const entry of statement.fields("name")) {
    const specifier = specifierOf(entry.field("name") ?? entry);
    walk.facts.import(moduleNamed(walk, specifier), entry);
    const alias = entry.field("alias")?.text;
    // `import a.b` binds only `a`.
    const bound = alias ? specifier : (specifier.split(".")[0] ?? specifier);
    replaceDefinition(walk, alias ?? bound, statement);
    bindImport(walk, alias ?? bound, moduleNamed(walk, bound), bound);
  }
}

export function visitImportFrom(walk: Walk, statement: SyntaxNode): void {
  const { facts } = walk;
  const source = statement.field("module_name");
  if (!source) return;
  const specifier = specifierOf(source);
  const module = moduleNamed(walk, specifier);
  if (statement.has("wildcard_import")) {
    facts.import(module, statement);
    const starred = starredNamesOf(module);
    facts.wildcard(starred, "both", facts.file);
    for (const name of walk.module.definitions.keys())
      if (!name.startsWith("_")) mayRebind(walk, name, member(starred, name), statement);
  }
  for (const entry of statement.fields("name")) {
    const name = (entry.field("name") ?? entry).text;
    const value = member(module, name);
    facts.import(value, statement);
    const bound = entry.field("alias")?.text ?? name;
    replaceDefinition(walk, bound, statement);
    mayRebind(walk, bound, value, statement);
    bindImport(walk, bound, value, `${specifier}.${name}`);
  }
}

export function moduleNamed(walk: Walk, specifier: string): ModuleRequest {
  return walk.facts.module(specifier, specifier.startsWith(".") ? undefined : walk.importStyle);
}

/** Notes what is added to `sys.path` by the strings in it alone: the rest is taken to be a folder around the file. */
export function noteSearchFolder(walk: Walk, path: SyntaxNode | undefined): void {
  const stringsIn = (node: SyntaxNode): string[] =>
    node.type === "string_content" ? [node.text] : node.children.flatMap(stringsIn);
  const names = (path ? stringsIn(path) : []).flatMap((text) => text.split("/")).filter((name) => /[^.]/.test(name));
  if (names.length > 0) walk.facts.module(names.join("/"), PATH_STYLE);
}

function specifierOf(node: SyntaxNode): string {
  return node.text.replace(/[\s\\]/g, "");
}

function bindImport({ facts, frame, module, origins }: Walk, name: string, value: Expression, origin: string): void {
  origins.set(name, origin);
  frame.flow.set(name, undefined);
  if (frame === module || frame.globals.has(name)) {
    module.imported.set(name, value);
    facts.alias(name, value, "both", facts.file);
  } else {
    frame.imported.set(name, value);
    facts.bind(name, value);
  }
}
