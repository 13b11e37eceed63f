/** How a value or a declaration was written, for frameworks whose code is mostly macros and modifiers. */
import type { RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "./call.ts";
import type { Run } from "./rules.ts";
import type { Value } from "./value.ts";

const MAX_STEPS = 20;

/** The call that gives a value, through any variables. The call itself is not run. */
export function callGiving(value: Value): Call | undefined {
  let each: Value | undefined = value;
  for (let steps = 0; each && !each.source.call && steps < MAX_STEPS; steps++) each = each.step();
  return each?.source.call;
}

/** Its lines from the first attribute to its name. */
export function headOf(declaration: Declaration, run: Run): string {
  const { path, line } = run.siteOf(declaration);
  return run.project
    .cached(linesOf, path)
    .slice(declaration.position.startLine - 1, line)
    .join("\n");
}

function linesOf(project: Project, path: RepoPath): string[] {
  return (
    project
      .text(path)
      ?.replace(/^[ \t]*\/\/.*/gm, "")
      .split("\n") ?? []
  );
}
