/**
 * Gives ranking its cosines, from the model that the user chose.
 *
 * Invariant: only masked text is embedded, and a vector from the cache is the one that the model would give.
 */
import { unique } from "../base/collections.ts";
import { PortolanError } from "../base/errors.ts";
import { DEFAULT_MODEL, downloaded } from "../llm/local/download.ts";
import { embedderStamp, embedLocally } from "../llm/local/embed.ts";
import { modelFilesIn, versionOf } from "../llm/local/files.ts";
import { embedderAt } from "../llm/model.ts";
import { embeddingEndpointOf, LOCAL_MODEL, runsInProcess } from "../llm/providers.ts";
import type { Similarities } from "../retrieval/meaning/retriever.ts";
import { dotProduct, unitVector } from "../retrieval/vectors.ts";
import { maskData } from "../scan/secrets/data.ts";
import { maskProse } from "../scan/secrets/mask.ts";
import { hashOf } from "../scan/text.ts";
import { VectorCache } from "../store/vector-cache.ts";
import type { Session } from "./operation.ts";

type Asker = Pick<Session, "settings" | "cacheFolder" | "signal">;

interface VectorSource {
  /** Equal for two sources only if they give the same vectors. */
  readonly identity: string;
  readonly close?: number;
  embed(texts: readonly string[]): Promise<number[][]>;
}

/** For the network. The question holds the index meanwhile, and an agent's client gives up after a minute. */
const MOST_SECONDS = 20;
const PROBE = "read the settings file and report any unknown keys";
/** Servers round differently from one request to the next. */
const SAME_MODEL_COSINE = 0.999;
/** Few questions about what a repository lacks come this close to any of its code. */
const CLOSE_FOR_DEFAULT_MODEL = 0.33;
/** In characters. Small models refuse more than 512 tokens. */
const LONGEST_QUESTION = 500;
const LONGEST_CAUSE = 400;

export async function similaritiesBy(
  model: string,
  question: string,
  texts: readonly string[],
  asker: Asker,
): Promise<Similarities> {
  if (texts.length === 0) return { cosines: [] };
  const deadline = AbortSignal.timeout(MOST_SECONDS * 1000);
  const signal = AbortSignal.any([deadline, ...(asker.signal ? [asker.signal] : [])]);
  const cache = new VectorCache(asker.cacheFolder);
  try {
    const source = await (runsInProcess(model)
      ? inProcess(model, asker, signal)
      : atServer(model, asker, signal, cache));
    // Servers refuse half a character.
    const start = [...(await maskProse(question))].slice(0, LONGEST_QUESTION).join("");
    const [asked = [], ...others] = await vectorsOf([start, ...(await maskData(texts))], source, cache);
    return { cosines: others.map((vector) => dotProduct(asked, vector)), close: source.close };
  } catch (error) {
    asker.signal?.throwIfAborted();
    if (error === deadline.reason) return { failure: tooSlow(model) };
    if (!(error instanceof PortolanError)) throw error;
    return { failure: error.message.replace(/[\s\p{Cc}]+/gu, " ").slice(0, LONGEST_CAUSE) };
  }
}

async function vectorsOf(texts: readonly string[], source: VectorSource, cache: VectorCache): Promise<number[][]> {
  const keyOf = (text: string): string => hashOf(`${source.identity}\n${text}`);
  const vectors = await cache.read(texts.map(keyOf));
  const missing = unique(texts).filter((text) => !vectors.has(keyOf(text)));
  const made = missing.length > 0 ? await source.embed(missing) : [];
  for (const [at, text] of missing.entries()) vectors.set(keyOf(text), stored(made[at]));
  await cache.write(vectors);
  return texts.map((text) => [...(vectors.get(keyOf(text)) ?? [])]);
}

/** A new vector is rounded as a cached one was. */
function stored(vector: readonly number[] = []): Float32Array {
  const unit = Float32Array.from(unitVector(vector));
  if (unit.every(Number.isFinite)) return unit;
  throw new PortolanError("embeddingModel: the model gave a vector that holds something other than numbers");
}

async function inProcess(model: string, asker: Asker, signal: AbortSignal): Promise<VectorSource> {
  const { settings, cacheFolder } = asker;
  const isPinned = model === LOCAL_MODEL;
  const files = modelFilesIn(
    isPinned ? await downloaded(DEFAULT_MODEL, cacheFolder, { timeout: settings.modelTimeout, signal }) : model,
  );
  return {
    identity: `${embedderStamp()} ${isPinned ? DEFAULT_MODEL.revision : versionOf(files)}`,
    close: isPinned ? CLOSE_FOR_DEFAULT_MODEL : undefined,
    // It has no deadline, which would make the answer depend on how busy the machine is.
    embed: (texts) => embedLocally(files, texts, asker.signal),
  };
}

/** A server may put another model behind the same name, so a model is known by its vector for a fixed text. */
async function atServer(model: string, asker: Asker, signal: AbortSignal, cache: VectorCache): Promise<VectorSource> {
  const endpoint = embeddingEndpointOf(model, asker.settings, process.env);
  const { embed } = embedderAt({ endpoint, timeout: asker.settings.modelTimeout, signal });
  const key = hashOf(`${endpoint.url} ${model}`);
  const now = stored((await embed([PROBE]))[0]);
  const before = (await cache.read([key])).get(key);
  const isSame = before?.length === now.length && dotProduct([...before], [...now]) > SAME_MODEL_COSINE;
  const known = isSame ? before : now;
  await cache.write(new Map([[key, known]]));
  return { identity: `${key} ${hashOf(known.join())}`, embed };
}

function tooSlow(model: string): string {
  if (model !== LOCAL_MODEL) return `${model}: no embeddings came within ${MOST_SECONDS} seconds`;
  return `the model's download took over ${MOST_SECONDS} seconds; portolan config set embeddingModel local waits for it`;
}
