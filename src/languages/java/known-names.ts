/** Names that no wildcard import of another package supplies. The lists are the public classes of OpenJDK 17's packages. */
import { lastSegment } from "../../graph/ids.ts";
import { type WildcardUse, wordSet } from "../conventions.ts";

const JAVA_LANG = wordSet(`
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
const JAVA_UTIL = wordSet(`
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
const JAVA_IO = wordSet(`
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

/** The packages of the standard library that are most often imported by a wildcard too. */
const IMPORTED = new Map([
  ["java.util", JAVA_UTIL],
  ["java.io", JAVA_IO],
]);
const LOWER_CASE = /^\p{Ll}/u;

/** A package has no functions in Java. */
export function hasOtherSource(use: WildcardUse): boolean {
  return isKnownOnJvm(use) || (LOWER_CASE.test(use.name) && LOWER_CASE.test(lastSegment(use.source)));
}

/** A qualified name starts in lower case. */
export function isKnownOnJvm({ name, isQualifier, imports }: WildcardUse): boolean {
  const isStandard = JAVA_LANG.has(name) || imports.some((imported) => IMPORTED.get(imported)?.has(name));
  return isStandard || (isQualifier && LOWER_CASE.test(name));
}
