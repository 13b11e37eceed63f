import { PortolanError } from "../../base/errors.ts";
import { impactOperation, isInGit } from "../../features/impact/operation.ts";
import { impactReport } from "../../features/impact/report.ts";
import { targetOf, tool } from "./tool.ts";

/** A wide change reaches thousands of symbols, of which only the nearest are worth reading. */
const TOKENS_PER_ROW = 160;
const LEAST_ROWS = 3;

export const impactTool = tool("impact", async ({ targets, since = "HEAD", budget }, session) => {
  for (const text of targets ?? []) targetOf(session, text);
  if (!targets && !isInGit(session))
    throw new PortolanError("this folder is not in git, so there is no revision to compare with; give targets");
  const result = await impactOperation.run(targets ? { targets } : { since }, session);
  const most = Math.max(LEAST_ROWS, Math.floor(budget / TOKENS_PER_ROW));
  return impactReport(result, { revision: since }).map((section) => ({ ...section, most }));
});
