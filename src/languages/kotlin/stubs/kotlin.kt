// The part of Kotlin's standard library that values flow through, as signatures. Its core types are Java's.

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
val <T> kotlin.reflect.KClass<T>.java: Class<T>
