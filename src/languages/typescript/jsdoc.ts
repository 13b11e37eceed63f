/**
 * Types written in JSDoc comments. Names, `import("m").T`, type arguments, arrays and unions are understood;
 * a type of any other form counts as not written.
 */
import { type Expression, generic, member, UNKNOWN, union } from "../../syntax/expressions.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { arrayType, PRIMITIVE_TYPES } from "./values.ts";
import type { Walk } from "./walk.ts";

export interface DocTypes {
  readonly parameters: Map<string, Expression>;
  result?: Expression;
  type?: Expression;
}

const TYPED_TAG = /@(param|returns?|type|typedef)[ \t]+\{([^{}\n]{1,200})\}[ \t]*\[?([\w$.]*)/g;
const IMPORT_TAG = /@import[ \t]+\{([^{}]{1,500})\}\s*from\s*["']([^"'\n]+)["']/g;
const TOKEN = /import\(["'][^"']+["']\)|[\w$]+|\[\]|\.?<|[^\s?!=]/g;

/** The types in the doc comment just before a node. */
export function docTypes(walk: Walk, node: SyntaxNode): DocTypes | undefined {
  const comment = node.previous;
  if (!comment || !isDocComment(walk, comment)) return undefined;
  const doc: DocTypes = { parameters: new Map() };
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
  for (const [, list = "", specifier = ""] of comment.text.matchAll(IMPORT_TAG)) {
    for (const [, name = "", alias = name] of list.matchAll(/([\w$]+)(?:\s+as\s+([\w$]+))?/g)) {
      facts.alias(alias, member(facts.module(specifier), name, "type"), "inside");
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

function readType({ facts }: Walk, written: string, line: number): Expression | undefined {
  const tokens = (written.match(TOKEN) ?? []).reverse();
  const accept = (token: string): boolean => tokens.at(-1) === token && tokens.pop() !== undefined;
  const separated = (separator: string, read: () => Expression): Expression[] => {
    const parts = [read()];
    while (accept(separator)) parts.push(read());
    return parts;
  };

  const readHead = (text: string): Expression => {
    if (text.startsWith("import(")) return facts.module(text.slice('import("'.length, -2));
    return PRIMITIVE_TYPES.get(text) ?? (/^[A-Za-z_$]/.test(text) ? facts.name({ text, line }, "type") : UNKNOWN);
  };
  const readTerm = (): Expression => {
    let type = readHead(tokens.pop() ?? "");
    while (accept(".")) type = facts.member(type, { text: tokens.pop() ?? "", line }, "type");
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
