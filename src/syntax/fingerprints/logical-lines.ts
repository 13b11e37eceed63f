/**
 * Reads a function as logical lines of tokens, without comments, docstrings or layout.
 *
 * A line ends at `;`, at a brace and at the end of a statement. Node types are told apart by the names that
 * tree-sitter grammars give them by convention, so a new language usually needs nothing here.
 */
import { getOrMake } from "../../base/collections.ts";
import type { Syntax } from "../facts/syntax.ts";
import { isCommentType, type SyntaxNode } from "../parse/node.ts";
import { EMPTY_HASH, hashNumber, hashText } from "../text/fnv.ts";

export interface Word {
  /** A `local` is a parameter or variable of the function itself. */
  readonly kind: "local" | "name" | "literal";
  readonly text: string;
}

export interface LogicalLine {
  /** Where it starts in the file. */
  readonly line: number;
  /** Of its tokens, with every name as one token and every literal as another. */
  hash: number;
  readonly words: Word[];
}

export interface FunctionText {
  /** All that comes before the body, as one line. */
  readonly head: LogicalLine;
  /** Those in the head that say who may call the function, and whether it overrides. */
  readonly modifiers: readonly string[];
  readonly lines: readonly LogicalLine[];
  readonly tokens: number;
  /** Of the lines and of how they nest. */
  readonly shape: number;
}

type Role = "ignored" | "name" | "receiver" | "literal" | "block" | "separator" | "other";

interface TokenType {
  readonly role: Role;
  readonly hash: number;
}

const NAME =
  /identifier(_pattern)?$|^(name|constant|label|label_name|implicit_parameter|hash_key_symbol|(instance|class|global)_variable)$|^(primitive|predefined|integral|floating_point|boolean|void)_type$/;
const RECEIVER = /^(this|self|super|base|parent)$/;
const LITERAL =
  /^(?!composite|func|class|lambda|object|collection|list|negative)\w+_literal$|^(true|false|null|nil|none|undefined|boolean|integer|float|number|character|regex|jsx_text|heredoc|heredoc_body|nowdoc|text|(simple|delimited)_symbol|(template_|encapsed_|bare_)?string|interpolated_string_expression)$/;
const UNUSUAL_LITERAL = /^(literal|(numeric|string)_lit|atom|raw_string)$/;
const BLOCK =
  /^(block|block_body|body_statement|compound_statement|constructor_body|class_body|statement_list|(statement|match|colon)_block|switch_(block_statement_group|case|default|section)|lambda_literal|when_expression|then|else|do|begin|ensure)$/;
/** The parts of a string that are code. */
const INTERPOLATED = /interpolation$|_substitution$|_expression$|^variable_name$/;
const MODIFIER = /^@?(public|protected|internal|private|static|[oO]verride)$/;
const SELECTORS = new Set([".", "?.", "&.", "->", "?->", "::"]);
const CLOSERS = new Set([")", "]", "}", ">"]);

const [NAME_HASH, LITERAL_HASH, BLOCK_END_HASH] = [hashText("ID"), hashText("LIT"), hashText("END")];
const namedTypes = new Map<string, TokenType>();
const unnamedTypes = new Map<string, TokenType>();

