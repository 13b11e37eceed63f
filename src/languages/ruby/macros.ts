/** Calls that are really declarations: `attr_reader`, `include`, `alias_method` and the like. */
import { type Expression, invoke, self, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitBlock } from "./blocks.ts";
import { declareMethod, insideMethod, mixIn, setResult } from "./definitions.ts";
import { typesAbove } from "./types.ts";
import { fieldValue } from "./variables.ts";
import { argumentsOf, literalName, type Macro, memberKey, membersOf, selfOn, type Walk } from "./walk.ts";

interface Named {
  readonly node: SyntaxNode;
  readonly text: string;
}

/** These give a class only macros, so no call that it cannot answer should be put down to them. */
const MACRO_MODULES = new Set(["Forwardable", "T::Sig", "T::Helpers"]);

const MACROS = new Map<string, (macro: Macro) => void>([
  ...["attr", "attr_reader", "attr_writer", "attr_accessor"].map((name) => [name, declareAttributes] as const),
  ...["include", "prepend", "extend"].map((name) => [name, mixInArguments] as const),
  ["class_eval", reopen],
  ["module_function", ({ owner }) => mixIn(owner, self(owner), "static")],
  ["alias_method", ({ walk, call }) => visitAlias(walk, call, argumentsOf(call))],
  ["define_method", defineMethod],
  ["define_singleton_method", (macro) => defineMethod({ ...macro, side: "static" })],
  ["def_delegators", declareDelegators],
]);

/** Tells whether the call, which has no receiver, was one. */
export function visitMacro(walk: Walk, call: SyntaxNode, name: string): boolean {
  const { owner, method, defines } = walk.place;
  if (!owner || method || defines === "local") return false;
  const macro = { walk, call, name, owner, side: defines };
  const visit = MACROS.get(name);
  visit?.(macro);
  return visit !== undefined || walk.hooks.some((hook) => hook.visitMacro?.(macro));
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

export function declareAttributes({ walk, call, name: macro, side }: Macro): Declaration[] {
  const type = typesAbove(walk, call).result;
  return namesIn(call).flatMap(({ node, text }) => {
    const extent = { node: call, nameNode: node };
    const reader = macro === "attr_writer" ? undefined : declareMethod(walk, text, side, extent);
    if (reader) Object.assign(reader, { type, value: fieldValue(walk, text) });
    const isWritten = macro === "attr_writer" || macro === "attr_accessor";
    return [reader ?? [], isWritten ? declareMethod(walk, `${text}=`, side, extent) : []].flat();
  });
}

function mixInArguments({ walk, call, name, owner, side }: Macro): void {
  for (const argument of argumentsOf(call).toReversed()) {
    const { text } = argument;
    if (MACRO_MODULES.has(text) || walk.hooks.some(({ macroModules }) => macroModules?.includes(text))) continue;
    const module = argument.type === "self" ? self(owner) : walk.visit(argument);
    mixIn(owner, argument.type === "call" ? UNKNOWN : module, name === "extend" ? "static" : side, {
      prepended: (name === "prepend" && module !== UNKNOWN) || undefined,
    });
  }
}

/** The block is more of the class body. */
export function reopen({ walk, call, side }: Macro): void {
  for (const argument of argumentsOf(call)) walk.visit(argument);
  visitBlock(walk, call.field("block"), UNKNOWN, { ...walk.place, defines: side, isForIncluders: true });
}

/** Without `result`, the method gives what its block does. */
export function defineMethod({ walk, call, side }: Macro, result?: Expression): void {
  const [head, code] = argumentsOf(call);
  const [named, ...others] = namesSpeltBy(walk, head);
  const block = call.field("block") ?? (code?.type === "lambda" ? code : code?.field("block"));
  if (!named || !block) {
    for (const argument of argumentsOf(call)) walk.visit(argument);
    visitBlock(walk, call.field("block"));
    return;
  }
  const extent = { node: call, nameNode: head, body: block.field("body") };
  const method = declareMethod(walk, named, side, extent);
  const place = { ...insideMethod(walk, method, side), flow: walk.place.flow };
  const value = walk.facts.within(method, () => visitBlock(walk, block, UNKNOWN, place));
  setResult(method, [result ?? value]);
  // The methods that a loop defines share their code, which is visited once.
  for (const name of others) {
    const twin = declareMethod(walk, name, side, extent);
    twin.value = method.value;
    walk.facts.within(twin, () => walk.facts.member(place.self, { text: named, line: call.line }, "function"));
  }
}

/** A literal spells one name, and the variable of a loop over literals, alone or within a string, one for each. */
function namesSpeltBy({ place: { loop } }: Walk, node: SyntaxNode | undefined): string[] {
  const literal = literalName(node);
  if (literal || !loop || !node) return literal ? [literal] : [];
  const parts = node.type === "identifier" ? [node] : node.children;
  const isVariable = ({ text }: SyntaxNode): boolean => text === loop.variable || text === `#{${loop.variable}}`;
  const isText = (part: SyntaxNode): boolean => part.type === "string_content";
  if (node.type === "call" || !parts.some(isVariable) || !parts.every((part) => isText(part) || isVariable(part)))
    return [];
  const values = loop.names.flatMap((each) => literalName(each) ?? []);
  return values.map((value) => parts.map((part) => (isText(part) ? part.text : value)).join(""));
}

function declareDelegators(macro: Macro): void {
  const [to, ...names] = namesIn(macro.call);
  if (to) delegate(macro, to.text, names);
}

/** Declares methods that call their namesakes on `to`, which is a method or an instance variable. */
export function delegate({ walk, call, owner, side }: Macro, to: string, names: readonly Named[], prefix = ""): void {
  const { facts } = walk;
  const target = to.startsWith("@") ? fieldValue(walk, to.slice(1)) : invoke(selfOn(owner, side), to);
  for (const { node, text } of names) {
    const method = declareMethod(walk, prefix + text, side, { node: call, nameNode: node });
    method.value = facts.within(method, () =>
      facts.call(facts.member(target, { text, line: node.line }, "function"), node, [], () => UNKNOWN),
    );
  }
}

export function namesIn(call: SyntaxNode): Named[] {
  return argumentsOf(call).flatMap((node) => {
    const text = literalName(node);
    return text ? { node, text } : [];
  });
}
