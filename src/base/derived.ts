/**
 * Returns a function that works something out once for each graph, list or other value that never changes, and keeps
 * it for as long as that lives. A server asks many questions of one graph.
 */
export function derived<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}
