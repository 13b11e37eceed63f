/** Declares the items of a file, module, trait, `impl` block or function body. */
import { declared, generic, global, instance } from "../../syntax/facts/expressions.ts";
import type { Declaration, DeclarationKind, DeclarationTraits } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ParserInput } from "../language.ts";
import { extentOf, isInactive, isMacroWrapper, noteAttributes } from "./attributes.ts";
import { visitEnum, visitStruct } from "./data-types.ts";
import { visitExpression } from "./expressions.ts";
import { takesSelf, visitFunction } from "./functions.ts";
import { traitTag, visitImpl } from "./impls.ts";
import { Imports } from "./imports.ts";
import { LateTypes } from "./late-types.ts";
import { MACRO_MARK } from "./macro-rewrite.ts";
import { visitTokens } from "./macro-tokens.ts";
import { callMacro } from "./macros.ts";
import { encodeModulePath } from "./module-paths.ts";
import { enclosingModule, MODULE_STYLES, noteVisibility, ownTypeName, wordOf } from "./paths.ts";
import { visitBounds, visitType, visitTypeParameters } from "./types.ts";
import type { RustHooks, Walk } from "./walk.ts";

type VisitInside = (walk: Walk, node: SyntaxNode, declaration: Declaration) => void;

const NAMED_ITEMS = new Map<string, readonly [DeclarationKind, VisitInside]>([
  ["function_item", ["function", visitFunction]],
  ["function_signature_item", ["function", visitFunction]],
  ["struct_item", ["class", visitStruct]],
  ["union_item", ["class", visitStruct]],
  ["enum_item", ["enum", visitEnum]],
  ["trait_item", ["interface", visitTrait]],
  ["type_item", ["type", visitTypeAlias]],
  ["associated_type", ["type", visitTypeAlias]],
  ["const_item", ["variable", visitConstant]],
  ["static_item", ["variable", visitConstant]],
  ["mod_item", ["module", visitBody]],
  ["macro_definition", ["macro", visitMacroRules]],
]);

export function extractRust(root: SyntaxNode, facts: FactsBuilder, _: ParserInput, hooks: readonly RustHooks[]): void {
  const walk: Walk = {
    facts,
    hooks,
    imports: new Imports(facts),
    lateTypes: new LateTypes(facts),
    visitItem: (node) => visitItem(walk, node),
  };
  visitItems(walk, root);
  walk.imports.finish();
}

function visitItems(walk: Walk, list: SyntaxNode | undefined): void {
  for (const node of list?.children ?? []) if (!visitItem(walk, node)) visitExpression(walk, node);
}

function visitBody(walk: Walk, node: SyntaxNode): void {
  visitItems(walk, node.field("body"));
}

function visitItem(walk: Walk, node: SyntaxNode): boolean {
  const named = NAMED_ITEMS.get(node.type);
  if (named) visitNamedItem(walk, node, ...named);
  else if (node.type === "use_declaration") walk.imports.visitUse(node);
  else if (node.type === "extern_crate_declaration") walk.imports.visitExternCrate(node);
  else if (node.type === "foreign_mod_item") visitBody(walk, node);
  else if (isMacroWrapper(node)) visitMacroWrapper(walk, node);
  else if (node.type === "impl_item") visitImpl(walk, node);
  else return node.type === "empty_statement";
  return true;
}

function visitNamedItem(walk: Walk, node: SyntaxNode, kind: DeclarationKind, visitInside: VisitInside): void {
  const { facts } = walk;
  const nameNode = node.field("name");
  const name = nameNode ? wordOf(nameNode).text : "_";
  if (name === "_") {
    visitExpression(walk, node.field("value"));
  } else if (kind === "module" && !node.field("body")) {
    walk.imports.visitModuleDeclaration(node, name);
  } else {
    const spec = { kind, name, inactive: isInactive(node), ...extentOf(node), ...placement(facts, node, kind) };
    // Of a function's own items, one per platform, the name goes to the one that is built.
    const isRivalled = spec.local && spec.inactive && facts.localNamed(name) !== undefined;
    const declaration = isRivalled ? facts.block(() => facts.declare(spec)) : facts.declare(spec);
    noteAttributes(facts, node);
    if (kind !== "macro") noteVisibility(facts.current, name, node);
    if (declaration.hidden) facts.bind(ownTypeName(name), declared(declaration));
    facts.within(declaration, () => {
      declaration.typeParameters = visitTypeParameters(facts, node);
      visitInside(walk, node, declaration);
    });
  }
}

/** What follows for an item from where it stands: in a module, in a trait or `impl` block, or in code. */
function placement(
  facts: FactsBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
): DeclarationTraits & { kind?: DeclarationKind } {
  const owner = facts.current;
  if (owner.kind !== "extension" && owner.kind !== "interface") {
    return { local: owner !== enclosingModule(owner) || node.parent?.type === "block" };
  }
  if (kind === "type") return { hidden: owner.kind === "extension" };
  const tag = traitTag(node);
  if (kind !== "function") return { kind: "field", static: true, tag };
  return { kind: "method", static: !takesSelf(node), abstract: !node.field("body"), tag, overrides: tag !== undefined };
}

function visitTrait(walk: Walk, node: SyntaxNode, trait: Declaration): void {
  trait.supertypes = visitBounds(walk.facts, node.field("bounds")).map((type) => ({ relation: "inherits", type }));
  visitBody(walk, node);
}

function visitTypeAlias({ facts }: Walk, node: SyntaxNode, alias: Declaration): void {
  if (node.field("type")) alias.type = visitType(facts, node.field("type"));
  else alias.supertypes = visitBounds(facts, node.field("bounds")).map((type) => ({ relation: "implements", type }));
}

function visitConstant(walk: Walk, node: SyntaxNode, constant: Declaration): void {
  const type = visitType(walk.facts, node.field("type"));
  const wrapper = node.parent?.parent?.field("type")?.text;
  constant.type = wrapper?.endsWith(`thread_local${MACRO_MARK}`)
    ? generic(global("std.thread.LocalKey"), [type])
    : type;
  visitExpression(walk, node.field("value"), instance(type));
}

function visitMacroRules({ facts }: Walk, node: SyntaxNode, macro: Declaration): void {
  if (!macro.local && !macro.inactive) facts.module(encodeModulePath(node), MODULE_STYLES.macroDefinition);
  for (const rule of node.childrenOfType("macro_rule")) facts.block(() => visitTokens(facts, rule.field("right")));
}

function visitMacroWrapper(walk: Walk, node: SyntaxNode): void {
  const path = node.field("type");
  if (path && path.text !== MACRO_MARK) callMacro(walk.facts, path);
  visitBody(walk, node);
}
