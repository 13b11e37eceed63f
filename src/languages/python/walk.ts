/** The state that the parts of the Python extractor share, and through which they call each other. */
import { appendTo } from "../../base/collections.ts";
import { declared, type Expression, type Name, type Space } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import { Flow } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

export interface Walk {
  readonly facts: FactsBuilder;
  readonly hooks: readonly PythonHooks[];
  readonly module: Frame;
  frame: Frame;
  /** The dotted name that each imported name stands for, as far as this file tells. */
  readonly origins: Map<string, string>;
  /** The bounds of each name that was made with `TypeVar`. */
  readonly typeVariables: Map<string, readonly Expression[]>;
  /** The uses of each name that run as the module loads, and so see only what is bound above them. */
  readonly earlyUses: Map<string, Name[]>;
  /** What names that the module defines may mean once it has loaded, where an import may bind them too. */
  readonly rebound: Map<string, Expression[]>;
  /** How the file's absolute imports are to be resolved. */
  readonly importStyle: string | undefined;
  /** `expected` is a value of the type that the context asks for. */
  expression(node: SyntaxNode | undefined, expected?: Expression): Expression;
  statement(node: SyntaxNode | undefined): void;
}

/** For a function, the walk is in the frame around it, and `decorators` are the plain names of its own. */
export interface PythonHooks {
  /** The class has its supertypes, which are written as `bases`. */
  beforeClassBody?(walk: Walk, declaration: Declaration, bases: readonly SyntaxNode[]): void;
  /** A module's variable or a class's field has been given `value`. */
  afterAssignment?(walk: Walk, declaration: Declaration, value: SyntaxNode): void;
  /** What is passed for a parameter that has neither an annotation nor a telling default. */
  argumentFor?(walk: Walk, parameter: string, inner: Frame, decorators: readonly string[]): Expression | undefined;
  afterModule?(walk: Walk, root: SyntaxNode): void;
  afterFunction?(walk: Walk, node: SyntaxNode, inner: Frame, decorators: readonly string[]): void;
}

/** A module, class body or function: the only scopes that Python's statements open. */
export class Frame {
  readonly kind: "module" | "class" | "function";
  readonly owner: Declaration;
  readonly flow = new Flow();
  /** What a module or class has declared so far. */
  readonly members = new Map<string, Declaration>();
  /** Every `def` and `class` of each name, as there may be one for each branch or overload. */
  readonly definitions = new Map<string, Declaration[]>();
  readonly imported = new Map<string, Expression>();
  readonly annotations = new Map<string, Expression>();
  /** Names that a `global` statement hands to the module. */
  readonly globals = new Set<string>();
  /** Overload signatures that wait for their implementation. */
  readonly overloads = new Map<string, Declaration[]>();
  readonly returned: Expression[] = [];
  readonly yielded: Expression[] = [];
  /** All that a class body binds, further down too, which assigning through `self` does not declare again. */
  boundInBody: ReadonlySet<string> | undefined;
  /** In a method and the functions within it. */
  receiver: Receiver | undefined;

  constructor(kind: Frame["kind"], owner: Declaration) {
    this.kind = kind;
    this.owner = owner;
  }
}

/** The first parameter of a method. */
export interface Receiver {
  readonly name: string;
  readonly value: Expression;
  readonly classFrame: Frame;
}

export function inFrame(walk: Walk, frame: Frame, visit: () => void): void {
  const outer = walk.frame;
  walk.frame = frame;
  visit();
  walk.frame = outer;
}

/** Records the use of a name. A class body sees the members above it, which the bodies of its methods do not. */
export function useName({ facts, frame, earlyUses }: Walk, word: Word, space: Space = "value"): Expression {
  const member = frame.kind === "class" ? frame.members.get(word.text) : undefined;
  const fits = member && (space !== "type" || (member.kind !== "field" && member.kind !== "method"));
  if (fits) return facts.member(declared(frame.owner), word, space);
  const name = facts.name(word, space);
  if (frame.kind !== "function" && !frame.owner.local && !facts.localNamed(word.text))
    appendTo(earlyUses, word.text, name);
  return name;
}

/** The names of `a.b.c`; nothing for any other expression. */
export function dottedWords(node: SyntaxNode | undefined): SyntaxNode[] | undefined {
  if (node?.type === "identifier") return [node];
  if (node?.type === "dotted_name") return [...node.children];
  const last = node?.type === "attribute" ? node.field("attribute") : undefined;
  const words = last && dottedWords(node?.field("object"));
  if (last) words?.push(last);
  return words;
}

const TYPING_MODULES = /^(?:typing_extensions|collections\.abc)\./;

/** What a dotted name means once import aliases are undone: `t.List` gives `typing.List`. */
export function originOf(walk: Walk, words: readonly Word[] | undefined): string {
  const [head = "", ...rest] = words?.map((word) => word.text) ?? [];
  return [walk.origins.get(head) ?? head, ...rest].join(".").replace(TYPING_MODULES, "typing.");
}

/** The last name of the origin. Projects pass `overload` or `Self` through modules of their own, so this is what counts. */
export function plainNameOf(walk: Walk, words: readonly Word[] | undefined): string {
  const origin = originOf(walk, words);
  return origin.slice(origin.lastIndexOf(".") + 1);
}
