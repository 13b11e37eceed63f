/** Where a change edits the code: one site for each run of changed lines. */
import { git } from "../ranking/git.js";

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;
const IMPORT_OR_BLANK = /^\s*($|import\b|from \S+ import\b|use [\w:\\]+|using [\w.]+;|#\s*include\b|require\b)/;

/** Each site is a line before the change: the first that is replaced, or the one above an insertion. */
export function editSitesOf(patch) {
  return patch
    .split(/^diff --git a\//m)
    .slice(1)
    .flatMap((section) => {
      const path = section.slice(0, section.indexOf(" b/"));
      const sites = new Set();
      let [line, start] = [0, 0];
      for (const text of section.split("\n")) {
        const isAdded = text.startsWith("+");
        if (text.startsWith("@@ ")) [line, start] = [Number.parseInt(text.slice(4), 10), 0];
        else if (line > 0 && (isAdded || text.startsWith("-"))) {
          start ||= Math.max(1, isAdded ? line - 1 : line);
          if (!IMPORT_OR_BLANK.test(text.slice(1))) sites.add(start);
          if (!isAdded) line++;
        } else if (line > 0 && !text.startsWith("\\")) [line, start] = [line + 1, 0];
      }
      return [...sites].map((site) => ({ path, line: site }));
    });
}

/** Where sites of the commit `later` stood at `base`. One in code that was written in between is dropped. */
export function sitesAt(repository, base, later, sites) {
  return [...new Set(sites.map(({ path }) => path))].flatMap((path) => {
    const diff = git(repository, "diff", "--unified=0", "--no-renames", base, later, "--", path);
    const hunks = [...diff.matchAll(HUNK)].map(([, oldStart, oldCount = 1, newStart, newCount = 1]) => ({
      oldStart: Number(oldStart),
      oldCount: Number(oldCount),
      // An empty range is written as the line above it.
      newStart: Number(newStart) + (Number(newCount) === 0 ? 1 : 0),
      newCount: Number(newCount),
    }));
    return sites
      .filter((site) => site.path === path)
      .flatMap(({ line }) => {
        let shift = 0;
        for (const { oldStart, oldCount, newStart, newCount } of hunks) {
          if (line < newStart) break;
          if (line < newStart + newCount)
            return line - newStart < oldCount + 3 && oldStart > 0 ? { path, line: oldStart } : [];
          shift += oldCount - newCount;
        }
        return { path, line: line + shift };
      });
  });
}
