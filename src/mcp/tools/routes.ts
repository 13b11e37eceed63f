import { routesOperation } from "../../features/routes/operation.ts";
import { routesReport } from "../../features/routes/report.ts";
import { tool } from "./tool.ts";

export const routesTool = tool("routes", async ({ filter }, session) =>
  routesReport(await routesOperation.run({ filter }, session)),
);
