/** How a flow gets the model that the user chose. */
import * as z from "zod";
import type { Answer } from "../llm/answer.ts";
import { placeOf, withCitations } from "../llm/citations.ts";
import { type Embedder, embedderAt, type Model, modelAt } from "../llm/model.ts";
import {
  type Endpoint,
  embeddingEndpointOf,
  endpointOf,
  MODEL_NAME_FORM,
  parseModelName,
  runsInProcess,
} from "../llm/providers.ts";
import type { Connection } from "../llm/requests.ts";
import type { CitableSource } from "../packing/prompt.ts";
import type { Host, Session } from "./operation.ts";
import { maskingEmbedder, maskingModel } from "./outgoing.ts";

export interface ModelInput {
  /** As `provider/name`. The default is the `model` setting. */
  readonly model?: string;
  /** Make the prompt, and call no model. */
  readonly promptOnly?: boolean;
}

/** To spread into a flow's own `z.strictObject`. */
export const modelInputShape = {
  model: z.string().refine(parseModelName, `must be ${MODEL_NAME_FORM}`).optional(),
  promptOnly: z.boolean().optional(),
};

/** Streams the answer to `host.onText`. Undefined with no model, or for `promptOnly`. */
export async function answerWith(
  host: Host,
  input: ModelInput,
  prompt: string,
  sources: readonly CitableSource[],
): Promise<Answer | undefined> {
  const model = modelFor(host, input);
  if (!model) return undefined;
  host.onSources?.(sources.map(placeOf));
  return withCitations(await model.reply(prompt, { onText: host.onText }), sources);
}

/** Undefined with no model, or for `promptOnly`. Throws when a key or an address is missing. */
export function modelFor(host: Host, { model = host.settings.model, promptOnly }: ModelInput): Model | undefined {
  if (promptOnly || model === undefined) return undefined;
  return maskingModel(modelAt(connectionTo(endpointOf(model, host.settings, process.env), host)));
}

/**
 * Undefined with no `embeddingModel` setting, or for `promptOnly`. So too for a model that runs in this process,
 * which would take many seconds over the long texts that flows compare.
 */
export function embedderFor(host: Host, { promptOnly }: ModelInput): Embedder | undefined {
  const { embeddingModel } = host.settings;
  if (promptOnly || embeddingModel === undefined || runsInProcess(embeddingModel)) return undefined;
  return maskingEmbedder(
    embedderAt(connectionTo(embeddingEndpointOf(embeddingModel, host.settings, process.env), host)),
  );
}

/** For `promptOnly`, which sends nothing anywhere. */
export function callingNoServer(session: Session): Session {
  return runsInProcess(session.settings.embeddingModel ?? "") ? session : { ...session, retriever: undefined };
}

function connectionTo(endpoint: Endpoint, { settings, signal, onNotice }: Host): Connection {
  return { endpoint, timeout: settings.modelTimeout, maxTokens: settings.modelMaxTokens, signal, onNotice };
}
