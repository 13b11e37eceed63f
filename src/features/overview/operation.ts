import * as z from "zod";
import { ROOT } from "../../base/paths.ts";
import { resolveFolder } from "../../query/targets.ts";
import { budgetInput, nameInput } from "../../session/inputs.ts";
import type { Operation } from "../../session/operation.ts";
import { buildMapOf } from "../build/build-map.ts";
import { mapRepository, type OverviewResult } from "./overview.ts";

export interface OverviewInput {
  /** The whole repository by default. */
  readonly folder?: string;
  readonly budget?: number;
}

/** A map of the build, the modules and their central symbols, within a token budget. */
export const overviewOperation: Operation<OverviewInput, OverviewResult> = {
  readsWholeGraph: true,
  input: z.strictObject({ folder: nameInput.optional(), budget: budgetInput }),
  async run({ folder, budget }, session) {
    const { graph, settings } = session;
    return mapRepository(
      session,
      await buildMapOf(session),
      folder === undefined ? ROOT : resolveFolder(graph, folder, session),
      budget ?? settings.budget,
    );
  },
};
