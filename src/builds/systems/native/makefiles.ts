/**
 * Reads what Makefiles and Automake's link together, as far as they list it literally.
 *
 * Invariant: a target may be given too many files, but never too few. Every branch of a condition counts, and one
 * target whose objects are computed makes its whole Makefile unknown.
 */
import { appendTo, getOrMake } from "../../../base/collections.ts";
import { baseName, folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";

/** A program or a library. */
export interface LinkUnit {
  readonly sources: RepoPath[];
  readonly libraries: LinkUnit[];
}

const SOURCE_EXTENSIONS = [".c", ".cc", ".cpp", ".cxx"];
const OBJECT = /\.(?:l?o|obj)$/;
const LIBRARY = /\.(?:l?a|so|dylib)$/;
const ASSIGNMENT = /^(?:export |override )? *([\w.]+) *[:+?]*=(.*)/;
const REFERENCE = /\$[({]([\w.]+)(?::%?([\w.]+)=%?([\w.]+))?[)}]/g;
/** In characters, since variables that repeat each other grow exponentially. */
const MAX_EXPANSION = 1_000_000;
const MAX_DEPTH = 8;

export function readMakefiles(project: Project): LinkUnit[] {
  // A library goes by its file name alone, since the way to it is often computed.
  const units = new Map<string, LinkUnit>();
  const unitNamed = (name: string, makefile: RepoPath): LinkUnit => {
    const key = /[._](?:l?a|so|dylib)$/.test(name) ? baseName(name).replace(/\W/g, "_") : `${makefile} ${name}`;
    return getOrMake(units, key, () => ({ sources: [], libraries: [] }));
  };
  for (const makefile of ["Makefile", "makefile", "GNUmakefile", "Makefile.am"].flatMap((name) =>
    project.filesNamed(name),
  )) {
    for (const [name, inputs] of inputsByTarget(project.text(makefile) ?? "")) {
      const { sources, libraries } = unitNamed(name, makefile);
      for (const input of inputs) {
        if (LIBRARY.test(input)) libraries.push(unitNamed(input, makefile));
        else sources.push(...sourcesOf(input, folderOf(makefile), project));
      }
    }
  }
  return [...units.values()];
}

function inputsByTarget(text: string): ReadonlyMap<string, readonly string[]> {
  const lines = text.replace(/\\\n/g, " ").replace(/#.*/g, "").split("\n");
  const variables = new Map<string, string[]>();
  const rules: [targets: string, inputs: string][] = [];
  for (const line of lines) {
    const [, name, value = ""] = ASSIGNMENT.exec(line) ?? [];
    if (name) appendTo(variables, name, value);
    const [, targets, inputs = ""] = name ? [] : (/^([^\t:=]+)::?([^;|]*)/.exec(line) ?? []);
    if (targets) rules.push([targets, inputs]);
    const [, automade] = /^(\w+)_(?:SOURCES|LDADD|LIBADD)$/.exec(name ?? "") ?? [];
    if (automade) rules.push([automade, `${value} $(LDADD)`]);
  }
  if (!variables.has("LDADD")) variables.set("LDADD", []);

  const wordsOf = expander(variables);
  const found = new Map<string, string[]>();
  for (const [targets, inputs] of rules) {
    for (const target of wordsOf(targets).filter((each) => !OBJECT.test(each) && !/^\.|%/.test(each))) {
      const words = wordsOf(inputs);
      if (words.some((word) => word.includes("$") && !LIBRARY.test(word))) return new Map();
      for (const word of words) appendTo(found, target, word);
    }
  }
  return found;
}

/** What is left with a `$` in it is unknown. */
function expander(variables: ReadonlyMap<string, readonly string[]>): (text: string) => string[] {
  let left = MAX_EXPANSION;
  const expand = (text: string, depth: number): string =>
    text.replace(REFERENCE, (reference, name: string, from?: string, to?: string) => {
      const value = variables.get(name)?.join(" ");
      left -= 1 + (value?.length ?? 0);
      if (value === undefined || depth === 0 || left < 0) return reference;
      const words = expand(value, depth - 1)
        .trim()
        .split(/\s+/);
      return words.map((word) => (from && word.endsWith(from) ? word.slice(0, -from.length) + to : word)).join(" ");
    });
  return (text) => expand(text, MAX_DEPTH).split(/\s+/).filter(Boolean);
}

function sourcesOf(input: string, folder: RepoPath, project: Project): RepoPath[] {
  const isSource = SOURCE_EXTENSIONS.some((extension) => input.endsWith(extension));
  const names = OBJECT.test(input)
    ? SOURCE_EXTENSIONS.map((each) => input.replace(OBJECT, each))
    : isSource
      ? [input]
      : [];
  const beside = names.flatMap((name) => joinPath(folder, name) ?? []).filter((path) => project.hasFile(path));
  // Objects may be built apart from their sources.
  return beside.length > 0 ? beside : names.flatMap((name) => project.filesNamed(baseName(name)));
}
