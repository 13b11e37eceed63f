import { resolve } from "node:path";
import * as z from "zod";
import type { Remark } from "../../../builds/lockfiles/resolution.ts";
import type { Provenance } from "../../../scan/provenance.ts";
import { nameInput } from "../../../session/inputs.ts";
import type { Operation } from "../../../session/operation.ts";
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

/** Writes the graph as CSV tables, which can be queried together with those of other repositories. */
export const exportCsvOperation: Operation<ExportCsvInput, ExportCsvResult> = {
  input: z.strictObject({
    out: z.string().regex(/^[^\0]+$/, "must name a folder"),
    layer: z.enum(["files", "symbols"]).optional(),
    repository: nameInput.optional(),
  }),
  run: async (input, session) =>
    (await import("./export-csv.ts")).exportCsv({ ...input, out: resolve(input.out) }, session),
};
