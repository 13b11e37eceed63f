/** What the language does implicitly, spelled against the declarations in `stubs/`. */
import {
  type Expression,
  first,
  generic,
  global,
  instance,
  invoke,
  typeArgument,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";

const ARRAY = global("__Array");
const CLASS_NAME = global("__ClassString");
const TRAVERSABLE = global("Traversable");
const ARRAY_ACCESS = global("ArrayAccess");

/** How `__call` is spelled, where it is known to hand calls on. A stub writes `@property Target $__forwardsTo`. */
export const FORWARDING = { via: "__forwardsTo", prefix: "<forwarded>" } as const;

export function arrayOf(key: Expression, element: Expression): Expression {
  return element === UNKNOWN ? UNKNOWN : generic(ARRAY, [key, element]);
}

export function arrayHolding(element: Expression): Expression {
  return instance(arrayOf(UNKNOWN, typeOf(element)));
}

/** The type of `Shop::class`. */
export function classNameOf(type: Expression): Expression {
  return generic(CLASS_NAME, [type]);
}

/** An instance of the class that a value names or belongs to, as in `new $x` and `$x::make()`. */
export function instanceNamedBy(value: Expression): Expression {
  return first(typeArgument(value, 0, CLASS_NAME), value);
}

export function keyOf(iterable: Expression): Expression {
  return typeArgument(iterable, 0, TRAVERSABLE);
}

/** What `foreach` binds. */
export function elementOf(iterable: Expression): Expression {
  return first(
    typeArgument(iterable, 1, TRAVERSABLE),
    invoke(iterable, "current"),
    typeArgument(invoke(iterable, "getIterator"), 1, TRAVERSABLE),
  );
}

export function offsetOf(container: Expression): Expression {
  return first(typeArgument(container, 1, ARRAY_ACCESS), invoke(container, "offsetGet"));
}
