/**
 * Fetches a model from Hugging Face into the cache.
 *
 * Invariant: a file gets its name only once it is whole and has the pinned checksum.
 */
import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PortolanError } from "../../base/errors.ts";
import { fetchWithProxy } from "../../base/network/fetch.ts";
import { count } from "../../base/plural.ts";
import { isServerUrl } from "../providers.ts";

export interface PinnedModel {
  readonly repository: string;
  readonly revision: string;
  readonly files: readonly PinnedFile[];
}

interface PinnedFile {
  readonly path: string;
  readonly bytes: number;
  readonly sha256: string;
}

export interface DownloadOptions {
  /** Seconds that the server may stay silent. */
  readonly timeout: number;
  readonly signal?: AbortSignal;
  onNotice?(text: string): void;
}

/** What `local` stands for. Its licence is Apache-2.0. */
export const DEFAULT_MODEL: PinnedModel = {
  repository: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  files: [
    {
      path: "tokenizer.json",
      bytes: 711_661,
      sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
    {
      path: "onnx/model_quantized.onnx",
      bytes: 22_972_370,
      sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
  ],
};

const HUB = "https://huggingface.co";
const MOST_REDIRECTS = 5;

/** Gives the model's folder. Only a file that is missing or damaged is fetched. */
export async function downloaded(model: PinnedModel, cacheFolder: string, options: DownloadOptions): Promise<string> {
  const { repository, revision, files } = model;
  const folder = join(cacheFolder, "models", `${repository.replace("/", "--")}-${revision.slice(0, 8)}`);
  for (const file of files) {
    const place = join(folder, file.path);
    if (isIntact(await readFile(place).catch(() => Buffer.of()), file)) continue;
    try {
      const url = `${hub()}/${repository}/resolve/${revision}/${file.path}`;
      options.onNotice?.(`Downloading ${url} (${(file.bytes / 1e6).toFixed(1)} MB)`);
      await save(await fetchFile(url, file, options), place);
    } catch (error) {
      options.signal?.throwIfAborted();
      throw new PortolanError(`cannot download ${file.path} of ${repository}: ${problemOf(error)}`);
    }
  }
  return folder;
}

/** The variables are those of Hugging Face's own clients. */
function hub(): string {
  if (/^(?:1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? "")) throw new Error("HF_HUB_OFFLINE is set");
  const url = process.env.HF_ENDPOINT?.trim() || HUB;
  if (!isServerUrl(url)) throw new Error("HF_ENDPOINT must be an http or https URL, with no password or query");
  return url.replace(/\/+$/, "");
}

async function fetchFile(url: string, file: PinnedFile, { timeout, signal }: DownloadOptions): Promise<Buffer> {
  const watchdog = new AbortController();
  const silence = new Error(`nothing arrived for ${count(timeout, "second")}`);
  const timer = setTimeout(() => watchdog.abort(silence), timeout * 1000);
  try {
    const response = await following(url, AbortSignal.any([watchdog.signal, ...(signal ? [signal] : [])]));
    if (!response.ok) throw new Error(`${new URL(url).host} answered HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body ?? []) {
      timer.refresh();
      chunks.push(chunk);
      received += chunk.length;
      if (received > file.bytes) throw new Error(`it is longer than the pinned ${count(file.bytes, "byte")}`);
    }
    const bytes = Buffer.concat(chunks);
    if (isIntact(bytes, file)) return bytes;
    const shortfall = received < file.bytes ? `, and only ${received} of ${file.bytes} bytes came` : "";
    throw new Error(`its SHA-256 checksum is not the pinned one${shortfall}`);
  } finally {
    clearTimeout(timer);
    watchdog.abort();
  }
}

/** Large files lie on another host, for which the choice of a proxy is made anew. */
async function following(url: string, signal: AbortSignal, redirects = 0): Promise<Response> {
  const response = await fetchWithProxy(url, { redirect: "manual", signal });
  const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
  if (!location || redirects === MOST_REDIRECTS) return response;
  await response.body?.cancel();
  return following(new URL(location, url).href, signal, redirects + 1);
}

function isIntact(bytes: Uint8Array, { sha256 }: PinnedFile): boolean {
  return createHash("sha256").update(bytes).digest("hex") === sha256;
}

async function save(bytes: Uint8Array, place: string): Promise<void> {
  const draft = `${place}.${randomUUID()}`;
  await mkdir(dirname(place), { recursive: true });
  try {
    await writeFile(draft, bytes);
    await rename(draft, place);
  } finally {
    await rm(draft, { force: true });
  }
}

/** `fetch` keeps the reason in the innermost cause. */
function problemOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.message === "terminated") return "the connection was lost before its end";
  if (error.cause instanceof Error) return problemOf(error.cause);
  return error.message || ("code" in error ? String(error.code) : error.name);
}
