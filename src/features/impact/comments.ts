/** Tells the comments and docstrings that are only read by people from those that a compiler, runtime or tool obeys. */
import type { CommentBlock, Conventions } from "../../languages/conventions.ts";
import { isCommentType, type SyntaxNode } from "../../syntax/parse/node.ts";

/** Each is matched against one comment. */
const DIRECTIVES = [
  // Interpreters and compilers.
  /^#!|^\/\/\/?usr\/|^#.*coding[:=]|^#.*\b(frozen[_-]string[_-]literal|shareable_constant_value|warn_indent)\s*:/i,
  /^#\s*(typed?|cython|distutils|pyright|mypy|pyre-\w+|pylint|ruff|flake8|pragma|rubocop|steep|rbs)\b\s*[:!@[-]/,
  /^\/\/([a-z\d]+:[a-z\d]|(line|export|extern|sys|DEPS|JAVA|SOURCES) )|^\/\*line |^\/\/ \+\w|^\/\/\/\s*<(reference|amd-)/,
  /@(jsx|flow\b|noflow\b|ts-|(jest|vitest)-environment|vite-ignore|ngInject|refresh )|[#@]__\w+__|[#@] source(Mapping)?URL=/,
  /\bwebpack[A-Z]\w+:|^\/\*\s*(GraphQL|html|css|sql)\s*\*\/|^\/\*::?\s|\\u000[ad]|^\W*falls?[ -]?thr(ough|u)\W*$/i,
  // Linters and coverage, which can fail a build.
  /\b(noqa|nosec|nolint\w*|nosonar|nocov)\b|\b(eslint|tslint|biome|oxlint|deno-lint|prettier|ktlint|cppcheck)-\w/i,
  /^\/\*\s*(eslint|globals?)\s|\b(istanbul|c8|v8) ignore\b|\bphpcs:|\bCHECKSTYLE[:.]|\bLCOV_EXCL_/,
];

/** The nodes that can be left out of a file with no effect, in order. `found` are its comments and docstrings. */
export function inertAmong(found: readonly SyntaxNode[], root: SyntaxNode, conventions: Conventions): SyntaxNode[] {
  const isObeyed = conventions.obeyedComments?.(root);
  return blocksOf(found)
    .filter((block) => !isObeyed?.(block))
    .flatMap(({ nodes }) => nodes)
    .filter(({ type, text }) => !(isCommentType(type) && DIRECTIVES.some((pattern) => pattern.test(text))));
}

/** Python's: JavaScript's `"use strict"` lies in a `program` or a `statement_block`. */
export function isDocstring({ type, parent, children }: SyntaxNode): boolean {
  const [string] = children;
  if (type !== "expression_statement" || children.length !== 1 || string?.type !== "string") return false;
  return string.has("string_start") && !string.has("interpolation") && /^(module|block)$/.test(parent?.type ?? "");
}

function blocksOf(found: readonly SyntaxNode[]): CommentBlock[] {
  const runs: [SyntaxNode, ...SyntaxNode[]][] = [];
  for (const node of found) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const goesOn = last && last.type === node.type && isCommentType(node.type) && node.line <= last.endLine + 1;
    if (run && goesOn) run.push(node);
    else runs.push([node]);
  }
  return runs.map((nodes) => ({ nodes, text: nodes.map(({ text }) => text).join("\n") }));
}
