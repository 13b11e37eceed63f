/** `C.f()` triggers the C function that the package compiles or includes, and C triggers what the package exports. */

import { baseName, folderOf, nearest, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import { filesNamedInReach } from "../../builds/siblings/reach.ts";
import { tokenize } from "../../languages/c/prepare/tokens.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Rules, Run } from "../wiring/rules.ts";

const C_FILE = /\.(?:[ch]|cc|cpp|cxx|hpp)$/;
const MAX_HEADERS = 200;

export const goRules: Rules = {
  calls: {
    "C.*"({ word }, run) {
      const named = (paths: readonly RepoPath[]): Declaration[] =>
        paths.flatMap((path) => functionsIn(path, run)).filter(({ name }) => name === word);
      const compiled = named(cFilesBeside(run)).filter(({ prototype, fileLocal }) => !prototype && !fileLocal);
      const found = compiled.length > 0 ? compiled : named(run.project.cached(includedBy, run.path)).slice(0, 1);
      for (const target of found) run.link("triggers", target, { from: run.place });
    },
  },
  onFile(run) {
    const exported = exportsOf(run.project.text(run.path));
    if (exported.length === 0) return;
    const prototypes = cFilesBeside(run).flatMap((path) => functionsIn(path, run).filter(({ prototype }) => prototype));
    for (const target of functionsIn(run.path, run).filter(({ name }) => exported.includes(name))) {
      run.provide(keyOf(run.path, target.name), target);
      // C that does not include the generated header declares the function itself.
      for (const from of prototypes.filter(({ name }) => name === target.name))
        run.link("triggers", target, { from, site: run.siteOf(from) });
    }
  },
};

/** An exported function is more often handed over as a callback than called, so any mention of it counts. */
export const cRules: Rules = {
  onFile(run) {
    const exported = run.project.cached(exportsIn, folderOf(run.path));
    const tokens = exported.size > 0 ? tokenize(run.project.text(run.path) ?? "") : [];
    const functions = functionsIn(run.path, run).filter(({ prototype }) => !prototype);
    for (const [at, { text, line }] of tokens.entries()) {
      if (!exported.has(text) || /^(?:\.|->)$/.test(tokens[at - 1]?.text ?? "")) continue;
      const from = functions.find(({ position }) => position.line <= line && line <= position.endLine);
      if (from) run.ask("triggers", keyOf(run.path, text), { from, site: { path: run.path, line, endLine: line } });
    }
  },
};

function keyOf(path: RepoPath, name: string): string {
  return `cgo:${folderOf(path)}:${name}`;
}

function cFilesBeside({ project, path }: Run): RepoPath[] {
  return project.filesIn(folderOf(path)).filter((each) => C_FILE.test(each));
}

function functionsIn(path: RepoPath, run: Run): Declaration[] {
  return run
    .declarationsIn(path)
    .filter(({ kind, parent, hidden }) => kind === "function" && parent?.kind === "file" && !hidden);
}

function exportsOf(text = ""): string[] {
  return [...text.matchAll(/^\/\/export (\w+)/gm)].map(([, name = ""]) => name);
}

function exportsIn(project: Project, folder: RepoPath): Set<string> {
  return new Set(
    project.filesIn(folder).flatMap((path) => (path.endsWith(".go") ? exportsOf(project.text(path)) : [])),
  );
}

/** The repository's headers that the comment above `import "C"` reaches. */
function includedBy(project: Project, source: RepoPath): RepoPath[] {
  const files = new Set([source]);
  for (const from of files) {
    if (files.size > MAX_HEADERS) break;
    for (const [, name = ""] of project.text(from)?.matchAll(/#[ \t]*include[ \t]*["<](?:\.\.?\/)*([^">\n]+)/g) ?? []) {
      const fitting = filesNamedInReach(project, from, baseName(name)).filter((path) =>
        `/${path}`.endsWith(`/${name}`),
      );
      const [header, rival] = nearest(from, fitting, (path) => path);
      if (header && !rival) files.add(header);
    }
  }
  return [...files].slice(1);
}
