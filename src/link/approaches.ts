/**
 * The ways by which an edge may come to a node without its name. With the names that files mention, these tell which
 * files must be linked to know all of a node's edges.
 *
 * Invariant: nothing is left out. One too many costs a needless link; one too few is an edge that an answer misses.
 */
import { lastSegment } from "../graph/ids.ts";
import { RECEIVE } from "../languages/channels.ts";
import type { Expression } from "../syntax/facts/expressions.ts";
import { type Declaration, WHOLE_MODULE } from "../syntax/facts/facts.ts";
import { ANY_NAME, SEND } from "../syntax/facts/mentions.ts";
import { autoImportsOf } from "./auto-imports.ts";
import type { Binder } from "./binder.ts";
import type { Renaming, Tie } from "./linked.ts";
import { keyOf, nodeFor, sourceFor } from "./nodes.ts";
import { read, typeNamedBy } from "./read.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { foundOf } from "./values.ts";

export function renamingsOf(binder: Binder, file: SourceFile): Renaming[] {
  const renamings: Renaming[] = [];
  const add = (name: string, other: string): void => {
    if (name !== other) renamings.push({ name, other });
  };
  const addAlias = ({ name, value }: { readonly name: string; readonly value: Expression }): void => {
    for (const each of namesDenotedBy(value)) add(each, name === WHOLE_MODULE ? ANY_NAME : name);
  };
  const { rules } = file;
  for (const declaration of file.outline.declarations) {
    const { kind, name, aliases, standsFor, type } = declaration;
    aliases?.forEach(addAlias);
    if (standsFor) add(standsFor.name, name);
    if (kind === "type" && type) addAlias({ name, value: type });
    if (declaration.forwards) for (const each of functionsHeldBy(binder, declaration)) add(each.name, name);
    if (declaration.hidden && name.startsWith(RECEIVE)) add(sourceFor(binder, declaration).name, SEND);
    if (kind === "interface" && rules.implicitInterfaces) add(name, ANY_NAME);
    const prefix = rules.forwarding?.prefix;
    if (prefix && name.startsWith(prefix)) add(name, name.slice(prefix.length));
  }
  for (const { members } of file.records) members.forEach(addAlias);
  // A default export is then imported by the name of its file.
  if (rules.defaultExport && autoImportsOf(binder, file)) add(rules.defaultExport, ANY_NAME);
  return renamings;
}

/** The types of other files that this one adds to, and those that it extends or implements. */
export function tiesOf(binder: Binder, file: SourceFile): Tie[] {
  const ties: Tie[] = [];
  const add = (end: Tie["end"], declaration: Declaration | undefined): void => {
    const node = declaration && nodeFor(binder, declaration);
    const key = node && (end === "target" || fileOf(node) !== file) ? keyOf(binder, node) : undefined;
    if (key !== undefined) ties.push({ end, node: key });
  };
  for (const declaration of file.outline.declarations) {
    add("source", declaration);
    for (const { type } of declaration.supertypes ?? [])
      add("target", typeNamedBy(binder, type.kind === "generic" ? type.base : type, file));
  }
  return ties;
}

/** Those of the declarations that an expression may denote, as against those that give it its value. */
function namesDenotedBy(expression: Expression, seen = new Set<Expression>()): string[] {
  if (seen.has(expression)) return [];
  seen.add(expression);
  switch (expression.kind) {
    case "name":
      return expression.bound ? namesDenotedBy(expression.bound, seen) : [expression.name];
    case "member":
    case "global":
      return [expression.name, lastSegment(expression.name)];
    case "declared":
      return [expression.declaration.name];
    case "generic":
      return namesDenotedBy(expression.base, seen);
    case "first":
    case "union":
      return expression.parts.flatMap((part) => namesDenotedBy(part, seen));
    default:
      return [];
  }
}

function functionsHeldBy(binder: Binder, variable: Declaration): Declaration[] {
  const value = read(binder, foundOf([variable]));
  return value.kind === "functions" ? value.found.map(({ declaration }) => declaration) : [];
}
