/** Decides what a call runs, what it gives back, and what it expects of its arguments. */
import { groupBy, unique } from "../base/collections.ts";
import { isTypeKind } from "../graph/model.ts";
import type { Call, Expression } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { callOperatorsOf } from "./call-operator.ts";
import {
  callableOf,
  callablesOf,
  constructorsOf,
  pairArguments,
  parameterType,
  resultType,
  storedFunctionOf,
} from "./callables.ts";
import { attempt, isApplicable, isSure } from "./conversions.ts";
import { boundsOf, evaluate, evaluateType, locate } from "./evaluate.ts";
import { inferForCall } from "./inference.ts";
import { bindingsOf, linearizationOf } from "./linearization.ts";
import { wholeModule } from "./members.ts";
import { MAX_OVERLOADS } from "./overload-limit.ts";
import { chooseOverload } from "./overloads.ts";
import { isFunction, meaningsOf, read, readType, staticSideOf } from "./read.ts";
import { externalNameOf, fileOf, type SourceFile } from "./source-file.ts";
import { substitute } from "./substitution.ts";
import {
  type Callable,
  type Found,
  innerValues,
  isSame,
  type Owner,
  type ResolvedCall,
  TIER,
  UNKNOWN,
  unionOf,
  type Value,
} from "./values.ts";

const UNRESOLVED: ResolvedCall = { outcome: "unresolved", targets: [], callables: [] };

export function selectCall(binder: Binder, call: Call, file: SourceFile): ResolvedCall {
  return binder.memo.get(file.selections, call, UNRESOLVED, () => {
    const ofLocal = call.local && throughLocal(binder, call, evaluate(binder, call.local, file), file);
    if (ofLocal) return ofLocal;
    const callee = locate(binder, call.callee, file) ?? UNKNOWN;
    const selection = select(binder, call, wholeModule(binder, callee) ?? callee, file);
    const rival = selection.outcome === "bound" ? importedRival(binder, call.callee, file) : undefined;
    if (rival) return againstRival(binder, call, selection, rival, file);
    if (selection.outcome !== "external" || !namesType(call.callee)) return selection;
    return withResult(selection, selection.result ?? evaluateType(binder, call.callee, file));
  });
}

export function resultOfCall(binder: Binder, call: Call, file: SourceFile): Value {
  const { outcome, targets, callables, result } = selectCall(binder, call, file);
  if (callables.length === 0) return result ?? UNKNOWN;
  const resultOf = (callable: Callable): Value => {
    const written = resultType(binder, callable);
    const isGeneric = callable.inferable.length > 0 && written !== UNKNOWN && mayMentionVariables(written);
    return isGeneric ? substitute(written, inferForCall(binder, call, callable, file)) : written;
  };
  const results = callables.map(resultOf);
  // Where a stored function's type does not tell the result, its own code may.
  const stored =
    results[0] === UNKNOWN && targets[0]?.storedAs && storedFunctionOf(evaluate(binder, call.callee, file));
  if (stored) return resultOf(callableOf(stored));
  return (outcome === "bound" ? unionOf(results) : agreed(results)) ?? result ?? UNKNOWN;
}

export function expectedArgument(binder: Binder, call: Call, index: number, file: SourceFile): Value {
  const { callables, result } = selectCall(binder, call, file);
  // Calling an interface turns a lambda into an instance of it.
  if (result?.kind === "instance" && result.declaration.kind === "interface") return result;
  const types = callables.map((callable) => {
    const slot = pairArguments(call, callable).slots[index] ?? -1;
    if (slot < 0) return UNKNOWN;
    const wanted = parameterType(binder, callable, slot);
    const inferred = inferForCall(binder, call, callable, file, index);
    // A parameter of type `F`, where `F` is bound to be a function, expects that function.
    const shapes = wanted.kind === "variable" && inferred.has(wanted.parameter) ? boundsOf(binder, wanted) : [];
    const [shape] = shapes.filter((bound) => callablesOf(binder, bound, file).length > 0);
    return substitute(shape ? substitute(shape, callable.bindings) : wanted, inferred);
  });
  return agreed(types) ?? UNKNOWN;
}

