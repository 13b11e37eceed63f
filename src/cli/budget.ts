/** Holds what a command prints to its budget, line numbers and headings included. */
import { stripVTControlCharacters } from "node:util";
import { layOut, type Section } from "../report/layout.ts";
import { colors } from "./output.ts";

export function textWithin(budget: number, sections: readonly Section[]): string {
  // The last line break takes a token too.
  return layOut(sections, budget - 1, colors.isColorSupported ? stripVTControlCharacters : undefined);
}

/**
 * What was selected for a prompt, when there is no model to ask. With its reasons it may take more than the prompt
 * does, and then the last of the code gives way to the account of it.
 */
export function selectionWithin(budget: number, code: readonly string[], account: readonly string[]): string {
  const rowsOf = (texts: readonly string[]): string[] => texts.flatMap((text) => text.split("\n"));
  return textWithin(budget, [
    { rows: rowsOf(code), rest: () => "--prompt-only prints all the code" },
    { rows: rowsOf(account), rest: () => "--json has them" },
  ]);
}
