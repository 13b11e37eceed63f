/** The commands of the tool that manages a Python project. */

import { pathIn, relativePath } from "../../../base/paths.ts";
import type { BuildRoot, Command } from "../../../graph/build-map.ts";
import type { Project } from "../../manifests/project.ts";
import type { PythonProject } from "./projects.ts";

export type Manager = "uv" | "poetry" | "pdm" | "pip";

const SYNC = { uv: "sync", poetry: "install", pdm: "install" } as const;

/** A lock file settles it; settings alone may be there for those who like another tool. */
export function managerOf(project: Project, { folder, pyproject }: PythonProject): Manager {
  const tool = pyproject.at("tool");
  const locked = (["uv", "poetry", "pdm"] as const).find((name) => project.hasFile(pathIn(folder, `${name}.lock`)));
  if (locked) return locked;
  if (tool.at("poetry").exists) return "poetry";
  return ["workspace", "sources", "dev-dependencies"].some((key) => tool.at("uv", key).exists) ? "uv" : "pip";
}

/** Runs a module or script with the project's interpreter. */
export function pythonWords(manager: Manager, ...args: readonly string[]): string[] {
  return [...(manager === "pip" ? [] : [manager, "run"]), "python", ...args];
}

export function buildCommand(manager: Manager, found: PythonProject): Command | undefined {
  if (!isPackaged(found)) return undefined;
  return { folder: found.folder, words: manager === "pip" ? ["python", "-m", "build"] : [manager, "build"] };
}

export function commandsOf(manager: Manager, found: PythonProject): BuildRoot["commands"] {
  const { folder, members, requirementFiles } = found;
  const command = (...words: string[]): Command => ({ folder, words });
  const pipInstall = (...args: string[]): Command => command("python", "-m", "pip", "install", ...args);
  const install = isPackaged(found) ? pipInstall(".") : undefined;
  if (members.length > 0) {
    return { configure: command("uv", "sync", "--all-packages"), build: command("uv", "build", "--all-packages") };
  }
  if (manager !== "pip")
    return { configure: command(manager, SYNC[manager]), build: buildCommand(manager, found), install };
  const list = requirementFiles.find((path) => relativePath(folder, path) === "requirements.txt");
  const args = [...(list ? ["-r", "requirements.txt"] : []), ...(install ? ["-e", "."] : [])];
  return { configure: args.length > 0 ? pipInstall(...args) : undefined, build: buildCommand(manager, found), install };
}

export function isPackaged({ isDistribution, pyproject }: PythonProject): boolean {
  const switches = [pyproject.at("tool", "uv", "package"), pyproject.at("tool", "poetry", "package-mode")];
  return isDistribution && switches.every(({ value }) => value !== false);
}
