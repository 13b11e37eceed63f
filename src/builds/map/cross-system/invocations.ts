/** The commands that building a node runs, as far as its manifests spell them out. */

import { joinPath, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { BuildNode, Invocation } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import { lineFinder } from "../../../scan/text.ts";
import type { Field } from "../../manifests/field.ts";
import { readJsonWithLines } from "../../manifests/json.ts";
import type { Project } from "../../manifests/project.ts";
import { tokensOf } from "../../manifests/shell-words.ts";
import { readTomlWithLines } from "../../manifests/toml.ts";

type Reader = (project: Project, folder: RepoPath) => readonly Invocation[];

const READERS = new Map<string | undefined, Reader>([
  ["npm", packageScripts],
  ["python", buildBackend],
  ["cargo", buildScript],
]);

const BUILD_SCRIPT = /^(pre|post)?(build|compile|install|prepare|pack)($|[:_-])/;
const CMAKE_CRATE_CALL = /^(?![ \t]*\/\/).*?\b(?:cmake::build|Config::new)\(\s*"([^"\n]+)"/gm;

export function invocationsOf(node: BuildNode, system: string | undefined, project: Project): readonly Invocation[] {
  const read = node.kind === "test" || node.kind === "runner" ? undefined : READERS.get(system);
  return [...(node.runs ?? []), ...(read ? project.cached(read, node.folder) : [])];
}

/** The scripts that build or install a package, and the scripts that those run. */
function packageScripts(project: Project, folder: RepoPath): Invocation[] {
  const path = pathIn(folder, "package.json");
  const manifest = readJsonWithLines(project, path).top;
  const scripts = new Map(manifest.at("scripts").entries());
  const reached = new Set([...scripts.keys()].filter((name) => BUILD_SCRIPT.test(name)));
  const invocations: Invocation[] = [];
  for (const name of reached) {
    const script = scripts.get(name);
    for (const invocation of script?.text ? commandsIn(script.text, folder, script.evidence) : []) {
      const [program = "", ...words] = invocation.words;
      invocations.push(invocation);
      if (!/^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?)$/.test(program) || invocation.folder !== folder) continue;
      for (const word of words) if (scripts.has(word)) reached.add(word);
    }
  }
  return invocations;
}

/** Follows `cd`. The commands after one that leads who knows where are left out. */
export function commandsIn(line: string, start: RepoPath, evidence: Evidence): Invocation[] {
  const commands: Invocation[] = [];
  const outer: (RepoPath | undefined)[] = [];
  let folder: RepoPath | undefined = start;
  let words: string[] = [];
  for (const token of [...tokensOf(line), { op: ";" }]) {
    if (typeof token === "string" || "pattern" in token) {
      words.push(typeof token === "string" ? token : token.pattern);
      continue;
    }
    const [program, place = "$HOME"] = words;
    if (folder !== undefined && program === "cd") folder = /[$~`]/.test(place) ? undefined : joinPath(folder, place);
    else if (folder !== undefined && program !== undefined) commands.push({ folder, words, evidence });
    if ("op" in token && token.op === "(") outer.push(folder);
    if ("op" in token && token.op === ")") folder = outer.pop();
    words = [];
  }
  return commands;
}

/** Backends that hand a Python package's native code to another build system. */
function buildBackend(project: Project, folder: RepoPath): Invocation[] {
  const path = pathIn(folder, "pyproject.toml");
  const manifest = readTomlWithLines(project, path).top;
  const [backend, tool] = [manifest.at("build-system", "build-backend"), manifest.at("tool")];
  const cargo = ({ text = "Cargo.toml" }: Field): string[] => ["cargo", "build", "--manifest-path", text];
  const byBackend = new Map([
    ["maturin", cargo(tool.at("maturin", "manifest-path"))],
    ["scikit_build_core.build", ["cmake", "-S", tool.at("scikit-build", "cmake", "source-dir").text ?? "."]],
    ["mesonpy", ["meson", "setup", "build"]],
  ]);
  const words = byBackend.get(backend.text ?? "");
  const extensions = ["ext-modules", "bins"].flatMap((key) => tool.at("setuptools-rust", key).items());
  return [
    ...(words ? [{ folder, words, evidence: backend.evidence }] : []),
    ...extensions.map((each) => ({ folder, words: cargo(each.at("path")), evidence: each.evidence })),
  ];
}

/** The `cmake` crate, called with a literal folder. */
function buildScript(project: Project, folder: RepoPath): Invocation[] {
  const path = pathIn(folder, "build.rs");
  const text = project.text(path) ?? "";
  if (!text.includes("cmake::")) return [];
  const lineAt = lineFinder(text);
  return [...text.matchAll(CMAKE_CRATE_CALL)].map(({ 1: source = "", index }) => ({
    folder,
    words: ["cmake", "-S", source],
    evidence: { path, line: lineAt(index) },
  }));
}
