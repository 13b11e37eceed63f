interface Sequence<T> { fun iterator(): Iterator<T> }
fun <T> sequenceOf(vararg items: T): Sequence<T>
fun <T> generateSequence(seed: T, f: (T) -> T): Sequence<T>
fun <T, R> Sequence<T>.first(f: (T) -> Boolean = null): T
fun <T, R> Sequence<T>.firstOrNull(f: (T) -> Boolean = null): T
fun <T, R> Sequence<T>.last(f: (T) -> Boolean = null): T
fun <T, R> Sequence<T>.lastOrNull(f: (T) -> Boolean = null): T
fun <T, R> Sequence<T>.single(f: (T) -> Boolean = null): T
fun <T, R> Sequence<T>.singleOrNull(f: (T) -> Boolean = null): T
fun <T, R> Sequence<T>.find(f: (T) -> Boolean = null): T
fun <T, R> Sequence<T>.findLast(f: (T) -> Boolean = null): T
fun <T, R> Sequence<T>.any(f: (T) -> Boolean = null): Boolean
fun <T, R> Sequence<T>.all(f: (T) -> Boolean = null): Boolean
fun <T, R> Sequence<T>.none(f: (T) -> Boolean = null): Boolean
fun <T, R> Sequence<T>.count(f: (T) -> Boolean = null): Int
fun <T, R> Sequence<T>.indexOfFirst(f: (T) -> Boolean = null): Int
fun <T, R> Sequence<T>.indexOfLast(f: (T) -> Boolean = null): Int
fun <T, R> Sequence<T>.getOrNull(index: Int): T
fun <T, R> Sequence<T>.elementAt(index: Int): T
fun <T, R> Sequence<T>.maxBy(f: (T) -> R): T
fun <T, R> Sequence<T>.minBy(f: (T) -> R): T
fun <T, R> Sequence<T>.maxByOrNull(f: (T) -> R): T
fun <T, R> Sequence<T>.minByOrNull(f: (T) -> R): T
fun <T, R> Sequence<T>.sumOf(f: (T) -> R): R
fun <T, R> Sequence<T>.maxOf(f: (T) -> R): R
fun <T, R> Sequence<T>.minOf(f: (T) -> R): R
fun <T, R> Sequence<T>.maxOfOrNull(f: (T) -> R): R
fun <T, R> Sequence<T>.minOfOrNull(f: (T) -> R): R
fun <T, R> Sequence<T>.firstNotNullOfOrNull(f: (T) -> R): R
fun <T, R> Sequence<T>.filter(f: (T) -> Boolean): Sequence<T>
fun <T, R> Sequence<T>.filterNot(f: (T) -> Boolean): Sequence<T>
fun <T, R> Sequence<T>.takeWhile(f: (T) -> Boolean): Sequence<T>
fun <T, R> Sequence<T>.dropWhile(f: (T) -> Boolean): Sequence<T>
fun <T, R> Sequence<T>.onEach(f: (T) -> R): Sequence<T>
fun <T, R> Sequence<T>.sortedBy(f: (T) -> R): Sequence<T>
fun <T, R> Sequence<T>.sortedByDescending(f: (T) -> R): Sequence<T>
fun <T, R> Sequence<T>.distinctBy(f: (T) -> R): Sequence<T>
fun <T, R> Sequence<T>.filterNotNull(): Sequence<T>
fun <T, R> Sequence<T>.distinct(): Sequence<T>
fun <T, R> Sequence<T>.sorted(): Sequence<T>
fun <T, R> Sequence<T>.reversed(): Sequence<T>
fun <T, R> Sequence<T>.asReversed(): Sequence<T>
fun <T, R> Sequence<T>.orEmpty(): Sequence<T>
fun <T, R> Sequence<T>.take(argument: Any): Sequence<T>
fun <T, R> Sequence<T>.drop(argument: Any): Sequence<T>
fun <T, R> Sequence<T>.takeLast(argument: Any): Sequence<T>
fun <T, R> Sequence<T>.dropLast(argument: Any): Sequence<T>
fun <T, R> Sequence<T>.sortedWith(argument: Any): Sequence<T>
fun <T, R> Sequence<T>.plus(argument: Any): Sequence<T>
fun <T, R> Sequence<T>.minus(argument: Any): Sequence<T>
fun <T, R> Sequence<T>.map(f: (T) -> R): Sequence<R>
fun <T, R> Sequence<T>.mapNotNull(f: (T) -> R): Sequence<R>
fun <T, R> Sequence<T>.mapIndexed(f: (Int, T) -> R): Sequence<R>
fun <T, R> Sequence<T>.flatMap(f: (T) -> Iterable<R>): Sequence<R>
fun <T, R> Sequence<T>.withIndex(): Sequence<IndexedValue<T>>
fun <T, R> Sequence<T>.zip(other: Iterable<R>): Sequence<Pair<T, R>>
fun <T, R> Sequence<T>.forEach(f: (T) -> Unit)
fun <T, R> Sequence<T>.forEachIndexed(f: (Int, T) -> Unit)
fun <T, R> Sequence<T>.fold(initial: R, f: (R, T) -> R): R
fun <T, R> Sequence<T>.partition(f: (T) -> Boolean): Pair<List<T>, List<T>>
fun <T, R> Sequence<T>.groupBy(f: (T) -> R): Map<R, List<T>>
fun <T, R> Sequence<T>.associateBy(f: (T) -> R): Map<R, T>
fun <T, R> Sequence<T>.associateWith(f: (T) -> R): Map<T, R>
fun <T, R> Sequence<T>.toList(): List<T>
fun <T, R> Sequence<T>.toMutableList(): List<T>
fun <T, R> Sequence<T>.asList(): List<T>
fun <T, R> Sequence<T>.asIterable(): List<T>
fun <T, R> Sequence<T>.toSet(): Set<T>
fun <T, R> Sequence<T>.toMutableSet(): Set<T>
fun <K, V> Sequence<Pair<K, V>>.toMap(): Map<K, V>
fun <T, R> Sequence<T>.toTypedArray(): Array<T>
fun <T, R> Sequence<T>.asSequence(): Sequence<T>
fun <T, R> Sequence<T>.component1(): T
fun <T, R> Sequence<T>.component2(): T
fun <T, R> Sequence<T>.component3(): T
fun <T, R> Sequence<T>.joinToString(separator: Any = "", prefix: Any = "", postfix: Any = "", transform: (T) -> Any = null): String
fun <R> Sequence<*>.filterIsInstance(): Sequence<R>
fun <T, K, V> Sequence<T>.associate(f: (T) -> Pair<K, V>): Map<K, V>
