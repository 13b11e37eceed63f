typealias Iterator<T> = java.util.Iterator<T>
typealias MutableIterator<T> = java.util.Iterator<T>
typealias Collection<T> = java.util.Collection<T>
typealias MutableCollection<T> = java.util.Collection<T>
typealias List<T> = java.util.List<T>
typealias MutableList<T> = java.util.List<T>
typealias Set<T> = java.util.Set<T>
typealias MutableSet<T> = java.util.Set<T>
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
fun <T, R> Iterable<T>.flatMap(f: (T) -> Iterable<R>): List<R>
fun <T, R> Array<T>.flatMap(f: (T) -> Iterable<R>): List<R>
fun <T, R> Iterable<T>.zip(other: Iterable<R>): List<Pair<T, R>>
fun <T, R> Array<T>.zip(other: Iterable<R>): List<Pair<T, R>>

// repeat Iterable as Array
fun <T, R> Iterable<T>.first(f: (T) -> Boolean = null): T
fun <T, R> Iterable<T>.firstOrNull(f: (T) -> Boolean = null): T
fun <T, R> Iterable<T>.last(f: (T) -> Boolean = null): T
fun <T, R> Iterable<T>.lastOrNull(f: (T) -> Boolean = null): T
fun <T, R> Iterable<T>.single(f: (T) -> Boolean = null): T
fun <T, R> Iterable<T>.singleOrNull(f: (T) -> Boolean = null): T
fun <T, R> Iterable<T>.find(f: (T) -> Boolean = null): T
fun <T, R> Iterable<T>.findLast(f: (T) -> Boolean = null): T
fun <T, R> Iterable<T>.any(f: (T) -> Boolean = null): Boolean
fun <T, R> Iterable<T>.all(f: (T) -> Boolean = null): Boolean
fun <T, R> Iterable<T>.none(f: (T) -> Boolean = null): Boolean
fun <T, R> Iterable<T>.count(f: (T) -> Boolean = null): Int
fun <T, R> Iterable<T>.indexOfFirst(f: (T) -> Boolean = null): Int
fun <T, R> Iterable<T>.indexOfLast(f: (T) -> Boolean = null): Int
fun <T, R> Iterable<T>.getOrNull(index: Int): T
fun <T, R> Iterable<T>.elementAt(index: Int): T
fun <T, R> Iterable<T>.maxBy(f: (T) -> R): T
fun <T, R> Iterable<T>.minBy(f: (T) -> R): T
fun <T, R> Iterable<T>.maxByOrNull(f: (T) -> R): T
fun <T, R> Iterable<T>.minByOrNull(f: (T) -> R): T
fun <T, R> Iterable<T>.sumOf(f: (T) -> R): R
fun <T, R> Iterable<T>.maxOf(f: (T) -> R): R
fun <T, R> Iterable<T>.minOf(f: (T) -> R): R
fun <T, R> Iterable<T>.maxOfOrNull(f: (T) -> R): R
fun <T, R> Iterable<T>.minOfOrNull(f: (T) -> R): R
fun <T, R> Iterable<T>.firstNotNullOfOrNull(f: (T) -> R): R
fun <T, R> Iterable<T>.filter(f: (T) -> Boolean): List<T>
fun <T, R> Iterable<T>.filterNot(f: (T) -> Boolean): List<T>
fun <T, R> Iterable<T>.takeWhile(f: (T) -> Boolean): List<T>
fun <T, R> Iterable<T>.dropWhile(f: (T) -> Boolean): List<T>
fun <T, R> Iterable<T>.onEach(f: (T) -> R): List<T>
fun <T, R> Iterable<T>.sortedBy(f: (T) -> R): List<T>
fun <T, R> Iterable<T>.sortedByDescending(f: (T) -> R): List<T>
fun <T, R> Iterable<T>.distinctBy(f: (T) -> R): List<T>
fun <T, R> Iterable<T>.filterNotNull(): List<T>
fun <T, R> Iterable<T>.distinct(): List<T>
fun <T, R> Iterable<T>.sorted(): List<T>
fun <T, R> Iterable<T>.reversed(): List<T>
fun <T, R> Iterable<T>.asReversed(): List<T>
fun <T, R> Iterable<T>.orEmpty(): List<T>
fun <T, R> Iterable<T>.take(argument: Any): List<T>
fun <T, R> Iterable<T>.drop(argument: Any): List<T>
fun <T, R> Iterable<T>.takeLast(argument: Any): List<T>
fun <T, R> Iterable<T>.dropLast(argument: Any): List<T>
fun <T, R> Iterable<T>.sortedWith(argument: Any): List<T>
fun <T, R> Iterable<T>.plus(argument: Any): List<T>
fun <T, R> Iterable<T>.minus(argument: Any): List<T>
fun <T, R> Iterable<T>.map(f: (T) -> R): List<R>
fun <T, R> Iterable<T>.mapNotNull(f: (T) -> R): List<R>
fun <T, R> Iterable<T>.mapIndexed(f: (Int, T) -> R): List<R>
fun <T, R> Iterable<T>.withIndex(): List<IndexedValue<T>>
fun <T, R> Iterable<T>.forEach(f: (T) -> Unit)
fun <T, R> Iterable<T>.forEachIndexed(f: (Int, T) -> Unit)
fun <T, R> Iterable<T>.fold(initial: R, f: (R, T) -> R): R
fun <T, R> Iterable<T>.partition(f: (T) -> Boolean): Pair<List<T>, List<T>>
fun <T, R> Iterable<T>.groupBy(f: (T) -> R): Map<R, List<T>>
fun <T, R> Iterable<T>.associateBy(f: (T) -> R): Map<R, T>
fun <T, R> Iterable<T>.associateWith(f: (T) -> R): Map<T, R>
fun <T, R> Iterable<T>.toList(): List<T>
fun <T, R> Iterable<T>.toMutableList(): List<T>
fun <T, R> Iterable<T>.asList(): List<T>
fun <T, R> Iterable<T>.asIterable(): List<T>
fun <T, R> Iterable<T>.toSet(): Set<T>
fun <T, R> Iterable<T>.toMutableSet(): Set<T>
fun <K, V> Iterable<Pair<K, V>>.toMap(): Map<K, V>
fun <T, R> Iterable<T>.toTypedArray(): Array<T>
fun <T, R> Iterable<T>.asSequence(): Sequence<T>
fun <T, R> Iterable<T>.component1(): T
fun <T, R> Iterable<T>.component2(): T
fun <T, R> Iterable<T>.component3(): T
fun <T, R> Iterable<T>.joinToString(separator: Any = "", prefix: Any = "", postfix: Any = "", transform: (T) -> Any = null): String
fun <R> Iterable<*>.filterIsInstance(): List<R>
fun <T, K, V> Iterable<T>.associate(f: (T) -> Pair<K, V>): Map<K, V>
