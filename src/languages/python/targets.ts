/** Binds the targets of assignments, loops and patterns: to locals, module variables or fields, as the place decides. */
import {
  type Expression,
  first,
  instance,
  member,
  NULL,
  self,
  superOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import { holding, mayAlsoHold } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { containerOf, elementOf, LIST, unpacked } from "./protocols.ts";
import { dottedWords, type Frame, type Walk } from "./walk.ts";

export interface Binding {
  readonly value: Expression;
  readonly type?: Expression;
  /** The assignment, if it is one. What a loop or `with` binds in a module is no symbol. */
  readonly statement?: SyntaxNode;
}

type BindName = (walk: Walk, name: SyntaxNode, binding: Binding) => void;

const SEQUENCES = new Set(["pattern_list", "tuple_pattern", "list_pattern", "tuple", "list", "expression_list"]);
const SPLATS = new Set(["list_splat_pattern", "list_splat"]);

export function bindTarget(walk: Walk, target: SyntaxNode | undefined, binding: Binding, bind = bindName): void {
  if (!target) return;
  const { value, statement } = binding;
  if (target.type === "identifier") bind(walk, target, binding);
  else if (target.type === "attribute") bindAttribute(walk, target, binding);
  else if (target.type === "as_pattern_target" || isParenthesized(target)) {
    bindTarget(walk, target.children[0], binding, bind);
  } else if (SEQUENCES.has(target.type)) {
    let afterSplat = false;
    for (const [index, part] of target.children.entries()) {
      if (SPLATS.has(part.type)) {
        afterSplat = true;
        bindTarget(walk, part.children[0], { value: containerOf(LIST, elementOf(value)), statement }, bind);
      } else {
        bindTarget(walk, part, { value: afterSplat ? UNKNOWN : unpacked(value, index), statement }, bind);
      }
    }
  } else walk.expression(target);
}

/** For the variables of a comprehension or lambda, which are local wherever it stands. */
export const bindLocal: BindName = ({ facts, frame }, name, { value }) => {
  frame.flow.set(name.text, facts.variable(name.text, { value }));
};

const bindName: BindName = (walk, name, binding) => {
  const { frame, module } = walk;
  if (frame.kind === "class") declareField(walk, name, binding);
  else if (frame === module) declareVariable(walk, name, binding);
  else if (frame.globals.has(name.text)) {
    addValue(module.members.get(name.text), binding.value);
    walk.facts.name(name);
  } else assignLocal(walk, name, binding);
};

function assignLocal({ facts, frame }: Walk, { text: name }: SyntaxNode, { value, type }: Binding): void {
  // The fallback of an optional import says nothing of what the name is for.
  if (value === NULL && frame.imported.has(name)) return;
  if (type) frame.annotations.set(name, type);
  const annotation = frame.annotations.get(name);
  // A loop may bring this value back to where the name was only set to `None`.
  const previous = frame.flow.get(name);
  if (previous?.value === NULL) previous.value = value;
  frame.flow.set(name, facts.variable(name, { value: annotation ? narrowed(annotation, value) : value }));
}

/** An assigned value is more exact than the annotation, except that it often lacks the type arguments. */
function narrowed(annotation: Expression, value: Expression): Expression {
  const declared = instance(annotation);
  return annotation.kind === "generic" || value === NULL ? declared : first(holding(value), declared);
}

function declareVariable(walk: Walk, name: SyntaxNode, binding: Binding): void {
  const { frame } = walk;
  const earlier = frame.members.get(name.text);
  if (frame.imported.has(name.text) || (earlier && earlier.kind !== "variable")) return;
  if (!earlier) {
    declareMember(walk, frame, "variable", name, binding);
    return;
  }
  addValue(earlier, binding.value);
  frame.flow.set(name.text, holding(earlier.type ? narrowed(earlier.type, binding.value) : binding.value));
}

function declareField(walk: Walk, name: SyntaxNode, binding: Binding): void {
  const { frame } = walk;
  const earlier = frame.members.get(name.text);
  if (earlier) addValue(earlier, binding.value);
  else if (frame.owner.kind !== "enum") declareMember(walk, frame, "field", name, binding);
  else declareMember(walk, frame, "field", name, { ...binding, value: self(frame.owner) });
}

function bindAttribute(walk: Walk, target: SyntaxNode, binding: Binding): void {
  const { receiver, flow } = walk.frame;
  const name = target.field("attribute");
  if (name && receiver && target.field("object")?.text === receiver.name) {
    const { classFrame } = receiver;
    const earlier = classFrame.members.get(name.text);
    if (!earlier && !classFrame.boundInBody?.has(name.text)) {
      const field = declareMember(walk, classFrame, "field", name, binding);
      // A base class may know better what the attribute holds.
      if (!field.type && classFrame.owner.supertypes) {
        field.value = first(field.value ? holding(field.value) : UNKNOWN, member(superOf(classFrame.owner), name.text));
      }
      return;
    }
    if (earlier?.kind === "field") earlier.type ??= binding.type;
    addValue(earlier, binding.value);
  }
  walk.expression(target);
  if (dottedWords(target)) flow.set(target.text, undefined);
}

function declareMember(
  { facts }: Walk,
  frame: Frame,
  kind: "field" | "variable",
  name: SyntaxNode,
  { value, type, statement }: Binding,
): Declaration {
  const declaration = facts.declare({
    kind,
    name: name.text,
    parent: frame.owner,
    node: statement ?? name,
    nameNode: name,
    hidden: !statement || undefined,
  });
  declaration.type = type;
  addValue(declaration, value);
  // An attribute of an instance is more likely to be given other functions.
  if (statement && name.parent?.type === "assignment") declaration.forwards = true;
  frame.members.set(name.text, declaration);
  return declaration;
}

/** Without an annotation, a variable or field may hold whatever is assigned to it anywhere. */
function addValue(declaration: Declaration | undefined, value: Expression): void {
  const holdsData = declaration?.kind === "variable" || declaration?.kind === "field";
  if (!holdsData) return;
  if (declaration.forwards) declaration.forwards = false;
  if (!declaration.type) mayAlsoHold(declaration, value);
}

function isParenthesized(target: SyntaxNode): boolean {
  const single = target.type === "tuple_pattern" && target.children.length === 1 && !target.has(",");
  return single || target.type === "parenthesized_expression";
}
