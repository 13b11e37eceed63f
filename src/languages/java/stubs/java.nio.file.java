interface Path extends Comparable<Path>, Iterable<Path> {
  static Path of(Object... o) {} Path resolve(Object o); Path getParent(); Path getFileName(); java.io.File toFile();
}
class Paths { static Path get(Object... o); }
