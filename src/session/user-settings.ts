/** The user's own defaults, kept in their configuration folder. A repository has no say in them, and they hold no key. */
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { PortolanError } from "../base/errors.ts";
import { isServerUrl, LOCAL_MODEL, MODEL_NAME_FORM, parseModelName, runsInProcess } from "../llm/providers.ts";
import { decodeText } from "../scan/text.ts";

export const EDITORS = [
  "vscode",
  "vscode-insiders",
  "vscodium",
  "cursor",
  "windsurf",
  "idea",
  "zed",
  "sublime",
] as const;
export type Editor = (typeof EDITORS)[number];

export interface UserSettings {
  readonly budget: number;
  readonly maxFiles: number;
  readonly model?: string;
  /** In seconds. */
  readonly modelTimeout: number;
  readonly modelMaxTokens?: number;
  readonly ollamaUrl?: string;
  readonly compatibleUrl?: string;
  readonly embeddingModel?: string;
  readonly embeddingUrl?: string;
  readonly osvUrl: string;
  readonly editor: Editor;
  /** In megabytes. */
  readonly cacheSize: number;
}

export type SettingName = keyof UserSettings;

interface Kind<Value> {
  /** What a value must be, in words. */
  readonly form: string;
  accepts(value: unknown): value is Value;
}

interface Setting<Value> extends Kind<NonNullable<Value>> {
  readonly description: string;
  readonly default: Value;
}

const MODEL_NAME = textThatIs(MODEL_NAME_FORM, (name) => parseModelName(name) !== undefined);
const EMBEDDING_MODEL = textThatIs(
  `${LOCAL_MODEL}, the absolute path of a model's folder, or ${MODEL_NAME_FORM}`,
  (name) => runsInProcess(name) || MODEL_NAME.accepts(name),
);
const SERVER_URL = textThatIs("an http or https URL, with no password or query", isServerUrl);

export const SETTINGS = {
  budget: { description: "Tokens that an answer may take", default: 4000, ...wholeNumber(100, 1_000_000) },
  maxFiles: { description: "Files that `context` lists", default: 8, ...wholeNumber(1, 200) },
  model: { description: "The model that answers, as provider/name", default: undefined, ...MODEL_NAME },
  // Node's `fetch` gives up by itself after 300 seconds of silence.
  modelTimeout: { description: "Seconds that a model may stay silent", default: 120, ...wholeNumber(1, 300) },
  modelMaxTokens: {
    description: "Tokens that a model may write, thinking included",
    default: undefined,
    ...wholeNumber(1, 1_000_000),
  },
  ollamaUrl: { description: "The server of ollama/ models, if not OLLAMA_HOST", default: undefined, ...SERVER_URL },
  compatibleUrl: { description: "The server of compatible/ models", default: undefined, ...SERVER_URL },
  embeddingModel: {
    description: "The model that matches by meaning: local, a folder or provider/name",
    default: undefined,
    ...EMBEDDING_MODEL,
  },
  embeddingUrl: { description: "The server for embeddings, if not the provider's", default: undefined, ...SERVER_URL },
  osvUrl: { description: "The server that `vulns` asks", default: "https://api.osv.dev", ...SERVER_URL },
  editor: { description: "The editor that the explorer links to", default: "vscode", ...oneOf(EDITORS) },
  cacheSize: { description: "Megabytes that all indexes may take", default: 2000, ...wholeNumber(1, 1_000_000) },
} as const satisfies { [Name in SettingName]: Setting<UserSettings[Name]> };

const USUAL_FOLDER = envPaths("portolan", { suffix: "" }).config;
const NAMES = Object.keys(SETTINGS) as SettingName[];

export function settingsFile(): string {
  return join(resolve(process.env.PORTOLAN_CONFIG_DIR || USUAL_FOLDER), "settings.json");
}

export async function readUserSettings(): Promise<UserSettings> {
  const stored = await parseSettings(readText());
  const entries = NAMES.map((name) => [
    name,
    stored.has(name) ? checked(name, stored.get(name), `${settingsFile()}: `) : SETTINGS[name].default,
  ]);
  return Object.fromEntries(entries) as UserSettings;
}

/** Leaves the rest of the file as it is, comments and keys of other versions too. No value restores the default. */
export async function writeUserSetting(name: SettingName, value: string | undefined): Promise<void> {
  const typed = value === undefined ? undefined : checked(name, /^\d+$/.test(value) ? Number(value) : value, "");
  const text = readText();
  await parseSettings(text);
  const { applyEdits, modify } = await import("jsonc-parser");
  const base = text.trim() === "" ? "{}\n" : text;
  const edits = modify(base, [name], typed, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
  writeText(applyEdits(base, edits));
}

export function settingNamed(name: string): SettingName {
  if (Object.hasOwn(SETTINGS, name)) return name as SettingName;
  throw new PortolanError(`no setting is called "${name}"; there are ${NAMES.join(", ")}`);
}

function readText(): string {
  const file = settingsFile();
  try {
    // A server reads it for every call, and an error for a missing file is slow to make.
    return statSync(file, { throwIfNoEntry: false }) ? decodeText(readFileSync(file)) : "";
  } catch (error) {
    throw failureTo("read", error);
  }
}

function writeText(text: string): void {
  try {
    // People link their settings from a folder of dotfiles, and a rename would replace the link.
    const file = existsSync(settingsFile()) ? realpathSync(settingsFile()) : settingsFile();
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, text);
    renameSync(`${file}.${process.pid}`, file);
  } catch (error) {
    throw failureTo("write", error);
  }
}

function failureTo(verb: string, cause: unknown): PortolanError {
  const reason = cause instanceof Error ? cause.message : cause;
  return new PortolanError(
    `cannot ${verb} ${settingsFile()}: ${reason}; PORTOLAN_CONFIG_DIR names another folder for it`,
    { cause },
  );
}

async function parseSettings(text: string): Promise<ReadonlyMap<string, unknown>> {
  if (text.trim() === "") return new Map();
  const { parseJson } = await import("../builds/manifests/json.ts");
  const { data = {}, diagnostics } = parseJson(text);
  for (const { line, message } of diagnostics) throw new PortolanError(`${settingsFile()}:${line}: ${message}`);
  if (typeof data !== "object" || data === null || Array.isArray(data))
    throw new PortolanError(`${settingsFile()}: expected a JSON object`);
  return new Map(Object.entries(data));
}

function checked(name: SettingName, value: unknown, place: string): unknown {
  const setting = SETTINGS[name];
  if (setting.accepts(value)) return value;
  // What is wrong with a URL or a model's name may be that a key was pasted into it.
  const given = "min" in setting ? `, not ${JSON.stringify(value)}` : "";
  throw new PortolanError(`${place}${name} must be ${setting.form}${given}`);
}

function wholeNumber(min: number, max: number): Kind<number> & { readonly min: number; readonly max: number } {
  const accepts = (value: unknown): value is number =>
    typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  return { form: `a whole number from ${min} to ${max}`, accepts, min, max };
}

function textThatIs(form: string, test: (text: string) => boolean): Kind<string> {
  return { form, accepts: (value): value is string => typeof value === "string" && test(value) };
}

function oneOf<Choice extends string>(choices: readonly Choice[]): Kind<Choice> {
  const accepts = (value: unknown): value is Choice => choices.some((choice) => choice === value);
  return { form: `one of ${choices.join(", ")}`, accepts };
}
