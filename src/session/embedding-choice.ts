/** Sets `embeddingModel`, and makes a model that runs in this process ready, so that the first question need not. */
import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { PortolanError } from "../base/errors.ts";
import { DEFAULT_MODEL, downloaded } from "../llm/local/download.ts";
import { embedLocally } from "../llm/local/embed.ts";
import { modelFilesIn } from "../llm/local/files.ts";
import { LOCAL_MODEL, parseModelName } from "../llm/providers.ts";
import { defaultCacheFolder } from "../store/location.ts";
import { readUserSettings, writeUserSetting } from "./user-settings.ts";

interface Listeners {
  onNotice(text: string): void;
  onWarning(text: string): void;
}

export async function chooseEmbeddingModel(value: string, { onNotice, onWarning }: Listeners): Promise<void> {
  await writeUserSetting("embeddingModel", namesFolder(value) ? await usableFolder(resolve(value)) : value);
  if (value !== LOCAL_MODEL) return;
  const { modelTimeout } = await readUserSettings();
  try {
    await downloaded(DEFAULT_MODEL, defaultCacheFolder(), { timeout: modelTimeout, onNotice });
  } catch (error) {
    if (!(error instanceof PortolanError)) throw error;
    onWarning(`${error.message}; the setting is kept, and the next question tries again`);
  }
}

function namesFolder(value: string): boolean {
  if (value === "" || value === LOCAL_MODEL || parseModelName(value)) return false;
  return isAbsolute(value) || value.startsWith(".") || existsSync(value);
}

async function usableFolder(folder: string): Promise<string> {
  await embedLocally(modelFilesIn(folder), ["a trial"]);
  return folder;
}
