/** The state of the walk over one file. Its parts recurse through this, so none needs to import another back. */
import type { Expression, RecordMember, TypeParameter } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { DeclarationSpec, FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { Scope } from "../../syntax/facts/scopes.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

export type Naming = Omit<DeclarationSpec, "kind">;

export interface TypeScriptHooks {
  /** Functions whose result does what the function given to them does. */
  readonly wrappers?: readonly string[];
  /** For a decorator that is a call. What it decorates is the declaration being visited. */
  afterDecorator?(walk: Walk, call: SyntaxNode, callee: Expression): void;
  /** Reads a component's markup that lies in a file of its own. */
  visitMarkupFile?(facts: FactsBuilder, root: SyntaxNode): void;
}

export interface Walk {
  readonly facts: FactsBuilder;
  readonly hooks: readonly TypeScriptHooks[];
  /** JavaScript declares members by assigning to them, and writes its types in comments. */
  readonly dialect: "typescript" | "javascript";
  readonly readsStores?: boolean;
  /** What the top level of the file has declared so far. */
  readonly topLevel: Map<string, Declaration>;
  /** For a class, or a function used as one, the names of the members that its code declares. */
  readonly memberNames: Map<Declaration, Set<string>>;
  /** The methods that assignments have added to the object in a variable. */
  readonly addedMembers: Map<Declaration, RecordMember[]>;
  /** The keys under which the file has put what may be a function, where no symbol took the name. */
  readonly functionKeys: Set<string>;
  /** Function literals that take the name of the variable which holds them in a wrapper. */
  readonly wrappedFunctions: Map<SyntaxNode, Naming>;
  /** For each path such as `a.b` that a condition has narrowed, what `a` was bound to there. */
  readonly narrowedPaths: Map<string, Expression | undefined>;
  /** What `this` is in the object that the file exports as its default. */
  exportedOptions?: Expression;
  block: Block;
  frame: Frame;
  /** The signatures just read, which are overloads if a function of their name comes next. */
  overloads?: { readonly firstNode: SyntaxNode; readonly signatures: Declaration[] };
  /** While the signature of a function that takes a key is read: the key's type, and all the function's type parameters. */
  keyed?: { readonly key: TypeParameter; readonly typeParameters: TypeParameter[] };

  /** `expected` is a value of the type that the context asks for. */
  expression(node: SyntaxNode | undefined, expected?: Expression): Expression;
  statement(node: SyntaxNode | undefined): void;
  type(node: SyntaxNode | undefined): Expression;
}

export interface Block {
  /** Where the block's names are bound. The top level of a file or namespace has none: its names are symbols. */
  readonly scope?: Scope;
  /** Its declarations are visible outside without `export`, as in `declare namespace`. */
  readonly ambient?: boolean;
  /** For each function whose `prototype` the block fills, the names that it puts there. */
  readonly prototypes?: ReadonlyMap<string, Set<string>>;
}

/** The function being visited. */
export interface Frame {
  /** The value of `this`. */
  readonly receiver: Expression;
  /** Where `var` binds. Absent outside any function. */
  readonly scope?: Scope;
  readonly expectedResult: Expression;
  readonly results: Expression[];
}

/**
 * Declarations are visible in their whole block, and narrowings only from where they stand. So a block is two
 * scopes, and the inner one, `facts.scope`, takes the narrowings.
 */
export function inBlock<T>(walk: Walk, visit: () => T): T {
  const { facts } = walk;
  return facts.block(() => withBlock(walk, { scope: facts.scope }, () => facts.block(visit)), "hoisted");
}

export function withBlock<T>(walk: Walk, block: Block, visit: () => T): T {
  const outer = walk.block;
  walk.block = block;
  const result = visit();
  walk.block = outer;
  return result;
}

export function withFrame<T>(walk: Walk, frame: Frame, visit: () => T): T {
  const outer = walk.frame;
  walk.frame = frame;
  const result = visit();
  walk.frame = outer;
  return result;
}
