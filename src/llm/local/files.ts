/** Where the files of a model that runs in this process lie. */
import { existsSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { PortolanError } from "../../base/errors.ts";

export interface ModelFiles {
  readonly tokenizer: string;
  readonly weights: string;
}

const TOKENIZER = "tokenizer.json";
/** As Hugging Face's repositories and its exporter lay them out. */
const WEIGHTS = ["onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx"];

export function modelFilesIn(folder: string): ModelFiles {
  const isFile = (name: string): boolean => statOf(join(folder, name))?.isFile() === true;
  if (!statOf(folder)?.isDirectory()) throw new PortolanError(`embeddingModel: there is no folder ${folder}`);
  if (!isFile(TOKENIZER)) throw new PortolanError(`embeddingModel: ${folder} has no ${TOKENIZER}`);
  const weights = WEIGHTS.find(isFile);
  if (!weights) throw new PortolanError(`embeddingModel: ${folder} has none of ${WEIGHTS.join(", ")}`);
  return { tokenizer: join(folder, TOKENIZER), weights: join(folder, weights) };
}

/** Differs once either file has been replaced. */
export function versionOf({ tokenizer, weights }: ModelFiles): string {
  return JSON.stringify([tokenizer, weights].map((file) => [file, statOf(file)?.size, statOf(file)?.ctimeMs]));
}

function statOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}
