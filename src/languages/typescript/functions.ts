/** Functions of every form: their parameters, bodies, results and overload signatures. */
import {
  call,
  declared,
  type Expression,
  first,
  instance,
  intersection,
  type Parameter,
  parameterOf,
  signature,
  type TypeParameter,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { DeclarationSpec } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { type DocTypes, docTypes } from "./jsdoc.ts";
import { keyedBy, keysOfType } from "./keys.ts";
import { argumentsOf, isFunction } from "./nodes.ts";
import { visitPattern } from "./patterns.ts";
import { type Declare, declareNamed, declareUnbound } from "./symbols.ts";
import { awaited, elementOf, oneOf, promiseOf } from "./values.ts";
import { type Frame, inBlock, type Walk, withFrame } from "./walk.ts";

export interface FunctionContext {
  /** A value of the function type that the context asks for. */
  readonly expected?: Expression;
  /** The value of `this`. An arrow function keeps the one around it. */
  readonly receiver?: Expression;
}

type Shape = Pick<Declaration, "typeParameters" | "type" | "value"> & { readonly parameters: Parameter[] };

const PARAMETER_PROPERTY_MARKS = ["accessibility_modifier", "readonly", "override_modifier"];

/** Declares the function `node` under the name and extent in `spec`, and visits it. */
export function declareFunction(
  walk: Walk,
  node: SyntaxNode,
  declare: Declare,
  spec: DeclarationSpec,
  context: FunctionContext = {},
): Declaration {
  const body = node.field("body");
  const earlier = overloadsBefore(walk, spec);
  const firstNode = earlier?.firstNode ?? spec.firstNode ?? spec.node;
  const declaration = declare(walk, { ...spec, firstNode, body, bodiless: !body });
  // The last of a run, which is the implementation if there is one, is the symbol.
  for (const overload of earlier?.signatures ?? [])
    Object.assign(overload, { hidden: true, standsFor: declaration, storedAs: undefined });

  walk.facts.within(declaration, () => {
    const ownName = isFunction(node) ? node.field("name") : undefined;
    if (ownName) walk.facts.bind(ownName.text, declared(declaration));
    Object.assign(declaration, visitFunction(walk, node, context, spec.firstNode ?? spec.node));
  });
  // A local name, or a member of an object type, leads to one declaration, which must then bring all the overloads.
  if (earlier && declaration.local)
    declaration.storedAs = intersection([...earlier.signatures, ...(body ? [] : [declaration])].map(signatureOf));
  walk.overloads = body ? undefined : { firstNode, signatures: [...(earlier?.signatures ?? []), declaration] };
  return declaration;
}

/** A function expression, or a function type. Only one that has a name is a symbol. */
export function visitLambda(walk: Walk, node: SyntaxNode, context: FunctionContext = {}): Expression {
  const naming = walk.wrappedFunctions.get(node);
  if (naming) return declared(declareFunction(walk, node, declareNamed, { ...naming, kind: "function" }, context));
  const nameNode = node.field("name");
  if (nameNode?.type === "identifier") {
    const spec = { kind: "function", name: nameNode.text, node, nameNode } as const;
    return declared(declareFunction(walk, node, declareUnbound, spec, context));
  }
  return signature(visitFunction(walk, node, context, node));
}

export function visitTypeParameters(walk: Walk, owner: SyntaxNode): TypeParameter[] | undefined {
  const nodes = owner.field("type_parameters")?.childrenOfType("type_parameter");
  const parameters = nodes?.map((node) => [node, walk.facts.typeParameter(node.field("name")?.text ?? "")] as const);
  return parameters?.map(([node, parameter]) => {
    const [constraint, fallback] = [node.field("constraint"), node.field("value")];
    if (constraint) parameter.bounds = [walk.type(constraint)];
    if (fallback) parameter.default = walk.type(fallback);
    return parameter;
  });
}

/** `marked` is the node of the declaration, where the decorators stand in another. */
export function visitDecorators(walk: Walk, decorated: SyntaxNode, marked = decorated): void {
  for (const part of decorated.children) if (part.type === "decorator") visitDecorator(walk, part, marked);
}

export function visitDecorator(walk: Walk, decorator: SyntaxNode, marked: SyntaxNode): void {
  const [node] = decorator.children;
  const value = walk.expression(node);
  const call = node?.type === "call_expression" ? node : undefined;
  const type = value.kind === "call" ? value.callee : value;
  walk.facts.annotate(marked, { name: call?.field("function") ?? node, type, args: call && argumentsOf(call) });
  if (call) for (const hook of walk.hooks) hook.afterDecorator?.(walk, call, type);
  // A bare decorator is itself called, with arguments that the source does not show.
  else if (value.kind === "name" || value.kind === "member")
    walk.facts.call(value, decorator, [], () => UNKNOWN, { spread: true });
}

function signatureOf({ typeParameters, parameters = [], type }: Declaration): Expression {
  return signature({ typeParameters, parameters, type });
}

function overloadsBefore(walk: Walk, spec: DeclarationSpec): Walk["overloads"] {
  const last = walk.overloads?.signatures.at(-1);
  const continues =
    last?.name === spec.name &&
    last.parent === walk.facts.current &&
    (spec.kind === "function" || last.static === spec.static);
  return continues && !last.accessor ? walk.overloads : undefined;
}

function visitFunction(walk: Walk, node: SyntaxNode, context: FunctionContext, documented: SyntaxNode): Shape {
  return inBlock(walk, () => {
    const doc = docTypes(walk, documented);
    const expected = doc?.type ? instance(doc.type) : (context.expected ?? UNKNOWN);
    const typeParameters = visitTypeParameters(walk, node) ?? doc?.typeParameters;
    let receiver = context.receiver ?? (node.type === "arrow_function" ? walk.frame.receiver : UNKNOWN);
    const parameters: Parameter[] = [];
    const { keyed } = walk;
    for (const parameter of node.field("parameters")?.children ?? node.fields("parameter")) {
      if (parameter.field("pattern")?.type === "this") receiver = instance(walk.type(parameter.field("type")));
      else parameters.push(...visitParameter(walk, parameter, parameters.length, expected, doc));
      if (parameters.length === 1) walk.keyed = keyedBy(parameters[0], typeParameters) ?? keyed;
    }
    const returnType = node.field("return_type") ?? node.field("type");
    const type = returnType ? walk.type(returnType) : doc?.result;
    walk.keyed = keyed;
    const body = node.field("body");
    if (!body) return { typeParameters, parameters, type };

    const promised = type ? instance(type) : expected === UNKNOWN ? UNKNOWN : call(expected);
    const expectedResult = node.has("async") ? awaited(promised) : promised;
    const frame: Frame = { receiver, scope: walk.block.scope, expectedResult, results: [] };
    withFrame(walk, frame, () => {
      if (body.type === "statement_block") walk.statement(body);
      else frame.results.push(walk.expression(body, expectedResult));
    });
    return { typeParameters, parameters, type, value: type ? undefined : resultOf(node, frame) };
  });
}

function resultOf(node: SyntaxNode, frame: Frame): Expression | undefined {
  if (node.has("*")) return undefined;
  const result = oneOf(frame.results);
  if (node.has("async")) return promiseOf(awaited(result));
  return result === UNKNOWN ? undefined : result;
}

function visitParameter(
  walk: Walk,
  node: SyntaxNode,
  index: number,
  callee: Expression,
  doc: DocTypes | undefined,
): Parameter[] {
  const { facts } = walk;
  visitDecorators(walk, node);
  const pattern = node.field("pattern") ?? node.field("left") ?? node;
  const variadic = pattern.type === "rest_pattern";
  const nameNode = variadic ? pattern.children[0] : pattern;
  const name = nameNode?.type === "identifier" ? nameNode.text : "";
  const annotation = node.field("type");
  const documented = name ? doc?.parameters.find((tag) => tag.name === name) : doc?.parameters[index];
  const type = annotation ? walk.type(annotation) : documented?.type;
  const defaultNode = node.field("value") ?? node.field("right");
  const fallback = oneOf([walk.expression(defaultNode, type && instance(type))]);
  const value = type ? undefined : first(variadic ? UNKNOWN : parameterOf(callee, index), fallback);

  if (name) facts.variable(name, { type, value });
  else
    visitPattern(walk, pattern, value ?? instance(type ?? UNKNOWN), (part, known) =>
      facts.variable(part.text, { value: known }),
    );

  if (name && PARAMETER_PROPERTY_MARKS.some((mark) => node.has(mark))) {
    const field = facts.declare({ kind: "field", name, node, nameNode, parent: facts.current.parent });
    Object.assign(field, { type, value });
  }
  if (variadic && type?.kind === "tuple" && annotation?.children[0]?.children.every(isRequiredElement))
    return type.parts.map((part) => ({ name, type: part }));
  if (variadic) return [{ name, variadic, type: type && argumentType(type) }];
  const optional = node.type === "optional_parameter" || defaultNode !== undefined;
  return [{ name, type, optional, keys: index === 0 ? keysOfType(annotation?.children[0]) : undefined }];
}

function isRequiredElement({ text, type }: SyntaxNode): boolean {
  return !type.startsWith("optional_") && !text.startsWith("...");
}

function argumentType(list: Expression): Expression | undefined {
  const isArray = list.kind === "generic" && list.base.kind === "global";
  return isArray ? list.args[0] : typeOf(elementOf(instance(list)));
}
