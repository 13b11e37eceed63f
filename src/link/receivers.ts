/** What a method is called on, which narrows the overrides that the call may run. */
import type { Declaration } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import { type Callable, partsOfUnion, UNKNOWN } from "./values.ts";

export interface Receiver {
  /** Empty where it is only known to be of the method's own type. */
  readonly subtypes: readonly Declaration[];
  /** It is the object on which the calling method runs. */
  readonly isSelf: boolean;
  /** The call goes through `super`. */
  readonly isSuper: boolean;
}

export const ANY_RECEIVER: Receiver = { subtypes: [], isSelf: false, isSuper: false };
export const SUPER: Receiver = { ...ANY_RECEIVER, isSuper: true };

export function receiverOf(
  method: Declaration,
  callables: readonly Callable[],
  caller: Declaration,
  isSuper: boolean,
): Receiver {
  const owner = method.parent;
  if (method.kind !== "method" || !owner) return isSuper ? SUPER : ANY_RECEIVER;
  const parts = callables.flatMap(({ shape, bindings }) =>
    shape === method ? partsOfUnion(bindings.get(owner) ?? UNKNOWN) : [],
  );
  const types = parts.flatMap((part) => (part.kind === "instance" ? part : []));
  const isKnown = types.length > 0 && types.length === parts.length;
  const home = typeAround(caller);
  return {
    subtypes: isKnown && types.every((type) => type.declaration !== owner) ? types.map((type) => type.declaration) : [],
    isSelf: isKnown && home !== undefined && types.every(({ selfOf }) => selfOf === home),
    isSuper,
  };
}

function typeAround(place: Declaration): Declaration | undefined {
  let scope: Declaration | undefined = place;
  while (scope && !isInSpace("type", scope.kind) && scope.kind !== "extension") scope = scope.parent;
  return scope;
}
