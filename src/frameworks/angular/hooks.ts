/** Reads the decorators of components, directives, pipes and modules. */
import { derived } from "../../base/derived.ts";
import { sourceOf, UNWRITTEN } from "../../languages/markup/tree.ts";
import { argumentsOf, keyOf, stringValue } from "../../languages/typescript/nodes.ts";
import type { TypeScriptHooks } from "../../languages/typescript/walk.ts";
import { declared, instance, member, rootOf, self } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { Template } from "./template.ts";
import {
  COMPONENT,
  DECLARES_STYLE,
  pipeName,
  SCOPE_STYLE,
  scopeName,
  selectorName,
  TEMPLATE_STYLE,
  VIEW_STYLE,
  viewName,
} from "./views.ts";

interface Decorated {
  readonly facts: FactsBuilder;
  readonly owner: Declaration;
  readonly options: SyntaxNode;
}

const DECORATORS = new Map<string, (decorated: Decorated) => void>([
  ["Component", declareComponent],
  ["Directive", declareDirective],
  ["Pipe", declarePipe],
  ["NgModule", declareModule],
]);

/** `tag`, `[attribute]` or `tag[attribute]`. One that asks for more matches too few of those to be followed. */
const SIMPLE_SELECTOR = /^[\w-]*(?:\[[\w-]+\])?$/;

export const hooks: TypeScriptHooks = {
  afterDecorator({ facts }, call, callee) {
    const owner = facts.current;
    const [options] = argumentsOf(call);
    if (owner.kind !== "class" || options?.type !== "object" || callee.kind !== "name") return;
    if (!DECORATORS.has(callee.name)) return;
    const imported = facts.file.aliases?.find(({ name }) => name === callee.name)?.value;
    const module = imported && rootOf(imported);
    if (module?.kind === "module" && module.specifier === "@angular/core")
      DECORATORS.get(callee.name)?.({ facts, owner, options });
  },
  visitMarkupFile(facts, root) {
    const view = facts.module("<view>", VIEW_STYLE);
    new Template(facts, sourceOf(root.text), member(view, COMPONENT), view).visit();
  },
};

function declareComponent(decorated: Decorated): void {
  const { facts, owner, options } = decorated;
  declareDirective(decorated);
  const [inline, urlNode] = [optionOf(options, "template"), optionOf(options, "templateUrl")];
  const url = stringValue(urlNode)?.replace(/^(?!\.)/, "./");
  const view = declareScope(facts, viewName(url ?? owner.name), namesIn(optionOf(options, "imports")));
  facts.wildcard(declared(owner), "outside", view);
  if (!optionOf(options, "imports") && optionOf(options, "standalone")?.text !== "true")
    facts.wildcard(facts.module(scopeName(owner.name), SCOPE_STYLE), "outside", view);
  facts.alias(COMPONENT, instance(declared(owner)), "outside", view);
  if (url && urlNode) facts.import(facts.module(url, TEMPLATE_STYLE), urlNode);
  if (inline?.type === "string" || inline?.type === "template_string") templateIn(facts, inline, view).visit();
}

function declareDirective({ facts, owner, options }: Decorated): void {
  const selectors = stringValue(optionOf(options, "selector"))?.split(",") ?? [];
  for (const selector of selectors.map((each) => each.trim()))
    if (SIMPLE_SELECTOR.test(selector)) facts.alias(selectorName(selector), declared(owner), "outside", owner);
  for (const pair of optionOf(options, "host")?.childrenOfType("pair") ?? []) {
    const [key, value] = pair.children;
    if (key && value && stringValue(value) && /^[[(]/.test(keyOf(key).text))
      templateIn(facts, value, owner).visitCode();
  }
}

function declarePipe({ facts, owner, options }: Decorated): void {
  const name = stringValue(optionOf(options, "name"));
  if (name) facts.alias(pipeName(name), member(instance(declared(owner)), "transform"), "outside", owner);
}

/** Those who import a module get what it exports. What it declares sees the rest of that, and what it imports. */
function declareModule({ facts, owner, options }: Decorated): void {
  for (const name of namesIn(optionOf(options, "exports"))) facts.wildcard(facts.silentName(name), "outside", owner);
  const declarations = namesIn(optionOf(options, "declarations"));
  const scope = declareScope(facts, "", [...declarations, ...namesIn(optionOf(options, "imports"))]);
  for (const { text } of declarations) {
    facts.module(scopeName(text), DECLARES_STYLE);
    facts.wildcard(declared(scope), "outside", declareScope(facts, scopeName(text), []));
  }
}

function declareScope(facts: FactsBuilder, name: string, visible: readonly SyntaxNode[]): Declaration {
  const scope = facts.declare({ kind: "class", name, node: UNWRITTEN, parent: facts.file, hidden: true });
  for (const each of visible) facts.wildcard(facts.silentName(each), "outside", scope);
  return scope;
}

function templateIn(facts: FactsBuilder, string: SyntaxNode, view: Declaration): Template {
  return new Template(facts, sourceOf(string.text.slice(1, -1), string.line), self(facts.current), declared(view));
}

function optionOf(options: SyntaxNode, name: string): SyntaxNode | undefined {
  return options.children.find((pair) => pair.field("key")?.text === name)?.field("value");
}

/** The classes in a list, also through `Module.forRoot()` and lists that are constants of this file. */
function namesIn(node: SyntaxNode | undefined, followsConstants = true): SyntaxNode[] {
  if (node?.type === "array" || node?.type === "spread_element")
    return node.children.flatMap((child) => namesIn(child, followsConstants));
  if (node?.type === "call_expression") return namesIn(node.field("function")?.field("object"), false);
  if (node?.type !== "identifier") return [];
  const list = followsConstants ? constantNamed(node) : undefined;
  return list?.type === "array" ? namesIn(list, false) : [node];
}

function constantNamed(name: SyntaxNode): SyntaxNode | undefined {
  let root = name;
  while (root.parent) root = root.parent;
  return constantsIn(root).get(name.text);
}

const constantsIn = derived((root: SyntaxNode) => {
  const declarators = root.children
    .map((statement) => statement.field("declaration") ?? statement)
    .flatMap((declaration) => declaration.childrenOfType("variable_declarator"));
  return new Map(declarators.map((each) => [each.field("name")?.text, each.field("value")]));
});
