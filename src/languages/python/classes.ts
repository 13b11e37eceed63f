/** Declares classes. */
import { member, self, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Supertype } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { bindDefinition, declareDefinition, visitDecorators } from "./definitions.ts";
import { itemMethod } from "./protocols.ts";
import { declareTypeParameters, visitType } from "./types.ts";
import { dottedWords, Frame, inFrame, originOf, type Walk } from "./walk.ts";

const ENUM_BASE = /^enum\.(?:Int|Str|Repr)?(?:Enum|Flag)$/;
const MARKER_BASE = /^typing\.(?:Generic|Protocol)$/;

export function visitClass(walk: Walk, node: SyntaxNode): void {
  const name = node.field("name")?.text;
  if (!name) return;
  const bases = node.field("superclasses")?.children ?? [];
  const originOfBase = (base: SyntaxNode): string => originOf(walk, dottedWords(base.field("value") ?? base));
  const origins = bases.filter((base) => base.type !== "keyword_argument").map(originOfBase);
  const isEnum = origins.some((origin) => ENUM_BASE.test(origin));
  const kind = isEnum ? "enum" : origins.includes("typing.Protocol") ? "interface" : "class";
  const declaration = declareDefinition(walk, node, { kind, name });
  walk.facts.within(declaration, () => {
    visitDecorators(walk, node);
    declareTypeParameters(walk, node.field("type_parameters"));
    // `Generic[K, V]` fixes the order of the type parameters, wherever it stands.
    const markers = bases.filter((base) => MARKER_BASE.test(originOfBase(base)));
    for (const marker of markers) visitType(walk, marker);
    const supertypes = bases.flatMap((base) => (markers.includes(base) ? [] : visitBase(walk, base, name)));
    if (supertypes.length > 0) declaration.supertypes = supertypes;
    for (const hook of walk.hooks) hook.beforeClassBody?.(walk, declaration, bases);
    const frame = new Frame("class", declaration);
    frame.boundInBody = namesBoundIn(node.field("body"));
    inFrame(walk, frame, () => walk.statement(node.field("body")));
    if (origins.includes("typing.NamedTuple")) declareItems(walk, node, frame);
  });
  bindDefinition(walk, declaration);
}

function visitBase(walk: Walk, base: SyntaxNode, className: string): Supertype[] {
  // In `class Shop(Shop)` the base is the one that was imported.
  const imported = base.text === className ? walk.frame.imported.get(className) : undefined;
  const type = imported ?? visitType(walk, base);
  return type === UNKNOWN || base.text === "object" ? [] : [{ relation: "inherits", type }];
}

function namesBoundIn(body: SyntaxNode | undefined): Set<string> {
  const names = new Set<string>();
  for (const statement of body?.children ?? []) {
    const name = (statement.field("definition") ?? statement).field("name") ?? statement.children[0]?.field("left");
    if (name) names.add(name.text);
  }
  return names;
}

/** Lets a named tuple be unpacked. */
function declareItems({ facts }: Walk, node: SyntaxNode, { owner, members }: Frame): void {
  const fields = [...members.values()].filter(({ kind }) => kind === "field");
  for (const [index, { name }] of fields.entries()) {
    facts.declare({ kind: "method", name: itemMethod(index), node, hidden: true }).value = member(self(owner), name);
  }
}
