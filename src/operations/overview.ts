import * as z from "zod";
import { mapRepository, type OverviewResult } from "../context/overview.ts";
import { ROOT } from "../graph/paths.ts";
import { resolveFolder } from "../navigate/targets.ts";
import { buildMapOf } from "./build-map.ts";
import { budgetInput, nameInput } from "./inputs.ts";
import type { Operation } from "./operation.ts";

export interface OverviewInput {
  /** The whole repository by default. */
  readonly folder?: string;
  readonly budget?: number;
}

export const overviewOperation: Operation<OverviewInput, OverviewResult> = {
  name: "overview",
  description: "A map of the build, the modules and their central symbols, within a token budget",
  input: z.strictObject({ folder: nameInput.optional(), budget: budgetInput }),
  async run({ folder, budget }, session) {
    const { graph, quoter, settings } = session;
    return mapRepository(
      graph,
      quoter,
      await buildMapOf(session),
      folder === undefined ? ROOT : resolveFolder(graph, folder, session),
      budget ?? settings.budget,
    );
  },
};
