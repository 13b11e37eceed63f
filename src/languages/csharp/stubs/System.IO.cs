class Path { static char DirectorySeparatorChar;
  static string Combine(params string[] paths);
  static string GetDirectoryName(params string[] paths);
  static string GetExtension(params string[] paths);
  static string GetFileName(params string[] paths);
  static string GetFileNameWithoutExtension(params string[] paths);
  static string GetFullPath(params string[] paths);
  static string Join(params string[] paths); }
class Stream : IDisposable {}
class TextReader : IDisposable {}
class TextWriter : IDisposable {}
class FileStream : Stream {}
class MemoryStream : Stream {}
class StreamReader : TextReader {} class StreamWriter : TextWriter {}
class StringReader : TextReader {} class StringWriter : TextWriter {}
