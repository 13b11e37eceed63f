import { contextReport } from "../../features/context/agent-report.ts";
import { answerFromStructure, rankedAnswer } from "../../features/context/operation.ts";
import { code } from "../../report/model.ts";
import { reworded } from "../outgoing.ts";
import { tool } from "./tool.ts";

/** An agent can ask for more, which a model that is sent one prompt cannot. */
const SHARE_BY_DEFAULT = 0.5;
/** The rest goes to line numbers. */
const SHARE_FOR_CODE = 0.85;

export const contextTool = tool("context", async ({ question, budget, isBudgetGiven }, session) => {
  const listed = await answerFromStructure({ question, budget }, session);
  if (listed) return [code(reworded(listed.markdown).trimEnd().split("\n"))];
  const share = isBudgetGiven ? SHARE_FOR_CODE : SHARE_BY_DEFAULT;
  return contextReport(await rankedAnswer({ question, budget: Math.floor(budget * share) }, session));
});
