/** The part of Kotlin's standard library that values flow through, as signatures. Its core types are Java's. */

const KOTLIN = `
typealias Any = java.lang.Object
typealias Array<T> = jvm.Array<T>
class Unit
class ClosedRange<T> : Iterable<T>
typealias IntRange = ClosedRange<Int>
typealias LongRange = ClosedRange<Long>
fun <T> T.rangeTo(last: T): ClosedRange<T>
fun <T> T.until(end: T): ClosedRange<T>
class Pair<A, B>(val first: A, val second: B) { fun component1(): A; fun component2(): B }
class Triple<A, B, C>(val first: A, val second: B, val third: C) { fun component1(): A; fun component2(): B; fun component3(): C }
interface Lazy<T> { val value: T; fun getValue(owner: Any, property: Any): T }
class Result<T> { fun getOrNull(): T; fun getOrThrow(): T; fun onSuccess(f: (T) -> Unit): Result<T>; fun <R> map(f: (T) -> R): Result<R> }
fun <T, R> T.let(f: (T) -> R): R
fun <T, R> T.run(f: T.() -> R): R
fun <T> T.also(f: (T) -> Unit): T
fun <T> T.apply(f: T.() -> Unit): T
fun <T> T.takeIf(f: (T) -> Boolean): T
fun <T> T.takeUnless(f: (T) -> Boolean): T
fun <A, B> A.to(second: B): Pair<A, B>
fun <R> run(f: () -> R): R
fun <T, R> with(receiver: T, f: T.() -> R): R
fun <R> runCatching(f: () -> R): Result<R>
fun <R> synchronized(lock: Any, f: () -> R): R
fun <T> lazy(mode: Any = null, f: () -> T): Lazy<T>
fun <T> requireNotNull(value: T, message: () -> Any = null): T
fun <T> checkNotNull(value: T, message: () -> Any = null): T
fun require(holds: Boolean, message: () -> Any = null)
fun check(holds: Boolean, message: () -> Any = null)
fun error(message: Any)
fun repeat(times: Int, f: (Int) -> Unit)
fun <T> enumValues(): Array<T>
fun <T> arrayOf(vararg items: T): Array<T>
fun <T> arrayOfNulls(size: Int): Array<T>
fun <T> emptyArray(): Array<T>
fun byteArrayOf(vararg items: Byte): ByteArray
fun intArrayOf(vararg items: Int): IntArray
fun <T> Array<T>.get(index: Int): T
fun Any.toByte(): Byte
fun Any.toInt(): Int
fun Any.toLong(): Long
fun Any.toFloat(): Float
fun Any.toDouble(): Double
val <T> kotlin.reflect.KClass<T>.javaObjectType: Class<T>
val <T> T.javaClass: Class<T>
val <T> kotlin.reflect.KClass<T>.java: Class<T>`;

const REFLECT = "interface KClass<T>";

const IO = "fun <T, R> T.use(f: (T) -> R): R";

const TEXT = `
fun buildString(f: StringBuilder.() -> Unit): String
fun String.trimIndent(): String
fun String.trimMargin(prefix: String = ""): String
fun String.lowercase(): String
fun String.uppercase(): String
fun String.removePrefix(prefix: String): String
fun String.removeSuffix(suffix: String): String
fun String.toByteArray(charset: Any = null): ByteArray
fun String.split(vararg separators: Any): List<String>
fun String.lines(): List<String>
val CharSequence.length: Int`;

/** The operations that collections, arrays and sequences share. `many` is the type that holds several results. */
function operations(receiver: string, many: string): string {
  const declare = (names: string, rest: string) =>
    names.split(" ").map((name) => `fun <T, R> ${receiver}<T>.${name}${rest}`);
  return [
    declare("first firstOrNull last lastOrNull single singleOrNull find findLast", "(f: (T) -> Boolean = null): T"),
    declare("any all none", "(f: (T) -> Boolean = null): Boolean"),
    declare("count indexOfFirst indexOfLast", "(f: (T) -> Boolean = null): Int"),
    declare("getOrNull elementAt", "(index: Int): T"),
    declare("maxBy minBy maxByOrNull minByOrNull", "(f: (T) -> R): T"),
    declare("sumOf maxOf minOf maxOfOrNull minOfOrNull firstNotNullOfOrNull", "(f: (T) -> R): R"),
    declare("filter filterNot takeWhile dropWhile", `(f: (T) -> Boolean): ${many}<T>`),
    declare("onEach sortedBy sortedByDescending distinctBy", `(f: (T) -> R): ${many}<T>`),
    declare("filterNotNull distinct sorted reversed asReversed orEmpty", `(): ${many}<T>`),
    declare("take drop takeLast dropLast sortedWith plus minus", `(argument: Any): ${many}<T>`),
    declare("map mapNotNull", `(f: (T) -> R): ${many}<R>`),
    declare("mapIndexed", `(f: (Int, T) -> R): ${many}<R>`),
    declare("flatMap", `(f: (T) -> Iterable<R>): ${many}<R>`),
    declare("withIndex", `(): ${many}<IndexedValue<T>>`),
    declare("zip", `(other: Iterable<R>): ${many}<Pair<T, R>>`),
    declare("forEach", "(f: (T) -> Unit)"),
    declare("forEachIndexed", "(f: (Int, T) -> Unit)"),
    declare("fold", "(initial: R, f: (R, T) -> R): R"),
    declare("partition", "(f: (T) -> Boolean): Pair<List<T>, List<T>>"),
    declare("groupBy", "(f: (T) -> R): Map<R, List<T>>"),
    declare("associateBy", "(f: (T) -> R): Map<R, T>"),
    declare("associateWith", "(f: (T) -> R): Map<T, R>"),
    declare("toList toMutableList asList asIterable", "(): List<T>"),
    declare("toSet toMutableSet", "(): Set<T>"),
    `fun <K, V> ${receiver}<Pair<K, V>>.toMap(): Map<K, V>`,
    declare("toTypedArray", "(): Array<T>"),
    declare("asSequence", "(): Sequence<T>"),
    declare("component1 component2 component3", "(): T"),
    declare(
      "joinToString",
      '(separator: Any = "", prefix: Any = "", postfix: Any = "", transform: (T) -> Any = null): String',
    ),
    `fun <R> ${receiver}<*>.filterIsInstance(): ${many}<R>`,
    `fun <T, K, V> ${receiver}<T>.associate(f: (T) -> Pair<K, V>): Map<K, V>`,
  ]
    .flat()
    .join("\n");
}

