/** Works out where a declaration belongs, and what all declarations have in common. */
import { isCallableKind } from "../../graph/model.ts";
import { declared, type Expression, member, type TypeParameter } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { DeclarationSpec } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { type Path, readPath, readType, wordOf } from "./types.ts";
import type { Walker } from "./walker.ts";

/** Takes in any `template <...>` or `extern "C"` before the declaration. */
export function declare(walker: Walker, spec: DeclarationSpec): Declaration {
  let node = spec.node;
  while (node.parent && /^(?:template_declaration|linkage_specification|friend_declaration)$/.test(node.parent.type)) {
    node = node.parent;
  }
  const owner = spec.parent ?? walker.facts.current;
  return walker.facts.declare({
    local: isCallableKind(owner.kind) || undefined,
    ...spec,
    node,
    inactive: spec.inactive ?? walker.notes.isInactive((spec.nameNode ?? node).line),
    fileLocal: spec.fileLocal || (isNamespace(owner) && isInAnonymousNamespace(node)) || undefined,
  });
}

export function isNamespace({ kind }: Declaration): boolean {
  return kind === "file" || kind === "namespace";
}

export function enclosingNamespace(declaration: Declaration): Declaration {
  return isNamespace(declaration) || !declaration.parent ? declaration : enclosingNamespace(declaration.parent);
}

/** Visits a definition such as `A::f` in an extension of `A`. Any other is visited where it stands. */
export function withinOwner(walker: Walker, node: SyntaxNode, path: Path, visit: () => void): void {
  const { facts } = walker;
  const segments = path.segments.slice(0, -1);
  const owner = segments.at(-1);
  if (!owner) {
    visit();
    return;
  }
  const outer = segments.slice(0, -1);
  // Ids leave namespaces out, and by custom only classes are capitalised.
  const classes = outer.map((segment) => wordOf(segment).text).filter((name) => /^[A-Z][a-z]/.test(name));
  const qualifier = classes.join(".") || undefined;
  const extension = facts.declare({ kind: "extension", name: wordOf(owner).text, node, qualifier });
  extension.type = readPath(walker, { ...path, segments }, "type");
  openQualifiers(walker, extension, outer);
  facts.within(extension, visit);
}

/** What is defined as `a::B::c` sees the names in `a::B` and in `a`. */
export function openQualifiers({ facts }: Walker, declaration: Declaration, qualifiers: readonly SyntaxNode[]): void {
  const scopes: Expression[] = [];
  for (const word of qualifiers.map(wordOf)) {
    scopes.unshift(scopes[0] ? member(scopes[0], word.text, "type") : facts.silentName(word, "type"));
  }
  for (const scope of scopes) facts.wildcard(scope, "inside", declaration);
}

/** Binds the parameters of the `template <...>` that a declaration directly follows. */
export function readTemplateParameters(walker: Walker, template: SyntaxNode): TypeParameter[] {
  const { facts } = walker;
  return (template.field("parameters")?.children ?? []).map((node) => {
    const own = node.type === "template_template_parameter_declaration" ? node.children.at(-1) : node;
    const isValue = own?.field("type") !== undefined;
    const name = isValue ? own?.field("declarator") : (own?.field("name") ?? own?.child("type_identifier"));
    const parameter = facts.typeParameter(name?.text.replace(/^\W+/, "") ?? "");
    const fallback = own?.field("default_type");
    if (fallback) parameter.default = readType(walker, fallback);
    return parameter;
  });
}

/** Makes a declaration known in a second place, as an enumerator is outside its enum. */
export function declareStandIn(walker: Walker, original: Declaration, node: SyntaxNode, parent: Declaration): void {
  if (isCallableKind(parent.kind)) {
    walker.facts.bind(original.name, declared(original));
    return;
  }
  const standIn = declare(walker, { kind: original.kind, name: original.name, node, parent, hidden: true });
  standIn.standsFor = original;
  standIn.type = original.type;
}

function isInAnonymousNamespace({ parent }: SyntaxNode): boolean {
  if (!parent) return false;
  return (parent.type === "namespace_definition" && !parent.field("name")) || isInAnonymousNamespace(parent);
}
