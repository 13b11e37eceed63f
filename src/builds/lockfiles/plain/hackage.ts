/** Cabal and Stack. */
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import { lineFinder } from "../../../scan/text.ts";
import type { Project } from "../../manifests/project.ts";
import { doubted, fetchedFrom, unpinned } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile, openText, openYamlWithLines, UnreadableError } from "../formats.ts";
import { NUMBERS } from "../version-orders.ts";
import { fieldsIn } from "./fields.ts";
import { type Declarations, type Declared, inFolder, type Locked, OUTSIDE, type PlainFormat } from "./format.ts";
import { pinOf } from "./ranges.ts";

const HACKAGE = { ecosystem: "Hackage", order: NUMBERS } as const;
const SNAPSHOT = "the packages of a Stack snapshot are listed outside the repository";
const RELEASE = /^([a-z\d][\w-]*)-(\d[\d.]*)(?:@|$)/i;

export const CABAL: PlainFormat = {
  ...HACKAGE,
  lockfile: "cabal.project.freeze",
  ...PLAIN.cabal,
  readLock: readFreeze,
  readManifest: readCabalFile,
};
export const STACK: PlainFormat = {
  ...HACKAGE,
  lockfile: "stack.yaml.lock",
  ...PLAIN.stack,
  readLock: readStackLock,
  readManifest: readStackFile,
};

/** `constraints: any.aeson ==2.2.1.0, aeson -ordered-keymap, …` */
function readFreeze(project: Project, path: RepoPath): Locked[] {
  const fields = fieldsIn(path, withoutComments(openText(project, path)));
  if (!fields.some(({ name }) => /^(constraints|index-state|active-repositories)$/.test(name))) throw notALockfile();
  return fields
    .flatMap(({ name, items }) => (name === "constraints" ? items : []))
    .flatMap(({ text, evidence }) => {
      const [, name, range = ""] =
        /^(?:[\w:-]+\.)?([a-z\d][\w-]*)\s*([-+<>=^].*|installed|source|test|bench)$/i.exec(text) ?? [];
      if (!name) throw new UnreadableError("expected a package and its constraint", evidence.line);
      if (/^([-+]|source|test|bench)/.test(range)) return [];
      const versions = range.split("||").map((each) => pinOf(each, NUMBERS));
      return versions.map((version) => ({ name, ...(version ? { version } : unpinned(range)), evidence }));
    });
}

function readCabalFile(project: Project, path: RepoPath): Declarations {
  const text = withoutComments(openText(project, path));
  const [fields, lineAt] = [fieldsIn(path, text), lineFinder(text)];
  const sections = [...text.matchAll(/^([a-z-]+)(?:[ \t]+([\w-]+))?[ \t]*$/gim)].map(
    ({ 1: kind = "", 2: name, index }) => ({ kind: kind.toLowerCase(), name, line: lineAt(index) }),
  );
  const libraries = new Set(sections.flatMap(({ kind, name }) => (kind === "library" ? name : [])));
  const declared = fields
    .flatMap(({ name, items }) => (name === "build-depends" ? items : []))
    .flatMap(({ text: item, evidence }): Declared | [] => {
      const [, name = "", range] = /^([\w-]+)(?::(?:\{.*?\}|[\w-]+))?\s*(.+)?/.exec(item) ?? [];
      const isTest = /^(test-suite|benchmark)$/.test(sections.findLast(({ line }) => line < evidence.line)?.kind ?? "");
      return !name || libraries.has(name)
        ? []
        : { name, range, scope: isTest ? "test" : "runtime", evidence, isOptional: isTest };
    });
  return { name: fields.find(({ name }) => name === "name")?.items[0]?.text, declared, isMember: true };
}

function readStackLock(project: Project, path: RepoPath): Locked[] {
  const lock = openYamlWithLines(project, path);
  if (!lock.at("packages").exists) throw notALockfile();
  const snapshots = lock
    .at("snapshots")
    .items()
    .map((entry) => {
      const { text: name = "snapshot", evidence } = entry.at("original");
      return { name, ...doubted(SNAPSHOT), evidence };
    });
  const packages = lock
    .at("packages")
    .items()
    .map((entry) => {
      const { text = "", evidence } = entry.at("completed", "hackage");
      const [, name, version] = RELEASE.exec(text) ?? [];
      if (name) return { name, version, evidence };
      const [other, git] = [entry.at("completed", "name").text, entry.at("completed", "git").text];
      if (!other) throw new UnreadableError("a package has no name", evidence.line);
      return { name: other, ...fetchedFrom(git ? "git" : "an archive"), evidence };
    });
  return [...packages, ...snapshots];
}

/** Stack writes down only what it adds to a snapshot. */
function readStackFile(project: Project, path: RepoPath): Declarations {
  const top = openYamlWithLines(project, path);
  const lock = `${path}.lock` as RepoPath;
  const declared = top
    .at("extra-deps")
    .items()
    .flatMap((entry): Declared | [] => {
      const { text, evidence } = entry;
      const [, name, range] = RELEASE.exec(text ?? "") ?? [];
      if (name) return { name, range, scope: "runtime", evidence };
      if (text !== undefined)
        return inFolder(folderOf(path), text).doubt ? { name: text, source: OUTSIDE, scope: "runtime", evidence } : [];
      // Only the lockfile has the name of such a package.
      const place = ["git", "github", "url"].map((key) => entry.at(key).text).find(Boolean) ?? "a package";
      return project.hasFile(lock) ? [] : { name: place, source: "git or an archive", scope: "runtime", evidence };
    });
  // Other tools have files of this name.
  const snapshot = [top.at("snapshot"), top.at("resolver")].find(({ exists }) => exists);
  return {
    declared,
    lock,
    unread: snapshot && !project.hasFile(lock) ? [{ ...snapshot.evidence, reason: SNAPSHOT }] : [],
  };
}

function withoutComments(text: string): string {
  return text.replace(/^[ \t]*--.*/gm, "");
}
