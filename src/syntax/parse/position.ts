/** Finds the lines of a declaration: its name, signature and doc comment. */
import type { Position } from "../facts/facts.ts";
import { isCommentType, type SyntaxNode } from "./node.ts";

export interface Extent {
  /** The whole declaration, with any `export` or decorators that the grammar wraps around it. */
  readonly node: SyntaxNode;
  /** Where the declaration starts, when its attributes are siblings that come before `node`. */
  readonly firstNode?: SyntaxNode;
  readonly nameNode?: SyntaxNode;
  /** The signature ends where this starts. Without one it is the whole declaration. */
  readonly body?: SyntaxNode;
  /** A docstring. Without one, the comments directly above are the doc. */
  readonly doc?: SyntaxNode;
}

export function positionOf({ node, firstNode = node, nameNode = node, body, doc }: Extent): Position {
  const comments = doc ? [doc] : commentsAbove(firstNode);
  return {
    line: nameNode.line,
    startLine: firstNode.line,
    signatureEndLine: body ? Math.max(nameNode.line, signatureEnd(body)) : node.endLine,
    endLine: node.endLine,
    docStartLine: comments.at(-1)?.line,
    docEndLine: comments[0]?.endLine,
    bodyKind: "none",
    bodyColumn: undefined,
  };
}

function signatureEnd(body: SyntaxNode): number {
  let last = body.previous;
  while (last && isCommentType(last.type)) last = last.previous;
  return last?.endLine ?? body.line;
}

/** Nearest first. A blank line ends the run, and so does a comment that trails other code. */
function commentsAbove(node: SyntaxNode): SyntaxNode[] {
  const comments: SyntaxNode[] = [];
  let below = node;
  for (let above = nodeBefore(node); above && isCommentType(above.type); above = nodeBefore(above)) {
    if (above.endLine < below.line - 1 || nodeBefore(above)?.endLine === above.line) break;
    comments.push(above);
    below = above;
  }
  return comments;
}

/** A comment above the first statement of a block without braces is a sibling of the block. */
function nodeBefore(node: SyntaxNode): SyntaxNode | undefined {
  return node.previous ?? (node.parent && nodeBefore(node.parent));
}
