import * as z from "zod";
import { checkoutsOf } from "../../scan/checkouts.ts";
import { enclosingWorkTree, isWorkTree } from "../../scan/git.ts";
import { forkPointOf } from "../../scan/git-history.ts";
import { nameInput, possibleInput, targetIn } from "../../session/inputs.ts";
import { type Operation, remember, type Session } from "../../session/operation.ts";
import { atRevision } from "../../session/revision.ts";
import { buildMapOf } from "../build/build-map.ts";
import { type ChangeSet, changesBetween, namedChanges } from "./changes.ts";
import { impactOf, type Subject } from "./impact.ts";
import type { ImpactResult } from "./result.ts";
import { CodeView } from "./source.ts";

export interface ImpactInput {
  /** Each a node id, a plain or qualified name, a path, `path:line` or `path:from-to`. */
  readonly targets?: readonly string[];
  /** In place of targets: all that has changed, committed or not, since the checkout left this revision. */
  readonly since?: string;
  /** Also select the tests that only possibly reach the change, and list unresolved calls. */
  readonly possible?: boolean;
}

const ONLY_THE_ROOT = "the root is a subfolder of its work tree, and changes outside it are not seen";

/** What a change affects: code, components to rebuild, and the tests to run. */
export const impactOperation: Operation<ImpactInput, ImpactResult> = {
  readsWholeGraph: true,
  input: z
    .strictObject({ targets: z.array(nameInput).optional(), since: nameInput.optional(), possible: possibleInput })
    .refine(
      ({ targets = [], since }) => targets.length > 0 === (since === undefined),
      "give either targets or a revision to compare with, such as --since HEAD",
    ),
  async run({ targets = [], since, possible }, session) {
    const named = targets.map((text) => targetIn(session, text));
    const subject = await subjectOf(session);
    const { source } = subject;
    const options = { possible, signal: session.signal, workingFolder: session.workingFolder };
    // A file without edges may be the change itself, or any step between that and a test.
    const unlinked = session.graph.filesNotLinked().map((path) => ({ path, holds: "code" as const }));
    const judge = (set: ChangeSet): ImpactResult =>
      impactOf(subject, set.changes.length > 0 ? { ...set, unjudged: [...set.unjudged, ...unlinked] } : set, options);
    if (!since) return judge(namedChanges(source, named));
    return atRevision(session, since, forkPointOf, async (revision) => {
      const changes = await changesBetween(new CodeView(revision), source, revision.snapshot.differences);
      const isWhole = isWorkTree(session.root) || checkoutsOf(session.snapshot).length > 0;
      const partial = [...revision.snapshot.partial, ...(isWhole ? [] : [ONLY_THE_ROOT])];
      return { since: revision.snapshot.commit, partial, ...judge(changes) };
    });
  },
};

/** Whether there is any revision to compare with. */
export function isInGit({ root, snapshot }: Session): boolean {
  return enclosingWorkTree(root) !== undefined || checkoutsOf(snapshot).length > 0;
}

/** The same object for as long as it stays true, so that what one answer works out serves the next. */
async function subjectOf(session: Session): Promise<Subject> {
  const map = await buildMapOf(session);
  const known = await remember(session, "impact", () => ({
    source: new CodeView(session),
    search: session.search,
    map,
  }));
  return known.map === map ? known : { ...known, map };
}
