/** Tells the comments and docstrings that are only read by people from those that a compiler, runtime or tool obeys. */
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
const DOCTEST = /^\s*>>>/m;
/** Its help text or grammar lies in its docstrings. */
const READS_DOCSTRINGS = /\b(__doc__|getdoc)\b|^(from|import) ply\b/m;
const SHOWS_DOCSTRING = /\b(command|group|callback|tool)\b/;
/** These macros make help text, messages and schemas of doc comments. */
const READS_DOC_COMMENTS = /\bderive\([^)]*\b(Parser|Args|Subcommand|ValueEnum|StructOpt|FromArgs|Display|\w*Schema)\b/;
const RUST_DOC = /^\/(\/[/!]|\*[*!])/;
const RUST_EXAMPLE = /```|~~~|^\/\/[/!] {5}\S/m;
/** PHP libraries read any other tag at run time, as PHPUnit does `@dataProvider` and Doctrine `@ORM\Column`. */
const PHP_ANNOTATION =
  /(^|[\s*])@(?!(param|return|var|throws|see|link|since|author|copyright|license|package|todo|inherit[dD]oc)\b)[A-Za-z]/;

/** The nodes that can be left out of a file with no effect, in order. `found` are its comments and docstrings. */
export function inertAmong(found: readonly SyntaxNode[], root: SyntaxNode, language: string): SyntaxNode[] {
  const isObeyed = blockTestFor(root, language);
  return blocksOf(found)
    .filter((block) => !isObeyed(block))
    .flatMap(({ nodes }) => nodes)
    .filter(({ type, text }) => !(isCommentType(type) && DIRECTIVES.some((pattern) => pattern.test(text))));
}

/** Python's: JavaScript's `"use strict"` lies in a `program` or a `statement_block`. */
export function isDocstring({ type, parent, children }: SyntaxNode): boolean {
  const [string] = children;
  if (type !== "expression_statement" || children.length !== 1 || string?.type !== "string") return false;
  return string.has("string_start") && !string.has("interpolation") && /^(module|block)$/.test(parent?.type ?? "");
}

/** Comments on neighbouring lines, or one docstring. */
interface Block {
  readonly nodes: readonly [SyntaxNode, ...SyntaxNode[]];
  readonly text: string;
}

function blocksOf(found: readonly SyntaxNode[]): Block[] {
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

function blockTestFor(root: SyntaxNode, language: string): (block: Block) => boolean {
  switch (language) {
    case "python": {
      const readsAll = READS_DOCSTRINGS.test(root.text);
      return ({ nodes: [node], text }) => {
        // A script's dependencies, as PEP 723 has them.
        if (isCommentType(node.type)) return /^# \/\/\/ \w/m.test(text);
        const decorators = node.parent?.parent?.parent?.childrenOfType("decorator") ?? [];
        return readsAll || DOCTEST.test(text) || decorators.some((each) => SHOWS_DOCSTRING.test(each.text));
      };
    }
    case "go": {
      // The C that cgo compiles stands above its import, and what an example must print at its end.
      const cgo = root.childrenOfType("import_declaration").findLast(({ text }) => text.includes('"C"'));
      return ({ nodes: [node], text }) =>
        node.start < (cgo?.end ?? 0) || /^\/[/*]\s*(unordered )?output:/im.test(text) || isInExample(node);
    }
    case "rust": {
      const readsAll = READS_DOC_COMMENTS.test(root.text);
      return ({ nodes, text }) =>
        nodes.some((node) => RUST_DOC.test(node.text)) && (readsAll || RUST_EXAMPLE.test(text));
    }
    case "php":
      return ({ text }) => text.includes("/**") && PHP_ANNOTATION.test(text);
    default:
      return () => false;
  }
}

function isInExample(node: SyntaxNode | undefined): boolean {
  if (node?.type === "function_declaration") return node.field("name")?.text.startsWith("Example") === true;
  return node !== undefined && isInExample(node.parent);
}
