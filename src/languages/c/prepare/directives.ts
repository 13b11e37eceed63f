/**
 * Takes the directives out of a file, noting its includes and macros.
 *
 * The branches of a conditional are all kept when they read well one after another, so code for every platform is
 * indexed. When they do not, as when each opens the same block, only the likeliest is.
 */
import type { LineRange } from "../../../graph/model.ts";
import { countLineBreaks } from "../../../scan/text.ts";
import { evaluate, isDefined, not, type Truth } from "./conditions.ts";
import { type Token, tokenizeDirective } from "./tokens.ts";
import { looksLikeMacro } from "./words.ts";

export interface Include {
  readonly path: string;
  readonly style: "quoted" | "angled";
  readonly line: number;
}

export interface Macro {
  readonly name: string;
  readonly directive: Token;
  /** The comments directly above. */
  readonly doc: readonly Token[];
  /** Absent for a macro that takes no arguments. */
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
}

export interface Directives {
  /** What is left to parse, without comments. */
  readonly code: readonly Token[];
  /** The directives, and the branches that were left out. */
  readonly removed: readonly Token[];
  readonly includes: readonly Include[];
  readonly macros: readonly Macro[];
  /** The branches that are not the likeliest of their conditional, sorted and disjoint. */
  readonly inactive: readonly LineRange[];
}

interface Branch {
  readonly truth: Truth;
  /** `#if 0`, which may hold any text. */
  readonly dead: boolean;
  readonly line: number;
  /** Where its tokens start in the code. */
  readonly from: number;
}

/** Deeper conditionals are kept whole, unexamined, so that no token is looked at more often than this. */
const MAX_NESTING = 64;
const INCLUDE = /^(?:include|include_next|import)$/;

export function readDirectives(tokens: readonly Token[]): Directives {
  const code: Token[] = [];
  const removed: Token[] = [];
  const includes: Include[] = [];
  const macros: Macro[] = [];
  const inactive: LineRange[] = [];
  const open: Branch[][] = [];
  let deadBranches = 0;

  const close = (branches: readonly Branch[], endLine: number, next: Token | undefined): void => {
    const bodies = branches.map(({ from }, index) => code.slice(from, branches[index + 1]?.from));
    const likeliest = branches.findIndex(({ truth }) => truth !== false);
    const keepAll = readInSequence(bodies, code[(branches[0]?.from ?? 0) - 1], next);
    code.length = branches[0]?.from ?? code.length;
    for (const [index, { line }] of branches.entries()) {
      for (const token of bodies[index] ?? []) (keepAll || index === likeliest ? code : removed).push(token);
      if (index !== likeliest) inactive.push({ startLine: line, endLine: branches[index + 1]?.line ?? endLine });
    }
  };

  for (const [index, token] of tokens.entries()) {
    if (token.kind === "comment") continue;
    const isCode = token.kind !== "directive";
    (isCode && deadBranches === 0 ? code : removed).push(token);
    if (isCode) continue;

    const [keyword, ...rest] = tokenizeDirective(token);
    const name = keyword?.text ?? "";
    if (/^(?:el(?:se|if)|endif)/.test(name) && open.at(-1)?.at(-1)?.dead) deadBranches--;
    if (/^(?:(?:el)?if(?:n?def)?|else)$/.test(name)) {
      const dead = rest.length === 1 && rest[0]?.text === "0";
      if (name.startsWith("if") || open.length === 0) open.push([]);
      // An empty branch, as in `#ifdef NAME` with the default under `#else`, is never the likeliest.
      const isEmpty = /^#\s*el/.test(tokenAfter(tokens, index)?.text ?? "");
      open.at(-1)?.push({
        truth: truthOf(name, rest) ?? (isEmpty ? false : undefined),
        dead,
        line: token.line,
        from: code.length,
      });
      if (dead) deadBranches++;
    } else if (name === "endif") {
      const branches = open.pop();
      if (branches && open.length < MAX_NESTING) close(branches, token.line, tokenAfter(tokens, index));
    } else if (deadBranches === 0 && INCLUDE.test(name)) {
      includes.push(...includeIn(token, rest));
    } else if (deadBranches === 0 && name === "define" && !isGuard(tokens[index - 1], rest)) {
      macros.push(...macroIn(token, rest, commentsAbove(tokens, index)));
    }
  }
  return { code, removed, includes, macros, inactive: outermost(inactive) };
}

