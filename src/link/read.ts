/** Goes from the declarations that a name denotes to the value or the type that they stand for. */
import { preferring } from "../base/collections.ts";
import { isCallableKind } from "../graph/model.ts";
import type { Expression, Signature, TypeParameter } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import type { Binder } from "./binder.ts";
import { evaluate, evaluateType, locate } from "./evaluate.ts";
import { wholeModule } from "./members.ts";
import { definitionsOf, mainPartOf } from "./parts.ts";
import { fileOf, qualifiedNameOf, type SourceFile } from "./source-file.ts";
import { bindAll, bounded, substitute } from "./substitution.ts";
import { type Bindings, type Found, NO_BINDINGS, NO_VALUES, UNKNOWN, unionOf, type Value } from "./values.ts";

export function read(binder: Binder, located: Value | undefined): Value {
  if (located?.kind === "union") return unionOf(located.parts.map((part) => read(binder, part)));
  if (located?.kind !== "found") return located ?? UNKNOWN;
  const found = meaningsOf(located.found);
  const [first] = found;
  if (!first) return UNKNOWN;
  if (isFunction(first.declaration) && !first.isRead) return { kind: "functions", found };
  if (isInSpace("type", first.declaration.kind)) return ownerOf(binder, found);
  // A field may be declared where it is assigned, and so several times; a written type counts for most.
  for (const { declaration, bindings } of preferring(found, ({ declaration }) => declaration.type)) {
    const file = fileOf(declaration);
    // Variables may be assigned to each other, and the memo ends such a cycle.
    const value = binder.memo.get(file.contents, declaration, UNKNOWN, () => declaredValue(binder, declaration, file));
    if (value.kind !== "unknown" && value.kind !== "null") return substitute(value, bindings);
  }
  return UNKNOWN;
}

/** An instance of the type that a name denotes, with aliases expanded. */
export function readType(binder: Binder, located: Value | undefined, args: readonly Value[] = NO_VALUES): Value {
  if (!located) return UNKNOWN;
  switch (located.kind) {
    case "path":
      return bounded({ kind: "foreign", name: located.name, args });
    case "union":
      return unionOf(located.parts.map((part) => readType(binder, part, args)));
    case "owner": {
      if (located.declaration.kind !== "file")
        return instantiate(binder, located.declaration, args.length > 0 ? args : located.args);
      const whole = wholeModule(binder, located);
      return whole?.kind === "owner" ? UNKNOWN : readType(binder, whole, args);
    }
    case "found": {
      const types = located.found.filter(({ declaration }) => isInSpace("type", declaration.kind));
      if (types.length === 0) return readType(binder, read(binder, located), args);
      const type = soleType(binder, types, args.length);
      return type ? substitute(instantiate(binder, type.declaration, args), type.bindings) : UNKNOWN;
    }
    case "functions":
    case "package":
      return UNKNOWN;
    default:
      return located;
  }
}

/** The declaration that a name in a type denotes. An alias is not expanded. */
export function typeNamedBy(binder: Binder, name: Expression, file: SourceFile): Declaration | undefined {
  const located = locate(binder, name, file, name.kind === "global" ? "type" : undefined);
  const whole = (located && wholeModule(binder, located)) ?? located;
  if (whole?.kind === "owner") return whole.declaration.parent && whole.declaration;
  const types =
    whole?.kind === "found" ? whole.found.filter(({ declaration }) => isInSpace("type", declaration.kind)) : [];
  return soleType(binder, types, ("arity" in name && name.arity) || 0)?.declaration;
}

export function hasArity(declaration: Declaration, arity: number): boolean {
  return !fileOf(declaration).rules.typeArity || (declaration.typeParameters?.length ?? 0) === arity;
}

/** What is written, or else what is assigned or returned. */
export function declaredValue(
  binder: Binder,
  { type, value }: Pick<Signature, "type" | "value">,
  file: SourceFile,
): Value {
  const written = type ? evaluateType(binder, type, file) : UNKNOWN;
  return written === UNKNOWN && value ? evaluate(binder, value, file) : written;
}

