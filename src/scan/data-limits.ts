/** Limits on manifests and settings, whose parsers recurse and whose globs become regular expressions that backtrack. */
import { createScanner } from "jsonc-parser";

export const MAX_DATA_DEPTH = 100;
export const TOO_DEEP = `it is nested over ${MAX_DATA_DEPTH} deep`;

export const MAX_GLOB_LENGTH = 1000;
export const MAX_STARS_IN_NAME = 5;
const CLOSERS = new Map([
  ["[", "]"],
  ["{", "}"],
]);

/** The offset at which JSON, broken or not, passes the limit. */
export function whereTooDeep(json: string): number | undefined {
  const scanner = createScanner(json, true);
  const awaited: string[] = [];
  while (scanner.getPosition() < json.length) {
    scanner.scan();
    const first = json.charAt(scanner.getTokenOffset());
    const closer = CLOSERS.get(first);
    if (closer && awaited.push(closer) > MAX_DATA_DEPTH) return scanner.getTokenOffset();
    if (first === awaited.at(-1)) awaited.pop();
  }
  return undefined;
}

export function isUsableGlob(glob: string): boolean {
  if (glob.length === 0 || glob.length > MAX_GLOB_LENGTH) return false;
  return glob.split(/[/,|]/).every((name) => (name.match(/\*+/g)?.length ?? 0) <= MAX_STARS_IN_NAME);
}
