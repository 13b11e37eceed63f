/** A report within a budget of tokens. Titles, line numbers and notes on what is cut all count. */
import { stripVTControlCharacters } from "node:util";
import type { Colors } from "picocolors/types.ts";
import { appendTo, getOrMake, unique } from "../base/collections.ts";
import { withoutControls } from "../base/controls.ts";
import { count } from "../base/plural.ts";
import { type Block, layOut } from "./layout.ts";
import { faint, type Report, type Row, row, type Section, type Text } from "./model.ts";
import type { PromptReport } from "./prompt.ts";
import { draw, paint, renderTerminal } from "./terminal.ts";
import { cutOf, isPlace, lineList, plain, sectionsFor } from "./text.ts";

/** As few tokens as will do: no blank lines and no padding. */
export function renderForAgent(report: Report, budget: number): string {
  const ordered = report.toSorted((left, right) => Number(right.leads ?? false) - Number(left.leads ?? false));
  const blocks = sectionsFor("agent", ordered)
    .map(gatheredByFile)
    .map((section) => {
      const title = written(section.title);
      const titles = title ? [section.role === "heading" ? `# ${title}` : title] : [];
      return blockOf(section, titles, agentRows(section), (shown) => {
        const { hidden, rest } = cutOf(section, shown);
        return `… ${count(hidden, "more line")} cut; ${written(rest) || "raise budget"}`;
      });
    });
  return layOut(blocks, budget);
}

export function renderTerminalWithin(report: Report, colors: Colors, budget: number): string {
  const blocks = sectionsFor("terminal", report).map((section, at) => {
    const { title, rows } = draw(section, at, Infinity, colors);
    return blockOf(section, title, rows.flat(), (shown) => {
      const { hidden, rest } = cutOf(section, shown);
      const end = section.startLine === undefined ? "" : `, to line ${section.startLine + shown + hidden - 1}`;
      const what = section.role === "code" ? count(hidden, "more line") + end : `${hidden} more`;
      return paint(faint(`… ${what}; ${plain(rest, "terminal") || "a larger --budget shows them"}`), colors);
    });
  });
  return layOutForTerminal(blocks, colors, budget);
}

/** With its reasons the code may take more than the prompt does, and then the last of it gives way to the account. */
export function renderPrompt({ code, account, budget }: PromptReport, colors: Colors): string {
  const linesOf = (report: Report): string[] => renderTerminal(report, colors).split("\n");
  const noteOn = (rows: readonly string[], how: string) => (shown: number) =>
    `… ${count(rows.length - shown, "more line")} cut; ${how}`;
  const [quoted, reasons] = [code.length > 0 ? [...linesOf(code), ""] : [], linesOf(account)];
  const blocks = [
    { rows: quoted, note: noteOn(quoted, "--prompt-only prints all the code") },
    { rows: reasons, note: noteOn(reasons, "--json has them") },
  ];
  return layOutForTerminal(blocks, colors, budget);
}

function layOutForTerminal(blocks: readonly Block[], colors: Colors, budget: number): string {
  // The last line break takes a token too.
  return layOut(blocks, budget - 1, colors.isColorSupported ? stripVTControlCharacters : undefined);
}

function blockOf(section: Section, title: readonly string[], rows: string[], note: (shown: number) => string): Block {
  if (!section.rows) return { rows: title, weight: Infinity };
  const isWhole = cutOf(section, rows.length).hidden <= 0;
  return {
    title,
    rows: isWhole ? rows : [...rows, note(rows.length)],
    note,
    weight: section.weight,
    most: section.most,
  };
}

/** Such as `a.ts:3,9 total; :12 pay`. Every row must have a place. */
function gatheredByFile(section: Section): Section {
  if (!section.byFile) return section;
  const files = new Map<string, Map<string, number[]>>();
  for (const each of section.rows ?? []) {
    const at = each.cells.find(isPlace);
    if (!at) continue;
    const labels = getOrMake(files, at.path, () => new Map<string, number[]>());
    const label = wordsAfter(at, each);
    for (const line of at.lines) appendTo(labels, label, line);
  }
  const rows = [...files].map(([path, labels]) =>
    row(path + [...labels].map(([label, lines]) => `:${lineList(unique(lines), "agent")}${label}`).join("; ")),
  );
  return { ...section, rows };
}

function agentRows({ role, startLine, sharesPaths, rows = [] }: Section): string[] {
  return rows.map((row, at) => {
    if (role === "commands") return `${at === 0 ? "$" : " "} ${written(row.cells)}`;
    if (role === "code") return (startLine === undefined ? "" : `${startLine + at}\t`) + written(row.cells);
    const shared = sharesPaths ? rows[at - 1]?.cells.find(isPlace)?.path : undefined;
    return "  ".repeat(row.depth ?? 0) + agentRow(row, shared);
  });
}

function agentRow(row: Row, sharedPath?: string): string {
  const { cells, details = [], code } = row;
  const lead = cells.find(isPlace);
  const at = lead && lead.path === sharedPath && lead.lines.length > 0 ? { ...lead, path: "" } : lead;
  const words = lead ? plain(at, "agent") + wordsAfter(lead, row) : wordsAfter(lead, row).slice(1);
  return [
    withoutControls(code === undefined ? words : `${words} | ${code}`),
    ...details.map((each) => agentRow(each)),
  ].join("; ");
}

/** The other cells and the note, each after a space. */
function wordsAfter(lead: Text, { cells, note }: Row): string {
  let words = "";
  for (const cell of cells) {
    const text = cell === lead ? "" : plain(cell, "agent");
    if (text) words += ` ${text}`;
  }
  return note ? `${words} (${plain(note, "agent")})` : words;
}

function written(text: Text): string {
  return withoutControls(plain(text, "agent"));
}
