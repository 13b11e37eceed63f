/** Gives an agent the line of code at each use, and the conditions around it, which saves it a call for each. */
import type { RepoPath } from "../../base/paths.ts";
import type { Evidence } from "../../graph/model.ts";
import type { Quoter } from "../../packing/quote.ts";
import type { Report, Row, Section } from "../../report/model.ts";
import { clipped } from "../../report/source.ts";
import { isPlace, sectionsFor } from "../../report/text.ts";
import type { Session } from "../../session/operation.ts";
import { conditionsAt } from "./conditions.ts";

/** Beyond this many uses, a whole list is worth more than the code of each. */
const MOST_QUOTED_USES = 12;
const LONGEST_SNIPPET = 120;

/** For a report in which the place of every row is a use. A long list is gathered by file instead. */
export async function withUsesQuoted(report: Report, session: Session): Promise<Section[]> {
  const sections: Section[] = [];
  for (const section of sectionsFor("agent", report)) {
    if (!section.rows || section.rows.length > MOST_QUOTED_USES || section.byFile) {
      sections.push({ ...section, byFile: section.rows !== undefined });
      continue;
    }
    const rows = [];
    for (const row of section.rows) rows.push(await withCode(row, session));
    sections.push({ ...section, rows, sharesPaths: true });
  }
  return sections;
}

/** With the conditions that its line lies under, if it has but one. */
export async function withCode(row: Row, session: Session): Promise<Row> {
  const { path, lines: [line, ...others] = [] } = row.cells.find(isPlace) ?? {};
  if (!line) return row;
  const site = { path: path as RepoPath, line };
  const conditions = others.length > 0 ? [] : await conditionsAt(session, site);
  const code = row.code ?? (await snippetAt(session.quoter, site));
  return { ...row, code: conditions.length > 0 ? `${code} [under ${conditions.join("; ")}]` : code };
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
