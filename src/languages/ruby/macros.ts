/** Calls that are really declarations: `attr_reader`, `include`, `alias_method` and their kin in Rails. */
import { invoke, self, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitBlock } from "./blocks.ts";
import { declareMethod, insideMethod, mixIn, setResult } from "./definitions.ts";
import { associated, TO_MANY, TO_ONE } from "./models.ts";
import { typesAbove } from "./types.ts";
import { fieldValue } from "./variables.ts";
import { argumentsOf, literalName, memberKey, membersOf, optionOf, type Side, selfOn, type Walk } from "./walk.ts";

interface Macro {
  readonly walk: Walk;
  readonly call: SyntaxNode;
  readonly name: string;
  readonly owner: Declaration;
  /** Where a `def` in its place would go. */
  readonly side: Side;
}

interface Named {
  readonly node: SyntaxNode;
  readonly text: string;
}

const CALLBACK = /^(?:(?:prepend_|append_|skip_)?(?:before|after|around)_\w+|validate|helper_method)$/;

/** These give a class only macros, so no call that it cannot answer should be put down to them. */
const MACRO_LIBRARIES = new Set(["ActiveSupport::Concern", "Forwardable", "T::Sig", "T::Helpers"]);

const MACROS = new Map<string, (macro: Macro) => void>([
  ...["attr", "attr_reader", "attr_writer", "attr_accessor"].map((name) => [name, declareAttributes] as const),
  ...["include", "prepend", "extend"].map((name) => [name, mixInArguments] as const),
  ...[...TO_ONE, ...TO_MANY].map((name) => [name, declareAssociation] as const),
  ...["included", "prepended", "class_methods", "class_eval"].map((name) => [name, reopen] as const),
  ["module_function", ({ owner }) => mixIn(owner, self(owner), "static")],
  ["alias_method", ({ walk, call }) => visitAlias(walk, call, argumentsOf(call))],
  ["define_method", defineMethod],
  ["define_singleton_method", defineMethod],
  ["scope", defineMethod],
  ["delegate", delegate],
  ["def_delegators", delegate],
]);

/** Tells whether the call, which has no receiver, was one. */
export function visitMacro(walk: Walk, call: SyntaxNode, name: string): boolean {
  const { owner, method, defines } = walk.place;
  if (!owner || method || defines === "local") return false;
  const visit = MACROS.get(name);
  if (visit) visit({ walk, call, name, owner, side: defines });
  else if (CALLBACK.test(name)) referToMethods(walk, call, owner);
  return visit !== undefined;
}

/** An alias is no symbol: calls to it go to the method that it names. */
export function visitAlias(walk: Walk, node: SyntaxNode, [fresh, old]: readonly SyntaxNode[]): void {
  const { facts, place } = walk;
  const nameOf = (word: SyntaxNode | undefined): string | undefined =>
    literalName(word) ?? (node.type === "alias" ? word?.text : undefined);
  const [name, original] = [nameOf(fresh), nameOf(old)];
  if (!name || !original || !place.owner || place.defines === "local") return;
  const receiver = selfOn(place.owner, place.defines);
  const standsFor = membersOf(walk, place.owner).get(memberKey(place.defines, original));
  const alias = declareMethod(walk, name, place.defines, { node, hidden: standsFor && true });
  alias.standsFor = standsFor;
  alias.value = standsFor ? standsFor.value : invoke(receiver, original);
  if (!standsFor) facts.member(receiver, { text: original, line: node.line }, "function");
}

function declareAttributes({ walk, call, name: macro, side }: Macro): void {
  const type = typesAbove(walk, call).result;
  for (const { node, text } of namesIn(call)) {
    const extent = { node: call, nameNode: node };
    const reader = macro === "attr_writer" ? undefined : declareMethod(walk, text, side, extent);
    if (reader) Object.assign(reader, { type, value: fieldValue(walk, text) });
    if (macro === "attr_writer" || macro === "attr_accessor") declareMethod(walk, `${text}=`, side, extent);
  }
}

function mixInArguments({ walk, call, name, owner, side }: Macro): void {
  for (const argument of argumentsOf(call).toReversed()) {
    if (MACRO_LIBRARIES.has(argument.text)) continue;
    const module = argument.type === "self" ? self(owner) : walk.visit(argument);
    mixIn(owner, argument.type === "call" ? UNKNOWN : module, name === "extend" ? "static" : side, {
      prepended: (name === "prepend" && module !== UNKNOWN) || undefined,
    });
  }
}

function declareAssociation({ walk, call, name: macro, side }: Macro): void {
  for (const argument of argumentsOf(call)) walk.visit(argument);
  const [name] = namesIn(call);
  if (!name) return;
  const extent = { node: call, nameNode: name.node };
  const reader = declareMethod(walk, name.text, side, extent);
  reader.value = walk.facts.within(reader, () => associated(walk, call, name.text, macro));
  declareMethod(walk, `${name.text}=`, side, { ...extent, hidden: true }).standsFor = reader;
}

/** The block is more of the class body. */
function reopen({ walk, call, name, side }: Macro): void {
  const defines = name === "class_methods" ? "static" : side;
  for (const argument of argumentsOf(call)) walk.visit(argument);
  visitBlock(walk, call.field("block"), UNKNOWN, { ...walk.place, defines, isForIncluders: true });
}

function defineMethod({ walk, call, name: macro, owner, side }: Macro): void {
  const [head, code] = argumentsOf(call);
  const name = literalName(head);
  const block = call.field("block") ?? (code?.type === "lambda" ? code : code?.field("block"));
  if (!name || !block) {
    for (const argument of argumentsOf(call)) walk.visit(argument);
    visitBlock(walk, call.field("block"));
    return;
  }
  const defines = macro === "define_method" ? side : "static";
  const method = declareMethod(walk, name, defines, { node: call, nameNode: head, body: block.field("body") });
  const place = { ...insideMethod(walk, method, defines), flow: walk.place.flow };
  const result = walk.facts.within(method, () => visitBlock(walk, block, UNKNOWN, place));
  setResult(method, [macro === "scope" ? selfOn(owner, "static") : result]);
}

function delegate({ walk, call, name: macro, owner, side }: Macro): void {
  const { facts } = walk;
  const names = namesIn(call);
  const to = macro === "delegate" ? literalName(optionOf(call, "to")) : names.shift()?.text;
  if (!to) return;
  const prefix = optionOf(call, "prefix");
  const receiver = selfOn(owner, side);
  const target = to.startsWith("@") ? fieldValue(walk, to.slice(1)) : invoke(receiver, to);
  for (const { node, text } of names) {
    const name = prefix ? `${literalName(prefix) ?? to}_${text}` : text;
    const method = declareMethod(walk, name, side, { node: call, nameNode: node });
    method.value = facts.within(method, () =>
      facts.call(facts.member(target, { text, line: node.line }, "function"), node, [], () => UNKNOWN),
    );
  }
}

/** `before_action :authorise, if: :guest?` names methods of the instance. */
function referToMethods(walk: Walk, call: SyntaxNode, owner: Declaration): void {
  for (const node of [...argumentsOf(call), optionOf(call, "if"), optionOf(call, "unless")]) {
    if (node?.type !== "simple_symbol") continue;
    walk.facts.member(self(owner), { text: node.text.slice(1), line: node.line }, "function");
  }
}

function namesIn(call: SyntaxNode): Named[] {
  return argumentsOf(call).flatMap((node) => {
    const text = literalName(node);
    return text ? { node, text } : [];
  });
}
