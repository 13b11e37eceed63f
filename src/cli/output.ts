/** Results go to stdout and all else to stderr. Text from a repository never reaches a terminal as a command. */
import { createColors } from "picocolors";

export const colors = createColors(process.stdout.isTTY === true && process.stdout.hasColors());
const errorColors = createColors(process.stderr.isTTY === true && process.stderr.hasColors());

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

export function warn(text: string): void {
  process.stderr.write(`${errorColors.yellow("warning:")} ${withoutControls(text)}\n`);
}

export function fail(text: string): void {
  process.stderr.write(`${errorColors.red("error:")} ${withoutControls(text)}\n`);
  process.exitCode = 2;
}

function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}
