/** The state of the index, in words. */
import { posix } from "node:path";
import { groupBy } from "../../base/collections.ts";
import { count, someOf } from "../../base/plural.ts";
import type { Tier } from "../../languages/table.ts";
import { isBinary, isLink, type SkippedFile } from "../../query/skipped.ts";
import { faint, place, type Report, type Row, remark, row, type Section, strong } from "../../report/model.ts";
import type { FileCount, IndexResult, StatusResult } from "./operations.ts";

const MOST_ALIKE = 10;
const MOST_KINDS = 5;
const TIERS: Readonly<Record<Tier, string>> = {
  linked: "linked",
  outline: "outline: only calls that scope proves are edges",
  text: "searched only",
};

export function indexReport(result: IndexResult, seconds: number): Report {
  const updated = result.changed + result.removed;
  const done = updated > 0 ? `Updated ${count(updated, "file")}` : `Linked ${count(result.linked, "file")}`;
  const work = updated + result.linked === 0 ? "Nothing had changed" : `${done} in ${seconds.toFixed(1)} s`;
  return [remark(`${work}. The index holds ${sizeOf(result)}.`)];
}

export function statusReport(status: StatusResult): Report {
  const { index, cache, skipped, unresolvedImports, warnings, diagnostics, damagedFiles } = status;
  const counts = ({ name, files, lines }: FileCount, ...notes: string[]): Row =>
    row(name, count(files, "file"), count(lines, "line"), ...notes.map(faint));
  const message = (each: StatusResult["warnings"][number]): Row => row(place(each), each.message);
  const counted = (title: string, rows: Row[], cure = ""): Section => ({
    title: `${title} (${rows.length})${cure}:`,
    rows,
  });
  const stored = (label: string, { location, bytes }: StatusResult["index"]): Section => ({
    title: faint(`${label}: ${location} (${(bytes / 1e6).toFixed(1)} MB)`),
    attached: true,
  });
  return [
    remark([strong(status.root), `: ${sizeOf(status)}`]),
    { title: describeCalls(status), attached: true },
    stored("Index", index),
    stored("Cache", cache),
    { title: "Checkouts:", rows: (status.checkouts ?? []).map((checkout) => row(checkout)) },
    { title: "Languages:", rows: status.languages.map((each) => counts(each, TIERS[each.tier])) },
    { title: "Roles:", rows: status.roles.map((each) => counts(each)) },
    { title: `Skipped (${skipped.length}):`, rows: skippedRows(skipped) },
    counted(
      "Unresolved imports",
      unresolvedImports.map((site) => row(place(site), site.specifier)),
    ),
    counted("Warnings", warnings.map(message)),
    counted("Read in part", diagnostics.map(message)),
    counted(
      "Not valid UTF-8",
      damagedFiles.map((file) => row(place(file), file.affectsGraph ? "edges may be missing" : "text only")),
      "; save as UTF-8 to have all of the text read",
    ),
  ];
}

/** Binary files are only counted, and so are those of any reason that many share. */
function skippedRows(skipped: StatusResult["skipped"]): Row[] {
  const reasonOf = (file: SkippedFile): string =>
    isBinary(file) ? "binary" : isLink(file) ? "symbolic link" : file.reason;
  const groups = [...groupBy(skipped, reasonOf)];
  const isFolded = ([reason, { length }]: (typeof groups)[number]): boolean =>
    length > (reason === "binary" ? 1 : MOST_ALIKE);
  const folded = groups.filter(isFolded).map(([reason, files]) => {
    const kinds = [...groupBy(files, ({ path }) => posix.extname(path) || posix.basename(path))]
      .sort(([, left], [, right]) => right.length - left.length)
      .map(([kind, { length }]) => `${length} ${kind}`);
    return row(count(files.length, "file"), [`${reason}: ${someOf(kinds, MOST_KINDS)}`, faint("; --json lists them")]);
  });
  const listed = groups
    .flatMap((group) => (isFolded(group) ? [] : group[1]))
    .map(({ path, reason }) => row(path, reason));
  return [...listed, ...folded];
}

function describeCalls({ calls: { bound, external, unresolved }, routes }: StatusResult): string | false {
  const total = bound + external + unresolved;
  const share = (part: number): string => `${((100 * part) / total).toFixed(1)}%`;
  const calls = `${count(total, "call")}: ${share(bound)} within the repository, ${share(external)} outside it, ${share(unresolved)} unresolved`;
  return total > 0 && (routes > 0 ? `${calls}; ${count(routes, "route")}` : calls);
}

function sizeOf({ files, symbols, edges }: Pick<IndexResult, "files" | "symbols" | "edges">): string {
  return `${count(files, "file")}, ${count(symbols, "symbol")} and ${count(edges, "edge")}`;
}
