interface Path extends Comparable<Path>, Iterable<Path> {
  static Path of(Object... o) {} Path resolve(Object o); Path getParent(); Path getFileName(); java.io.File toFile();
  Path toAbsolutePath(); Path normalize(); Path relativize(Path other); Path resolveSibling(Object o); java.net.URI toUri();
}
class Paths { static Path get(Object... o); }
class Files {
  static String readString(Object... o); static byte[] readAllBytes(Path path);
  static java.util.List<String> readAllLines(Object... o); static java.io.InputStream newInputStream(Object... o);
  static java.io.OutputStream newOutputStream(Object... o); static java.io.BufferedReader newBufferedReader(Object... o);
  static java.io.BufferedWriter newBufferedWriter(Object... o); static long size(Path path);
  static Path createTempFile(Object... o); static Path createTempDirectory(Object... o);
}
