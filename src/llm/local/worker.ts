/**
 * A thread that runs a sentence-embedding model with ONNX Runtime's WebAssembly build, and answers each text with its vector.
 *
 * Invariant: a vector depends on its text alone. A quantised model scales a batch as a whole, so each text runs by itself.
 */
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { decodeText } from "../../scan/text.ts";
import type { ModelFiles } from "./files.ts";

/** The default model was trained on texts of this length. */
const MOST_TOKENS = 128;
/** Failures are thrown too, and the log would add lines to the one that reports them. */
const QUIET = { logSeverityLevel: 4 } as const;

/** Optimising the graph takes longer than it saves on one question. */
const SESSION = { ...QUIET, graphOptimizationLevel: "disabled" } as const;

const assetUrl = (name: string): URL => pathToFileURL(createRequire(import.meta.url).resolve(`#assets/${name}`));
env.wasm.wasmPaths = { mjs: assetUrl("ort-wasm-simd-threaded.mjs"), wasm: assetUrl("ort-wasm-simd-threaded.wasm") };
// On texts this short, more threads only spin.
env.wasm.numThreads = 1;
env.logLevel = "fatal";

const files: ModelFiles = workerData;
const tokenizer = await opened(files.tokenizer, (bytes) => new Tokenizer(JSON.parse(decodeText(bytes)), {}));
const session = await opened(files.weights, (bytes) => InferenceSession.create(bytes, SESSION));
parentPort?.on("message", async (text: string) => parentPort?.postMessage(await vectorOf(text)));

/** The sum of the tokens' vectors, which points the same way as their mean. */
async function vectorOf(text: string): Promise<number[]> {
  const all = tokenizer.encode(text).ids;
  // The last token marks the end, and so it stays.
  const ids = all.length > MOST_TOKENS ? [...all.slice(0, MOST_TOKENS - 1), ...all.slice(-1)] : all;
  const inputs = { input_ids: ids, attention_mask: ids.map(() => 1), token_type_ids: ids.map(() => 0) };
  const feeds = Object.entries(inputs)
    .filter(([name]) => session.inputNames.includes(name))
    .map(([name, values]) => [name, new Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length])]);
  const [output] = Object.values(await session.run(Object.fromEntries(feeds), QUIET));
  const [, tokens, width] = output?.dims ?? [];
  if (!(output?.data instanceof Float32Array) || tokens !== ids.length || !width)
    throw new Error(`the first output of ${files.weights} is not a vector for each token`);
  const sum = new Array<number>(width).fill(0);
  for (const [at, value] of output.data.entries()) sum[at % width] = (sum[at % width] ?? 0) + value;
  return sum;
}

async function opened<T>(file: string, parse: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  try {
    return await parse(await readFile(file));
  } catch (error) {
    throw new Error(`cannot load ${file}: ${error instanceof Error ? error.message : error}`);
  }
}
