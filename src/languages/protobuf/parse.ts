/**
 * Parses a `.proto` file into statements: runs of tokens that end with `;` or with a block of further statements.
 * That is all the structure that the format has, and it survives a mistake.
 */
import { MAX_NESTING } from "../../syntax/parse/copy-tree.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { type Draft, draft, sourceOf, treeOf } from "../markup/tree.ts";

const TOKEN =
  /(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|("(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)|(\.?[A-Za-z_][\w.]*)|(\d[\w.]*)|\S/g;
const TYPES = ["comment", "string", "identifier", "number"];

/** A block that is being read, and the tokens of its last statement. */
interface Level {
  readonly start: number;
  readonly statements: Draft[];
  tokens: Draft[];
}

export function parse(text: string): SyntaxNode {
  const outer: Level[] = [];
  let level: Level = { start: 0, statements: [], tokens: [] };
  // Options in square brackets may hold braces of their own, and those semicolons.
  let [brackets, braces] = [0, 0];
  const endStatement = (): void => {
    const [first, last] = [level.tokens[0], level.tokens.at(-1)];
    if (first && last) level.statements.push(draft("statement", { start: first.start, end: last.end }, level.tokens));
    level.tokens = [];
    [brackets, braces] = [0, 0];
  };
  const endBlock = (parent: Level, end: number): void => {
    endStatement();
    parent.tokens.push(draft("block", { start: level.start, end }, level.statements));
    level = parent;
    endStatement();
  };
  for (const match of text.matchAll(TOKEN)) {
    const type = TYPES.find((_, at) => match[at + 1] !== undefined) ?? match[0];
    const token = draft(type, { start: match.index, end: match.index + match[0].length });
    const parent = type === "}" && braces === 0 ? outer.pop() : undefined;
    if (parent) endBlock(parent, token.end);
    else if (type === "comment") {
      if (level.tokens.length === 0) level.statements.push(token);
    } else if (type === "{" && brackets <= 0 && outer.length < MAX_NESTING) {
      outer.push(level);
      level = { start: token.start, statements: [], tokens: [] };
    } else {
      level.tokens.push(token);
      brackets += type === "[" ? 1 : type === "]" ? -1 : 0;
      braces += type === "{" ? 1 : type === "}" ? -1 : 0;
      if (braces < 0 || (type === ";" && braces === 0)) endStatement();
    }
  }
  for (const parent of outer.reverse()) endBlock(parent, text.length);
  endStatement();
  return treeOf(sourceOf(text), draft("source_file", { start: 0, end: text.length }, level.statements));
}

/** Those of a file, or of the block of a statement. With a keyword, only those that start with it. */
export function statementsIn(node: SyntaxNode, keyword?: string): SyntaxNode[] {
  const all = (node.type === "statement" ? node.child("block") : node)?.childrenOfType("statement") ?? [];
  return keyword ? all.filter(({ children }) => children[0]?.text === keyword) : all;
}
