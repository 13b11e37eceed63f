/** `paket.lock` and `paket.dependencies`. Each group is resolved by itself. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { fetchedFrom } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile, openText, UnreadableError } from "../formats.ts";
import { NUGET } from "../version-orders.ts";
import type { Declarations, Declared, Locked, PlainFormat } from "./format.ts";

export const PAKET: PlainFormat = {
  ecosystem: "NuGet",
  order: NUGET,
  lockfile: "paket.lock",
  ...PLAIN.paket,
  readLock,
  readManifest,
};

function readLock(project: Project, path: RepoPath): Locked[] {
  const text = openText(project, path);
  if (!/^(NUGET|GITHUB|GIST|GIT|HTTP)\s*$/m.test(text)) throw notALockfile();
  const entries: (Locked & { needs: string[] })[] = [];
  let [group, section] = ["main", ""];
  for (const [index, line] of text.split("\n").entries()) {
    const [, indent = "", name = "", rest = ""] = /^( *)(\S*) *(.*)/.exec(line.trimEnd()) ?? [];
    const [evidence, version] = [{ path, line: index + 1 }, /^\((\d[^)\s]*)\)/.exec(rest)?.[1]];
    if (name === "GROUP") group = rest;
    else if (!name || name === "specs:") continue;
    else if (!indent) section = name;
    else if (name === "remote:") {
      if (section !== "NUGET") entries.push({ name: rest, ...fetchedFrom("git or a URL"), evidence, needs: [] });
    } else if (section !== "NUGET") continue;
    else if (indent.length > 4) entries.at(-1)?.needs.push(handleOf(group, name));
    else if (version) entries.push({ name, handle: handleOf(group, name), version, evidence, needs: [] });
    else throw new UnreadableError('expected "name (version)"', evidence.line);
  }
  return entries;
}

function readManifest(project: Project, path: RepoPath): Declarations {
  let group = "main";
  const declared = openText(project, path)
    .split("\n")
    .flatMap((line, index): Declared | [] => {
      const [keyword, name = "", ...words] = line
        .replace(/(^|\s)(\/\/|#).*/, "")
        .trim()
        .split(/\s+/);
      if (keyword === "group") group = name;
      if (keyword !== "nuget" && keyword !== "clitool") return [];
      // A strategy may precede the range, and channels and settings may follow it.
      const range =
        words
          .join(" ")
          .replace(/^[!@]/, "")
          .replace(/(^| )[a-z].*/i, "")
          .trim() || undefined;
      const scope = /test|bench/i.test(group)
        ? "test"
        : keyword === "clitool" || /^(build|fake|docs?)$/i.test(group)
          ? "build"
          : "runtime";
      return { name, handle: handleOf(group, name), range, scope, evidence: { path, line: index + 1 } };
    });
  return { declared };
}

function handleOf(group: string, name: string): string {
  return `${group} ${name}`.toLowerCase();
}
