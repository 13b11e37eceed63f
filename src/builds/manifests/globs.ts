import picomatch from "picomatch";
import { isUsableGlob } from "../../scan/data-limits.ts";

/** Tests paths against any of some globs from a manifest. One that is empty or past the limits matches nothing. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const matches = picomatch(globs.filter(isUsableGlob), { dot: true, noextglob: true, nonegate: true, windows: false });
  return (path) => matches(path);
}

/** Tests folders against a list such as a workspace's members, where a leading `!` excludes. */
export function folderMatcher(written: readonly string[]): (folder: string) => boolean {
  const globs = written.map((glob) => glob.replace(/^(!?)\.\//, "$1").replace(/\/$/, ""));
  const included = globMatcher(globs.filter((glob) => !glob.startsWith("!")));
  const excluded = globMatcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (folder) => included(folder) && !excluded(folder);
}
