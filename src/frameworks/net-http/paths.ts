/** The paths of Go's routes. */
import { either, text, type Value } from "../wiring/value.ts";

/** How `os.Getenv` marks its hole. */
export const ENVIRONMENT = "{?$";

const OPTIONAL_BASE = /(?<=^|\s)\{\?\$\w*\}(?=\/|$)/;

/**
 * Respells each path and keeps the place where it was written. A base path from the environment is left out, since a
 * variable that is not set is empty.
 */
export function pathsOf(written: Value, respell = (path: string): string => path): Value {
  const at = written.options().flatMap(({ shape }) => (shape.kind === "text" && shape.at) || [])[0];
  return either(written.texts().map((path) => text(respell(path.replace(OPTIONAL_BASE, "")), at)));
}

/** A path and all that lies beneath it. */
export function subtreeOf(path: string): string {
  return `${path.replace(/\/$/, "")}/(*path)`;
}
