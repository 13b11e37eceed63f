<?php
// The built-in types and functions through which types flow. `__Array` and `__ClassString` stand for native types.

/** @template T */
class __ClassString {}
/** @template K
 * @template V */
interface Traversable {}
/** @template K
 * @template V */
interface ArrayAccess {}
/** @template K
 * @template V
 * @extends Traversable<K, V> */
interface IteratorAggregate extends Traversable {}
/** @template K
 * @template V
 * @extends Traversable<K, V> */
interface Iterator extends Traversable {
  /** @return V */ function current();
  /** @return K */ function key();
}
/** @template K
 * @template V
 * @extends Traversable<K, V>
 * @extends ArrayAccess<K, V> */
class __Array implements Traversable, ArrayAccess {}
/** @template K
 * @template V
 * @extends Iterator<K, V> */
class Generator implements Iterator {}
/** @template K
 * @template V
 * @extends Iterator<K, V>
 * @extends ArrayAccess<K, V> */
class ArrayIterator implements Iterator, ArrayAccess {}
/** @template K
 * @template V
 * @extends Traversable<K, V>
 * @extends ArrayAccess<K, V> */
class ArrayObject implements Traversable, ArrayAccess {}
/**
 * @template V
 * @implements Traversable<int, V>
 */
class SplDoublyLinkedList implements Traversable {
  /** @return V */ function pop() {}
  /** @return V */ function shift() {}
  /** @return V */ function top() {}
  /** @return V */ function bottom() {}
  /** @return V */ function dequeue() {}
}
/** @template V
 * @extends SplDoublyLinkedList<V> */
class SplQueue extends SplDoublyLinkedList {}
/** @template V
 * @extends SplDoublyLinkedList<V> */
class SplStack extends SplDoublyLinkedList {}

// repeat reset as end, current, next, prev, array_pop, array_shift, array_first, array_last
/** @template K
 * @template V
 * @param iterable<K, V> $p0
 * @return V */
function reset($p0 = null, ...$rest) {}

// repeat array_values as array_reverse, array_slice, array_splice, array_unique, array_merge, array_replace,
// iterator_to_array, array_diff, array_diff_key, array_intersect, array_intersect_key
/** @template K
 * @template V
 * @param iterable<K, V> $p0
 * @return array<K, V> */
function array_values($p0 = null, ...$rest) {}

/** @template K
 * @template V
 * @param array<K, V> $p0
 * @param callable(V, K) $p1
 * @return array<K, V> */
function array_filter($p0 = null, $p1 = null, ...$rest) {}
/** @template K
 * @template V
 * @param array<K, V> $p0
 * @param callable(V, K) $p1
 * @return V */
function array_find($p0 = null, $p1 = null, ...$rest) {}

// repeat array_walk as array_any, array_all
/** @template K
 * @template V
 * @param array<K, V> $p0
 * @param callable(V, K) $p1
 * @return bool */
function array_walk($p0 = null, $p1 = null, ...$rest) {}

// repeat usort as uasort
/** @template K
 * @template V
 * @param array<K, V> $p0
 * @param callable(V, V) $p1
 * @return bool */
function usort($p0 = null, $p1 = null, ...$rest) {}

/** @template K
 * @template V
 * @template R
 * @param callable(V): R $p0
 * @param array<K, V> $p1
 * @return array<K, R> */
function array_map($p0 = null, $p1 = null, ...$rest) {}
/** @template K
 * @template V
 * @template R
 * @param array<K, V> $p0
 * @param callable(mixed, V): R $p1
 * @return R */
function array_reduce($p0 = null, $p1 = null, ...$rest) {}
/** @template K
 * @template V
 * @template R
 * @param callable(): R $p0
 * @return R */
function call_user_func($p0 = null, ...$rest) {}
/** @template K
 * @template V
 * @param V $p0
 * @return class-string<V> */
function get_class($p0 = null, ...$rest) {}
