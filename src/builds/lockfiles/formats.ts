/** Opens lockfiles. One that cannot be read is named in the survey, and spares the others. */

import type { RepoPath } from "../../base/paths.ts";
import type { Diagnostic } from "../../graph/model.ts";
import { lineFinder } from "../../scan/text.ts";
import { Field } from "../manifests/field.ts";
import { readJsonWithLines } from "../manifests/json.ts";
import type { Manifest } from "../manifests/manifest.ts";
import type { Project } from "../manifests/project.ts";
import { readToml, readTomlWithLines } from "../manifests/toml.ts";
import { readYamlWithLines } from "../manifests/yaml.ts";
import type { Survey } from "./draft.ts";

export class UnreadableError extends Error {
  readonly line: number;

  constructor(message: string, line = 1) {
    super(message);
    this.line = line;
  }
}

export async function attempt<T>(survey: Survey, path: RepoPath, read: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    survey.unread.push({ path, line: error.line, reason: error.message });
    return undefined;
  }
}

export function noteMalformed(
  survey: Survey,
  problems: readonly (Diagnostic & { readonly path: RepoPath; readonly category?: string })[],
): void {
  for (const { path, line, message, category = "malformed_manifest" } of problems) {
    if (category === "malformed_manifest") survey.unread.push({ path, line, reason: message });
  }
}

export function openText(project: Project, path: RepoPath): string {
  const text = project.text(path);
  if (text === undefined)
    throw new UnreadableError("it is too large, missing, a link out of the repository, or may not be read");
  if (text.includes("\0")) throw new UnreadableError("it is not text, or UTF-16 without a byte-order mark");
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0) throw new UnreadableError("it has a merge conflict", lineFinder(text)(conflict));
  if (text.startsWith("version https://git-lfs")) throw new UnreadableError("it is a Git LFS pointer");
  return text;
}

export function openJson(project: Project, path: RepoPath): Field {
  openText(project, path);
  return unlessBroken(readJsonWithLines(project, path)).top;
}

export function openToml(project: Project, path: RepoPath): Field {
  openText(project, path);
  return unlessBroken(readTomlWithLines(project, path)).top;
}

export function openYamlWithLines(project: Project, path: RepoPath): Field {
  openText(project, path);
  return unlessBroken(readYamlWithLines(project, path)).top;
}

/** The `[[package]]` tables, or those of another name. Each has the line of its name, which saves parsing the whole file again for lines. */
export function openTomlPackages(project: Project, path: RepoPath, table = "package"): Field[] {
  const text = openText(project, path);
  const lineAt = lineFinder(text);
  const lines = [...text.matchAll(new RegExp(`^[ \\t]*\\[\\[${table}\\]\\].*\\n`, "gm"))].map(
    ({ 0: header, index }, position) => ({
      keys: [table, position],
      line: lineAt(index + header.length),
    }),
  );
  const lock = Field.of(path, unlessBroken(readToml(project, path)).data, lines);
  if (![table, "metadata", "version", "lock-version"].some((key) => lock.at(key).exists)) throw notALockfile();
  const packages = lock.at(table).items();
  const nameless = packages.find((entry) => !entry.at("name").text);
  if (nameless) throw new UnreadableError("a package has no name", nameless.evidence.line);
  return packages;
}

export function notALockfile(): UnreadableError {
  return new UnreadableError("it is empty, or not in a known lockfile format");
}

function unlessBroken<Read extends Manifest>(manifest: Read): Read {
  const [fault] = manifest.diagnostics;
  if (fault) throw new UnreadableError(fault.message, fault.line);
  return manifest;
}
