/** How well a value fits the type of a parameter. */
import type { Binder } from "./binder.ts";
import { callablesOf, constructorsOf, parameterType } from "./callables.ts";
import { boundsOf, globalType } from "./evaluate.ts";
import { linearizationOf, upcast } from "./linearization.ts";
import { nameOfType } from "./members.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { type Foreign, type Instance, UNKNOWN, type Value } from "./values.ts";

export interface Fit {
  /** Lower is closer. */
  readonly cost: number;
  /** False when the value might fit, but too little is known to say. */
  readonly isCertain: boolean;
}

const ANYTHING_COST = 50;
export const CONVERSION_COST = 100;
const BOXED_COST = 200;
const MAX_DEPTH = 4;

export const MISMATCH: Fit = { cost: Infinity, isCertain: true };
const EXACT: Fit = { cost: 0, isCertain: true };
const CONSTRUCTED: Fit = { cost: 300, isCertain: true };
export const MAYBE: Fit = { cost: 1, isCertain: false };
/** Possible only if a library leaves a supertype out, so it loses to any supertype that the library lists. */
export const UNLIKELY: Fit = { cost: ANYTHING_COST - 1, isCertain: false };
/** A lambda fits a function type better than an interface that it must be converted to. */
export const ADAPTED: Fit = { cost: 0.5, isCertain: true };

export function fitOf(binder: Binder, given: Value, wanted: Value, from: SourceFile, depth = MAX_DEPTH): Fit {
  if (wanted === UNKNOWN || depth === 0) return MAYBE;
  const inner = (value: Value, type: Value): Fit => fitOf(binder, value, type, from, depth - 1);
  const anything: Fit = { cost: isPrimitive(given, from) ? BOXED_COST : ANYTHING_COST, isCertain: true };
  if (from.rules.topType !== undefined && nameOfType(wanted) === from.rules.topType) {
    return nameOfType(given) === from.rules.topType ? EXACT : anything;
  }

  if (wanted.kind === "variable") {
    if (given.kind === "variable" && given.parameter === wanted.parameter) return EXACT;
    const fits = boundsOf(binder, wanted).map((bound) => inner(given, bound));
    return fits.length > 0 ? worst(fits) : { ...anything, cost: anything.cost - 1 };
  }
  if (given.kind === "union") {
    const fits = given.parts.map((part) => inner(part, wanted));
    return fits.includes(MISMATCH) && fits.some((fit) => fit !== MISMATCH) ? MAYBE : worst(fits);
  }
  if (wanted.kind === "union") return best(wanted.parts.map((part) => inner(given, part)));

  switch (given.kind) {
    case "null":
      return isPrimitive(wanted, from) ? MISMATCH : { cost: 1, isCertain: true };
    case "super":
      return inner(given.of, wanted);
    case "intersection":
      return best(given.parts.map((part) => inner(part, wanted)));
    case "variable": {
      const fit = best(boundsOf(binder, given).map((bound) => inner(bound, wanted)));
      return fit === MISMATCH && (given.isUninferred || from.rules.topType === undefined) ? MAYBE : fit;
    }
    case "signature":
    case "functions":
      return functionFit(binder, given, wanted, from);
    case "record":
    case "tuple":
      return isPrimitive(wanted, from) || wanted.kind === "signature" ? MISMATCH : MAYBE;
    case "instance":
    case "foreign": {
      if (wanted.kind === "signature")
        return given.kind === "foreign" && !isPrimitive(given, from) ? MAYBE : callableFit(binder, given, from);
      if (wanted.kind !== "instance" && wanted.kind !== "foreign") return isPrimitive(given, from) ? MISMATCH : MAYBE;
      const fit = best([
        subtypeFit(binder, given, wanted, from, depth),
        conversionFit(binder, given, wanted, from, depth),
      ]);
      return fit === MISMATCH && depth === MAX_DEPTH ? constructionFit(binder, given, wanted, from) : fit;
    }
    default:
      return MAYBE;
  }
}

