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

/** The last value for each key, in the order in which the keys first come. */
export function uniqueBy<V>(values: readonly V[], keyOf: (value: V) => string): V[] {
  return [...new Map(values.map((value) => [keyOf(value), value])).values()];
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

export function sumOf<Item>(items: Iterable<Item>, measure: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += measure(item);
  return sum;
}

/** Never below 0. */
export function maxOf<Item>(items: Iterable<Item>, measure: (item: Item) => number): number {
  let max = 0;
  for (const item of items) max = Math.max(max, measure(item));
  return max;
}

export function increase<Key>(totals: Map<Key, number>, key: Key, amount = 1): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