export function readFunction(
  nodes: readonly SyntaxNode[],
  body: SyntaxNode,
  locals: ReadonlySet<string>,
  { hasUnusualNodes }: Pick<Syntax, "hasUnusualNodes">,
): FunctionText {
  const head: LogicalLine = { line: (nodes[0] ?? body).line, hash: EMPTY_HASH, words: [] };
  const modifiers: string[] = [];
  const lines: LogicalLine[] = [];
  let open: LogicalLine | undefined = head;
  let [tokens, shape] = [0, EMPTY_HASH];

  const add = (token: SyntaxNode, hash: number, kind?: Word["kind"], text = ""): void => {
    if (hasUnusualNodes && open && token.line > open.line) endLine();
    if (!open) {
      open = { line: token.line, hash: EMPTY_HASH, words: [] };
      lines.push(open);
    }
    open.hash = hashNumber(hash, open.hash);
    if (kind) open.words.push({ kind, text });
    if (open !== head) tokens++;
  };

  const endLine = (): void => {
    if (!open || open === head) return;
    shape = hashNumber(open.hash, shape);
    open = undefined;
  };

  const visit = (part: SyntaxNode): void => {
    if (part === body) open = undefined;
    const { role, hash } = typeOf(part);
    const modifier = open === head ? modifierOf(part) : undefined;
    if (modifier) modifiers.push(modifier);
    if (role === "ignored" || modifier) return;
    if (role === "name" || (hasUnusualNodes && role === "other" && isWord(part))) {
      const { text } = part;
      add(part, NAME_HASH, locals.has(text) && mayBeLocal(part) ? "local" : "name", text);
    } else if (role === "receiver") {
      add(part, hash, "name", /this|self/.test(part.type) ? part.type : "super");
    } else if (role === "literal" || (hasUnusualNodes && UNUSUAL_LITERAL.test(part.type))) {
      visitLiteral(part);
    } else if (role === "separator") {
      if (open !== head) tokens++;
      endLine();
    } else if (role === "block") {
      visitBlock(part);
    } else if (part.parts.length > 0) {
      visitParts(part.parts);
    } else if (!part.isNamed) {
      add(part, hash);
    } else if (part.end > part.start) {
      add(part, hashText(part.text));
    }
  };

  const visitParts = (parts: readonly SyntaxNode[]): void => {
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at] as SyntaxNode;
      if (part.type !== "," || !CLOSERS.has(parts[at + 1]?.type ?? "")) visit(part);
    }
  };

  const visitLiteral = (literal: SyntaxNode): void => {
    const text = literal.type === "jsx_text" ? literal.text.trim().replace(/\s+/g, " ") : literal.text;
    if (text === "" || isDocstring(literal)) return;
    add(literal, LITERAL_HASH, "literal", text);
    for (const child of literal.children) if (INTERPOLATED.test(child.type)) child.children.forEach(visit);
  };

  const visitBlock = (block: SyntaxNode): void => {
    endLine();
    for (const part of block.parts) {
      visit(part);
      if (part.isNamed && part.fieldName !== "value" && typeOf(part).role !== "ignored") endLine();
    }
    endLine();
    shape = hashNumber(BLOCK_END_HASH, shape);
  };

  nodes.forEach(visit);
  endLine();
  return { head, modifiers, lines, tokens, shape };
}

function typeOf({ type, isNamed }: SyntaxNode): TokenType {
  const types = isNamed ? namedTypes : unnamedTypes;
  return types.get(type) ?? getOrMake(types, type, () => ({ role: roleOf(type, isNamed), hash: hashText(type) }));
}

function roleOf(type: string, isNamed: boolean): Role {
  if (RECEIVER.test(type)) return "receiver";
  if (!isNamed) return /^([;{}]|end)$/.test(type) ? "separator" : "other";
  if (isCommentType(type) || type === "line_continuation") return "ignored";
  if (NAME.test(type) && !/^(qualified|scoped|nested)_/.test(type)) return "name";
  if (LITERAL.test(type)) return "literal";
  return BLOCK.test(type) ? "block" : "other";
}

/** A member, a property or an argument's label may be spelled like a local. */
function mayBeLocal({ type, previous, parent, fieldName }: SyntaxNode): boolean {
  if (/property|field/.test(type) || (previous && SELECTORS.has(previous.type))) return false;
  const isLabel = !previous && parent?.type.endsWith("argument") && parent.parts.length > 2;
  return !isLabel && (fieldName !== "name" || !parent?.type.endsWith("invocation"));
}

function isWord({ isNamed, parts, type, text }: SyntaxNode): boolean {
  return isNamed && parts.length === 0 && type !== text && !UNUSUAL_LITERAL.test(type) && /^\$?[\p{L}_]/u.test(text);
}

function isDocstring({ type, parent }: SyntaxNode): boolean {
  return type === "string" && parent?.type === "expression_statement";
}

function modifierOf(node: SyntaxNode): string | undefined {
  if (node.fieldName === "name" || node.end - node.start > "protected".length) return undefined;
  return MODIFIER.exec(node.text)?.[1]?.toLowerCase();
}
