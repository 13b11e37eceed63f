import { PortolanError } from "../../base/errors.ts";
import { pathsMeant, type Target, UnknownTargetError } from "../../query/targets.ts";
import { renderForAgent } from "../../report/budget.ts";
import type { Report } from "../../report/model.ts";
import { targetIn } from "../../session/inputs.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { type Arguments, CATALOGUE, type ToolName } from "../catalogue.ts";

export type Budgeted<Name extends ToolName> = Arguments<Name> & {
  readonly budget: number;
  readonly isBudgetGiven: boolean;
};

/** A tool as an operation, whose result is the text for the agent. */
export function tool<Name extends ToolName>(
  name: Name,
  answer: (input: Budgeted<Name>, session: Session) => Promise<Report>,
): Operation<Arguments<Name>, string> {
  return {
    input: CATALOGUE[name].input as unknown as Operation<Arguments<Name>, string>["input"],
    async run(request, session) {
      const budget = request.budget ?? session.settings.budget;
      return renderForAgent(
        await answer({ ...request, budget, isBudgetGiven: request.budget !== undefined }, session),
        budget,
      );
    },
  };
}

/** A target that is not found comes with what to try instead. */
export function targetOf(session: Session, text: string): Target {
  try {
    return targetIn(session, text);
  } catch (error) {
    if (!(error instanceof UnknownTargetError)) throw error;
    refuseOutside(session, error.place);
    const advice = "find {text} searches the text, and context takes a question. Dependencies are not indexed.";
    throw new PortolanError(`${error.message}\n${advice}`);
  }
}

export function refuseOutside(session: Session, path: string): void {
  if (pathsMeant(path, session).length === 0)
    throw new PortolanError(`${path} is outside ${session.root}; give a path relative to that folder`);
}
