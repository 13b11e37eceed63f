/** Declarations by `const`, `let` and `var`, and the functions and classes that they give a name to. */
import { call, type Expression, first, instance, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { declareClass } from "./classes.ts";
import { exportIfShared } from "./commonjs.ts";
import { declareFunction } from "./functions.ts";
import { bindAlias, isRequired } from "./imports.ts";
import { docTypes } from "./jsdoc.ts";
import { argumentsOf, calledName, dottedNames, isFunction, unwrapped, wholeStatement, wrapsCode } from "./nodes.ts";
import { visitPattern } from "./patterns.ts";
import { declareConstructorFunction } from "./prototypes.ts";
import { declareNamed, isExported } from "./symbols.ts";
import { oneOf } from "./values.ts";
import { type Naming, type Walk, withBlock } from "./walk.ts";

export function visitVariables(walk: Walk, node: SyntaxNode): void {
  const declarators = node.childrenOfType("variable_declarator");
  const statement = wholeStatement(node);
  const { block } = walk;
  const scope = node.has("var") && block.scope ? (walk.frame.scope ?? block.scope) : block.scope;
  const ambient = !scope && isExported(walk, statement);
  withBlock(walk, { ...block, scope, ambient }, () => {
    for (const declarator of declarators) {
      visitDeclarator(walk, declarator, declarators.length === 1 ? statement : declarator);
    }
  });
}

/** A named function, which is a class if its block gives it a prototype. */
export function declareNamedFunction(walk: Walk, code: SyntaxNode, naming: Naming, expected = UNKNOWN): Declaration {
  return (
    declareConstructorFunction(walk, code, naming) ??
    declareFunction(walk, code, declareNamed, { ...naming, kind: "function" }, { expected })
  );
}

/** Declares a symbol for a value at the top level, as whatever kind the value makes it. */
export function declareValue(walk: Walk, naming: Naming, value: SyntaxNode | undefined, annotation?: SyntaxNode): void {
  const code = value && unwrapped(value);
  const wrapped = wrappedFunction(walk, code);
  if (code?.type === "class") declareClass(walk, code, declareNamed, naming);
  else if (value && code && isFunction(code)) declareStoredFunction(walk, code, naming, annotation ?? castOf(value));
  else if (wrapped) {
    const ownName = naming.name === "default" ? wrapped.field("name") : undefined;
    walk.wrappedFunctions.set(wrapped, ownName ? { ...naming, name: ownName.text, nameNode: ownName } : naming);
    walk.expression(value, instance(walk.type(annotation)));
  } else {
    const body = code?.type === "object" || code?.type === "array" ? code : undefined;
    const variable = declareNamed(walk, { ...naming, kind: "variable", body, wrapsCode: wrapsCode(code) });
    walk.facts.within(variable, () => Object.assign(variable, visitInitial(walk, naming.node, value, annotation)));
    if (code && value?.parent?.parent?.has("const")) noteForwarding(variable, code);
    exportIfShared(walk, variable, value);
  }
}

/** A constant set to `f` or to `f.bind(…)` is another name for that function. */
function noteForwarding(constant: Declaration, code: SyntaxNode): void {
  const { value } = constant;
  const callee = value?.kind === "call" && calledName(code) === "bind" ? value.callee : undefined;
  const bound = callee?.kind === "member" ? callee.of : undefined;
  if (value && bound) constant.value = first(value, bound);
  if (bound || dottedNames(code)) constant.forwards = true;
}

function visitDeclarator(walk: Walk, declarator: SyntaxNode, node: SyntaxNode): void {
  const [nameNode, annotation, value] = [declarator.field("name"), declarator.field("type"), declarator.field("value")];
  if (!nameNode) return;
  const { scope, ambient } = walk.block;
  const code = value && unwrapped(value);
  if (nameNode.type !== "identifier") visitDestructuring(walk, declarator, node);
  else if (isRequired(value) && !annotation && !ambient) bindAlias(walk, nameNode.text, walk.expression(value));
  else if (scope && !(code && (isFunction(code) || code.type === "class" || wrappedFunction(walk, code)))) {
    // Bound first, so that closures in the initial value see it.
    const variable = walk.facts.variable(nameNode.text, {}, scope);
    Object.assign(variable, visitInitial(walk, node, value, annotation));
  } else declareValue(walk, { name: nameNode.text, node, nameNode }, value, annotation);
}

/** A name taken from an object is another spelling of that member, unless it is exported or may be assigned to. */
function visitDestructuring(walk: Walk, declarator: SyntaxNode, node: SyntaxNode): void {
  const { scope, ambient } = walk.block;
  const valueNode = declarator.field("value");
  const { type, value = UNKNOWN } = visitInitial(walk, node, valueNode, declarator.field("type"));
  const isFixed = declarator.parent?.has("const") || isRequired(valueNode);
  visitPattern(walk, declarator.field("name"), type ? instance(type) : value, (nameNode, part) => {
    const name = nameNode.text;
    if (isFixed && !ambient && part.kind === "member") bindAlias(walk, name, part);
    else if (scope) walk.facts.variable(name, { value: part }, scope);
    else declareNamed(walk, { kind: "variable", name, node, nameNode, forwards: isFixed }).value = part;
  });
}

function visitInitial(
  walk: Walk,
  documented: SyntaxNode,
  valueNode: SyntaxNode | undefined,
  annotation: SyntaxNode | undefined,
): { type?: Expression; value?: Expression } {
  const type = annotation ? walk.type(annotation) : docTypes(walk, documented)?.type;
  const value = oneOf([walk.expression(valueNode, type && instance(type))]);
  return { type, value: type || value === UNKNOWN ? undefined : value };
}

/** Callers see the function through the type that it is stored as, when one is written. */
function declareStoredFunction(walk: Walk, code: SyntaxNode, naming: Naming, storedAs: SyntaxNode | undefined): void {
  const type = walk.type(storedAs);
  const expected = instance(type);
  const declaration = declareNamedFunction(walk, code, naming, expected);
  if (type !== UNKNOWN && storedAs?.parent?.type !== "satisfies_expression") declaration.storedAs = type;
  if (expected !== UNKNOWN && !declaration.type)
    declaration.value = first(call(expected), declaration.value ?? UNKNOWN);
}

/** What lies inside one or more wrappers, as in `memo(forwardRef(…))`. */
export function wrappedBy(walk: Walk, node: SyntaxNode | undefined): SyntaxNode | undefined {
  if (node?.type !== "call_expression") return undefined;
  const name = calledName(node);
  const inner = walk.hooks.some(({ wrappers }) => wrappers?.includes(name)) ? argumentsOf(node)[0] : undefined;
  return wrappedBy(walk, inner) ?? inner;
}

function wrappedFunction(walk: Walk, node: SyntaxNode | undefined): SyntaxNode | undefined {
  const inner = wrappedBy(walk, node);
  return inner && isFunction(inner) ? inner : undefined;
}

function castOf(value: SyntaxNode): SyntaxNode | undefined {
  return value.type === "as_expression" || value.type === "satisfies_expression" ? value.children[1] : undefined;
}
