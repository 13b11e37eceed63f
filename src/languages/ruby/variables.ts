/** Reads and assigns locals, instance variables and constants. */
import { type Expression, first, global, item, member, NULL, UNKNOWN } from "../../syntax/facts/expressions.ts";
import { holding, mayAlsoHold } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { memberKey, membersOf, type Side, selfOn, type Walk } from "./walk.ts";

export function visitConstant(walk: Walk, node: SyntaxNode): Expression {
  const { facts } = walk;
  if (node.type === "constant") return facts.name(node, "data");
  const name = node.field("name");
  const scope = node.field("scope");
  return name ? facts.member(scope ? walk.visit(scope) : global(""), name, "data") : UNKNOWN;
}

/** `@name` or `@@name` */
export function visitField(walk: Walk, node: SyntaxNode): Expression {
  const holder = holderOf(walk, node);
  if (holder === UNKNOWN) return walk.place.flow.get(node.text) ?? UNKNOWN;
  // One that nothing here assigns is unknown, rather than a member of some superclass outside the repository.
  const field = first(walk.facts.member(holder, node, "data"), NULL);
  return walk.place.flow.get(`self.${node.text}`) ?? field;
}

export function assign(walk: Walk, target: SyntaxNode | undefined, value: Expression, statement: SyntaxNode): void {
  if (!target) return;
  switch (target.type) {
    case "identifier":
      walk.facts.accountFor(target);
      walk.place.flow.set(target.text, holding(value));
      return;
    case "instance_variable":
    case "class_variable":
      assignField(walk, target, value, statement);
      return;
    case "constant":
      declareData(walk, target, "static", value, statement);
      return;
    case "left_assignment_list":
    case "destructured_left_assignment":
    case "destructured_parameter":
      for (const [index, part] of target.children.entries()) assign(walk, part, item(value, index), statement);
      return;
    case "rest_assignment":
    case "splat_parameter":
      assign(walk, target.children[0], UNKNOWN, statement);
      return;
    case "call":
      assignAttribute(walk, target);
      return;
    default:
      walk.visit(target.field("scope") ?? target);
  }
}

/** The value of the instance variable behind `attr_reader`. */
export function fieldValue({ place }: Walk, name: string): Expression {
  return first(
    member(selfOn(place.owner, place.defines === "static" ? "static" : "instance"), `@${name}`, "data"),
    NULL,
  );
}

function assignField(walk: Walk, target: SyntaxNode, value: Expression, statement: SyntaxNode): void {
  const { owner, side, flow, method } = walk.place;
  if (!owner) {
    flow.set(target.text, holding(value));
    return;
  }
  declareData(walk, target, target.type === "class_variable" ? "static" : side, value, statement);
  // For the rest of this method it holds this value, whatever other methods assign.
  const isReplaced = statement.type === "assignment" && value !== NULL;
  if (method) flow.set(`self.${target.text}`, isReplaced ? holding(value) : undefined);
}

function assignAttribute(walk: Walk, target: SyntaxNode): void {
  const receiver = walk.visit(target.field("receiver"));
  const name = target.field("method");
  if (!name) return;
  const setter = walk.facts.member(receiver, { text: `${name.text}=`, line: name.line }, "function");
  walk.facts.call(setter, name, [target], () => UNKNOWN);
}

function holderOf({ place }: Walk, node: SyntaxNode): Expression {
  return selfOn(place.owner, node.type === "class_variable" ? "static" : place.side);
}

/** The first assignment declares; each adds to what it may hold. */
function declareData(walk: Walk, name: SyntaxNode, side: Side, value: Expression, statement: SyntaxNode): void {
  const { facts } = walk;
  const parent = walk.place.owner ?? facts.file;
  const declared = membersOf(walk, parent);
  const key = memberKey(side, name.text);
  let declaration = declared.get(key);
  if (!declaration) {
    declaration = facts.declare({
      kind: name.type === "constant" ? "variable" : "field",
      name: name.text,
      static: side === "static" || undefined,
      parent,
      node: statement,
      nameNode: name,
    });
    declared.set(key, declaration);
  } else if (name.type !== "constant") visitField(walk, name);
  mayAlsoHold(declaration, value);
}
