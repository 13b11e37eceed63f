/** What the rules ask of PHP's classes and files, and where an application lies. */
import { folderOf, foldersAbove, joinPath, pathIn, type RepoPath, ROOT } from "../../../base/paths.ts";
import { OWN_FOLDER } from "../../../languages/php/program.ts";
import type { Declaration } from "../../../syntax/facts/facts.ts";
import type { Run } from "../../wiring/rules.ts";
import { hasHole, text, type Value } from "../../wiring/value.ts";

/** Stands for the root of the repository at the start of a path. */
const REPOSITORY = "__ROOT__";

/** For the braces of a key: a facade, and its global alias. */
export function facade(name: string): string {
  return `Illuminate.Support.Facades.${name},${name}`;
}

export function methodOf(run: Run, type: Declaration, ...names: readonly string[]): Declaration | undefined {
  const methods = run.membersOf(type).filter(({ kind }) => kind === "method" || kind === "constructor");
  return names.map((word) => methods.find(({ name }) => name.toLowerCase() === word.toLowerCase())).find(Boolean);
}

export function descendsFrom(run: Run, type: Declaration, names: RegExp): boolean {
  return run.supertypesOf(type).some(({ name }) => names.test(name));
}

/** `Shop::class`, or the same as a string. */
export function classNamed(run: Run, name: Value | string): Declaration | undefined {
  if (typeof name !== "string") return name.shape.kind === "text" ? classNamed(run, name.text) : name.declaration;
  const type = /^[\w\\]+$/.test(name) ? run.global(name.split("\\").filter(Boolean).join(".")) : undefined;
  return type?.shape.kind === "class" ? type.declaration : undefined;
}

export function applicationOf({ path, project }: Run): RepoPath {
  const around = (name: string) => foldersAbove(path).find((folder) => project.hasFile(pathIn(folder, name)));
  return around("artisan") ?? around("composer.json") ?? ROOT;
}

export function pathValue(path: string): Value {
  return text(`${REPOSITORY}/${path}`);
}

/** The places that a value may name, or a pattern of them. */
export function pathsIn(run: Run, value: Value): RepoPath[] {
  return value.options().flatMap(({ shape }) => {
    if (shape.kind !== "text" || hasHole(shape.text)) return [];
    if (shape.text.startsWith(REPOSITORY)) return joinPath(ROOT, `.${shape.text.slice(REPOSITORY.length)}`) ?? [];
    return joinPath(folderOf(shape.at?.path ?? run.path), shape.text.replace(OWN_FOLDER, ".")) ?? [];
  });
}
