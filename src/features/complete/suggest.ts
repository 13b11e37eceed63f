import type { Flow } from "../../session/operation.ts";
import { type CompleteInput, type CompleteResult, completeFlow } from "./operation.ts";

/** An editor asks at every pause in typing, in any file, so what cannot be completed is no error and costs nothing. */
export const suggest: Flow<CompleteInput, CompleteResult["completion"]> = {
  ...completeFlow,
  async perform(input, host) {
    if (!host.settings.model || !(await host.withSession(({ graph }) => graph.file(input.file)?.language))) return;
    const { completion, answer } = await completeFlow.perform(input, host);
    return answer?.partial ? undefined : completion;
  },
};
