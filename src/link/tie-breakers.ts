/** What decides between overloads that the arguments of a call fit equally well. */
import type { Call } from "../syntax/facts/expressions.ts";
import type { Binder } from "./binder.ts";
import { callablesOf, resultType } from "./callables.ts";
import { type Attempt, partsOfType } from "./conversions.ts";
import { evaluateType } from "./evaluate.ts";
import type { SourceFile } from "./source-file.ts";
import { TIER, type Value } from "./values.ts";

/** In order. Lower is better. */
export function tieBreakers(
  binder: Binder,
  call: Call,
  { callable, conversions, isExpanded }: Attempt,
  file: SourceFile,
): number[] {
  const { shape, parameters, rank } = callable;
  const { singlePhaseOverloads } = file.rules;
  const mentioned = parameters.flatMap(({ type }) =>
    type ? partsOfType(binder, evaluateType(binder, type, callable.file), file) : [],
  );
  return [
    singlePhaseOverloads && rank < TIER ? 0 : rank,
    shape.typeParameters?.length ? 1 : 0,
    Number(isExpanded),
    isExpanded && singlePhaseOverloads ? -parameters.length : parameters.length,
    conversions.filter(({ declared }) => isVague(binder, declared, file)).length,
    mentioned.filter(({ kind }) => kind === "variable").length,
    rank,
    Number(call.readOnly !== undefined && ("readOnly" in shape && shape.readOnly === true) !== call.readOnly),
  ];
}

function isVague(binder: Binder, type: Value, file: SourceFile): boolean {
  const [callable] = type.kind === "signature" ? callablesOf(binder, type, file) : [];
  return (callable ? resultType(binder, callable) : type).kind === "variable";
}
