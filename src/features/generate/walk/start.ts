/** How a flow takes a walk: for a function's signature in `generate`, and for a question in `ask --deep`. */

import type { Buffers } from "../../../scan/buffers.ts";
import { type ModelInput, modelFor } from "../../../session/model.ts";
import type { Host } from "../../../session/operation.ts";
import { Relevance } from "./relevance.ts";
import type { Errand } from "./step-prompts.ts";
import type { Visit, Walk } from "./trail.ts";
import { type Expedition, walk } from "./walk.ts";

/** With no model, or for `promptOnly`, it follows the offline rules. Each visit is a notice while a model guides it. */
export async function walkWith(
  host: Host,
  input: ModelInput,
  errand: Errand,
  buffers?: Buffers,
): Promise<Pick<Expedition, "relevance"> & { readonly walk: Walk }> {
  const model = modelFor(host, input);
  const onVisit = ({ hop, fn }: Visit): void => host.onNotice?.(`visit ${hop}: ${fn}`);
  const set = async (read: Expedition["read"]) => {
    const relevance = await read((sources) => new Relevance(errand.goal, sources));
    return { relevance, walk: await walk({ ...errand, relevance, model, read, onVisit: model && onVisit }) };
  };
  if (model) return set((work) => host.withSession(work, buffers));
  // With nothing to wait for, one session serves every step.
  return host.withSession((session) => set(async (work) => work(session)), buffers);
}
