interface Serializable {}
interface Closeable extends AutoCloseable { void close(); }
interface Flushable { void flush(); }
interface DataInput {}
interface DataOutput {}
class FilterInputStream extends InputStream {}
class BufferedInputStream extends FilterInputStream {}
class FilterReader extends Reader {}
class DataInputStream extends FilterInputStream implements DataInput {}
class DataOutputStream extends FilterOutputStream implements DataOutput {}
class IOException extends Exception {}
class UncheckedIOException extends RuntimeException {}
class File implements Comparable<File>, Serializable {
  String getName(); String getPath(); String getAbsolutePath(); java.nio.file.Path toPath();
  File getParentFile(); File getAbsoluteFile(); File[] listFiles(Object... filter); long length(); java.net.URI toURI();
}
class InputStream implements Closeable { int read(Object... o); byte[] readAllBytes(); }
class ByteArrayInputStream extends InputStream {}
class FileInputStream extends InputStream {}
class OutputStream implements Closeable, Flushable {}
class ByteArrayOutputStream extends OutputStream { byte[] toByteArray(); String toString(Object charset); }
class FileOutputStream extends OutputStream {}
class FilterOutputStream extends OutputStream {}
class PrintStream extends FilterOutputStream implements Appendable {}
class Reader implements Readable, Closeable { int read(Object... o); }
class BufferedReader extends Reader { String readLine(); }
class CharArrayReader extends Reader {}
class InputStreamReader extends Reader {}
class StringReader extends Reader {}
class Writer implements Appendable, Closeable, Flushable {}
class BufferedWriter extends Writer {}
class CharArrayWriter extends Writer {}
class OutputStreamWriter extends Writer {}
class PrintWriter extends Writer {}
class StringWriter extends Writer {}
