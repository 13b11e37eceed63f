import * as z from "zod";
import type { Operation } from "../../session/operation.ts";
import { type ExportedGraph, exportGraph, type Layer } from "./export.ts";

export interface ExportInput {
  /** Both layers by default. */
  readonly layer?: Layer;
}

/** The whole graph: every node, and every edge with its evidence. */
export const exportOperation: Operation<ExportInput, ExportedGraph> = {
  readsWholeGraph: true,
  input: z.strictObject({ layer: z.enum(["files", "symbols"]).optional() }),
  run: ({ layer }, { graph, signal }) => exportGraph(graph, layer, signal),
};