function tokenAfter(tokens: readonly Token[], index: number): Token | undefined {
  let next = index + 1;
  while (tokens[next]?.kind === "comment") next++;
  return tokens[next];
}

function truthOf(keyword: string, condition: readonly Token[]): Truth {
  if (keyword === "else") return true;
  if (!keyword.endsWith("def")) return evaluate(condition);
  const defined = isDefined(condition[0]?.text ?? "");
  return keyword.endsWith("ndef") ? not(defined) : defined;
}

function readInSequence(bodies: readonly (readonly Token[])[], previous?: Token, next?: Token): boolean {
  const filled = bodies.filter((body) => body.length > 0);
  if (!filled.every(isBalanced)) return false;
  return filled.length < 2 || (previous?.text !== "do" && next?.text !== "else" && filled.every(isComplete));
}

function isBalanced(tokens: readonly Token[]): boolean {
  let depth = 0;
  for (const { text } of tokens) {
    if (text === "{" || text === "(") depth++;
    else if (text === "}" || text === ")") depth--;
  }
  return depth === 0;
}

function isComplete(body: readonly Token[]): boolean {
  if (["else", "=", ":", "{"].includes(body[0]?.text ?? "")) return false;
  const last = body.at(-1);
  if (!last || [";", "}", ",", ":"].includes(last.text)) return true;
  // Declarations that end with a line such as `LIB_END_NAMESPACE`.
  const lineStart = body.findLastIndex(({ line }) => line < last.line) + 1;
  return looksLikeMacro(body[lineStart]?.text ?? "") && [";", "}"].includes(body[lineStart - 1]?.text ?? "");
}

/** The macro of an include guard is of no interest to a reader. */
function isGuard(previous: Token | undefined, [name, value]: readonly Token[]): boolean {
  if (previous?.kind !== "directive" || value || !/_(?:H|HH|HPP|HXX|INCLUDED)_*$/i.test(name?.text ?? "")) return false;
  return tokenizeDirective(previous).some(({ text }) => text === name?.text);
}

function includeIn(directive: Token, [first]: readonly Token[]): Include[] {
  const match = first && /^(?:"([^"\n]+)"|<([^>\n]+)>)/.exec(directive.text.slice(first.start + 1));
  const path = (match?.[1] ?? match?.[2])?.replaceAll("\\", "/");
  return path ? [{ path, style: match?.[1] ? "quoted" : "angled", line: directive.line }] : [];
}

function macroIn(directive: Token, [name, ...rest]: readonly Token[], doc: readonly Token[]): Macro[] {
  if (name?.kind !== "word") return [];
  if (rest[0]?.text !== "(" || rest[0].start !== name.end) return [{ name: name.text, directive, doc, body: rest }];
  const close = rest.findIndex(({ text }) => text === ")");
  const parameters = rest.slice(0, close).flatMap(({ kind, text }) => (kind === "word" ? [text] : []));
  return [{ name: name.text, directive, doc, parameters, body: rest.slice(close + 1) }];
}

function commentsAbove(tokens: readonly Token[], index: number): Token[] {
  let first = index;
  for (; first > 0; first--) {
    const [before, above, below] = [tokens[first - 2], tokens[first - 1], tokens[first]];
    if (above?.kind !== "comment" || !below || lastLineOf(above) < below.line - 1) break;
    if (before && lastLineOf(before) === above.line) break;
  }
  return tokens.slice(first, index);
}

function lastLineOf(token: Token): number {
  return token.line + countLineBreaks(token.text);
}

function outermost(ranges: readonly LineRange[]): LineRange[] {
  const kept: LineRange[] = [];
  for (const range of ranges.toSorted((a, b) => a.startLine - b.startLine)) {
    if (range.endLine > (kept.at(-1)?.endLine ?? 0)) kept.push(range);
  }
  return kept;
}
