/**
 * Tells the names that a wildcard import may supply from those that the language does.
 *
 * The lists are the public classes of OpenJDK 17's packages, CPython 3.11's built-ins, and the commonest of Kotlin's defaults.
 */
import type { Graph } from "../../graph/graph.ts";
import { lastSegment } from "../../graph/ids.ts";
import type { Use } from "./result.ts";

const JAVA_LANG = wordsOf(`
  AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException AssertionError
  AutoCloseable Boolean BootstrapMethodError Byte CharSequence Character Class ClassCastException
  ClassCircularityError ClassFormatError ClassLoader ClassNotFoundException ClassValue CloneNotSupportedException
  Cloneable Comparable Compiler Deprecated Double Enum EnumConstantNotPresentException Error Exception
  ExceptionInInitializerError Float FunctionalInterface IllegalAccessError IllegalAccessException
  IllegalArgumentException IllegalCallerException IllegalMonitorStateException IllegalStateException
  IllegalThreadStateException IncompatibleClassChangeError IndexOutOfBoundsException InheritableThreadLocal
  InstantiationError InstantiationException Integer InternalError InterruptedException Iterable
  LayerInstantiationException LinkageError Long Math Module ModuleLayer NegativeArraySizeException
  NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError NoSuchMethodException
  NullPointerException Number NumberFormatException Object OutOfMemoryError Override Package Process ProcessBuilder
  ProcessHandle Readable Record ReflectiveOperationException Runnable Runtime RuntimeException RuntimePermission
  SafeVarargs SecurityException SecurityManager Short StackOverflowError StackTraceElement StackWalker StrictMath
  String StringBuffer StringBuilder StringIndexOutOfBoundsException SuppressWarnings System Thread ThreadDeath
  ThreadGroup ThreadLocal Throwable TypeNotPresentException UnknownError UnsatisfiedLinkError
  UnsupportedClassVersionError UnsupportedOperationException VerifyError VirtualMachineError Void`);
const JAVA_UTIL = wordsOf(`
  AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSequentialList AbstractSet ArrayDeque ArrayList
  Arrays Base64 BitSet Calendar Collection Collections Comparator ConcurrentModificationException Currency Date Deque
  Dictionary DoubleSummaryStatistics DuplicateFormatFlagsException EmptyStackException EnumMap EnumSet Enumeration
  EventListener EventListenerProxy EventObject FormatFlagsConversionMismatchException Formattable FormattableFlags
  Formatter FormatterClosedException GregorianCalendar HashMap HashSet Hashtable HexFormat IdentityHashMap
  IllegalFormatCodePointException IllegalFormatConversionException IllegalFormatException IllegalFormatFlagsException
  IllegalFormatPrecisionException IllegalFormatWidthException IllformedLocaleException InputMismatchException
  IntSummaryStatistics InvalidPropertiesFormatException Iterator LinkedHashMap LinkedHashSet LinkedList List
  ListIterator ListResourceBundle Locale LongSummaryStatistics Map MissingFormatArgumentException
  MissingFormatWidthException MissingResourceException NavigableMap NavigableSet NoSuchElementException Objects
  Observable Observer Optional OptionalDouble OptionalInt OptionalLong PrimitiveIterator PriorityQueue Properties
  PropertyPermission PropertyResourceBundle Queue Random RandomAccess ResourceBundle Scanner ServiceConfigurationError
  ServiceLoader Set SimpleTimeZone SortedMap SortedSet Spliterator Spliterators SplittableRandom Stack StringJoiner
  StringTokenizer TimeZone Timer TimerTask TooManyListenersException TreeMap TreeSet UUID
  UnknownFormatConversionException UnknownFormatFlagsException Vector WeakHashMap`);
