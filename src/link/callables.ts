/** Gives one shape to all that can be called, and pairs a call's arguments with its parameters. */
import { type Call, LAST_PARAMETER, type Parameter, RECEIVER } from "../syntax/facts/expressions.ts";
import { CALL_MEMBER } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { boundsOf, evaluateType, ownInstance } from "./evaluate.ts";
import { fitOf, MISMATCH } from "./fit.ts";
import { bindingsOf, type Layer, linearizationOf } from "./linearization.ts";
import { declaredMemberOf, inheritedMember, nameOfType, wholeModule } from "./members.ts";
import { methodSetOf } from "./method-sets.ts";
import { declaredValue, read } from "./read.ts";
import { CONSTRUCTORS, fileOf, type SourceFile } from "./source-file.ts";
import { compose, substitute } from "./substitution.ts";
import {
  type Callable,
  type Found,
  type Instance,
  NO_BINDINGS,
  type Owner,
  TIER,
  UNKNOWN,
  type Value,
} from "./values.ts";

const MAX_INDIRECTIONS = 4;

export function callableOf({ declaration, bindings, rank, owner }: Found): Callable {
  const file = fileOf(declaration);
  const isUnbound = owner && file.rules.unboundMethods && declaration.kind !== "function" && !declaration.static;
  const own = declaration.typeParameters?.filter((parameter) => !bindings.has(parameter)) ?? [];
  // An extension function called through its class, or by its bare name, takes the receiver as its first argument.
  const isPlainCall = owner || (declaration.static && rank < TIER);
  const receiver: Parameter[] = isPlainCall && declaration.receiver ? [{ name: "", type: declaration.receiver }] : [];
  return {
    shape: declaration,
    file,
    parameters: receiver.length > 0 ? [...receiver, ...(declaration.parameters ?? [])] : (declaration.parameters ?? []),
    bindings,
    inferable: owner ? [...own, ...openParameters(owner)] : own,
    rank,
    skipped: isUnbound ? 1 : 0,
    // A copy that adds a field is many times slower to make than one that replaces it.
    constructs: undefined,
  };
}

/** Ways to call a value: a function, a lambda, a type, or an instance that is callable. */
export function callablesOf(
  binder: Binder,
  value: Value,
  from: SourceFile,
  depth = MAX_INDIRECTIONS,
): readonly Callable[] {
  const within = (inner: Value | undefined): readonly Callable[] =>
    depth > 0 ? callablesOf(binder, read(binder, inner), from, depth - 1) : [];
  const firstOf = (values: readonly (Value | undefined)[]): readonly Callable[] => {
    for (const inner of values) {
      const callables = within(inner);
      if (callables.length > 0) return callables;
    }
    return [];
  };
  const isListOfSignatures = from.rules.overloads === "first-fit";
  switch (value.kind) {
    case "functions": {
      const stored = storedFunctionOf(value);
      const written = stored && within(storedTypeOf(binder, stored));
      return written?.length ? written : value.found.map(callableOf);
    }
    case "signature": {
      const { shape, file, bindings } = value;
      return [
        {
          shape,
          file,
          parameters: shape.parameters,
          bindings,
          inferable: shape.typeParameters ?? [],
          rank: 0,
          skipped: 0,
        },
      ];
    }
    case "owner":
      return value.declaration.kind === "file"
        ? firstOf([wholeModule(binder, value)])
        : constructorsOf(binder, value, from);
    case "union":
      return firstOf(value.parts);
    case "intersection":
      return isListOfSignatures ? value.parts.flatMap(within) : firstOf(value.parts);
    case "variable":
      return firstOf(boundsOf(binder, value));
    case "record":
      return firstOf([declaredMemberOf(binder, value, { name: CALL_MEMBER, space: "value", from })]);
    case "instance": {
      const { ancestors, layers } = linearizationOf(binder, value, from);
      const signatures = ancestors
        .filter(({ type }) => type.kind === "signature")
        .map(({ type }) => substitute(type, bindingsOf(value)));
      const nearest = inheritedMember(binder, value, CALL_MEMBER, "value", from);
      if (isListOfSignatures)
        return [nearest, nearest && inheritedSignatures(value, nearest, layers), ...signatures].flatMap(within);
      return firstOf([
        nearest,
        ...signatures,
        from.rules.functionalInterfaces ? soleAbstractMethod(binder, value) : undefined,
      ]);
    }
    default:
      return [];
  }
}

/** A function literal in a variable or field of a written type. That type says how it is called. */
export function storedFunctionOf(value: Value): Found | undefined {
  const [only] = value.kind === "functions" && value.found.length === 1 ? value.found : [];
  return only?.declaration.storedAs && only;
}

