/**
 * Joins a function field to the functions that are stored in it. A call through the field refers to the field, so
 * walks go on from there to whatever it may run.
 */

import type { Call, Expression, Member } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import { PASTE, STORE } from "../syntax/facts/mentions.ts";
import type { Binder } from "./binder.ts";
import { callablesOf } from "./callables.ts";
import type { EdgeSet } from "./edge-set.ts";
import { evaluate, locate } from "./evaluate.ts";
import { resolveModule } from "./modules.ts";
import { lookUpFrom } from "./names.ts";
import { nodeFor } from "./nodes.ts";
import { definitionsOf } from "./parts.ts";
import { meaningsOf, read } from "./read.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { foundOf, type Value } from "./values.ts";

/** Tells whether the call was one of those that stand for a use in a table. */
export function addTableEdges(
  binder: Binder,
  call: Call,
  source: Declaration,
  file: SourceFile,
  edges: EdgeSet,
): boolean {
  const { callee, args, line } = call;
  if (callee.kind !== "global" || (callee.name !== STORE && callee.name !== PASTE)) return false;
  const [place, value] = args;
  const refer = (from: Declaration, target: Declaration): void => {
    for (const definition of definitionsOf(binder, target, file)) edges.add("references", from, definition, line);
  };
  if (place?.kind === "member" && value) {
    const stored = functionNamed(locate(binder, value, file));
    const field = stored && fieldFor(binder, place, stored, file);
    if (stored && field) refer(field, stored);
  } else if (place?.kind === "module" && value?.kind === "name") {
    for (const name of namesPastedBy(binder, place, file)) {
      const named = functionNamed(lookUpFrom(binder, value.scope, { name, space: "value", from: file }));
      if (named) refer(source, named);
    }
  }
  return true;
}

/** A mention of an overloaded function does not say which one it means. */
function functionNamed(value: Value | undefined): Declaration | undefined {
  const [first, ...others] =
    value?.kind === "found" ? meaningsOf(value.found).map(({ declaration }) => declaration) : [];
  const isFunction = first?.kind === "function" || first?.kind === "method";
  return isFunction && !first.standsFor && others.every(({ tag }) => tag === first.tag) ? first : undefined;
}

function fieldFor(binder: Binder, place: Member, stored: Declaration, file: SourceFile): Declaration | undefined {
  const position = Number(place.name);
  if (Number.isNaN(position)) {
    const located = locate(binder, place, file);
    const field = located?.kind === "found" ? located.found[0]?.declaration : undefined;
    return field?.kind === "field" && nodeFor(binder, field) === field ? field : undefined;
  }
  const owner = evaluate(binder, place.of, file);
  if (owner.kind !== "instance") return undefined;
  const members = [...(fileOf(owner.declaration).memberTable(owner.declaration)?.values() ?? [])];
  const field = members.flatMap(([each]) => (each?.kind === "field" && !each.static ? each : []))[position];
  if (!field || nodeFor(binder, field) !== field) return undefined;
  // A macro may stand for several entries or fields, so a position counts only where the function fits the field.
  const [wanted] = callablesOf(binder, read(binder, foundOf([field])), file);
  return wanted?.parameters.length === (stored.parameters?.length ?? 0) ? field : undefined;
}

function namesPastedBy(
  binder: Binder,
  module: Extract<Expression, { kind: "module" }>,
  file: SourceFile,
): readonly string[] {
  const target = resolveModule(binder, module, file);
  const text = target.kind === "file" ? binder.workspace.text(target.path) : undefined;
  return (text && file.rules.namesInText?.(text)) || [];
}
