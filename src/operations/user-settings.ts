/** The user's own defaults, kept in their configuration folder. A repository has no say in them. */
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { PortolanError } from "../graph/errors.ts";
import { decodeText } from "../scan/text.ts";

interface Setting {
  readonly description: string;
  readonly default: number;
  readonly min: number;
  readonly max: number;
}

export const SETTINGS = {
  budget: { description: "Tokens that an answer may take", default: 4000, min: 100, max: 1_000_000 },
  maxFiles: { description: "Files that `context` lists", default: 8, min: 1, max: 200 },
} as const satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;
export type UserSettings = Readonly<Record<SettingName, number>>;

export function settingsFile(): string {
  return join(resolve(process.env.PORTOLAN_CONFIG_DIR || envPaths("portolan", { suffix: "" }).config), "settings.json");
}

export async function readUserSettings(): Promise<UserSettings> {
  const stored = await parseSettings(readText());
  const settingOf = (name: SettingName): number =>
    stored.has(name) ? checked(name, stored.get(name), `${settingsFile()}: `) : SETTINGS[name].default;
  return { budget: settingOf("budget"), maxFiles: settingOf("maxFiles") };
}

/** Leaves the rest of the file as it is, comments and keys of other versions too. No value restores the default. */
export async function writeUserSetting(name: SettingName, value: string | undefined): Promise<void> {
  const number = value === undefined ? undefined : checked(name, /^\d+$/.test(value) ? Number(value) : value, "");
  const text = readText();
  await parseSettings(text);
  const { applyEdits, modify } = await import("jsonc-parser");
  const base = text.trim() === "" ? "{}\n" : text;
  const edits = modify(base, [name], number, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
  writeText(applyEdits(base, edits));
}

export function settingNamed(name: string): SettingName {
  if (Object.hasOwn(SETTINGS, name)) return name as SettingName;
  throw new PortolanError(`no setting is called "${name}"; there are ${Object.keys(SETTINGS).join(", ")}`);
}

function readText(): string {
  try {
    return decodeText(readFileSync(settingsFile()));
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOENT") return "";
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
  const { parseJson } = await import("../builds/manifest.ts");
  const { data = {}, diagnostics } = parseJson(text);
  for (const { line, message } of diagnostics) throw new PortolanError(`${settingsFile()}:${line}: ${message}`);
  if (typeof data !== "object" || data === null || Array.isArray(data))
    throw new PortolanError(`${settingsFile()}: expected a JSON object`);
  return new Map(Object.entries(data));
}

function checked(name: SettingName, value: unknown, place: string): number {
  const { min, max } = SETTINGS[name];
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new PortolanError(`${place}${name} must be a whole number from ${min} to ${max}, not ${JSON.stringify(value)}`);
}
