/** The ways a file names another: `import`, `export … from`, `require` and `import()`. */
import { type Expression, first, member } from "../../syntax/facts/expressions.ts";
import type { Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { CONTEXT_STYLE, GLOB_STYLE, SEPARATOR } from "./globs.ts";
import { specifierBehind } from "./grammar-gaps.ts";
import { argumentsOf, calledName, keyOf, stringValue } from "./nodes.ts";
import { pathIn } from "./paths.ts";
import type { Walk } from "./walk.ts";

/** The `style` of a request that Node resolves under the `require` condition. */
export const REQUIRE_STYLE = "require";

const REFERENCE_DIRECTIVE = /^\/\/\/\s*<reference\s+path=["']([^"']+)/;

export function visitImport(walk: Walk, node: SyntaxNode): void {
  const required = node.child("import_require_clause");
  const module = required
    ? importModule(walk, required.field("source"), REQUIRE_STYLE)
    : importModule(walk, node.field("source"));
  if (!module) return;
  for (const clause of (required ?? node.child("import_clause"))?.children ?? []) {
    if (clause.type === "identifier") bindAlias(walk, clause.text, required ? module : exportOf(module, "default"));
    else if (clause.type === "namespace_import") bindAlias(walk, clause.children[0]?.text ?? "", module);
    else for (const { name, alias } of specifiersIn(clause)) bindAlias(walk, alias, exportOf(module, name));
  }
}

/** `export {…}`, with or without `from`, and `export * from`. */
export function visitExportList(walk: Walk, node: SyntaxNode): void {
  const { facts } = walk;
  const module = importModule(walk, node.field("source"));
  for (const { name, alias, line } of specifiersIn(node.child("export_clause"))) {
    facts.alias(alias, module ? exportOf(module, name) : facts.silentName({ text: name, line }), "outside");
  }
  const namespace = node.child("namespace_export")?.children[0];
  if (module && namespace) facts.alias(keyOf(namespace).text, module, "outside");
  else if (module && node.has("*")) facts.wildcard(module, "outside");
}

/** The module that `require("m")` or `import("m")` loads; nothing for any other call. */
export function loadedModule(walk: Walk, call: SyntaxNode): Expression | undefined {
  if (isRequire(call)) return importModule(walk, argumentsOf(call)[0], REQUIRE_STYLE);
  return call.field("function")?.type === "import" ? importModule(walk, argumentsOf(call)[0]) : undefined;
}

/** Vite's `import.meta.glob` and webpack's `require.context`. */
export function visitGlobImport(walk: Walk, call: SyntaxNode): void {
  const name = calledName(call);
  if (name !== "glob" && name !== "globEager" && name !== "context") return;
  const [head, isDeep, filter] = argumentsOf(call);
  const paths = (head?.type === "array" ? head.children : [head]).flatMap((each) => stringValue(each) ?? []);
  const owner = call.field("function")?.field("object")?.text;
  if (paths.length === 0 || owner !== (name === "context" ? "require" : "import.meta")) return;
  if (name !== "context") importSpecifier(walk, paths.join(SEPARATOR), call, GLOB_STYLE);
  else if (!filter || filter.type === "regex") {
    const parts = [paths[0], isDeep?.type !== "false", filter?.field("pattern")?.text ?? ""];
    importSpecifier(walk, parts.join(SEPARATOR), call, CONTEXT_STYLE);
  }
}

/** `new Worker(new URL("./work.js", import.meta.url))`, which bundlers follow. */
export function visitWorkerScript(walk: Walk, construction: SyntaxNode): void {
  const [script] = argumentsOf(construction);
  const isWorker = /^(?:Shared)?Worker$/.test(construction.field("constructor")?.text ?? "");
  if (isWorker && script?.type !== "string" && pathIn(script)?.startsWith(".")) importModule(walk, script);
}

/** `/// <reference path="…" />`, whose path is relative even without a dot. */
export function visitReferenceDirectives(walk: Walk, root: SyntaxNode): void {
  for (const part of root.parts) {
    if (part.type !== "comment") return;
    const path = REFERENCE_DIRECTIVE.exec(part.text)?.[1];
    if (path) importSpecifier(walk, path.startsWith(".") ? path : `./${path}`, part);
  }
}

/** The module that stands behind a name which `withKnownTypes` made up. */
export function moduleBehind(walk: Walk, name: SyntaxNode): Expression | undefined {
  const specifier = specifierBehind(name.text);
  return specifier === undefined ? undefined : importSpecifier(walk, specifier, name);
}

/** Whether an expression is `require("m")`, or a property of that. */
export function isRequired(node: SyntaxNode | undefined): boolean {
  if (node?.type === "member_expression") return isRequired(node.field("object"));
  return node?.type === "call_expression" && isRequire(node) && pathIn(argumentsOf(node)[0]) !== undefined;
}

/** Makes a name another spelling of something declared elsewhere. */
export function bindAlias(walk: Walk, name: string, value: Expression): void {
  if (walk.block.scope) walk.facts.bind(name, value, walk.block.scope);
  else walk.facts.alias(name, value, "inside");
}

function isRequire(call: SyntaxNode): boolean {
  const callee = call.field("function");
  return callee?.type === "identifier" && callee.text === "require";
}

function importModule(walk: Walk, source: SyntaxNode | undefined, style?: string): Expression | undefined {
  const specifier = pathIn(source);
  return source && specifier ? importSpecifier(walk, specifier, source, style) : undefined;
}

export function importSpecifier(
  { facts }: Walk,
  specifier: string,
  site: Pick<Word, "line">,
  style?: string,
): Expression {
  const module = facts.module(specifier, style);
  facts.import(module, site);
  return module;
}

/** The default export of a CommonJS module is the module itself. */
function exportOf(module: Expression, name: string): Expression {
  return name === "default" ? first(member(module, name), module) : member(module, name);
}

function specifiersIn(list: SyntaxNode | undefined): { name: string; alias: string; line: number }[] {
  return (list?.children ?? []).flatMap((specifier) => {
    const name = specifier.field("name");
    if (!name) return [];
    return [{ name: keyOf(name).text, alias: keyOf(specifier.field("alias") ?? name).text, line: name.line }];
  });
}
