/** Lexical scopes. Locals are bound while a file is extracted, so the linker never sees a block. */
import { appendTo } from "../../base/collections.ts";
import { isCallableKind, isTypeKind } from "../../graph/model.ts";
import type { Expression, Name, Space } from "./expressions.ts";
import type { DeclarationKind } from "./facts.ts";

/** `ordered`: a name is visible from its binding on. `hoisted`: it is visible in the whole scope. */
export type BindingOrder = "ordered" | "hoisted";

interface Binding {
  /** Absent for a name that hides outer locals and is left to the linker. */
  readonly value: Expression | undefined;
  readonly order: number;
}

export class Scope {
  readonly parent: Scope | undefined;
  private readonly bindingOrder: BindingOrder;
  private bindings: Map<string, Binding[]> | undefined;

  constructor(parent: Scope | undefined, bindingOrder: BindingOrder) {
    this.parent = parent;
    this.bindingOrder = bindingOrder;
  }

  add(name: string, value: Expression | undefined, order: number): void {
    this.bindings ??= new Map();
    appendTo(this.bindings, name, { value, order });
  }

  /** The latest binding before the use, in the innermost scope that has one. */
  resolve(use: Pick<Name, "name" | "space">, order: number): Expression | undefined {
    const fits = ({ value }: Binding): boolean => !value || bindsIn(use.space, value);
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const bindings = scope.bindings?.get(use.name);
      if (!bindings) continue;
      const earlier = lastBefore(order, bindings, fits);
      const found = earlier ?? (scope.bindingOrder === "hoisted" ? bindings.find(fits) : undefined);
      if (found) return found.value;
    }
    return undefined;
  }
}

/** Bindings are in order, and a long function may bind one name thousands of times. */
function lastBefore(order: number, bindings: readonly Binding[], fits: (one: Binding) => boolean): Binding | undefined {
  let [low, high] = [0, bindings.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((bindings[middle]?.order ?? order) < order) low = middle + 1;
    else high = middle;
  }
  for (let binding = bindings[--low]; binding; binding = bindings[--low]) if (fits(binding)) return binding;
  return undefined;
}

export function isInSpace(space: Space, kind: DeclarationKind): boolean {
  switch (space) {
    case "type":
      return isTypeKind(kind) || kind === "module" || kind === "namespace" || kind === "file";
    case "value":
      return true;
    case "data":
      return !isCallableKind(kind);
    case "function":
      return kind === "function" || kind === "method" || kind === "constructor";
    case "macro":
      return kind === "macro";
  }
}

function bindsIn(space: Space, value: Expression): boolean {
  if (value.kind === "variable") return isInSpace(space, "variable");
  if (value.kind === "typeParameter") return isInSpace(space, "type");
  return value.kind !== "declared" || isInSpace(space, value.declaration.kind);
}