/** Of namesakes, a variable wins over a function, and a function over a type. */
export function meaningsOf(found: readonly Found[]): readonly Found[] {
  if (found.length < 2) return found;
  const active = preferring(found, ({ declaration }) => !declaration.inactive);
  const values = preferring(active, ({ declaration }) => !isInSpace("type", declaration.kind));
  return preferring(
    values,
    ({ declaration }) => isFunction(declaration) === isFunction(values[0]?.declaration ?? declaration),
  );
}

export function isFunction({ kind, accessor }: Declaration): boolean {
  return isCallableKind(kind) && !accessor;
}

/** The one type that namesakes stand for. Unrelated types of one name are a tie, and a tie is never broken. */
function soleType(binder: Binder, found: readonly Found[], arity: number): Found | undefined {
  let rivals = preferring(found, ({ declaration }) => !declaration.inactive);
  rivals = preferring(rivals, ({ declaration }) => hasArity(declaration, arity));
  rivals = preferring(rivals, ({ declaration }) => declaration.kind !== "module");
  rivals = preferring(rivals, ({ declaration }) => !declaration.prototype);
  rivals = preferring(rivals, ({ declaration }) => !isAlias(declaration));
  const [first] = rivals;
  if (!first) return undefined;
  const [definition, ...others] = definitionsOf(binder, first.declaration, fileOf(first.declaration));
  const declaration = mainPartOf(binder, definition && others.length === 0 ? definition : first.declaration);
  const isSame = ({ declaration: rival }: Found): boolean =>
    rival.prototype || fileOf(rival) === fileOf(first.declaration) || mainPartOf(binder, rival) === declaration;
  return rivals.every(isSame) ? { ...first, declaration } : undefined;
}

/** Stands for a type argument that was neither written nor inferred. Its default may mention the `earlier` ones. */
export function missingArgument(binder: Binder, parameter: TypeParameter, file: SourceFile, earlier: Bindings): Value {
  const written = parameter.default ? evaluateType(binder, parameter.default, file) : UNKNOWN;
  const fallback =
    written.kind === "variable" ? (earlier.get(written.parameter) ?? UNKNOWN) : substitute(written, earlier);
  if (fallback !== UNKNOWN) return fallback;
  return parameter.bounds.length > 0 ? { kind: "variable", parameter, file, isUninferred: true } : UNKNOWN;
}

function ownerOf(binder: Binder, found: readonly Found[]): Value {
  const type = soleType(binder, found, 0);
  if (!type) return UNKNOWN;
  const { declaration, bindings } = type;
  if (declaration.kind === "namespace") return { kind: "path", name: qualifiedNameOf(declaration) };
  return isAlias(declaration)
    ? staticSideOf(substitute(instantiate(binder, declaration, NO_VALUES), bindings))
    : { kind: "owner", declaration, args: NO_VALUES };
}

export function staticSideOf(type: Value): Value {
  if (type.kind === "foreign") return { kind: "path", name: type.name };
  return type.kind === "instance" ? { kind: "owner", declaration: type.declaration, args: type.args } : type;
}

function instantiate(binder: Binder, declaration: Declaration, given: readonly Value[]): Value {
  const { typeParameters } = declaration;
  const file = fileOf(declaration);
  const args =
    typeParameters?.map((parameter, index) => {
      const type = given[index];
      // An unknown argument, such as a wildcard, still has the bounds of its parameter.
      if (type && (type !== UNKNOWN || parameter.default)) return type;
      const earlier = parameter.default ? bindAll(typeParameters.slice(0, given.length), given) : NO_BINDINGS;
      return missingArgument(binder, parameter, file, earlier);
    }) ?? given;
  if (!declaration.type || !isAlias(declaration)) return bounded({ kind: "instance", declaration, args });
  return substitute(evaluateType(binder, declaration.type, file), bindAll(typeParameters, args));
}

function isAlias({ kind, type }: Declaration): boolean {
  return kind === "type" && type !== undefined;
}
