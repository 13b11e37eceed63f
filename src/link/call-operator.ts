/** Finds the method that runs when a value is called like a function, where that is an operator such as `invoke`. */
import type { Call } from "../syntax/facts/expressions.ts";
import type { Binder } from "./binder.ts";
import { callableOf, constructorsOf, pairArguments } from "./callables.ts";
import { attempt, isApplicable } from "./conversions.ts";
import { evaluateType } from "./evaluate.ts";
import { memberOrExtension } from "./extension-members.ts";
import { isAccessible } from "./overloads.ts";
import { isFunction } from "./read.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { type Callable, type Owner, UNKNOWN, type Value } from "./values.ts";

/** The operators, members or extensions, that the call's arguments fit. */
export function callOperatorsOf(binder: Binder, call: Call, callee: Value, file: SourceFile): Callable[] {
  const name = file.rules.callOperator;
  // A call without a line only asks what a function type gives.
  if (!name || call.line === 0) return [];
  const receiver = callee.kind === "owner" ? objectCalled(binder, call, callee, file) : callee;
  if (!["instance", "foreign", "variable", "intersection"].includes(receiver.kind)) return [];
  const { scope = file.root, receivers } =
    call.callee.kind === "name" || call.callee.kind === "member" ? call.callee : {};
  const members = memberOrExtension(binder, receiver, { scope, receivers }, { name, space: "function", from: file });
  const operators = members?.kind === "found" ? members.found.filter(({ declaration }) => isFunction(declaration)) : [];
  return operators.map(callableOf).filter((operator) => fits(binder, call, operator, file));
}

/** The name of a type stands for its singleton or its companion, unless a constructor takes the call. */
function objectCalled(binder: Binder, call: Call, owner: Owner, file: SourceFile): Value {
  const { declaration } = owner;
  const lender = declaration.supertypes?.find((supertype) => supertype.static);
  if (!lender || !("space" in call.callee) || call.callee.space === "type") return UNKNOWN;
  const object = evaluateType(binder, lender.type, fileOf(declaration));
  const isSingleton = object.kind === "instance" && object.declaration === declaration;
  if (isSingleton || declaration.kind !== "class") return object;
  const constructors = constructorsOf(binder, owner, file);
  const constructs =
    constructors.length > 0
      ? constructors.some((each) => fits(binder, call, each, file))
      : call.args.length === 0 && !file.rules.lexicalOnly;
  return constructs ? UNKNOWN : object;
}

function fits(binder: Binder, call: Call, callable: Callable, file: SourceFile): boolean {
  return (
    pairArguments(call, callable).isComplete &&
    isAccessible(binder, callable, call) &&
    isApplicable(attempt(binder, call, callable, file))
  );
}
