/**
 * Finds the statements of a file, and how they nest, from its brackets and indentation.
 *
 * Invariant: a statement depends on no code below its own block, so a file that stops halfway has the statements that
 * the finished one has there. A parser gives no such promise: it recovers from a missing end in ways that reach back.
 */
import { depthChange, isName, type Notation, type TokenLine, tokenLinesOf } from "./token-lines.ts";

/** A `clause` goes on from the branch before it, as `else` and `catch` do. Any other header is a `branch`. */
export type StatementKind = "simple" | "import" | "definition" | "branch" | "clause" | "loop" | "break" | "continue";

/** A simple statement, or only the header of a compound one. */
export interface Statement extends TokenLine {
  /** Rises in source order, from 0. */
  readonly id: number;
  kind: StatementKind;
  readonly parent: Statement | undefined;
  readonly children: Statement[];
}

const KINDS_BY_WORD = new Map(
  Object.entries({
    import: "import from use using package require require_relative",
    branch: "if unless switch match select case when default try begin with synchronized lock",
    clause: "else elif elsif elseif catch except rescue finally ensure",
    loop: "for foreach while until do loop",
    break: "break",
    continue: "continue",
  }).flatMap(([kind, words]) => words.split(" ").map((word) => [word, kind as StatementKind] as const)),
);
const DEFINING_WORDS = new Set(
  "class def enum fn fun func function impl interface mod module namespace object record struct trait".split(" "),
);
const CONTINUING_STARTS = new Set([".", "?.", "&.", "->", "&&", "||", "?", ":", "+", "{", "throws", "where"]);
const CONTINUING_ENDS = new Set([".", "=", "\\", "&&", "||", "+", ","]);

export function statementsOf(text: string, notation: Notation): Statement[] {
  const statements: Statement[] = [];
  let open: Statement | undefined;
  let depth = 0;
  for (const line of tokenLinesOf(text, notation)) {
    if (open && continues(open, depth, line, notation)) {
      for (const token of line.tokens) open.tokens.push(token);
      open.endLine = line.endLine;
      depth += depthOf(line.tokens);
      continue;
    }
    const start = line.tokens.findIndex((token) => !onlyCloses(token, notation));
    open = start < 0 ? undefined : addStatement(statements, line, line.tokens.slice(start));
    depth = depthOf(open?.tokens ?? []);
  }
  for (const statement of statements) statement.kind = kindOf(statement);
  return statements;
}

/** Innermost first. */
export function ancestorsOf({ parent }: Statement): Statement[] {
  const ancestors: Statement[] = [];
  for (let above = parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

/** What a definition defines: the name after its keyword, or else the one before its parameters. */
export function nameDefinedBy({ tokens }: Statement): string | undefined {
  const parameters = tokens.indexOf("(");
  const head = parameters < 0 ? tokens : tokens.slice(0, parameters);
  const keyword = head.findIndex((token) => DEFINING_WORDS.has(token));
  if (head.includes("=")) return undefined;
  if (keyword >= 0) return tokens.slice(keyword + 1).find(isName);
  const isCall = head.at(-2) === "." || head.includes("return") || depthOf(tokens) > 1;
  return parameters > 0 && !isCall ? head.findLast(isName) : undefined;
}

function addStatement(statements: Statement[], { startLine, endLine, indent }: TokenLine, tokens: string[]): Statement {
  let parent = statements.at(-1);
  while (parent && parent.indent >= indent) parent = parent.parent;
  const id = statements.length;
  const statement: Statement = { id, startLine, endLine, indent, tokens, kind: "simple", parent, children: [] };
  parent?.children.push(statement);
  statements.push(statement);
  return statement;
}

function continues(statement: Statement, depth: number, line: TokenLine, { lineComment }: Notation): boolean {
  const [last = "", first = ""] = [statement.tokens.at(-1), line.tokens[0]];
  const isImport = KINDS_BY_WORD.get(statement.tokens[0] ?? "") === "import" && !statement.tokens.includes("(");
  if (last === "{" && lineComment === "//" && !isImport) return false;
  const isDeeper = line.indent > statement.indent;
  if (depth > 0) return isDeeper || depthChange(first) < 0;
  return (CONTINUING_STARTS.has(first) && last !== ";") || (isDeeper && CONTINUING_ENDS.has(last));
}

function onlyCloses(token: string, { blockEnd }: Notation): boolean {
  return depthChange(token) < 0 || token === ";" || token === "," || token === blockEnd;
}

function depthOf(tokens: readonly string[]): number {
  return tokens.reduce((depth, token) => depth + depthChange(token), 0);
}

function kindOf(statement: Statement): StatementKind {
  const [first = "", second] = statement.tokens;
  const isHeader = statement.children.length > 0 || ["{", ":"].includes(statement.tokens.at(-1) ?? "");
  const kind = second === "=" || second === "." ? undefined : KINDS_BY_WORD.get(first);
  if (kind) return kind;
  if (!isHeader) return "simple";
  return nameDefinedBy(statement) === undefined ? "branch" : "definition";
}
