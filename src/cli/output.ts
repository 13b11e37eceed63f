/** Results go to stdout and all else to stderr. Text from a repository never reaches a terminal as a command. */
import { createColors } from "picocolors";
import { withoutControls } from "../base/controls.ts";

export const colors = createColors(process.stdout.isTTY === true && process.stdout.hasColors());
const errorColors = createColors(process.stderr.isTTY === true && process.stderr.hasColors());
const warned = new Set<string>();

export function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

/** Do this to a result before formatting it, since formatting adds escapes of its own. */
export function safeToShow<Result>(result: Result): Result {
  if (!process.stdout.isTTY) return result;
  return JSON.parse(JSON.stringify(result), (_, value: unknown) =>
    typeof value === "string" ? withoutControls(value) : value,
  );
}

export function note(text: string): void {
  process.stderr.write(`${errorColors.dim(withoutControls(text))}\n`);
}

/** Says each thing once, however many parts of a command come across it. */
export function warn(text: string): void {
  if (warned.has(text)) return;
  warned.add(text);
  process.stderr.write(`${errorColors.yellow("warning:")} ${withoutControls(text)}\n`);
}

export function fail(text: string): void {
  process.stderr.write(`${errorColors.red("error:")} ${withoutControls(text)}\n`);
  process.exitCode = 2;
}
