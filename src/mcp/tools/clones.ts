import { clonesOperation } from "../../features/clones/operations.ts";
import { clonesReport } from "../../features/clones/report.ts";
import { refuseOutside, tool } from "./tool.ts";

const TOKENS_PER_GROUP = 160;

export const clonesTool = tool("clones", async ({ in: place, since, tests, budget }, session) => {
  if (place !== undefined) refuseOutside(session, place);
  const limit = Math.ceil(budget / TOKENS_PER_GROUP);
  const input = { paths: place === undefined ? [] : [place], since, includeTests: tests, limit };
  return clonesReport(await clonesOperation.run(input, session));
});
