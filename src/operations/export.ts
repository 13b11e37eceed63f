import * as z from "zod";
import { type ExportedGraph, exportGraph } from "../navigate/export.ts";
import type { Operation } from "./operation.ts";

export const exportOperation: Operation<Record<string, never>, ExportedGraph> = {
  name: "export",
  description: "The whole graph: every node, and every edge with its evidence",
  input: z.strictObject({}),
  run: (_, { graph }) => exportGraph(graph),
};
