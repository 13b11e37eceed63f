import * as z from "zod";
import { commitOf } from "../../scan/git-history.ts";
import { nameInput } from "../../session/inputs.ts";
import type { Operation } from "../../session/operation.ts";
import { atRevision } from "../../session/revision.ts";
import { type BuildDiff, diffBuilds } from "./diff.ts";
import { BuildGraph } from "./graph.ts";
import { type Caveats, caveatsOf } from "./summary.ts";

export interface BuildDiffInput {
  /** A branch, tag or commit, which the work tree is compared with. */
  readonly revision: string;
}

export interface BuildDiffResult extends BuildDiff, Caveats {
  readonly commit: string;
}

const READ_LITERALLY = "builds are compared as their files are written, so what only a build tool knows is left out";

/** How the build has changed since a revision. */
export const diffOperation: Operation<BuildDiffInput, BuildDiffResult> = {
  input: z.strictObject({ revision: nameInput }),
  async run({ revision }, session) {
    const { readBuildMap } = await import("../../builds/map/build-map.ts");
    // No tool can be run on a revision, and what one found in the work tree alone would look like a change.
    const now = await readBuildMap(session.snapshot, session.graph);
    return atRevision(session, revision, commitOf, async ({ snapshot, graph }) => {
      const then = await readBuildMap(snapshot, graph);
      const former = then.problems
        .filter(({ path, message }) => !now.problems.some((other) => other.path === path && other.message === message))
        .map((problem) => ({ ...problem, message: `${problem.message} (at ${revision})` }));
      const roots = [...now.roots, ...then.roots].map((root) => ({ ...root, partial: root.partial && READ_LITERALLY }));
      const caveats = caveatsOf({ roots, problems: [...now.problems, ...former] });
      const partial = [...snapshot.partial, ...(caveats.partial ?? [])];
      return {
        commit: snapshot.commit,
        ...diffBuilds(new BuildGraph(then), new BuildGraph(now)),
        ...caveats,
        ...(partial.length > 0 && { partial }),
      };
    });
  },
};