function subtypeFit(
  binder: Binder,
  given: Instance | Foreign,
  wanted: Instance | Foreign,
  from: SourceFile,
  depth: number,
): Fit {
  const ancestor = upcast(binder, given, wanted, from);
  if (ancestor) {
    const args = "args" in ancestor.type ? ancestor.type.args : [];
    const fits = wanted.args.map((type, index) => fitOf(binder, args[index] ?? UNKNOWN, type, from, depth - 1));
    // Variance is not modelled, so only arguments that fit in neither direction rule a type out.
    const clashes = (fit: Fit, index: number): boolean =>
      fit === MISMATCH &&
      fitOf(binder, wanted.args[index] ?? UNKNOWN, args[index] ?? UNKNOWN, from, depth - 1) === MISMATCH;
    // One primitive may convert to another type, but an array of it does not. Nor is an array one of a subtype.
    const elements = nameOfType(wanted) === from.rules.arrayType ? [...args, ...wanted.args] : [];
    const converts =
      elements.some((element) => isPrimitive(element, from)) &&
      fits.some(({ cost, isCertain }) => isCertain && cost > 0);
    const narrows = elements.length > 0 && fits.includes(MISMATCH);
    if (converts || narrows || fits.some(clashes)) return MISMATCH;
    const looseness = fits.reduce((sum, { cost }) => sum + Math.min(cost, BOXED_COST), 0) / (10 * BOXED_COST);
    return { cost: ancestor.distance + looseness, isCertain: true };
  }
  if (isPrimitive(given, from) || isPrimitive(wanted, from)) return MISMATCH;
  if (wanted.kind === "instance" && wanted.declaration.sealed) return MISMATCH;
  // Only a supertype that we cannot see could make it fit, and those outside do not extend the repository's types.
  const isOurs = wanted.kind === "instance" && !fileOf(wanted.declaration).isLibrary;
  const mayHide = ({ type }: { readonly type: Value }): boolean =>
    type === UNKNOWN || (!isOurs && type.kind === "foreign" && type.name !== from.rules.topType);
  const { ancestors } = linearizationOf(binder, given, from);
  const isAbridged =
    wanted.kind === "foreign" &&
    given.kind === "instance" &&
    fileOf(given.declaration).isLibrary &&
    !given.declaration.sealed;
  if (ancestors.some(mayHide)) return MAYBE;
  return isAbridged ? UNLIKELY : MISMATCH;
}

function conversionFit(binder: Binder, given: Value, wanted: Instance | Foreign, from: SourceFile, depth: number): Fit {
  const { conversions = {} } = from.rules;
  const name = nameOfType(given) ?? "";
  const fits = (Object.hasOwn(conversions, name) ? (conversions[name] ?? []) : []).map((target, index) => {
    const converted = globalType(binder, target, from);
    const fit =
      converted.kind === "instance" || converted.kind === "foreign"
        ? subtypeFit(binder, converted, wanted, from, depth)
        : MISMATCH;
    return fit === MISMATCH || !fit.isCertain
      ? MISMATCH
      : { cost: CONVERSION_COST + index + fit.cost, isCertain: true };
  });
  return best(fits);
}

/** An argument may pass through one converting constructor, never two. */
function constructionFit(binder: Binder, given: Value, wanted: Instance | Foreign, from: SourceFile): Fit {
  if (wanted.kind !== "instance" || !from.rules.convertingConstructors) return MISMATCH;
  const fits = constructorsOf(binder, { ...wanted, kind: "owner" }, from)
    .filter(({ shape }) => "converts" in shape && shape.converts)
    .map((converter) => fitOf(binder, given, parameterType(binder, converter, 0), from, MAX_DEPTH - 1));
  const fit = best(fits);
  return fit.isCertain && fit !== MISMATCH ? CONSTRUCTED : fit;
}

function functionFit(binder: Binder, given: Value, wanted: Value, from: SourceFile): Fit {
  const [expected] = callablesOf(binder, wanted, from);
  if (!expected) return wanted.kind === "instance" || isPrimitive(wanted, from) ? MISMATCH : MAYBE;
  if (given.kind !== "signature") return MAYBE;
  const spare = expected.parameters.length - given.shape.parameters.length;
  const fit = wanted.kind === "instance" ? ADAPTED : EXACT;
  if (spare === 0) return fit;
  const required = given.shape.parameters.filter(({ optional, variadic }) => !optional && !variadic).length;
  if (required <= expected.parameters.length && spare < 0) return fit;
  return spare > 0 && from.rules.overloads !== "best-fit" ? EXACT : MISMATCH;
}

function callableFit(binder: Binder, given: Value, from: SourceFile): Fit {
  return callablesOf(binder, given, from).length > 0 ? MAYBE : MISMATCH;
}

function isPrimitive(value: Value, from: SourceFile): boolean {
  return from.rules.primitives?.includes(nameOfType(value) ?? "") ?? false;
}

function best(fits: readonly Fit[]): Fit {
  const certain = fits.filter((fit) => fit.isCertain && fit !== MISMATCH);
  if (certain.length > 0) return certain.reduce((left, right) => (right.cost < left.cost ? right : left));
  return fits.includes(MAYBE) ? MAYBE : (fits.find((fit) => !fit.isCertain) ?? MISMATCH);
}

function worst(fits: readonly Fit[]): Fit {
  if (fits.includes(MISMATCH)) return MISMATCH;
  return (
    fits.find((fit) => !fit.isCertain) ?? fits.reduce((left, right) => (right.cost > left.cost ? right : left), EXACT)
  );
}
