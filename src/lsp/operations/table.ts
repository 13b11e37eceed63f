/** All that the language server asks of its thread. */
import { type CompleteInput, type CompleteResult, completeFlow } from "../../features/complete/operation.ts";
import { explainFlow } from "../../features/explain/operation.ts";
import { vulnsFlow } from "../../features/vulns/operation.ts";
import type { Flow } from "../../session/operation.ts";
import { callablesAt, incomingCalls, outgoingCalls, relatedTypes, symbolsLike, typesAt } from "./hierarchies.ts";
import { functionsIn, testsReaching } from "./lenses.ts";
import { problemsIn } from "./problems.ts";

/** An editor asks at every pause in typing, in any file, so what cannot be completed is no error and costs nothing. */
const suggest: Flow<CompleteInput, CompleteResult["completion"]> = {
  ...completeFlow,
  async perform(input, host) {
    if (!host.settings.model || !(await host.withSession(({ graph }) => graph.file(input.file)?.language))) return;
    const { completion, answer } = await completeFlow.perform(input, host);
    return answer?.partial ? undefined : completion;
  },
};

export const OPERATIONS = {
  callablesAt,
  typesAt,
  incomingCalls,
  outgoingCalls,
  relatedTypes,
  symbolsLike,
  functionsIn,
  testsReaching,
  problemsIn,
  suggest,
  explain: explainFlow,
  vulns: vulnsFlow,
};
