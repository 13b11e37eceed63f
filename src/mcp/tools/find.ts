import { groupBy } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import { isWithin, type RepoPath, ROOT } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import type { FileNode } from "../../graph/model.ts";
import { findNodes } from "../../query/find.ts";
import { pathsMeant } from "../../query/targets.ts";
import { nameOf } from "../../query/wording.ts";
import { remark, type Section } from "../../report/layout.ts";
import type { Session } from "../../session/operation.ts";
import { clipped, damageSection, nodeRow } from "../rows.ts";
import { type Hit, linesWith } from "../text-search.ts";
import { refuseOutside, tool } from "./tool.ts";

const TOKENS_PER_MATCH = 130;
const LEAST_MATCHES = 5;
const LONGEST_HIT = 160;
const LEAD_OF_HIT = 60;
const MIN_TOKENS_PER_HIT = 10;

export const findTool = tool("find", async ({ name, text = "", in: place, budget }, session) => {
  const within = place === undefined ? ROOT : scopeOf(session, place);
  if (name === undefined) return byText(session, text, within, budget);
  const limit = Math.max(LEAST_MATCHES, Math.floor(budget / TOKENS_PER_MATCH));
  const { matches, hasMore, damagedFiles } = findNodes(session.graph, name, { limit, within });
  if (matches.length === 0)
    return [
      remark("No symbol or file has such a name."),
      damageSection(damagedFiles),
      ...(await byText(session, name, within, budget)),
    ];
  return [
    { rows: matches.map(nodeRow) },
    remark(hasMore && "… more match less closely; raise budget or narrow with in"),
    damageSection(damagedFiles),
  ];
});

async function byText(session: Session, text: string, within: RepoPath, budget: number): Promise<Section[]> {
  if (text.includes("\n")) throw new PortolanError("text: must be one line; give the most telling one");
  const files: FileNode[] = session.graph.files().filter(({ path }) => isWithin(path, within));
  const hits = await linesWith(text, files, session);
  if (hits.length === 0) {
    const literal = /[|\\]|\.[*+]/.test(text) ? " It is not read as a regular expression." : "";
    return [
      remark(`No line of ${count(files.length, "indexed file")} has that text.${literal} context takes looser words.`),
    ];
  }
  const byFile = groupBy(hits, ({ file }) => file.path);
  const most = Math.ceil(budget / MIN_TOKENS_PER_HIT);
  // Rows beyond those that the budget could hold need only be counted.
  const rows = hits.map((hit, index) => (index < 2 * most ? hitRow(session, hit) : ""));
  const rest = (shown: number): string => `they start in ${hits[shown]?.file.path}; narrow with in, or raise budget`;
  return [
    {
      title: `${count(hits.length, "line")} in ${count(byFile.size, "file")}:`,
      rows,
      rest,
      most,
    },
  ];
}

function hitRow({ graph }: Session, { file, line, text, column }: Hit): string {
  const owner = graph.symbolsIn(file.path).findLast(({ startLine, endLine }) => startLine <= line && line <= endLine);
  const isFarIn = text.trim().length > LONGEST_HIT && column > LEAD_OF_HIT;
  const code = isFarIn ? `…${text.slice(column - LEAD_OF_HIT)}` : text;
  return `${file.path}:${line}${owner ? ` ${nameOf(owner)}` : ""} | ${clipped(code.trim(), LONGEST_HIT)}`;
}

function scopeOf(session: Session, place: string): RepoPath {
  refuseOutside(session, place);
  const scope = pathsMeant(place, session).find((each) =>
    session.graph.files().some(({ path }) => isWithin(path, each)),
  );
  if (scope === undefined)
    throw new PortolanError(
      `in: no indexed folder or file is at ${place}; give a path from the root, without wildcards`,
    );
  return scope;
}
