/** Syntax trees for templates that have no tree-sitter grammar. */
import { lineFinder } from "../../scan/text.ts";
import { MAX_NESTING } from "../../syntax/parse/copy-tree.ts";
import { type SourceText, SyntaxNode } from "../../syntax/parse/node.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A node before it has a parent. */
export interface Draft extends Span {
  readonly type: string;
  readonly children: readonly Draft[];
}

/** The node of a declaration that the format implies. Wiring takes a class's node for its body, and this is in no tree. */
export const UNWRITTEN = treeOf(sourceOf(""), draft("unwritten", { start: 0, end: 0 }));

export function draft(type: string, { start, end }: Span, children: readonly Draft[] = []): Draft {
  return { type, start, end, children };
}

export function sourceOf(text: string, firstLine = 1): SourceText {
  const lineAt = lineFinder(text);
  return { text, lineAt: (offset) => lineAt(offset) + firstLine - 1 };
}

export function treeOf(source: SourceText, root: Draft): SyntaxNode {
  const build = (each: Draft, depth: number, parent?: SyntaxNode, previous?: SyntaxNode): SyntaxNode => {
    const node = new SyntaxNode(source, each.type, true, undefined, each.start, each.end, parent, previous);
    const children: SyntaxNode[] = [];
    for (const child of depth < MAX_NESTING ? each.children : [])
      children.push(build(child, depth + 1, node, children.at(-1)));
    node.parts = children;
    node.children = children;
    return node;
  };
  return build(root, 0);
}

/** The node and all beneath it. */
export function nodesUnder(root: SyntaxNode): SyntaxNode[] {
  const nodes = [root];
  for (const { children } of nodes) for (const child of children) nodes.push(child);
  return nodes;
}

/** The strings that an expression is, or chooses among. One that is joined to something else is none. */
export function stringsIn(node: SyntaxNode | undefined): string[] {
  if (node?.type === "string") return [node.text.slice(1, -1)];
  if (node?.type === "list") return node.children.flatMap(stringsIn);
  // Of `"a" if c == "b" else "d"`, the first and the last.
  const isChoice = node?.type === "operation" && /\sif\s/.test(node.text) && !/[~+%]/.test(node.text);
  return isChoice
    ? [node.children[0], /\selse\s/.test(node.text) ? node.children.at(-1) : undefined].flatMap(stringsIn)
    : [];
}
