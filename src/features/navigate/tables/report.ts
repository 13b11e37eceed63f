import { count } from "../../../base/plural.ts";
import type { ExportCsvResult } from "./result.ts";

export function describeTables({ repositories, tables, gaps }: ExportCsvResult): string {
  const sources = repositories.map(({ repository, commit, failure }) =>
    commit ? `${repository} at ${commit}` : `${repository}, with no commit${failure ? `: ${failure}` : ""}`,
  );
  const lines = [...sources, ...tables.map(({ file, rows }) => `  ${file}: ${count(rows, "row")}`)];
  const lacking = `Packages may be missing in ${count(gaps.length, "place")}; see the rows of kind "packages" in unresolved.csv.`;
  return [...lines, ...(gaps.length > 0 ? [lacking] : [])].join("\n");
}
