/** Parses the CMake language: commands, their arguments, and the blocks that commands form. */
import type { Diagnostic } from "../../../graph/model.ts";
import { Scanner } from "../../../syntax/text/scanner.ts";

export interface Argument {
  /** Without its quotes or brackets, and with variables and escapes as written. */
  readonly text: string;
  readonly quoting: "none" | "quotes" | "brackets";
}

export interface Command {
  /** In lower case. */
  readonly name: string;
  readonly args: readonly Argument[];
  readonly line: number;
  /** What lies between a command such as `foreach` and its end, or between an `if` and its next branch. */
  readonly body: Command[];
  /** The `elseif` and `else` commands of an `if`. */
  readonly alternatives: Command[];
}

export interface Script {
  /** Those before the first error. */
  readonly commands: readonly Command[];
  readonly diagnostics: readonly Diagnostic[];
}

const BLOCKS = new Set(["if", "foreach", "while", "function", "macro", "block"]);
const SPACE = /\s+|#\[(=*)\[[\s\S]*?(?:\]\1\]|$)|#[^\n]*/y;
const COMMAND = /([A-Za-z_]\w*)[ \t]*\(/y;
const BRACKETED = /\[(=*)\[\n?([\s\S]*?)\]\1\]/y;
const QUOTED = /"((?:\\[\s\S]|[^"\\])*)"/y;
// Quotes inside an unquoted argument are kept, as in `-DNAME="a b"`.
const UNQUOTED = /[()]|(?:\\.|\$\(\w*\)|[^\s()#"\\])(?:\\.|\$\(\w*\)|"[^"\n]*"|[^\s()#"\\])*/y;

export function parseScript(text: string): Script {
  const scanner = new Scanner(text);
  const commands: Command[] = [];
  const open: Command[] = [];

  const skipSpace = (): boolean => {
    while (scanner.skip(SPACE));
    return !scanner.isDone;
  };
  const readArgument = (): Argument | undefined => {
    const bracketed = scanner.match(BRACKETED);
    if (bracketed) return { text: bracketed[2] ?? "", quoting: "brackets" };
    const quoted = scanner.match(QUOTED);
    if (quoted) return { text: quoted[1] ?? "", quoting: "quotes" };
    const unquoted = scanner.match(UNQUOTED);
    return unquoted ? { text: unquoted[0], quoting: "none" } : undefined;
  };
  const readArguments = (): Argument[] | undefined => {
    const args: Argument[] = [];
    for (let depth = 0; skipSpace(); ) {
      const argument = readArgument();
      if (!argument) break;
      if (argument.quoting === "none" && argument.text === "(") depth++;
      if (argument.quoting === "none" && argument.text === ")" && depth-- === 0) return args;
      args.push(argument);
    }
    return undefined;
  };
  const fail = (line: number, cause: string): Script => ({
    commands,
    diagnostics: [{ line, message: `invalid CMake: ${cause}` }],
  });

  while (skipSpace()) {
    const { line } = scanner;
    const name = scanner.match(COMMAND)?.[1]?.toLowerCase();
    if (!name) return fail(line, "expected a command");
    const args = readArguments();
    if (!args) return fail(line, `${name}( is not closed`);
    const command: Command = { name, args, line, body: [], alternatives: [] };
    const block = open.at(-1);
    if (name === "else" || name === "elseif") {
      if (block?.name !== "if") return fail(line, `${name}() has no if()`);
      block.alternatives.push(command);
    } else if (name.startsWith("end") && BLOCKS.has(name.slice(3))) {
      if (open.pop()?.name !== name.slice(3)) return fail(line, `${name}() has no ${name.slice(3)}()`);
    } else {
      ((block?.alternatives.at(-1) ?? block)?.body ?? commands).push(command);
      if (BLOCKS.has(name)) open.push(command);
    }
  }
  const unclosed = open.at(-1);
  return unclosed
    ? fail(unclosed.line, `${unclosed.name}() has no end${unclosed.name}()`)
    : { commands, diagnostics: [] };
}
