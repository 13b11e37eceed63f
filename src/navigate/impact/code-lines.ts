/** The lines of a file that a compiler would care about. Invariant: what cannot be parsed counts as code. */
import type { RepoPath } from "../../graph/paths.ts";
import { dialectOf } from "../../languages/table.ts";
import { isCommentType, type SyntaxNode } from "../../syntax/node.ts";
import { parse } from "../../syntax/parser.ts";

export interface CodeLine {
  readonly line: number;
  /** Without comments. */
  readonly text: string;
  readonly isImport: boolean;
}

const LITERAL = /string|heredoc|nowdoc|text_block/;
const IMPORT = /^(import(_\w+)?|(namespace_)?use_declaration|using_directive|preproc_include)$/;
/** Comments that tools obey. */
const DIRECTIVE = /^(\/\/go:|\/\/export |#!|# frozen_string_literal)|#cgo |#include |@jsx|@(jest|vitest)-environment/;

export async function codeLinesOf(path: RepoPath, written: readonly string[]): Promise<CodeLine[]> {
  const dialect = dialectOf(path);
  const source = dialect?.language.prepare(written.join("\n"), dialect.extension);
  const root = source && (await parse(source.grammar, source.text)).root;
  const { comments, literalLines, importLines } = survey(root);
  const prepared = source?.text.split("\n") ?? [];
  const bare = without(source?.text ?? "", comments).split("\n");
  return written.flatMap((original, index) => {
    const line = index + 1;
    // The parser never saw a line that was rewritten for it, such as one for another platform.
    const text = (original === prepared[index] ? bare[index] : undefined) ?? original;
    if (literalLines.has(line)) return { line, text, isImport: false };
    return text.trim() === "" ? [] : { line, text: text.trimEnd(), isImport: importLines.has(line) };
  });
}

function survey(root: SyntaxNode | undefined) {
  const comments: SyntaxNode[] = [];
  /** Those whose line break is part of a string. */
  const literalLines = new Set<number>();
  const importLines = new Set<number>();
  const visit = (node: SyntaxNode): void => {
    if ((isCommentType(node.type) || isDocstring(node)) && !DIRECTIVE.test(node.text)) comments.push(node);
    else if (LITERAL.test(node.type)) for (let line = node.line; line < node.endLine; line++) literalLines.add(line);
    else {
      if (isImport(node)) for (let { line } = node; line <= node.endLine; line++) importLines.add(line);
      node.parts.forEach(visit);
    }
  };
  if (root) visit(root);
  return { comments, literalLines, importLines };
}

function isImport({ type, isNamed, children }: SyntaxNode): boolean {
  const isReExport = type === "export_statement" && children.some(({ fieldName }) => fieldName === "source");
  return isReExport || (isNamed && children.length > 0 && IMPORT.test(type));
}

/** Python's: JavaScript's `"use strict"` lies in a `program` or a `statement_block`. */
function isDocstring({ type, parent, children }: SyntaxNode): boolean {
  const isBareString = type === "expression_statement" && children.length === 1 && children[0]?.type === "string";
  return isBareString && (parent?.type === "module" || parent?.type === "block");
}

/** Every line keeps its number. */
function without(text: string, comments: readonly SyntaxNode[]): string {
  const kept = comments.map(({ start, text: comment }, index) => {
    return text.slice(comments[index - 1]?.end ?? 0, start) + comment.replace(/[^\n]+/g, "");
  });
  return kept.join("") + text.slice(comments.at(-1)?.end ?? 0);
}
