import picomatch from "picomatch";

const MAX_GLOB_LENGTH = 1000;

/** Tests paths against any of some globs from a manifest. One that is empty or too long to compile matches nothing. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const usable = globs.filter((glob) => glob.length > 0 && glob.length <= MAX_GLOB_LENGTH);
  const matches = picomatch(usable, { dot: true, noextglob: true, nonegate: true, windows: false });
  return (path) => matches(path);
}
