import { contextOperation } from "../../features/context/operation.ts";
import { code } from "../../report/model.ts";
import { reworded } from "../outgoing.ts";
import { tool } from "./tool.ts";

export const contextTool = tool("context", async ({ question, budget }, session) => {
  const { markdown } = await contextOperation.run({ question, budget }, session);
  return [code(reworded(markdown).trimEnd().split("\n"))];
});
