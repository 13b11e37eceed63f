/** All that is particular to a language of the outline tier. */
import type { SymbolKind } from "../../graph/model.ts";
import type { Space } from "../../syntax/facts/expressions.ts";
import type { DeclarationTraits } from "../../syntax/facts/facts.ts";
import type { BindingOrder } from "../../syntax/facts/scopes.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Grammar } from "../../syntax/parse/parser.ts";
import type { Conventions } from "../conventions.ts";
import type { Language, LinkRules } from "../language.ts";
import type { Condition, Selector } from "./select.ts";

export interface OutlineTable extends Pick<Language, "name" | "extensions" | "shared" | "notation"> {
  /** The name in `tree-sitter-<grammar>.wasm`, if it is not the language's. */
  readonly grammar?: Grammar;
  /** For the extensions that have another. */
  readonly grammars?: Readonly<Record<string, Grammar>>;
  /** Rewrites what the grammar cannot read. Every line keeps its number. */
  rewrite?(text: string): string;
  /** Of several rules, the first that holds and finds a name applies. */
  readonly declarations: ByType<DeclarationRule | readonly DeclarationRule[]>;
  /** The leaves that use a name, and what each may stand for. A `local` is one unless it is called or a member. */
  readonly names: ByType<Space | "local">;
  /** The name that a leaf spells, if not its text. */
  spell?(text: string): string;
  /** Dots within one leaf part an owner from its member. */
  readonly hasDottedNames?: boolean;
  readonly members?: ByType<readonly [owner: Selector, member: Selector]>;
  readonly calls: ByType<CallRule>;
  /** The nodes that open a scope, each with the names that it binds there, if any. */
  readonly scopes?: ByType<Selector | undefined>;
  /** The nodes that bind names in the scope around them. */
  readonly locals?: ByType<Selector>;
  /** The same, where the node's own inside sees them too. */
  readonly loopVariables?: ByType<Selector>;
  /** By default `ordered`. With `sequential`, top-level values too are seen only after their definition. */
  readonly order?: BindingOrder | "sequential";
  /** The scopes that are `ordered` though the rest are not. */
  readonly orderedScopes?: readonly string[];
  /** Names that label a field or an argument, and so use nothing in scope. */
  readonly labels?: ByType<Selector>;
  /** Code in which the scopes around it do not prove what a name means. */
  readonly opaque?: ByType<Condition>;
  /** Siblings before a declaration that belong to it, and those of them that are its documentation. */
  readonly attributes?: { readonly any: Condition; readonly doc?: Condition };
  /** Matches a comment that documents the declaration directly above it. */
  readonly trailingDoc?: RegExp;
  /** See `Conventions`. */
  readonly otherNamesOf?: Conventions["otherNamesOf"];
  isPrivate?(node: SyntaxNode, name: string): boolean;
  /** The parts of the name of the file's package, from the root. */
  readonly packageName?: Selector;
  /** A node that gives any import is read no further. */
  readonly imports?: ByType<(node: SyntaxNode) => readonly WrittenImport[]>;
  /** Where they differ from those of the tier. Without `resolveModule`, an import names a declaration. */
  readonly rules?: Partial<LinkRules>;
}

export interface DeclarationRule extends Pick<DeclarationTraits, "open" | "prototype" | "tag" | "test" | "wrapsCode"> {
  /** In a type, a function is a method and a variable a field. In a block, a variable is only a local. */
  readonly kind: SymbolKind;
  readonly where?: Condition;
  /** By default `name`. A variable is declared for each node that this finds. */
  readonly name?: Selector;
  /** The name to show, if it is not what the leaf spells. What comes before its last dot is a qualifier. */
  title?(node: SyntaxNode): string;
  /** By default `body`. */
  readonly body?: Selector;
  /** Documentation that lies inside it. */
  readonly doc?: Selector;
  /** Where functions are overloaded, these tell them apart. Calls then need `arguments`. */
  readonly parameters?: { readonly each: Selector; readonly optional?: Condition; readonly variadic?: Condition };
  /** The names of its parameters, where `scopes` cannot give them, since only some nodes of its type declare anything. */
  readonly binds?: Selector;
  readonly supertypes?: Selector;
  /** Neighbours of the same name and number of parameters are clauses of one function. */
  readonly hasClauses?: boolean;
  /** Its name also stands for its only instance. */
  readonly isSingleton?: boolean;
  /** No name in scope stands for it, as for a method that is only ever sent to an object. */
  readonly isUnscoped?: boolean;
  /** It stands for a namesake elsewhere, and so is a possible use of it. */
  readonly delegates?: boolean;
  /** With the order `sequential`, its name is seen inside it. */
  readonly isRecursive?: Condition;
}

export interface CallRule {
  readonly where?: Condition;
  readonly callee: Selector;
  readonly arguments?: Selector;
  /** The callee is sent to an object, and so is not looked up. */
  readonly isMessage?: boolean;
}

export interface WrittenImport {
  readonly module: string;
  /** For `resolveModule`. */
  readonly style?: string;
  /** The name that it gives to the module, or to `member` of it. `*` brings all members into scope. */
  readonly as?: string;
  readonly member?: string;
  /** Those who import this file see the name too. */
  readonly isExported?: boolean;
  /** It may hide any value that the file has defined so far. */
  readonly hides?: boolean;
  /** The module's first name is one in scope, and not a package. */
  readonly isRelative?: boolean;
}

/** A key is a type of syntax node, or several with `|` between them. */
type ByType<T> = Readonly<Record<string, T>>;
