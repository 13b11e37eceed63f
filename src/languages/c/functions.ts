/** Declares functions, methods and constructors, with or without a body. */
import { appendTo } from "../../base/collections.ts";
import { type Expression, type TypeParameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { construct } from "./calls.ts";
import {
  applyWrappers,
  conversionIn,
  type Declarator,
  hasSpecifier,
  isConst,
  overloadTag,
  readParameters,
} from "./declarators.ts";
import { declare, enclosingNamespace, isNamespace, withinOwner } from "./placement.ts";
import { pathOf, readName, readType, wordOf } from "./types.ts";
import type { Walker } from "./walker.ts";

/** Macros of GoogleTest whose body is a method of the class that their first argument names. */
const FIXTURE_TEST = /^(?:TEST_[FP]|TYPED_TEST(?:_P)?)$/;

export function readFunction(
  walker: Walker,
  node: SyntaxNode,
  declarator: Declarator,
  typeParameters?: readonly TypeParameter[],
): void {
  const { name, function: shape } = declarator;
  if (!name || !shape) {
    walker.statement(bodyOf(node));
    return;
  }
  const macroArguments = walker.source.macroFunctions.get(name.line);
  if (macroArguments) readMacroFunction(walker, node, name, macroArguments);
  else declareFunction(walker, node, { ...declarator, name, function: shape }, typeParameters);
}

function declareFunction(
  walker: Walker,
  node: SyntaxNode,
  declarator: Declarator & Required<Pick<Declarator, "name" | "function">>,
  typeParameters: readonly TypeParameter[] | undefined,
): void {
  const { name, function: shape } = declarator;

  const { facts, source } = walker;
  const path = pathOf(name);
  const nameNode = path.segments.at(-1) ?? name;
  withinOwner(walker, node, path, () => {
    const owner = node.parent?.type === "friend_declaration" ? enclosingNamespace(facts.current) : facts.current;
    const isMember = owner.kind === "class" || owner.kind === "extension";
    const word = wordOf(nameNode).text;
    const isStatic = hasSpecifier(node, "static");
    const isAbstract = node.has("pure_virtual_clause") || node.field("default_value")?.text === "0";
    const isSpecialisation = nameNode.field("arguments") !== undefined || typeParameters?.length === 0;
    const declaration = declare(walker, {
      kind: isMember ? (word === owner.name && !node.field("type") ? "constructor" : "method") : "function",
      name: word,
      node,
      nameNode,
      body: node.child("field_initializer_list") ?? bodyOf(node),
      parent: owner,
      tag: source.isCpp || isMember ? overloadTag(shape) : undefined,
      prototype: (node.type !== "function_definition" && !isAbstract) || undefined,
      abstract: isAbstract || undefined,
      overrides: shape.childrenOfType("virtual_specifier").some(({ text }) => text === "override") || undefined,
      readOnly: isConst(shape) || undefined,
      static: (isStatic && isMember) || undefined,
      fileLocal: isStatic && isNamespace(owner),
      inactive: isSpecialisation || undefined,
    });
    pairWithPrototypes(walker, declaration);
    const belongsToOwner = path.segments.at(-2)?.field("arguments") && node.parent?.parent?.type !== node.parent?.type;
    if (typeParameters?.length) (belongsToOwner ? owner : declaration).typeParameters = typeParameters;
    facts.within(declaration, () => readInside(walker, declaration, node, declarator));
  });
}

/** A prototype of something that the same file defines is worth a symbol only for its doc comment. */
function pairWithPrototypes({ prototypes }: Walker, declaration: Declaration): void {
  const key = `${declaration.parent?.name} ${declaration.name}${declaration.tag}`;
  if (declaration.prototype) appendTo(prototypes, key, declaration);
  else {
    for (const prototype of prototypes.get(key) ?? []) {
      if (!prototype.position.docStartLine) prototype.hidden = true;
      if (prototype.fileLocal) declaration.fileLocal = true;
    }
    prototypes.delete(key);
  }
}

function readInside(walker: Walker, declaration: Declaration, node: SyntaxNode, declarator: Declarator): void {
  const written = conversionIn(declarator.name)?.field("type") ?? node.field("type");
  const definesType = written?.field("body") !== undefined;
  const leading = applyWrappers(walker, definesType ? UNKNOWN : readType(walker, written), declarator.wrappers);
  declaration.parameters = readParameters(walker, declarator.function);
  const [source, second] = declaration.parameters;
  const takesOne = source !== undefined && (!second || second.optional === true);
  if (declaration.kind === "constructor" && takesOne && !node.has("explicit_function_specifier"))
    declaration.converts = true;
  const trailing = declarator.function?.child("trailing_return_type");
  const type = trailing ? readType(walker, trailing) : leading;
  if (type !== UNKNOWN) declaration.type = type;

  // Parameters in the style of K&R C.
  for (const parameter of node.childrenOfType("declaration")) walker.statement(parameter);
  for (const initializer of node.child("field_initializer_list")?.children ?? []) {
    readMemberInitializer(walker, initializer);
  }
  const returned = walker.statement(bodyOf(node));
  if (!trailing && written?.type === "placeholder_type_specifier") declaration.value = returned;
  if (node.type === "function_definition") walker.notes.catchUp(node.endLine);
}

/** The name is that of a field, or of a class whose constructor runs. Calling a field only refers to it. */
function readMemberInitializer(walker: Walker, node: SyntaxNode): void {
  const [name, args] = [node.children[0], node.children.at(-1)];
  if (!name || name === args) return;
  const target: Expression = walker.facts.block(() => {
    // A parameter of the same name, as in `size(size)`, is not what is initialised.
    walker.facts.unbind(name.text);
    return readName(walker, name, "data");
  });
  construct(walker, target, node, args);
}

/** `TEST(Suite, name) {` declares a function that no code calls by name. It is named after its arguments. */
function readMacroFunction(walker: Walker, node: SyntaxNode, macro: SyntaxNode, args: readonly string[]): void {
  const { facts } = walker;
  const [fixture, test] = FIXTURE_TEST.test(macro.text) && args.length === 2 ? args : [];
  const parent = fixture ? facts.declare({ kind: "extension", name: fixture, node }) : facts.current;
  if (fixture) parent.type = facts.silentName({ text: fixture, line: macro.line }, "type");
  const name = test ?? (args.join("_").replace(/\W+/g, "_").replace(/^_|_$/g, "") || macro.text);
  const body = node.field("body");
  const declaration = facts.block(() =>
    declare(walker, { kind: fixture ? "method" : "function", name, node, body, parent, local: true }),
  );
  if (/^(?:TYPED_)?TEST/.test(macro.text)) declaration.test = "marked";
  facts.within(declaration, () => {
    facts.name(macro, "macro");
    walker.statement(body);
    walker.notes.catchUp(node.endLine);
  });
}

function bodyOf(definition: SyntaxNode): SyntaxNode | undefined {
  return definition.field("body") ?? definition.child("try_statement");
}
