import { resolve } from "node:path";
import * as z from "zod";
import { nameInput } from "../../../session/inputs.ts";
import type { Operation } from "../../../session/operation.ts";
import type { ExportCsvInput, ExportCsvResult } from "./result.ts";

/** Writes the graph as CSV tables, which can be queried together with those of other repositories. */
export const exportCsvOperation: Operation<ExportCsvInput, ExportCsvResult> = {
  readsWholeGraph: true,
  input: z.strictObject({
    out: z.string().regex(/^[^\0]+$/, "must name a folder"),
    layer: z.enum(["files", "symbols"]).optional(),
    repository: nameInput.optional(),
  }),
  run: async (input, session) =>
    (await import("./export-csv.ts")).exportCsv({ ...input, out: resolve(input.out) }, session),
};