const JAVA_IO = wordsOf(`
  BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream ByteArrayOutputStream
  CharArrayReader CharArrayWriter CharConversionException Closeable Console DataInput DataInputStream DataOutput
  DataOutputStream EOFException Externalizable File FileDescriptor FileFilter FileInputStream FileNotFoundException
  FileOutputStream FilePermission FileReader FileWriter FilenameFilter FilterInputStream FilterOutputStream
  FilterReader FilterWriter Flushable IOError IOException InputStream InputStreamReader InterruptedIOException
  InvalidClassException InvalidObjectException LineNumberInputStream LineNumberReader NotActiveException
  NotSerializableException ObjectInput ObjectInputFilter ObjectInputStream ObjectInputValidation ObjectOutput
  ObjectOutputStream ObjectStreamClass ObjectStreamConstants ObjectStreamException ObjectStreamField
  OptionalDataException OutputStream OutputStreamWriter PipedInputStream PipedOutputStream PipedReader PipedWriter
  PrintStream PrintWriter PushbackInputStream PushbackReader RandomAccessFile Reader SequenceInputStream Serial
  Serializable SerializablePermission StreamCorruptedException StreamTokenizer StringBufferInputStream StringReader
  StringWriter SyncFailedException UTFDataFormatException UncheckedIOException UnsupportedEncodingException
  WriteAbortedException Writer`);
const KOTLIN = wordsOf(`
  Any Array BooleanArray ByteArray Char CharArray Collection DoubleArray FloatArray Int IntArray JvmField JvmName
  JvmOverloads JvmStatic Lazy List LongArray Map MutableList MutableMap MutableSet Nothing Pair Regex Result Sequence
  Set Suppress Synchronized TODO Throws Triple Unit Volatile ArrayList HashMap HashSet LinkedHashMap LinkedHashSet
  arrayListOf arrayOf assert buildList buildMap buildString byteArrayOf check checkNotNull emptyArray emptyList
  emptyMap emptySet error hashMapOf hashSetOf intArrayOf lazy linkedMapOf listOf listOfNotNull mapOf maxOf minOf
  mutableListOf mutableMapOf mutableSetOf print println readLine readln repeat require requireNotNull run runCatching
  sequence sequenceOf setOf synchronized with`);
const PYTHON = wordsOf(`
  ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup BlockingIOError BrokenPipeError
  BufferError BytesWarning ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError
  ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning EnvironmentError Exception ExceptionGroup
  FileExistsError FileNotFoundError FloatingPointError FutureWarning GeneratorExit IOError ImportError ImportWarning
  IndentationError IndexError InterruptedError IsADirectoryError KeyError KeyboardInterrupt LookupError MemoryError
  ModuleNotFoundError NameError NotADirectoryError NotImplemented NotImplementedError OSError OverflowError
  PendingDeprecationWarning PermissionError ProcessLookupError RecursionError ReferenceError ResourceWarning
  RuntimeError RuntimeWarning StopAsyncIteration StopIteration SyntaxError SyntaxWarning SystemError SystemExit
  TabError TimeoutError TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError
  UnicodeTranslateError UnicodeWarning UserWarning ValueError Warning ZeroDivisionError abs aiter all anext any ascii
  bin bool breakpoint bytearray bytes callable chr classmethod compile complex copyright credits delattr dict dir
  divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help hex id input int
  isinstance issubclass iter len license list locals map max memoryview min next object oct open ord pow print
  property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip`);

const IMPLICIT = new Map([
  ["java", [JAVA_LANG]],
  ["kotlin", [JAVA_LANG, KOTLIN]],
  ["python", [PYTHON]],
]);
/** The packages of the standard library that are most often imported by a wildcard too. */
const IMPORTED = new Map([
  ["java.util", JAVA_UTIL],
  ["java.io", JAVA_IO],
]);

/** Whether a use that is put down to a wildcard import, as `source.*.name`, cannot have come from it. */
export function hasOtherSource(graph: Graph, { name, path }: Use): boolean {
  const [, source, root = "", next] = /^(.*?)\.\*\.([^.(]+)(.?)/.exec(name) ?? [];
  if (source === undefined) return false;
  const language = graph.file(path)?.language ?? "";
  const imported = graph
    .unboundReferencesFrom(path)
    .flatMap((end) => (end.kind === "imports" && IMPORTED.get(end.name)) || []);
  if ([...(IMPLICIT.get(language) ?? []), ...imported].some((names) => names.has(root))) return true;
  if (!isLowerCase(root)) return false;
  // A package has no functions in Java, and in both languages a qualified name starts in lower case.
  if (language === "java") return isLowerCase(lastSegment(source)) || next === ".";
  return language === "kotlin" && next === ".";
}

function isLowerCase(name: string): boolean {
  return /^\p{Ll}/u.test(name);
}

function wordsOf(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
