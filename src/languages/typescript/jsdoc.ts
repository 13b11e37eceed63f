/**
 * Types written in JSDoc comments. Names, `typeof`, `import("m").T`, type arguments, arrays and unions are understood;
 * a type of any other form counts as not written.
 */
import {
  type Expression,
  generic,
  member,
  type Space,
  type TypeParameter,
  typeOf,
  UNKNOWN,
  union,
} from "../../syntax/expressions.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { importSpecifier } from "./imports.ts";
import { arrayType, PRIMITIVE_TYPES } from "./values.ts";
import type { Walk } from "./walk.ts";

export interface DocTypes {
  readonly parameters: Map<string, Expression>;
  typeParameters?: TypeParameter[];
  result?: Expression;
  type?: Expression;
}

const TYPED_TAG = /@(param|returns?|type|typedef)[ \t]+\{([^{}\n]{1,200})\}[ \t]*\[?([\w$.]*)/g;
const TEMPLATE_TAG = /@template[ \t]+(?:\{[^{}\n]{1,200}\}[ \t]*)?\[?([\w$]+)/g;
const IMPORT_TAG = /@import[ \t]+\{([^{}]{1,500})\}\s*from\s*["']([^"'\n]+)["']/g;
const TOKEN = /import\(["'][^"']+["']\)|[\w$]+|\[\]|\.?<|[^\s?!=]/g;

/** The types in the doc comment just before a node. */
export function docTypes(walk: Walk, node: SyntaxNode): DocTypes | undefined {
  const comment = node.previous;
  return comment && isDocComment(walk, comment) ? readComment(walk, comment) : undefined;
}

/** The type that a comment casts a parenthesised expression to. */
export function docCast(walk: Walk, parenthesized: SyntaxNode): Expression | undefined {
  const comment = castComment(walk, parenthesized);
  return comment && readComment(walk, comment).type;
}

/** The comment lies before the widest node that starts with the parenthesis. */
export function castComment(walk: Walk, node: SyntaxNode): SyntaxNode | undefined {
  if (!node.previous) return node.parent && castComment(walk, node.parent);
  return isDocComment(walk, node.previous) ? node.previous : undefined;
}

function readComment(walk: Walk, comment: SyntaxNode): DocTypes {
  const doc: DocTypes = { parameters: new Map() };
  for (const [, name = ""] of comment.text.matchAll(TEMPLATE_TAG)) {
    doc.typeParameters = [...(doc.typeParameters ?? []), walk.facts.typeParameter(name)];
  }
  for (const { tag, written, name, line } of typedTags(comment)) {
    const type = tag === "typedef" ? undefined : readType(walk, written, line);
    if (!type) continue;
    if (tag === "param") doc.parameters.set(name, type);
    else if (tag === "type") doc.type = type;
    else doc.result = type;
  }
  return doc;
}

/** Binds the names that a comment introduces with `@typedef` and `@import`. */
export function visitDocDeclarations(walk: Walk, comment: SyntaxNode): void {
  if (!isDocComment(walk, comment)) return;
  const { facts } = walk;
  for (const { tag, written, name, line } of typedTags(comment)) {
    if (tag !== "typedef" || !name) continue;
    const alias = facts.declare({ kind: "type", name, node: comment, hidden: true });
    alias.type = readType(walk, written, line) ?? UNKNOWN;
  }
  for (const { 1: list = "", 2: specifier = "", index } of comment.text.matchAll(IMPORT_TAG)) {
    const line = comment.line + comment.text.slice(0, index).split("\n").length - 1;
    const module = importSpecifier(walk, specifier, { line });
    for (const [, name = "", alias = name] of list.matchAll(/([\w$]+)(?:\s+as\s+([\w$]+))?/g)) {
      facts.alias(alias, member(module, name, "type"), "inside");
    }
  }
}

function isDocComment(walk: Walk, node: SyntaxNode): boolean {
  return walk.dialect === "javascript" && node.type === "comment" && node.text.startsWith("/**");
}

function typedTags(comment: SyntaxNode): { tag: string; written: string; name: string; line: number }[] {
  return comment.text.split("\n").flatMap((text, offset) =>
    Array.from(text.matchAll(TYPED_TAG), ([, tag = "", written = "", name = ""]) => {
      return { tag, written, name, line: comment.line + offset };
    }),
  );
}

function readType(walk: Walk, written: string, line: number): Expression | undefined {
  const { facts } = walk;
  const tokens = (written.match(TOKEN) ?? []).reverse();
  const accept = (token: string): boolean => tokens.at(-1) === token && tokens.pop() !== undefined;
  const separated = (separator: string, read: () => Expression): Expression[] => {
    const parts = [read()];
    while (accept(separator)) parts.push(read());
    return parts;
  };

  const readHead = (text: string, space: Space): Expression => {
    if (text === "typeof") return typeOf(readPath("value"));
    if (text.startsWith("import(")) return importSpecifier(walk, text.slice('import("'.length, -2), { line });
    return PRIMITIVE_TYPES.get(text) ?? (/^[A-Za-z_$]/.test(text) ? facts.name({ text, line }, space) : UNKNOWN);
  };
  const readPath = (space: Space): Expression => {
    let path = readHead(tokens.pop() ?? "", space);
    while (accept(".")) path = facts.member(path, { text: tokens.pop() ?? "", line }, space);
    return path;
  };
  const readTerm = (): Expression => {
    let type = readPath("type");
    if (accept("<") || accept(".<")) {
      type = generic(type, separated(",", readUnion));
      accept(">");
    }
    while (accept("[]")) type = arrayType(type);
    return type;
  };
  const readUnion = (): Expression => union(separated("|", readTerm));

  const type = readUnion();
  return tokens.length === 0 && type !== UNKNOWN ? type : undefined;
}