const COLLECTIONS = `
${["Iterator", "Collection", "List", "Set"]
  .map((name) => `typealias ${name}<T> = java.util.${name}<T>\ntypealias Mutable${name}<T> = java.util.${name}<T>`)
  .join("\n")}
typealias Map<K, V> = java.util.Map<K, V>
typealias MutableMap<K, V> = java.util.Map<K, V>
typealias ArrayList<T> = java.util.ArrayList<T>
typealias ArrayDeque<T> = java.util.LinkedList<T>
typealias HashSet<T> = java.util.HashSet<T>
typealias LinkedHashSet<T> = java.util.LinkedHashSet<T>
typealias HashMap<K, V> = java.util.HashMap<K, V>
typealias LinkedHashMap<K, V> = java.util.LinkedHashMap<K, V>
class IndexedValue<T>(val index: Int, val value: T) { fun component1(): Int; fun component2(): T }
fun <T> listOf(vararg items: T): List<T>
fun <T> listOfNotNull(vararg items: T): List<T>
fun <T> mutableListOf(vararg items: T): List<T>
fun <T> emptyList(): List<T>
fun <T> buildList(f: List<T>.() -> Unit): List<T>
fun <T> setOf(vararg items: T): Set<T>
fun <T> mutableSetOf(vararg items: T): Set<T>
fun <T> emptySet(): Set<T>
fun <K, V> mapOf(vararg entries: Pair<K, V>): Map<K, V>
fun <K, V> mutableMapOf(vararg entries: Pair<K, V>): Map<K, V>
fun <K, V> emptyMap(): Map<K, V>
val Collection<*>.size: Int
val Array<*>.size: Int
fun <T> Iterator<T>.iterator(): Iterator<T>
val <K, V> Map<K, V>.keys: Set<K>
val <K, V> Map<K, V>.values: Collection<V>
val <K, V> Map<K, V>.entries: Set<java.util.Map.Entry<K, V>>
val <K, V> java.util.Map.Entry<K, V>.key: K
val <K, V> java.util.Map.Entry<K, V>.value: V
fun <K, V> java.util.Map.Entry<K, V>.component1(): K
fun <K, V> java.util.Map.Entry<K, V>.component2(): V
fun <K, V> Map<K, V>.iterator(): Iterator<java.util.Map.Entry<K, V>>
fun <K, V> Map<K, V>.getValue(key: K): V
fun <K, V> Map<K, V>.getOrPut(key: K, f: () -> V): V
fun <K, V> Map<K, V>.toMap(): Map<K, V>
fun <K, V> Map<K, V>.toMutableMap(): Map<K, V>
fun <K, V> Map<K, V>.forEach(f: (java.util.Map.Entry<K, V>) -> Unit)
fun <K, V> Map<K, V>.filter(f: (java.util.Map.Entry<K, V>) -> Boolean): Map<K, V>
fun <K, V, R> Map<K, V>.map(f: (java.util.Map.Entry<K, V>) -> R): List<R>
fun <K, V, R> Map<K, V>.mapValues(f: (java.util.Map.Entry<K, V>) -> R): Map<K, R>
${operations("Iterable", "List")}
${operations("Array", "List")}`;

const SEQUENCES = `
interface Sequence<T> { fun iterator(): Iterator<T> }
fun <T> sequenceOf(vararg items: T): Sequence<T>
fun <T> generateSequence(seed: T, f: (T) -> T): Sequence<T>
${operations("Sequence", "Sequence")}`;

export const KOTLIN_LIBRARY: Readonly<Record<string, string>> = {
  kotlin: KOTLIN,
  "kotlin.collections": COLLECTIONS,
  "kotlin.io": IO,
  "kotlin.reflect": REFLECT,
  "kotlin.sequences": SEQUENCES,
  "kotlin.text": TEXT,
};
