import { type ParseEntry, parse } from "shell-quote";

/** The words and operators of a line of shell. Variables stay as they are written. */
export function tokensOf(line: string): ParseEntry[] {
  try {
    return parse(line, (name) => `$${name}`);
  } catch {
    // The library throws on a `${` that is not closed.
    return [];
  }
}
