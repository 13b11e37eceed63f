/** Declares an `impl` block as an extension of its type. */
import { generic, UNKNOWN } from "../../syntax/facts/expressions.ts";
import { DEREF_MEMBER } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { extentOf, isInactive, isMacroWrapper } from "./attributes.ts";
import { visitExpression } from "./expressions.ts";
import { ownTypeName, wordOf } from "./paths.ts";
import { visitType, visitTypeParameters } from "./types.ts";
import type { Walk } from "./walk.ts";

/** For traits of the library, the associated type that it declares as their type argument. */
const TRAIT_RESULTS = new Map([
  ["Iterator", "Item"],
  ["IntoIterator", "Item"],
  ["Stream", "Item"],
  ["Future", "Output"],
]);

export function visitImpl(walk: Walk, node: SyntaxNode): void {
  const { facts } = walk;
  const [target, trait] = [node.field("type"), node.field("trait")];
  if (!target || node.has("!")) return;
  const extension = facts.declare({
    kind: "extension",
    name: extensionName(node, target),
    inactive: isInactive(node),
    ...extentOf(node),
  });
  facts.within(extension, () => {
    extension.typeParameters = visitTypeParameters(facts, node);
    extension.type = visitType(facts, target);
    const items = node.field("body")?.children ?? [];
    for (const item of items) if (item.type === "type_item") walk.visitItem(item);
    for (const item of items) if (item.type !== "type_item" && !walk.visitItem(item)) visitExpression(walk, item);
    if (!trait) return;
    const result = facts.localNamed(ownTypeName(TRAIT_RESULTS.get(simpleName(trait)) ?? ""), "type");
    extension.supertypes = [{ relation: "implements", type: generic(visitType(facts, trait), result ? [result] : []) }];
    if (simpleName(trait) === "Deref") {
      const pointee = facts.localNamed(ownTypeName("Target"), "type") ?? UNKNOWN;
      facts.declare({ kind: "field", name: DEREF_MEMBER, hidden: true, node }).type = pointee;
    }
  });
}

/** `[From<Error>]` for an item of `impl std::convert::From<io::Error> for …`. */
export function traitTag(item: SyntaxNode): string | undefined {
  const block = item.parent?.parent;
  if (block && isMacroWrapper(block)) return traitTag(block);
  const trait = block?.field("trait");
  const args = trait?.field("type_arguments")?.children.filter(({ type }) => type !== "lifetime") ?? [];
  return trait && `[${simpleName(trait)}${args.length > 0 ? `<${args.map(simpleName).join(",")}>` : ""}]`;
}

/**
 * An `impl` for `&T` or `Pin<P>` only forwards, and a call on such a value goes straight to what it points at.
 * So these take a name that no type has.
 */
function extensionName(impl: SyntaxNode, target: SyntaxNode): string {
  const name = simpleName(target);
  const trait = impl.field("trait");
  if (name === "Pin" && trait && simpleName(trait) !== "Deref") return "&Pin";
  const isParameter = impl.field("type_parameters")?.children.some((node) => node.field("name")?.text === name);
  if (!isParameter) return name;
  return target.type === "type_identifier" ? "*" : `&${name}`;
}

function simpleName(type: SyntaxNode): string {
  if (type.type === "array_type") return "slice";
  if (type.type === "pointer_type") return "pointer";
  if (type.type === "tuple_type" || type.type === "unit_type") return "tuple";
  const inner = type.field("name") ?? type.field("type") ?? type.field("trait") ?? type.children[0];
  return inner ? simpleName(inner) : wordOf(type).text;
}
