/** Walks the statements of a function body and binds its locals. */
import { type Expression, first, invoke, item, member, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { readInitializer } from "./calls.ts";
import { declareAlias, readUsing } from "./declarations.ts";
import {
  applyWrappers,
  bindVariable,
  type Declarator,
  declaredType,
  hasSpecifier,
  readParameters,
  unwrap,
} from "./declarators.ts";
import { throughOperator } from "./expressions.ts";
import { readFunction } from "./functions.ts";
import { enclosingNamespace } from "./placement.ts";
import { readName, readType } from "./types.ts";
import type { Walker } from "./walker.ts";

export function readStatement(walker: Walker, node: SyntaxNode): Expression {
  const { facts } = walker;
  walker.notes.catchUp(node.line);
  switch (node.type) {
    case "return_statement":
      return walker.expression(node.children[0]);
    case "compound_statement":
    case "if_statement":
    case "for_statement":
    case "while_statement":
    case "switch_statement":
      return facts.block(() => readAll(walker, node));
    case "catch_clause":
      return facts.block(() => {
        readParameters(walker, node);
        return walker.statement(node.field("body"));
      });
    case "for_range_loop":
      return facts.block(() => readRangeLoop(walker, node));
    case "declaration":
      readLocals(walker, node);
      return UNKNOWN;
    case "type_definition":
    case "alias_declaration":
      declareAlias(walker, node);
      return UNKNOWN;
    case "using_declaration":
    case "namespace_alias_definition":
      readUsing(walker, node);
      return UNKNOWN;
    case "function_definition":
      readFunction(walker, node, unwrap(node.field("declarator")));
      return UNKNOWN;
    case "class_specifier":
    case "struct_specifier":
    case "union_specifier":
    case "enum_specifier":
      readType(walker, node);
      return UNKNOWN;
    default:
      if (/_statement$|_clause$|^ERROR$/.test(node.type)) return readAll(walker, node);
      walker.expression(node);
      return UNKNOWN;
  }
}

function readAll(walker: Walker, node: SyntaxNode): Expression {
  return node.children.map((child) => walker.statement(child)).at(-1) ?? UNKNOWN;
}

function readRangeLoop(walker: Walker, node: SyntaxNode): Expression {
  walker.statement(node.field("initializer"));
  const element = throughOperator(walker, invoke(walker.expression(node.field("right")), "begin"), "operator*");
  const declarator = unwrap(node.field("declarator"));
  bindLocal(walker, declarator, declaredType(walker, readType(walker, node.field("type")), declarator), element);
  return walker.statement(node.field("body"));
}

function readLocals(walker: Walker, node: SyntaxNode): void {
  const base = readType(walker, node.field("type"));
  for (const declarator of node.fields("declarator").map(unwrap)) {
    if (declarator.function && walker.source.isCpp && looksLikeArguments(declarator.function)) {
      readMisparsedConstruction(walker, base, declarator, declarator.function);
    } else if (declarator.function || hasSpecifier(node, "extern")) {
      readLocalPrototype(walker, node, base, declarator);
    } else {
      const type = declaredType(walker, base, declarator);
      const initializer = declarator.initializer ?? node.field("value");
      bindLocal(walker, declarator, type, readInitializer(walker, type, { ...declarator, initializer }));
    }
  }
}

function bindLocal(walker: Walker, declarator: Declarator, type: Expression, value: Expression): void {
  if (declarator.name?.type !== "structured_binding_declarator") {
    bindVariable(walker, declarator, type, value);
    return;
  }
  for (const [index, name] of declarator.name.children.entries()) {
    const ofPair = index < 2 ? member(value, index === 0 ? "first" : "second") : UNKNOWN;
    walker.facts.variable(name.text, { value: first(ofPair, item(value, index)) });
  }
}

/** In a body, `Lock lock(mutex);` parses as a function that takes a `mutex`, which hardly anyone means. */
function looksLikeArguments(declarator: SyntaxNode): boolean {
  const parameters = declarator.field("parameters")?.children ?? [];
  const isArgument = (node: SyntaxNode): boolean =>
    /identifier$|^template_type$/.test(node.field("type")?.type ?? "") && !node.has("type_qualifier");
  return parameters.length > 0 && parameters.every(isArgument);
}

function readMisparsedConstruction(walker: Walker, type: Expression, declarator: Declarator, call: SyntaxNode): void {
  const args = call.field("parameters")?.children ?? [];
  const read = (node: SyntaxNode): Expression => readMisparsedArgument(walker, node);
  const constructs = declarator.wrappers.length === 0 && type.kind !== "global" && type !== UNKNOWN;
  if (constructs) walker.facts.call(type, call, args, read);
  else args.forEach(read);
  bindVariable(walker, declarator, type);
}

/** `name`, `name(other)` or `name[index]`, parsed as a type with a declarator. */
function readMisparsedArgument(walker: Walker, parameter: SyntaxNode): Expression {
  const name = parameter.field("type");
  const value = name ? readName(walker, name, "value") : UNKNOWN;
  const declarator = parameter.field("declarator");
  if (!declarator) return value;
  const args = declarator.field("parameters")?.children;
  walker.expression(declarator.field("size"));
  return args ? walker.facts.call(value, parameter, args, (node) => readMisparsedArgument(walker, node)) : UNKNOWN;
}

function readLocalPrototype(walker: Walker, node: SyntaxNode, base: Expression, declarator: Declarator): void {
  const { facts } = walker;
  const { name, function: shape, wrappers } = declarator;
  if (!name) return;
  const kind = shape ? "function" : "variable";
  const parent = enclosingNamespace(facts.current);
  const prototype = facts.declare({ kind, name: name.text, node, parent, prototype: true, hidden: true });
  prototype.type = applyWrappers(walker, base, wrappers);
  prototype.parameters = shape && facts.block(() => readParameters(walker, shape));
}
