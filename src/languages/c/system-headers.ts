/** Headers that come with the compiler or the system. Only a build's own search path can put another in their place. */

const HEADERS = new Set(
  `assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg stdatomic
  stdbool stddef stdint stdio stdlib stdnoreturn string tgmath threads time uchar wchar wctype
  aio alloca dirent dlfcn elf endian err execinfo fcntl features fnmatch getopt glob grp iconv ifaddrs langinfo libgen
  malloc memory netdb paths poll pthread pwd regex sched search semaphore spawn strings syslog termios unistd utime
  conio direct io process windows winsock2`
    .split(/\s+/)
    .map((name) => `${name}.h`),
);

/** The headers of C++ have no extension. */
export function isSystemHeader(specifier: string): boolean {
  return HEADERS.has(specifier) || /^(?:[a-z_]+$|(?:sys|arpa|netinet)\/)/.test(specifier);
}
