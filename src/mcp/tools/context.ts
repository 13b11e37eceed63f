import { contextOperation } from "../../features/context/operation.ts";
import { reworded } from "../outgoing.ts";
import { tool } from "./tool.ts";

export const contextTool = tool("context", async ({ question, budget }, session) => {
  const { markdown } = await contextOperation.run({ question, budget }, session);
  return [{ rows: reworded(markdown).trimEnd().split("\n") }];
});