export function constructorsOf(binder: Binder, owner: Owner, from: SourceFile): Callable[] {
  const { declaration, args } = owner;
  const constructs: Instance = args.length > 0 ? { kind: "instance", declaration, args } : ownInstance(declaration);
  const inherits = fileOf(declaration).rules.callingTypes === "any-constructor";
  const constructors: Callable[] = [];
  for (const layer of linearizationOf(binder, constructs, from).layers) {
    if (layer.rank > Math.min(0, constructors[0]?.rank ?? 0) && (!inherits || constructors.length > 0)) break;
    if (layer.isStatic || (layer.rank > 0 && layer.declaration.kind === "interface")) continue;
    const bindings = compose(layer.bindings, args.length > 0 ? bindingsOf(constructs) : NO_BINDINGS);
    for (const member of fileOf(layer.declaration).membersNamed(layer.declaration, CONSTRUCTORS)) {
      const callable = callableOf({ declaration: member, bindings, rank: layer.rank, owner });
      constructors.push({ ...callable, skipped: 0, constructs });
    }
  }
  return constructors;
}

export function parameterType(binder: Binder, callable: Callable, index: number): Value {
  const { shape, parameters, file, bindings } = callable;
  const variadic = parameters.findIndex((parameter) => parameter.variadic);
  const slot = variadic >= 0 && index >= parameters.length ? variadic : index;
  const type = index === RECEIVER ? shape.receiver : parameters[slot]?.type;
  return type ? substitute(evaluateType(binder, type, file), bindings) : UNKNOWN;
}

/** The type that an argument must have, which is an array when one is passed whole for a variadic parameter. */
export function wantedFor(
  binder: Binder,
  call: Call,
  callable: Callable,
  slot: number,
  given: Value,
  from: SourceFile,
): Value {
  const type = parameterType(binder, callable, slot);
  const { parameters, skipped } = callable;
  const isAlone = parameters[slot]?.variadic && call.args.length - skipped === parameters.length;
  if (!isAlone || given.kind !== "instance" || nameOfType(given) !== from.rules.arrayType) return type;
  const array = { ...given, args: [type] };
  return fitOf(binder, given, array, from) === MISMATCH ? type : array;
}

export function resultType(binder: Binder, { shape, file, bindings, constructs }: Callable): Value {
  return constructs ?? substitute(declaredValue(binder, shape, file), bindings);
}

export interface Pairing {
  /** For each argument, the index of its parameter, or -1. */
  readonly slots: readonly number[];
  /** Every argument has a parameter, and every required parameter an argument. */
  readonly isComplete: boolean;
}

export function pairArguments(call: Call, { parameters, skipped }: Callable): Pairing {
  let next = 0;
  let isComplete = true;
  const slots = call.args.map((_, index) => {
    if (index < skipped) return -1;
    const label = call.labels?.[index];
    let slot = next;
    if (label === LAST_PARAMETER) slot = parameters.length - 1;
    else if (label) slot = parameters.findIndex(({ name }) => name === label);
    // A label in its own position may be followed by plain arguments.
    if (slot === next && !parameters[slot]?.variadic) next++;
    if (slot >= 0 && slot < parameters.length) return slot;
    isComplete &&= label !== undefined && label !== "" && parameters.some(({ variadic }) => variadic);
    return -1;
  });
  isComplete &&= parameters.every(
    ({ optional, variadic }, slot) => optional || variadic || call.spread || slots.includes(slot),
  );
  return { slots, isComplete };
}

function storedTypeOf(binder: Binder, { declaration, bindings }: Found): Value {
  const { storedAs } = declaration;
  return storedAs ? substitute(evaluateType(binder, storedAs, fileOf(declaration)), bindings) : UNKNOWN;
}

/** An interface adds its call signatures to those that it inherits, where a method would hide them. */
function inheritedSignatures(type: Instance, nearest: Value, layers: readonly Layer[]): Value | undefined {
  const [own] = nearest.kind === "found" ? nearest.found : [];
  if (!own?.declaration.bodiless) return undefined;
  const found = layers.flatMap(({ declaration: owner, bindings, rank }) => {
    const members = rank > own.rank ? fileOf(owner).membersNamed(owner, CALL_MEMBER) : [];
    return members.map((declaration) => ({ declaration, bindings: compose(bindings, bindingsOf(type)), rank }));
  });
  return { kind: "found", found };
}

/** A type named without its arguments leaves them to be inferred. */
function openParameters({ declaration, args }: Owner) {
  return args.length > 0 ? [] : (declaration.typeParameters ?? []);
}

function soleAbstractMethod(binder: Binder, type: Instance): Value | undefined {
  if (type.declaration.kind !== "interface") return undefined;
  const abstract = [...methodSetOf(binder, type.declaration).values()].filter(
    ({ declaration }) => declaration.abstract,
  );
  return abstract.length === 1 ? substitute({ kind: "functions", found: abstract }, bindingsOf(type)) : undefined;
}
