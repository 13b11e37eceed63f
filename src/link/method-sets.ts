/** The methods that a type has, by name, and the interfaces that it implements just by having them. */
import type { Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { callableOf, parameterType, resultType } from "./callables.ts";
import { ownInstance } from "./evaluate.ts";
import { linearizationOf } from "./linearization.ts";
import { allPublished, sees } from "./namespaces.ts";
import { ANY, interfaceKey } from "./publications.ts";
import { fileOf } from "./source-file.ts";
import { type Found, innerValues, isSameErased, UNKNOWN, type Value } from "./values.ts";

/** For each name, the method that hides the others; an abstract overload is kept in sight. */
export function methodSetOf(binder: Binder, type: Declaration): ReadonlyMap<string, Found> {
  return binder.memo.get(binder.methodSets, type, new Map(), () => {
    const methods = new Map<string, Found>();
    for (const { declaration: owner, bindings, rank } of linearizationOf(binder, ownInstance(type), fileOf(type))
      .layers) {
      for (const [name, members] of fileOf(owner).memberTable(owner) ?? []) {
        const callable = members.filter((member) => member.kind === "method" && !member.static);
        const declaration = callable.find((member) => member.abstract) ?? callable[0];
        if (declaration && !methods.has(name)) methods.set(name, { declaration, bindings, rank });
      }
    }
    return methods;
  });
}

export function implicitInterfacesOf(binder: Binder, type: Declaration): readonly Declaration[] {
  return binder.memo.get(binder.implicitInterfaces, type, [], () => findInterfaces(binder, type));
}

function findInterfaces(binder: Binder, type: Declaration): Declaration[] {
  const file = fileOf(type);
  const methods = methodSetOf(binder, type);
  if (methods.size === 0) return [];
  const candidates = [...methods.keys(), ANY].flatMap((name) =>
    allPublished(binder, interfaceKey(file.rules, name), file),
  );
  return candidates.filter((candidate) => {
    const home = fileOf(candidate);
    if (!sees(binder, file, home.path) && !sees(binder, home, file.path)) return false;
    const required = [...methodSetOf(binder, candidate)];
    const hasAll =
      required.length > 0 && required.every(([name, wanted]) => satisfies(binder, methods.get(name), wanted));
    // What an unknown supertype requires cannot be checked.
    return (
      hasAll &&
      linearizationOf(binder, ownInstance(candidate), home).ancestors.every(({ type }) => type.kind === "instance")
    );
  });
}

function satisfies(binder: Binder, method: Found | undefined, wanted: Found): boolean {
  const [{ name }, home] = [wanted.declaration, fileOf(wanted.declaration)];
  if (!method || home.isDamaged(name)) return false;
  if (home.rules.isExported?.(name) === false && fileOf(method.declaration).namespace !== home.namespace) return false;
  const [ours, theirs] = [callableOf(method), callableOf(wanted)];
  return (
    ours.parameters.length === theirs.parameters.length &&
    ours.parameters.every((_, index) =>
      agree(parameterType(binder, ours, index), parameterType(binder, theirs, index)),
    ) &&
    (method.declaration.type === undefined) === (wanted.declaration.type === undefined) &&
    agree(resultType(binder, ours), resultType(binder, theirs))
  );
}

function agree(left: Value, right: Value): boolean {
  if (left.kind === "variable" || right.kind === "variable") return true;
  if (!isSameErased(left, right)) return false;
  if (left.kind === "signature" || left.kind === "record") return true;
  const [ours, theirs] = [innerValues(left), innerValues(right)];
  return ours.length === theirs.length && ours.every((value, index) => agree(value, theirs[index] ?? UNKNOWN));
}