function select(binder: Binder, call: Call, callee: Value, file: SourceFile): ResolvedCall {
  switch (callee.kind) {
    case "unknown":
      return isVariable(call.callee) ? { ...UNRESOLVED, outcome: "indirect" } : UNRESOLVED;
    case "path":
      return { outcome: "external", externalName: callee.name, targets: [], callables: [] };
    case "union":
      return merge(callee.parts.map((part) => select(binder, call, part, file)));
    case "super":
      return select(binder, call, staticSideOf(superclassOf(binder, callee.of, file)), file);
    case "owner":
      return isVariable(call.callee)
        ? indirect(construct(binder, call, callee, file), [])
        : construct(binder, call, callee, file);
    case "found": {
      const found = meaningsOf(callee.found);
      const declarations = found.map(({ declaration }) => declaration);
      const value = read(binder, callee);
      if (declarations.some(isFunction)) {
        const candidates = [
          ...callablesOf(binder, value, file),
          ...rivalConstructors(binder, call, callee.found, file),
        ];
        return runningStored(value, chosen(binder, call, candidates, file));
      }
      const invoked = byOperator(binder, call, value, file);
      if (invoked) return invoked;
      // A property that cannot be called gives way to an extension function of its name.
      const extensions = callee.found.filter(({ declaration, rank }) => rank >= TIER && isFunction(declaration));
      if (extensions.length > 0 && callablesOf(binder, value, file).length === 0)
        return chosen(binder, call, extensions.map(callableOf), file);
      if (declarations.some(({ kind }) => isTypeKind(kind) || kind === "module"))
        return select(binder, call, value, file);
      if (value.kind === "functions" && declarations[0]?.forwards)
        return runningStored(value, chosen(binder, call, callablesOf(binder, value, file), file));
      return indirect(select(binder, call, value, file), declarations.slice(0, 1));
    }
    default:
      return (
        byOperator(binder, call, callee, file) ??
        indirect(chosen(binder, call, callablesOf(binder, callee, file), file), [])
      );
  }
}

/** The signatures of a stored function's type were weighed, but it is the function that runs. */
function runningStored(callee: Value, selection: ResolvedCall): ResolvedCall {
  const stored = storedFunctionOf(callee);
  return stored ? { ...selection, outcome: "bound", targets: [stored.declaration] } : selection;
}

function byOperator(binder: Binder, call: Call, callee: Value, file: SourceFile): ResolvedCall | undefined {
  const operators = callOperatorsOf(binder, call, callee, file);
  return operators.length > 0 ? chosen(binder, call, operators, file) : undefined;
}

/** Nothing when the local's value cannot take the call. */
function throughLocal(binder: Binder, call: Call, local: Value, file: SourceFile): ResolvedCall | undefined {
  if (local.kind !== "signature" && local.kind !== "functions") return byOperator(binder, call, local, file);
  const callables = callablesOf(binder, local, file).filter((callable) => pairArguments(call, callable).isComplete);
  return callables.length > 0 ? indirect(chosen(binder, call, callables, file), []) : undefined;
}

/** The constructors of a class that is named like the functions found, or its companion's call operators. */
function rivalConstructors(binder: Binder, call: Call, found: readonly Found[], file: SourceFile): readonly Callable[] {
  if (!file.rules.functionsOverloadConstructors) return [];
  const types = found.filter(({ declaration }) => declaration.kind === "class");
  const type = read(binder, { kind: "found", found: types });
  const operators = callOperatorsOf(binder, call, type, file);
  return operators.length > 0 ? operators : callablesOf(binder, type, file);
}

/** A function from outside the repository that is imported under the same name as the callee, and so overloads it. */
function importedRival(binder: Binder, callee: Expression, file: SourceFile): string | undefined {
  if (callee.kind !== "name" || file.rules.overloads !== "best-fit") return undefined;
  const imports = file.root.aliases?.filter(({ name }) => name === callee.name) ?? [];
  const values = imports.length > 1 ? imports.map(({ value }) => locate(binder, value, file, callee.space)) : [];
  return values.find((value) => value?.kind === "path")?.name;
}

/** The rival's parameters are unknown, so a function of the repository wins only if it surely fits. */
function againstRival(
  binder: Binder,
  call: Call,
  selection: ResolvedCall,
  rival: string,
  file: SourceFile,
): ResolvedCall {
  const attempts = selection.callables.map((callable) => attempt(binder, call, callable, file));
  if (!attempts.every(isApplicable)) return { outcome: "external", externalName: rival, targets: [], callables: [] };
  return attempts.every(isSure) ? selection : UNRESOLVED;
}

