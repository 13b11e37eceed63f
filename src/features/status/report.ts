/** The state of the index, in words. */
import { count } from "../../base/plural.ts";
import { faint, place, type Report, type Row, remark, row, type Section, strong } from "../../report/model.ts";
import type { FileCount, IndexResult, StatusResult } from "./operations.ts";

export function indexReport(result: IndexResult, seconds: number): Report {
  const updated = result.changed + result.removed;
  const work = updated === 0 ? "Nothing had changed" : `Updated ${count(updated, "file")} in ${seconds.toFixed(1)} s`;
  return [remark(`${work}. The index holds ${sizeOf(result)}.`)];
}

export function statusReport(status: StatusResult): Report {
  const { index, cache, skipped, unresolvedImports, warnings, diagnostics, damagedFiles } = status;
  const counts = ({ name, files, lines }: FileCount): Row => row(name, count(files, "file"), count(lines, "line"));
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
    { title: "Languages:", rows: status.languages.map(counts) },
    { title: "Roles:", rows: status.roles.map(counts) },
    counted(
      "Skipped",
      skipped.map(({ path, reason }) => row(path, reason)),
    ),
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

function describeCalls({ calls: { bound, external, unresolved }, routes }: StatusResult): string | false {
  const total = bound + external + unresolved;
  const share = (part: number): string => `${((100 * part) / total).toFixed(1)}%`;
  const calls = `${count(total, "call")}: ${share(bound)} within the repository, ${share(external)} outside it, ${share(unresolved)} unresolved`;
  return total > 0 && (routes > 0 ? `${calls}; ${count(routes, "route")}` : calls);
}

function sizeOf({ files, symbols, edges }: Pick<IndexResult, "files" | "symbols" | "edges">): string {
  return `${count(files, "file")}, ${count(symbols, "symbol")} and ${count(edges, "edge")}`;
}
