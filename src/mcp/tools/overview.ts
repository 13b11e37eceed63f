import { briefingOperation } from "../../features/build/operations.ts";
import { briefingReport } from "../../features/build/report.ts";
import { overviewOperation } from "../../features/overview/operation.ts";
import { code } from "../../report/model.ts";
import { reworded } from "../outgoing.ts";
import { refuseOutside, tool } from "./tool.ts";

/** Advice in terms of tools is a little longer than in terms of commands. */
const REWORDING_ROOM = 12;
const WHOLE_BUILD = "*";

export const overviewTool = tool("overview", async ({ folder, build, budget }, session) => {
  if (build !== undefined)
    return briefingReport(await briefingOperation.run(build === WHOLE_BUILD ? {} : { node: build }, session));
  if (folder !== undefined) refuseOutside(session, folder);
  const { text } = await overviewOperation.run({ folder, budget: budget - REWORDING_ROOM }, session);
  return [code(reworded(text).trimEnd().split("\n"))];
});
