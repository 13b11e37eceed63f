import { type Command, InvalidArgumentError, Option } from "commander";

/** The operation checks the range. */
export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export const TARGET_HELP = "a name such as Shop.order, a node id, a path, path:line or path:from-to";
export const POSSIBLE_HELP = "list what is unresolved and may belong in the answer";

/** For an option that may be repeated, or given several values with commas between them. */
export function commaSeparated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(",").map((value) => value.trim())];
}

const FORMAT_PURPOSES = { sarif: "code scanning", markdown: "a comment on a pull request" };

export function addFormatOption(command: Command, other: keyof typeof FORMAT_PURPOSES = "sarif"): Command {
  const option = new Option("--format <format>", `${other} is for ${FORMAT_PURPOSES[other]}`).choices(["text", other]);
  return command.addOption(option).hook("preAction", () => {
    const { json, format } = command.optsWithGlobals<{ json?: boolean; format?: string }>();
    if (json && format) command.error("error: give either --json or --format", { exitCode: 2 });
  });
}
