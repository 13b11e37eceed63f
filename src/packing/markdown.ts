/**
 * Writes an answer as Markdown.
 *
 * Invariant: text from a repository or a question stays inside a fence or a code span that it cannot close.
 */

import { groupBy, maxOf } from "../base/collections.ts";
import { onOneLine } from "../base/controls.ts";
import { extensionOf } from "../base/paths.ts";
import { count } from "../base/plural.ts";
import type { LineRange } from "../graph/model.ts";
import { fenced } from "./prompt.ts";
import type { ContextFile, ContextResult, Excerpt } from "./result.ts";

export type Answer = Omit<ContextResult, "tokens" | "markdown">;

/** What to say of the things that are not quoted, when the budget is too small to say it all. */
export interface Detail {
  readonly listedFiles: number;
  readonly namedOmissions: number;
  readonly unknownWords: number;
}

const EXTENT_NOTES = { whole: "", part: " (part)", signature: " (signature)" };

export function answerAsMarkdown(answer: Answer, detail: Detail): string {
  const quoted = answer.files.filter(({ excerpts }) => excerpts.length > 0);
  const unquoted = answer.files.filter(({ excerpts }) => excerpts.length === 0);
  const blocks = [
    // The barest answer must fit the least budget, which a failure's cause may not.
    verdictOf(
      detail.unknownWords > 0 ? answer : { ...answer, meaning: undefined },
      answer.unknownWords.slice(0, detail.unknownWords),
    ),
    ...quoted.flatMap((file) => [
      fileHeading(file),
      ...[...groupBy(file.excerpts, ({ node }) => node).values()].map((excerpts) => quotation(file, excerpts)),
    ]),
    listOf(unquoted, detail.listedFiles, answer.confidence === "low" ? "Nearest files" : "Also relevant"),
    noteOnCuts(answer, detail.namedOmissions),
    detail.namedOmissions > 1 && hintOnMeaning(answer),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

export function fileHeading({ path, reasons }: Pick<ContextFile, "path" | "reasons">): string {
  return `## ${code(path)}\n${sentence(reasons)}`;
}

/** The excerpts of one node, in one fence. */
export function quotation(file: Pick<ContextFile, "path" | "language">, excerpts: readonly Excerpt[]): string {
  const [first] = excerpts;
  if (!first) return "";
  const lines = `${excerpts.length === 1 && first.startLine === first.endLine ? "line" : "lines"} ${excerpts.map(span).join(", ")}`;
  const name = first.node.slice(file.path.length + 1);
  const label = name ? `${code(name)}${EXTENT_NOTES[first.extent]}, ${lines}` : capitalised(lines);
  const reasons = [...new Set(excerpts.flatMap(({ reasons }) => reasons))];
  const language = file.language ?? /^\.(\w+)$/.exec(extensionOf(file.path))?.[1] ?? "";
  return `${label}${reasons.length > 0 ? `: ${reasons.join("; ")}` : ""}\n${fenced(textWithGaps(excerpts), language)}`;
}

export function textWithGaps(excerpts: readonly Excerpt[]): string {
  return excerpts.map(({ text, startLine }, at) => (at === 0 ? text : `⋮ (line ${startLine})\n${text}`)).join("\n");
}

/** A code span, on one line. */
export function code(text: string): string {
  const flat = onOneLine(text);
  const ticks = "`".repeat(maxOf(flat.match(/`+/g) ?? [], (run) => run.length) + 1);
  return ticks.length > 1 ? `${ticks} ${flat} ${ticks}` : `\`${flat}\``;
}

export function verdictOf({ confidence, files, meaning }: Answer, unknownWords: readonly string[]): string {
  const parts = [`Confidence: ${confidence}.`];
  if (files.length === 0) parts.push("Nothing in this repository matches.");
  else if (confidence === "low") parts.push("Nothing matches well; try the words that the code would use.");
  if (unknownWords.length > 0) parts.push(`No file has ${unknownWords.map(code).join(", ")}.`);
  if (meaning?.status === "failed") parts.push(`Ranked by words alone: ${code(meaning.cause)}.`);
  return parts.join(" ");
}

function listOf(files: readonly ContextFile[], most: number, heading: string): string {
  const items = files.slice(0, most).map(({ path, reasons }) => `- ${code(path)}: ${reasons.slice(0, 2).join("; ")}`);
  if (items.length === 0) return files.length > 0 ? `${heading}: ${count(files.length, "file")}.` : "";
  if (files.length > most) items.push(`- and ${files.length - most} more`);
  return [`## ${heading}`, ...items].join("\n");
}

function noteOnCuts({ omitted, files, budget, confidence }: Answer, most: number): string {
  const isShortened = files.some(({ excerpts }) => excerpts.some(({ extent }) => extent !== "whole"));
  if (confidence === "low" || (omitted.length === 0 && !isShortened)) return "";
  if (omitted.length === 0) return "`portolan show NAME` prints the whole of what is quoted in part.";
  const named = omitted.slice(0, most).map(code);
  const matches = count(omitted.length, "more match", "more matches");
  const examples = named.length === 0 ? "" : `${named.length < omitted.length ? ", led by" : ":"} ${named.join(", ")}`;
  return `Cut to ${count(budget, "token")}, without ${matches}${examples}. Raise \`--budget\`, or use \`portolan show NAME\`.`;
}

/** For people, and so not in an agent's report: the setting is not an agent's to change. */
function hintOnMeaning({ confidence, meaning }: Answer): string {
  const isWanted = confidence !== "high" && meaning?.status === "off";
  return isWanted ? "To match by meaning too: `portolan config set embeddingModel local`." : "";
}

export function span({ startLine, endLine }: LineRange): string {
  return startLine === endLine ? `${startLine}` : `${startLine}-${endLine}`;
}

function sentence(reasons: readonly string[]): string {
  return `${capitalised(reasons.join("; "))}.`;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
