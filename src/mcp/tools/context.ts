import { contextReport } from "../../features/context/agent-report.ts";
import { answerTo } from "../../features/context/operation.ts";
import { chooseStructure } from "../../features/context/structure/choice.ts";
import { reworded } from "../outgoing.ts";
import { tool } from "./tool.ts";

/** An agent can ask for more, which a model that is sent one prompt cannot. */
const SHARE_BY_DEFAULT = 0.5;
/** The rest goes to line numbers. */
const SHARE_FOR_CODE = 0.85;

export const contextTool = tool("context", async ({ question, budget, isBudgetGiven }, session) => {
  const choice = await chooseStructure(question, session);
  const isList = choice?.answers && "leads" in choice.found && choice.found.leads.length === 0;
  const share = isBudgetGiven || isList ? SHARE_FOR_CODE : SHARE_BY_DEFAULT;
  const limits = { budget: Math.floor(budget * share), maxFiles: session.settings.maxFiles };
  const { result, summary } = await answerTo(question, choice, limits, session);
  return contextReport(result, summary && reworded(summary));
});
