/** What an export to tables is given, and what it tells. */
import type { Remark } from "../../../builds/lockfiles/resolution.ts";
import type { Provenance } from "../../../scan/provenance.ts";
import type { ExportInput } from "../export-operation.ts";

export interface ExportCsvInput extends ExportInput {
  /** The folder for the tables, which is made if need be. */
  readonly out: string;
  /** What to call the repository at the root, in place of the name that its remote or folder gives. */
  readonly repository?: string;
}

export interface ExportCsvResult {
  /** Those that have rows. */
  readonly repositories: readonly Pick<Provenance, "repository" | "commit" | "failure">[];
  readonly tables: readonly { readonly file: string; readonly rows: number }[];
  /** Where more packages are installed than the tables tell. */
  readonly gaps: readonly Remark[];
}
