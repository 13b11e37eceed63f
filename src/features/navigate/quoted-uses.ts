/** Gives an agent the line of code at each use, which saves it a call for each. */
import type { RepoPath } from "../../base/paths.ts";
import type { Evidence } from "../../graph/model.ts";
import type { Quoter } from "../../packing/quote.ts";
import type { Report, Section } from "../../report/model.ts";
import { clipped } from "../../report/source.ts";
import { isPlace, sectionsFor } from "../../report/text.ts";

/** Beyond this many uses, a whole list is worth more than the code of each. */
const MOST_QUOTED_USES = 12;
const LONGEST_SNIPPET = 120;

/** For a report in which the place of every row is a use. A long list is gathered by file instead. */
export async function withUsesQuoted(report: Report, quoter: Quoter): Promise<Section[]> {
  const sections: Section[] = [];
  for (const section of sectionsFor("agent", report)) {
    if (!section.rows || section.rows.length > MOST_QUOTED_USES || section.byFile) {
      sections.push({ ...section, byFile: section.rows !== undefined });
      continue;
    }
    const rows = [];
    for (const row of section.rows) {
      const { path, lines: [line] = [] } = row.cells.find(isPlace) ?? {};
      rows.push(
        line && row.code === undefined
          ? { ...row, code: await snippetAt(quoter, { path: path as RepoPath, line }) }
          : row,
      );
    }
    sections.push({ ...section, rows, sharesPaths: true });
  }
  return sections;
}

/** A long line is cut so that `word` shows. */
export async function snippetAt(quoter: Quoter, { path, line }: Evidence, word = ""): Promise<string> {
  const text = (await quoter.lines(path))[line - 1]?.trim() ?? "";
  const start = text.indexOf(word) + word.length - LONGEST_SNIPPET / 2;
  return clipped(
    text.length > LONGEST_SNIPPET && start > LONGEST_SNIPPET / 4 ? `…${text.slice(start)}` : text,
    LONGEST_SNIPPET,
  );
}
