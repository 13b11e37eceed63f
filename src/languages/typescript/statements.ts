/** Statements: those that declare things, and those that open scopes. */
import { type Expression, instance } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { declareClass, declareEnum, declareInterface, declareTypeAlias } from "./classes.ts";
import { exportWhole } from "./commonjs.ts";
import { GLOBAL_NAMESPACE } from "./globals.ts";
import { visitExportList, visitImport } from "./imports.ts";
import { visitDocDeclarations } from "./jsdoc.ts";
import { assuming, exits, narrow, visitCallStatement, visitCondition } from "./narrowing.ts";
import { dottedNames, keyOf, unwrapped, wholeStatement } from "./nodes.ts";
import { visitPattern } from "./patterns.ts";
import { findPrototypes } from "./prototypes.ts";
import { declareNamed, declareUnbound, isExported } from "./symbols.ts";
import { awaited, elementOf, STRING } from "./values.ts";
import { declareNamedFunction, declareValue, visitVariables, wrappedBy } from "./variables.ts";
import { type Block, inBlock, type Naming, type Walk, withBlock } from "./walk.ts";

export function visitStatement(walk: Walk, node: SyntaxNode): void {
  switch (node.type) {
    case "expression_statement":
      if (node.children[0]?.type === "call_expression") visitCallStatement(walk, node.children[0]);
      else walk.statement(node.children[0]);
      break;
    case "lexical_declaration":
    case "variable_declaration":
    case "using_declaration":
      visitVariables(walk, node);
      break;
    case "statement_block":
    case "switch_body":
    case "for_statement":
      inBlock(walk, () => visitStatements(walk, node));
      break;
    case "return_statement":
      walk.frame.results.push(walk.expression(node.children[0], walk.frame.expectedResult));
      break;
    case "if_statement":
      visitIf(walk, node);
      break;
    case "while_statement":
      assuming(walk, visitCondition(walk, node.field("condition")).whenTrue, () => walk.statement(node.field("body")));
      break;
    case "for_in_statement":
      visitForEach(walk, node);
      break;
    case "catch_clause":
      visitBinding(walk, node.field("parameter"), instance(walk.type(node.field("type"))), node.field("body"));
      break;
    case "import_statement":
      visitImport(walk, node);
      break;
    case "import_alias":
      visitImportAlias(walk, node);
      break;
    case "export_statement":
      visitExport(walk, node);
      break;
    case "ambient_declaration":
      if (node.has("global")) declareGlobals(walk, node, node.child("statement_block"));
      else walk.statement(node.children[0]);
      break;
    case "function_declaration":
    case "generator_function_declaration":
    case "function_signature":
      declareNamedFunction(walk, node, namingOf(node));
      break;
    case "class_declaration":
    case "abstract_class_declaration":
      declareClass(walk, node, declareNamed, namingOf(node));
      break;
    case "interface_declaration":
      declareInterface(walk, node, namingOf(node));
      break;
    case "type_alias_declaration":
      declareTypeAlias(walk, node, namingOf(node));
      break;
    case "enum_declaration":
      declareEnum(walk, node, namingOf(node));
      break;
    case "internal_module":
    case "module":
      declareNamespace(walk, node);
      break;
    case "type_annotation":
    case "type_arguments":
      walk.type(node);
      break;
    default:
      walk.expression(node);
  }
}

export function visitStatements(walk: Walk, list: SyntaxNode | undefined): void {
  if (!list) return;
  if (walk.dialect === "javascript") {
    walk.block = { ...walk.block, prototypes: findPrototypes(list.children) };
    if (!walk.block.scope) for (const part of list.parts) visitDocDeclarations(walk, part);
  }
  for (const statement of list.children) walk.statement(statement);
}

export function declareGlobals(walk: Walk, node: SyntaxNode, body: SyntaxNode | undefined): void {
  const namespace = walk.facts.declare({ kind: "namespace", name: GLOBAL_NAMESPACE, node, parent: walk.facts.file });
  visitNamespaceBody(walk, namespace, body, { ambient: true });
}

function namingOf(node: SyntaxNode): Naming {
  const nameNode = node.field("name");
  return { name: nameNode ? keyOf(nameNode).text : "default", node: wholeStatement(node), nameNode };
}

function visitIf(walk: Walk, node: SyntaxNode): void {
  const { whenTrue, whenFalse } = visitCondition(walk, node.field("condition"));
  const consequence = node.field("consequence");
  assuming(walk, whenTrue, () => walk.statement(consequence));
  assuming(walk, whenFalse, () => walk.statement(node.field("alternative")));
  if (exits(consequence)) narrow(walk, whenFalse);
}

function visitForEach(walk: Walk, node: SyntaxNode): void {
  const collection = walk.expression(node.field("right"));
  const element = node.has("of") ? elementOf(collection) : STRING;
  if (node.field("kind")) {
    visitBinding(walk, node.field("left"), node.has("await") ? awaited(element) : element, node.field("body"));
  } else {
    walk.expression(node.field("left"));
    walk.statement(node.field("body"));
  }
}

function visitBinding(walk: Walk, pattern: SyntaxNode | undefined, value: Expression, body?: SyntaxNode): void {
  inBlock(walk, () => {
    visitPattern(walk, pattern, value, (name, part) => walk.facts.variable(name.text, { value: part }));
    walk.statement(body);
  });
}

/** `import a = b.c`. */
function visitImportAlias(walk: Walk, node: SyntaxNode): void {
  const [name, target] = node.children;
  const reach = isExported(walk, wholeStatement(node)) ? "both" : "inside";
  if (name) walk.facts.alias(name.text, walk.type(target), reach);
}

function visitExport(walk: Walk, node: SyntaxNode): void {
  const declaration = node.field("declaration");
  const value = node.field("value") ?? (node.has("=") ? node.children[0] : undefined);
  const wrapped = wrappedBy(walk, value && unwrapped(value));
  if (declaration) walk.statement(declaration);
  else if (!value) visitExportList(walk, node);
  else if (node.has("=")) exportWhole(walk, value, node);
  else if (dottedNames(unwrapped(value))) walk.facts.alias("default", walk.expression(value), "outside");
  else if (wrapped?.type === "identifier") {
    walk.expression(value);
    walk.facts.alias("default", walk.facts.silentName(wrapped), "outside");
  } else declareValue(walk, { name: "default", node, nameNode: node.child("default") }, value);
}

/** `namespace a.b {}` is `b` exported from `a`. */
function declareNamespace(walk: Walk, node: SyntaxNode): void {
  const { facts } = walk;
  const naming = namingOf(node);
  const body = node.field("body");
  const [name = naming.name, ...inner] = dottedNames(naming.nameNode) ?? [];
  const spec = { ...naming, kind: "module", body, open: true } as const;
  // `declare module "m"` describes another module, and binds no name.
  const isNamed = naming.nameNode?.type !== "string";
  let namespace = isNamed ? declareNamed(walk, { ...spec, name }) : declareUnbound(walk, spec);
  for (const part of inner) namespace = facts.declare({ ...spec, name: part, parent: namespace });
  const ambient = walk.block.ambient || node.parent?.type === "ambient_declaration";
  visitNamespaceBody(walk, namespace, body, { ambient });
}

function visitNamespaceBody(walk: Walk, namespace: Declaration, body: SyntaxNode | undefined, block: Block): void {
  walk.facts.within(namespace, () => withBlock(walk, block, () => visitStatements(walk, body)));
}
