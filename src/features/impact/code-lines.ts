/** The lines of a file that a compiler would care about. Invariant: what cannot be parsed counts as code. */
import type { RepoPath } from "../../base/paths.ts";
import { dialectOf } from "../../languages/table.ts";
import { isCommentType, type SyntaxNode } from "../../syntax/parse/node.ts";
import { parse } from "../../syntax/parse/parser.ts";
import { inertAmong, isDocstring } from "./comments.ts";
import { entriesOf, type ImportEntry, isImport } from "./import-entries.ts";

export interface CodeLine {
  readonly line: number;
  /** Only for comparing: equal where the code is. */
  readonly text: string;
  /** On a line that holds only imports, or a part of one: what those that start here bring in. */
  readonly imports?: readonly ImportEntry[];
}

const LITERAL = /string|heredoc|nowdoc|text_block|regex|subshell|shell_command|delimited_symbol/;
/** PHP's markup, what follows Ruby's `__END__`, and what the parser could not read. Even the space around them counts. */
const VERBATIM = /^(text|text_interpolation|uninterpreted|ERROR)$/;
/** These work only on the first line or two. */
const OPENING = /^#!|^\s*#.*coding[:=]|^<\?php/;
const BLANK = /^[ \t]*$/;
/** Two characters that would make one token if nothing stood between them. */
const FUSING = /^([\p{L}\p{N}_$]{2}|[-+*/&|<>=!:.?]{2})$/u;

/** Gives nothing when the parser gives up. */
export async function codeLinesOf(path: RepoPath, written: readonly string[]): Promise<CodeLine[] | undefined> {
  const whole = written.join("\n");
  const dialect = dialectOf(path, whole);
  // All of a template is output, its white space and comments too.
  if (dialect?.language.host) return written.map((text, index) => ({ line: index + 1, text }));
  const source = dialect?.language.prepare(whole, dialect.extension);
  const root = source && (await parse(source.grammar, source.text)).root;
  if (!dialect || !source || !root) return undefined;
  const { comments, literalLines, importLines } = survey(root, written.length);
  const { conventions } = dialect.language;
  const inert = inertAmong(comments, root, conventions);
  const dropped = new Set(inert);
  for (const { line, endLine } of comments.filter((comment) => !dropped.has(comment))) {
    const isParted = conventions.blankLineDetachesComment && BLANK.test(written[endLine] ?? "");
    addRange(literalLines, line, isParted ? endLine + 1 : endLine - 1);
  }
  const prepared = source.text.split("\n");
  for (const line of unseenLines(written, prepared)) literalLines.add(line);
  const bare = without(source.text, inert).split("\n");
  return written.flatMap((original, index) => {
    const line = index + 1;
    const text = (original === prepared[index] ? bare[index] : undefined) ?? original;
    const imports = importLines.get(line);
    if (OPENING.test(text)) return { line, text: `${Math.min(line, 3)} ${text}`, imports };
    // A backslash joins two lines only as the very last character, and then takes in a blank one too.
    const isJoined = /\\\s*$/.test(text) || bare[index - 1]?.endsWith("\\");
    if (literalLines.has(line) || isJoined) return { line, text, imports };
    return BLANK.test(text) ? [] : { line, text: withoutTrailingSpace(text), imports };
  });
}

function survey(root: SyntaxNode, lineCount: number) {
  const comments: SyntaxNode[] = [];
  /** Those whose white space counts, as where the line break is part of a string. */
  const literalLines = new Set<number>();
  const importLines = new Map<number, readonly ImportEntry[]>();
  const visit = (node: SyntaxNode, index = 0, siblings: readonly SyntaxNode[] = []): void => {
    if (isCommentType(node.type) || isDocstring(node)) comments.push(node);
    else if (LITERAL.test(node.type)) addRange(literalLines, node.line, node.endLine - 1);
    else if (VERBATIM.test(node.type)) {
      const next = siblings[index + 1];
      addRange(literalLines, node.line, node.type === "ERROR" ? node.endLine : (next?.line ?? lineCount));
    } else {
      if (isImport(node) && !importLines.has(node.line) && isAlone(node, siblings[index + 1])) {
        for (let line = node.line; line <= node.endLine; line++)
          importLines.set(line, line === node.line ? entriesOf(node) : []);
      }
      node.parts.forEach(visit);
    }
  };
  visit(root);
  return { comments, literalLines, importLines };
}

function addRange(lines: Set<number>, first: number, last: number): void {
  for (let line = first; line <= last; line++) lines.add(line);
}

/** Whether no other code shares its lines. */
function isAlone({ previous, line, endLine }: SyntaxNode, next: SyntaxNode | undefined): boolean {
  return previous?.endLine !== line && (next?.line !== endLine || isCommentType(next.type) || next.text.trim() === "");
}

/** Those that were rewritten for the parser, such as markup or code for another platform, and the blank ones among them. */
function unseenLines(written: readonly string[], prepared: readonly string[]): Set<number> {
  const lines = new Set<number>();
  let lastRewritten: number | undefined;
  for (const [index, text] of written.entries()) {
    if (BLANK.test(text)) continue;
    const isRewritten = text !== prepared[index];
    if (isRewritten) addRange(lines, lastRewritten ?? index + 1, index + 1);
    lastRewritten = isRewritten ? index + 1 : undefined;
  }
  return lines;
}

/** Every line keeps its number. */
function without(text: string, comments: readonly SyntaxNode[]): string {
  const kept = comments.map(
    (node, index) => text.slice(comments[index - 1]?.end ?? 0, node.start) + traceOf(node, text),
  );
  return kept.join("") + text.slice(comments.at(-1)?.end ?? 0);
}

/** What must stay of a comment or docstring for the code around it to read the same. */
function traceOf(node: SyntaxNode, text: string): string {
  const breaks = node.text.replace(/[^\n]+/g, "");
  if (isCommentType(node.type)) return breaks || (FUSING.test(`${text[node.start - 1]}${text[node.end]}`) ? " " : "");
  // A docstring is a statement: it may be a block's only one, and must be indented as the others are.
  const indentOf = ({ start }: SyntaxNode): string => text.slice(text.lastIndexOf("\n", start - 1) + 1, start);
  const other = node.parent?.children.find((sibling) => !isDocstring(sibling));
  const expected = node.parent?.type === "module" ? "" : other && indentOf(other);
  return (indentOf(node) === expected ? "" : '""') + breaks;
}

/** `trimEnd` would also take characters that are errors in code, such as a no-break space. */
function withoutTrailingSpace(text: string): string {
  let end = text.length;
  while (text[end - 1] === " " || text[end - 1] === "\t") end--;
  return text.slice(0, end);
}
