/** Finds nodes of a syntax tree by the short paths that an outline table is written in. */
import { getOrMake } from "../../base/collections.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

/**
 * Steps from a node, parted by spaces. Commas part whole paths, whose nodes are listed in that order.
 * - `name`: the parts with this field or type, keywords too. `a|b` takes either.
 * - `*`, `0`, `-1`: all named children, the first, the last.
 * - `..`, `<`, `^`: the parent, the sibling before, the leftmost leaf.
 * - `**name`: all nodes of this type from here down.
 *
 * The empty path is the node itself. A function serves where a path cannot say it.
 */
export type Selector = string | ((node: SyntaxNode) => readonly SyntaxNode[]);

/** It holds if the path finds a node or, with a pattern, one whose text matches. */
export type Condition = string | readonly [Selector, RegExp] | ((node: SyntaxNode) => boolean);

type Step = (node: SyntaxNode) => readonly SyntaxNode[] | SyntaxNode | undefined;

const NONE: readonly SyntaxNode[] = [];
const compiled = new Map<string, Step[][]>();

export function selectAll(node: SyntaxNode, selector: Selector | undefined): readonly SyntaxNode[] {
  if (typeof selector !== "string") return selector?.(node) ?? NONE;
  const paths = getOrMake(compiled, selector, () =>
    selector.split(",").map((path) => path.match(/\S+/g)?.map(stepOf) ?? []),
  );
  return paths.flatMap((steps) => steps.reduce((nodes, step) => nodes.flatMap((each) => step(each) ?? NONE), [node]));
}

export function select(node: SyntaxNode, selector: Selector | undefined): SyntaxNode | undefined {
  return selectAll(node, selector)[0];
}

/** Of the first node found, or else empty. */
export function textAt(node: SyntaxNode, selector: Selector | undefined): string {
  return select(node, selector)?.text ?? "";
}

export function holds(node: SyntaxNode, condition: Condition | undefined): boolean {
  if (typeof condition === "string") return select(node, condition) !== undefined;
  if (typeof condition !== "object") return condition?.(node) ?? false;
  return selectAll(node, condition[0]).some(({ text }) => condition[1].test(text));
}

function stepOf(step: string): Step {
  if (step === "*") return ({ children }) => children;
  if (step === "..") return ({ parent }) => parent;
  if (step === "<") return ({ previous }) => previous;
  if (step === "^") return leftmostLeaf;
  if (/^-?\d+$/.test(step)) return ({ children }) => children.at(Number(step));
  const names = new Set(step.replace("**", "").split("|"));
  if (!step.startsWith("**"))
    return ({ parts }) => parts.filter(({ type, fieldName = "" }) => names.has(type) || names.has(fieldName));
  const within = (node: SyntaxNode): SyntaxNode[] => (names.has(node.type) ? [node] : node.children.flatMap(within));
  return within;
}

function leftmostLeaf(node: SyntaxNode): SyntaxNode {
  return node.children[0] ? leftmostLeaf(node.children[0]) : node;
}
