/** The JSDoc tags that give JavaScript its types. */
import { lineFinder } from "../../scan/text.ts";
import {
  type Expression,
  instance,
  member,
  type RecordMember,
  record,
  type TypeParameter,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { importSpecifier } from "./imports.ts";
import { readDocType } from "./jsdoc-types.ts";
import type { Walk } from "./walk.ts";

export interface DocTypes {
  readonly parameters: { readonly name: string; readonly type: Expression | undefined }[];
  readonly typeParameters?: TypeParameter[];
  result?: Expression;
  type?: Expression;
}

interface Tag {
  readonly tag: string;
  readonly name: string;
  readType(): Expression | undefined;
}

const TYPED_TAG =
  /@(param|returns?|type|typedef|prop(?:erty)?)\s+\{((?:[^{}]|\{[^{}]{0,500}\}){1,500})\}[ \t]*\[?([\p{ID_Continue}$.]*)/gu;
const TEMPLATE_TAG = /@template[ \t]+(?:\{[^{}\n]{1,200}\}[ \t]*)?\[?([\p{ID_Continue}$]+)/gu;
const IMPORT_TAG = /@import\s+\{([^{}]{1,500})\}\s*from\s*["']([^"'\n]+)["']/g;

/** The types in the doc comment just before a node. Its type parameters are bound in the innermost scope. */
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

/** Binds the names that a comment introduces with `@typedef` and `@import`. */
export function visitDocDeclarations(walk: Walk, comment: SyntaxNode): void {
  if (!isDocComment(walk, comment)) return;
  if (comment.text.includes("@typedef")) walk.facts.block(() => declareTypedefs(walk, comment));
  bindImports(walk, comment);
}

function declareTypedefs(walk: Walk, comment: SyntaxNode): void {
  const { facts } = walk;
  const typeParameters = bindTemplates(walk, comment);
  let properties: RecordMember[] | undefined;
  for (const { tag, name, readType } of typedTags(walk, comment)) {
    if (tag.startsWith("prop")) properties?.push({ name, value: instance(readType() ?? UNKNOWN) });
    if (tag !== "typedef" || !name) continue;
    properties = [];
    const alias = facts.declare({ kind: "type", name, node: comment, hidden: true });
    Object.assign(alias, { typeParameters, type: readType() ?? record(properties) });
  }
}

function bindImports(walk: Walk, comment: SyntaxNode): void {
  for (const { groups, line } of matchesIn(comment, IMPORT_TAG)) {
    const [list = "", specifier = ""] = groups;
    const module = importSpecifier(walk, specifier, { line });
    for (const [, name = "", alias = name] of list.matchAll(
      /([\p{ID_Continue}$]+)(?:\s+as\s+([\p{ID_Continue}$]+))?/gu,
    )) {
      walk.facts.alias(alias, member(module, name, "type"), "inside");
    }
  }
}

function isDocComment(walk: Walk, node: SyntaxNode): boolean {
  return walk.dialect === "javascript" && node.type === "comment" && node.text.startsWith("/**");
}

function readComment(walk: Walk, comment: SyntaxNode): DocTypes {
  const doc: DocTypes = { parameters: [], typeParameters: bindTemplates(walk, comment) };
  for (const { tag, name, readType } of typedTags(walk, comment)) {
    if (tag === "param" && !name.includes(".")) doc.parameters.push({ name, type: readType() });
    else if (tag === "type") doc.type = readType();
    else if (tag.startsWith("return")) doc.result = readType();
  }
  return doc;
}

function bindTemplates({ facts }: Walk, comment: SyntaxNode): TypeParameter[] | undefined {
  const templates = Array.from(comment.text.matchAll(TEMPLATE_TAG), ([, name = ""]) => facts.typeParameter(name));
  return templates.length > 0 ? templates : undefined;
}

function typedTags(walk: Walk, comment: SyntaxNode): Tag[] {
  return matchesIn(comment, TYPED_TAG).map(({ groups: [tag = "", written = "", name = ""], line }) => ({
    tag,
    name,
    readType: () => readDocType(walk, written, line),
  }));
}

function matchesIn(comment: SyntaxNode, pattern: RegExp): { groups: string[]; line: number }[] {
  const lineAt = lineFinder(comment.text);
  return Array.from(comment.text.matchAll(pattern), (match) => ({
    groups: match.slice(1),
    line: comment.line + lineAt(match.index) - 1,
  }));
}
