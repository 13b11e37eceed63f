/** The state that the parts of the Ruby extractor share, and through which they call each other. */
import { type Expression, intersection, self, typeOf, UNKNOWN, type Variable } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import { Flow } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

export interface Walk {
  readonly facts: FactsBuilder;
  readonly hooks: readonly RubyHooks[];
  place: Place;
  /** The names of the methods that the file defines outside any class or block. */
  readonly functions: ReadonlySet<string>;
  /** Its top-level methods are for its own use. */
  readonly isScript: boolean;
  /** What each class, module or file has declared so far, by `memberKey`. */
  readonly members: Map<Declaration, Map<string, Declaration>>;
  /** What calls without a receiver pass to the methods of each class, module or file. */
  readonly passed: Map<Declaration, Map<string, Variable>>;
  /** Everything in Ruby has a value, so this visits statements too. */
  visit(node: SyntaxNode | undefined): Expression;
}

export interface RubyHooks {
  /** Visits a call in place of the extractor, and tells whether it did. */
  visitCall?(walk: Walk, call: SyntaxNode, method: string): boolean;
  /** The same, for a call without a receiver in the body of a class or module. */
  visitMacro?(macro: Macro): boolean;
  /** Adds what a class or module has by convention, going by its name and its superclass as written. */
  enterClass?(declaration: Declaration, superclass: string, body: SyntaxNode | undefined): void;
  /** The `vocabulary` in the block of a call, or in the body of a module. */
  vocabularyIn?(node: SyntaxNode): Expression | undefined;
  /** What a call without a receiver runs, when not even the vocabulary lists it. */
  missingMethod?(place: Place, name: string): Expression;
  /** Modules that give a class only macros, so no call that it cannot answer should be put down to them. */
  readonly macroModules?: readonly string[];
  /** What a call makes, going by its arguments. Like those below, it counts where the repository has no answer. */
  madeBy?(call: SyntaxNode, method: string): Expression;
  likelyResult?(receiver: Expression, method: string, blockResult: Expression): Expression;
  /** The first parameter of the block given to a method. */
  likelyYielded?(walk: Walk, receiver: Expression, method: string): Expression;
  /** What a loop over a collection of the framework's own yields. */
  elementOf?(collection: Expression): Expression;
}

/** A call that is really a declaration. */
export interface Macro {
  readonly walk: Walk;
  readonly call: SyntaxNode;
  readonly name: string;
  readonly owner: Declaration;
  /** Where a `def` in its place would go. */
  readonly side: Side;
}

export type Side = "instance" | "static";

/** Where code stands, which decides what `self`, `def` and a bare name mean. */
export interface Place {
  /** The class or module around the code. */
  readonly owner?: Declaration;
  readonly self: Expression;
  /** An object of a framework's that answers the calls without a receiver which nothing in the repository does. */
  readonly vocabulary?: Expression;
  /** Whether `self` is an instance of the owner, or the owner itself. */
  readonly side: Side;
  /** Where a `def` puts its method. In most blocks that is up to whoever runs them, so only the block sees it. */
  readonly defines: Side | "local";
  readonly method?: Declaration;
  /** The code is run for each class that includes the owner, as a concern's `included` block is. */
  readonly isForIncluders?: boolean;
  /** Locals, which blocks share with the code around them but methods and classes do not. */
  readonly flow: Flow;
  /** In a loop over literal names: its variable, and the nodes that spell them. */
  readonly loop?: { readonly variable: string; readonly names: readonly SyntaxNode[] };
  readonly returned: Expression[];
  /** The first argument of each `yield`. */
  readonly yielded: Expression[];
}

const QUOTED = new Set(["string", "delimited_symbol", "bare_symbol", "bare_string"]);

export function topLevel(): Place {
  return { self: UNKNOWN, side: "instance", defines: "instance", flow: new Flow(), returned: [], yielded: [] };
}

export function bodyOf(owner: Declaration): Place {
  return { ...topLevel(), owner, self: selfOn(owner, "static"), side: "static" };
}

export function selfOn(owner: Declaration | undefined, side: Side): Expression {
  return side === "static" ? typeOf(self(owner)) : self(owner);
}

/** A block in a class body is usually kept to be run on an instance, as a callback or a route is. */
export function blockIn(place: Place): Place {
  const { owner, method } = place;
  if (!owner || method) return { ...place, defines: "local" };
  return { ...place, defines: "local", side: "instance", self: intersection([self(owner), selfOn(owner, "static")]) };
}

export function withVocabulary({ hooks }: Walk, place: Place, node: SyntaxNode): Place {
  const vocabulary = hooks.map((hook) => hook.vocabularyIn?.(node)).find(Boolean);
  return vocabulary ? { ...place, vocabulary } : place;
}

export function at<T>(walk: Walk, place: Place, visit: () => T): T {
  const outer = walk.place;
  walk.place = place;
  const result = visit();
  walk.place = outer;
  return result;
}

export function membersOf({ members }: Walk, owner: Declaration): Map<string, Declaration> {
  const own = members.get(owner) ?? new Map<string, Declaration>();
  members.set(owner, own);
  return own;
}

export function memberKey(side: Side, name: string): string {
  return `${side} ${name}`;
}

export function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  return call.field("arguments")?.children ?? [];
}

/** The name that a symbol or a plain string spells. */
export function literalName(node: SyntaxNode | undefined): string | undefined {
  if (node?.type === "simple_symbol") return node.text.slice(1);
  if (node?.type === "hash_key_symbol") return node.text;
  const isQuoted = node && QUOTED.has(node.type);
  return isQuoted && node.children.length === 1 ? node.child("string_content")?.text : undefined;
}

/** The value of a keyword argument. */
export function optionOf(call: SyntaxNode, key: string): SyntaxNode | undefined {
  return argumentsOf(call)
    .find((argument) => argument.type === "pair" && literalName(argument.field("key")) === key)
    ?.field("value");
}

export function isConstant(node: SyntaxNode | undefined): boolean {
  return node?.type === "constant" || node?.type === "scope_resolution";
}
