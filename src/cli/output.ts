/** Results go to stdout and all else to stderr. Text from a repository never reaches a terminal as a command. */
import { createColors } from "picocolors";

const errorColors = createColors(process.stderr.isTTY === true && process.stderr.hasColors());

export function print(text: string): void {
  const lines = text.endsWith("\n") ? text : `${text}\n`;
  process.stdout.write(process.stdout.isTTY ? withoutControls(lines) : lines);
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
