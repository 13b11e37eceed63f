import { compareText } from "./order.ts";

export function appendTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

export function getOrMake<K, V>(values: Map<K, V>, key: K, make: () => V): V {
  const known = values.get(key);
  if (known !== undefined || values.has(key)) return known as V;
  const made = make();
  values.set(key, made);
  return made;
}

export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const value of values) appendTo(groups, keyOf(value), value);
  return groups;
}

/** The first value for each key, in the order of the keys. */
export function firstOfEach<V>(values: Iterable<V>, keyOf: (value: V) => string): V[] {
  const groups = [...groupBy(values, keyOf)].sort(([left], [right]) => compareText(left, right));
  return groups.flatMap(([, group]) => group.slice(0, 1));
}

export function unique<V>(values: Iterable<V>): V[] {
  return [...new Set(values)];
}

/** Narrows a list to the values that pass, unless none does. */
export function preferring<V>(values: readonly V[], test: (value: V) => unknown): readonly V[] {
  if (values.length < 2) return values;
  const passing = values.filter(test);
  return passing.length > 0 ? passing : values;
}
