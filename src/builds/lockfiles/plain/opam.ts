/** What `opam lock` writes is an opam file too, with every dependency at one version. */
import { baseName, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { fetchedFrom, unpinned } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile } from "../formats.ts";
import { OPAM as ORDER } from "../version-orders.ts";
import type { Declarations, Declared, Locked, PlainFormat } from "./format.ts";
import { openTerms, type Term } from "./terms.ts";

const COMMENT = /#[^\n]*|\(\*.*?(\*\)|$)/sy;

export const OPAM: PlainFormat = {
  ecosystem: "opam",
  order: ORDER,
  lockfile: ".opam.locked file",
  ...PLAIN.opam,
  readLock,
  readManifest,
};

function readLock(project: Project, path: RepoPath): Locked[] {
  const terms = openTerms(project, path, COMMENT);
  if (!terms.some(({ text }) => text === "opam-version:")) throw notALockfile();
  return declaredIn(terms).map(({ name, range, source, scope, evidence }) => {
    const version = /^= (\S+)$/.exec(range ?? "")?.[1];
    // What comes with the compiler has the version `base`, and a package of the same project has none of its own.
    const isBuiltIn = version === "base" || range === "= version";
    const found = source
      ? fetchedFrom(source)
      : isBuiltIn
        ? { version: undefined }
        : version
          ? { version }
          : unpinned(range);
    return { name, ...found, scope, evidence };
  });
}

function readManifest(project: Project, path: RepoPath): Declarations {
  const declared = declaredIn(openTerms(project, path, COMMENT));
  return { name: baseName(path).replace(/\.opam$/, ""), declared, lock: `${path}.locked` as RepoPath };
}

function declaredIn(terms: readonly Term[]): Declared[] {
  const fieldAt = (field: string): Term[] => terms.filter((_, at) => terms[at - 1]?.text === `${field}:`);
  const inside = (term: Term): Term[] => (term.kind === "[" || term.kind === "(" ? term.items.flatMap(inside) : [term]);
  const pinned = new Set(
    fieldAt("pin-depends")
      .flatMap(inside)
      .map(({ text }) => text.split(".")[0]),
  );
  const formula = fieldAt("depends").flatMap(inside);
  return formula.flatMap(({ kind, text: name, evidence }, at): Declared | [] => {
    if (kind !== "string") return [];
    const filter = formula[at + 1]?.kind === "{" ? formula[at + 1] : undefined;
    const words = filter?.items.flatMap(inside).map(({ text }) => text) ?? [];
    const parts = words
      .join(" ")
      .split("&")
      .map((part) => part.trim());
    // Alternatives may mix versions and variables.
    const range = words.includes("|")
      ? ""
      : parts
          .filter((part) => /^[<>=!]/.test(part))
          .join(" & ")
          .replace(/^=(?=\S)/, "= ");
    const scope = words.some((word) => /^with-(test|doc|dev-setup)/.test(word))
      ? "test"
      : words.includes("build")
        ? "build"
        : "runtime";
    const isChoice = [at - 1, at + (filter ? 2 : 1)].some((beside) => formula[beside]?.text === "|");
    const isOptional = isChoice || parts.some((part) => /^[a-z]/.test(part) && part !== "build");
    return {
      name,
      range: range || undefined,
      source: pinned.has(name) ? "a pin" : undefined,
      scope,
      evidence,
      isOptional,
    };
  });
}
