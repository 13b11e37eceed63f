/** Reads the tags of a docblock. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";

export interface DocTag {
  /** Without `@`, or a tool's prefix such as `phpstan-`. */
  readonly name: string;
  /** Up to the next tag, with the stars that start its lines blanked out. */
  readonly text: string;
  readonly line: number;
}

const TAG = /(?<=^[\s/*]*)@(phpstan-|psalm-)?([\w-]+)/gm;

/** A tool's own tags come first, since they are the more exact. */
export function tagsAbove(node: SyntaxNode): DocTag[] {
  let comment = node.previous;
  while (comment?.type === "comment" && !comment.text.startsWith("/**")) comment = comment.previous;
  return comment?.type === "comment" ? tagsIn(comment) : [];
}

export function tagsNamed(tags: readonly DocTag[], name: RegExp): DocTag[] {
  return tags.filter((tag) => name.test(tag.name));
}

function tagsIn(comment: SyntaxNode): DocTag[] {
  const source = comment.text.slice(0, -"*/".length);
  const matches = [...source.matchAll(TAG)];
  const [exact, plain]: [DocTag[], DocTag[]] = [[], []];
  let line = comment.line + lineBreaksIn(source.slice(0, matches[0]?.index));
  matches.forEach((match, index) => {
    const text = source.slice(match.index + match[0].length, matches[index + 1]?.index).replace(/\n[ \t]*\*/g, "\n");
    (match[1] ? exact : plain).push({ name: match[2] ?? "", text, line });
    line += lineBreaksIn(text);
  });
  return [...exact, ...plain];
}

function lineBreaksIn(text: string): number {
  return text.split("\n").length - 1;
}
