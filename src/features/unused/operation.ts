import * as z from "zod";
import { groupBy } from "../../base/collections.ts";
import { isWithin, ROOT } from "../../base/paths.ts";
import { summarise } from "../../query/summary.ts";
import { nameInput, placeIn } from "../../session/inputs.ts";
import type { Operation } from "../../session/operation.ts";
import { unsearchedIn } from "../navigate/name-uses.ts";
import { codeOf } from "./code.ts";
import { REASONS, type Reason, type UnusedResult } from "./result.ts";
import { findUnused } from "./unused.ts";

export interface UnusedInput {
  /** Files or folders to judge. Uses count wherever they are. */
  readonly paths?: readonly string[];
  /** No code outside the repository uses this one's, so nothing is public API. */
  readonly application?: boolean;
  /** Name the symbols that are held back for these reasons, or for all, and do not only count them. */
  readonly heldBack?: readonly Reason[] | boolean;
}

/** The symbols that nothing uses or mentions, each with the lines to delete. */
export const unusedOperation: Operation<UnusedInput, UnusedResult> = {
  readsWholeGraph: true,
  input: z.strictObject({
    paths: z.array(nameInput).optional(),
    application: z.boolean().optional(),
    heldBack: z.union([z.boolean(), z.array(z.enum(REASONS))], `must be among ${REASONS.join(", ")}`).optional(),
  }),
  async run({ paths = [], application = false, heldBack = false }, session) {
    const places = paths.length > 0 ? paths.map((text) => placeIn(session, text)) : [ROOT];
    const asked = session.graph.files().filter(({ path }) => places.some((place) => isWithin(path, place)));
    const code = await codeOf(session, asked, application);
    const { unused, held } = findUnused(code, session.signal);
    const byReason = groupBy(held, ({ hold }) => hold.reason);
    const unsearched = unsearchedIn(session);
    return {
      unused,
      heldBack: REASONS.flatMap((reason) => {
        const own = byReason.get(reason);
        if (!own) return [];
        const isNamed = typeof heldBack === "boolean" ? heldBack : heldBack.includes(reason);
        const symbols = (isNamed ? own : []).map(({ symbol, hold: { reason: _, ...rest } }) => ({
          ...summarise(symbol),
          ...rest,
        }));
        return { reason, count: own.length, ...(isNamed && { symbols }) };
      }),
      files: code.files.length,
      ...(unsearched.length > 0 && { unsearched }),
    };
  },
};