function chosen(binder: Binder, call: Call, candidates: readonly Callable[], file: SourceFile): ResolvedCall {
  if (candidates.length === 0 || isPastLimit(candidates)) return UNRESOLVED;
  const { callables, isDecided } = chooseOverload(binder, call, candidates, file);
  if (isDecided) return { outcome: "bound", targets: declarationsOf(callables), callables };
  // A library lists only some overloads, so a call that fits none of them is still a call into it.
  const pool = callables.length > 0 ? callables : candidates;
  const [target] = pool.every((callable) => callable.file.isLibrary) ? declarationsOf(pool) : [];
  return target
    ? { outcome: "external", externalName: externalNameOf(target), targets: [], callables }
    : { ...UNRESOLVED, callables };
}

/** Any number may come together from different scopes. */
function isPastLimit(candidates: readonly Callable[]): boolean {
  if (candidates.length <= MAX_OVERLOADS) return false;
  const byScope = groupBy(declarationsOf(candidates), ({ parent }) => parent);
  return [...byScope.values()].some(({ length }) => length > MAX_OVERLOADS);
}

function construct(binder: Binder, call: Call, owner: Owner, file: SourceFile): ResolvedCall {
  const { declaration } = owner;
  if (declaration.kind === "file") return UNRESOLVED;
  const result = readType(
    binder,
    owner,
    call.typeArguments?.map((type) => evaluateType(binder, type, file)),
  );
  if (fileOf(declaration).rules.callingTypes === "converts")
    return { outcome: "indirect", targets: [declaration], callables: [], result };
  const constructors = constructorsOf(binder, owner, file);
  if (constructors.length === 0 || isImplicitCopy(binder, call, declaration, constructors, file)) {
    return { outcome: "bound", targets: [declaration], callables: [], result };
  }
  const selection = withResult(chosen(binder, call, constructors, file), result);
  const isInherited = selection.outcome === "bound" && selection.callables.every(({ rank }) => rank !== 0);
  if (!isInherited) return selection;
  return { ...selection, targets: [declaration, ...selection.targets.filter((target) => !fileOf(target).isLibrary)] };
}

/** Spelt out, since a spread that adds a field is slow. */
function withResult({ outcome, targets, externalName, callables }: ResolvedCall, result: Value): ResolvedCall {
  return { outcome, targets, externalName, callables, result };
}

function isImplicitCopy(
  binder: Binder,
  call: Call,
  type: Declaration,
  constructors: readonly Callable[],
  file: SourceFile,
): boolean {
  const [source, ...others] = call.args;
  if (!file.rules.implicitCopies || !source || others.length > 0) return false;
  const isOfType = (value: Value): boolean => value.kind === "instance" && value.declaration === type;
  return (
    isOfType(evaluate(binder, source, file)) && !constructors.some((each) => isOfType(parameterType(binder, each, 0)))
  );
}

function superclassOf(binder: Binder, self: Value, file: SourceFile): Value {
  if (self.kind !== "instance") return UNKNOWN;
  const [, parent] = linearizationOf(binder, self, file).ancestors;
  return parent ? substitute(parent.type, bindingsOf(self)) : UNKNOWN;
}

/** A variable may be given another function later, so a call through one has a type but no sure target. */
function indirect(selection: ResolvedCall, through: readonly Declaration[]): ResolvedCall {
  return { ...selection, outcome: "indirect", targets: through };
}

function merge(selections: readonly ResolvedCall[]): ResolvedCall {
  const bound = selections.filter(({ outcome }) => outcome === "bound");
  if (bound.length < 2) return bound[0] ?? selections[0] ?? UNRESOLVED;
  return {
    outcome: "bound",
    targets: unique(bound.flatMap(({ targets }) => targets)),
    callables: bound.flatMap(({ callables }) => callables),
  };
}

function declarationsOf(callables: readonly Callable[]): Declaration[] {
  return callables.map(({ shape }) => shape).filter((shape) => shape.kind !== "signature");
}

function agreed(values: readonly Value[]): Value | undefined {
  const [first] = values;
  return first && values.every((value) => isSame(value, first)) ? first : undefined;
}

function mayMentionVariables(value: Value): boolean {
  return (
    value.kind === "variable" || "shape" in value || "found" in value || innerValues(value).some(mayMentionVariables)
  );
}

function namesType(callee: Expression): boolean {
  return callee.kind === "generic" || ("space" in callee && callee.space === "type");
}

function isVariable(callee: Expression): boolean {
  return callee.kind === "name" && callee.bound?.kind === "variable";
}
