/** What the server's thread can be asked. A tool answers with the finished text, so the main thread only passes it on. */
import * as z from "zod";
import { withoutControls } from "../base/controls.ts";
import { rigOperation } from "../features/build/rig-operation.ts";
import { readAhead } from "../features/status/read-ahead.ts";
import type { Operation } from "../session/operation.ts";
import { clonesTool } from "./tools/clones.ts";
import { contextTool } from "./tools/context.ts";
import { impactTool } from "./tools/impact.ts";
import { findTool, showTool, traceTool } from "./tools/navigate.ts";
import { overviewTool } from "./tools/overview.ts";
import { routesTool } from "./tools/routes.ts";
import { vulnsTool } from "./tools/vulns.ts";

/** Clients refuse or cut a result that is much longer. */
const RIG_BUDGET = 20_000;

const rig: Operation<null, string> = {
  input: z.null(),
  async run(_, session) {
    const document = await rigOperation.run({ budget: RIG_BUDGET }, session);
    return withoutControls(JSON.stringify(document, undefined, 2));
  },
};

export const OPERATIONS = {
  context: contextTool,
  show: showTool,
  find: findTool,
  trace: traceTool,
  routes: routesTool,
  impact: impactTool,
  overview: overviewTool,
  clones: clonesTool,
  vulns: vulnsTool,
  rig,
  readAhead,
};
