import * as z from "zod";
import { PortolanError } from "../../base/errors.ts";
import { isWithin, type RepoPath, ROOT } from "../../base/paths.ts";
import { refresh } from "../../indexing/refresh.ts";
import { StoredFingerprints } from "../../indexing/stored-fingerprints.ts";
import { damageAffecting } from "../../query/damage.ts";
import { forkPointOf } from "../../scan/git-history.ts";
import { nameInput, placeIn, targetIn, wholeNumberInput } from "../../session/inputs.ts";
import { type Operation, remember, type Session } from "../../session/operation.ts";
import { atRevision } from "../../session/revision.ts";
import { type Copies, type Copy, closestTypeIn, duplicatedLinesOf, groupClones } from "./grouping.ts";
import { describeGroup, groupIdOf } from "./groups.ts";
import type { MoveChecker } from "./move.ts";
import { newCopiesIn } from "./new-copies.ts";
import type { CloneComparison, CloneGroup, ClonePair, ClonesResult } from "./result.ts";
import { sideBySide } from "./side-by-side.ts";
import type { CloneSource } from "./suggestion.ts";
import { type CloneScope, isInScope, unitsIn } from "./units.ts";

export interface ClonesInput extends CloneScope {
  /** Files or folders. Only groups with a member there are listed; their other members may be anywhere. */
  readonly paths?: readonly string[];
  /** Only groups that have gained a copy, committed or not, since the checkout left this revision. */
  readonly since?: string;
  /** The most groups to list. By default, all. */
  readonly limit?: number;
}

export interface CloneComparisonInput {
  /** The id of a group, or a start of it that no other has. */
  readonly id: string;
  /** The member for the left side, as any target: a name, a node id or `path:line`. By default, the first. */
  readonly against?: string;
  /** The most members to set against it. The default is 5. */
  readonly limit?: number;
}

export interface FollowedCloneInput
  extends Pick<CloneComparisonInput, "id" | "limit">,
    Pick<CloneScope, "includeTests"> {
  /** The node ids of members that the group had. */
  readonly members: readonly string[];
}

const DEFAULT_PAIRS = 5;
const MAX_FOLLOWED = 100;
const MIN_ID_LENGTH = 4;
/** An id depends on the members alone, so it names the same group in every scope that has it. */
const SCOPES: readonly CloneScope[] = [
  {},
  { includeTests: true },
  { includeGenerated: true },
  { includeTests: true, includeGenerated: true },
];

const limitInput = wholeNumberInput(1, 1_000_000).optional();
export const groupIdInput = nameInput.min(
  MIN_ID_LENGTH,
  `must be at least ${MIN_ID_LENGTH} characters of a group's id`,
);

/** Groups of duplicated functions, each with what to do about it. */
export const clonesOperation: Operation<ClonesInput, ClonesResult> = {
  input: z.strictObject({
    paths: z.array(nameInput).optional(),
    since: nameInput.optional(),
    includeTests: z.boolean().optional(),
    includeGenerated: z.boolean().optional(),
    limit: limitInput,
  }),
  async run({ paths = [], since, limit, ...scope }, session) {
    const places = paths.length > 0 ? paths.map((text) => placeIn(session, text)) : [ROOT];
    const isAsked = (path: RepoPath): boolean => places.some((place) => isWithin(path, place));
    const source = cloneSourceOf(session);
    const { groups: all, compared } = await findClones(session, source, scope);
    const { added, commit, partial } = since ? await addedSince(session, source, since, all, scope) : {};
    const asked = all.filter((copies) =>
      copies.some(({ node, unit }) => isAsked(unit.path) && added?.has(node) !== false),
    );

    const groups: CloneGroup[] = [];
    for (const copies of asked.slice(0, limit)) {
      const group = await groupOf(session, source, copies);
      const members = group.members.map((member) => (added ? { ...member, isNew: added.has(member.node) } : member));
      groups.push({ ...group, members });
    }
    const leftOut = session.graph
      .files()
      .filter(({ path, role, language }) => language && isAsked(path) && !isInScope(role, scope));
    const tests = leftOut.filter(({ role }) => role === "test").length;
    const total = {
      groups: asked.length,
      duplicatedLines: asked.reduce((sum, copies) => sum + duplicatedLinesOf(copies), 0),
      closestType: asked.map(closestTypeIn).sort()[0] ?? null,
    };
    const damagedFiles = damageAffecting(session.graph, () => ({
      reached: session.graph.files().filter(({ path, role }) => isAsked(path) && isInScope(role, scope)),
      quoted: asked.flatMap((copies) => copies.map(({ unit }) => unit)),
    }));
    return {
      groups,
      total,
      compared,
      leftOut: { tests, generated: leftOut.length - tests },
      since: commit,
      partial,
      damagedFiles,
    };
  },
};

/** The members of a group of clones side by side, with their differences. */
export const cloneComparisonOperation: Operation<CloneComparisonInput, CloneComparison> = {
  input: z.strictObject({ id: groupIdInput, against: nameInput.optional(), limit: limitInput }),
  async run({ id, against, limit = DEFAULT_PAIRS }, session) {
    const source = cloneSourceOf(session);
    const { copies, group } = await groupNamed(session, source, id);
    const sides = group.members.map((member, at) => ({ member, unit: (copies[at] as Copy).unit }));
    const leftId = against && memberNamed(session, group, against);
    const left = against === undefined ? sides[0] : sides.find(({ member }) => member.node === leftId);
    if (!left) throw new PortolanError(`${against} is no member of the group ${group.id}`);
    const quoted = async ({ unit }: typeof left) => ({ unit, quote: await session.quoter.quote(unit.path, unit) });
    const pairs: ClonePair[] = [];
    for (const right of sides.filter((side) => side !== left).slice(0, limit)) {
      const rows = sideBySide(source.fingerprints, await quoted(left), await quoted(right));
      pairs.push({ left: left.member, right: right.member, rows });
    }
    return { group, pairs };
  },
};

/**
 * For a page that stays open while the code is edited. A group's id changes with its members, so this takes
 * the group that has the most of `members`, if any are given. It gives `null` when none of them is a clone any more.
 */
export const followedCloneOperation: Operation<FollowedCloneInput, CloneComparison | null> = {
  input: z.strictObject({
    id: groupIdInput,
    members: z.array(nameInput).max(MAX_FOLLOWED),
    includeTests: z.boolean().optional(),
    limit: limitInput,
  }),
  async run({ id, members, includeTests, limit }, session) {
    if (members.length === 0) return cloneComparisonOperation.run({ id, limit }, session);
    const kept = (copies: Copies): number => copies.filter(({ node }) => members.includes(node)).length;
    // A group of tests stays open when tests are switched off.
    for (const scope of [{ includeTests }, { includeTests: true }]) {
      const { groups } = await findClones(session, cloneSourceOf(session), scope);
      const [heir] = groups.filter((copies) => kept(copies) > 0).sort((left, right) => kept(right) - kept(left));
      if (heir) return cloneComparisonOperation.run({ id: groupIdOf(heir), limit }, session);
    }
    return null;
  },
};

export function cloneSourceOf({ graph, store, snapshot }: Session): CloneSource {
  const fingerprints = new StoredFingerprints(store.db);
  let checker: MoveChecker | undefined;
  const moveChecker = async (): Promise<MoveChecker> => {
    const [{ MoveChecker }, { storedCorpus }] = await Promise.all([
      import("./move.ts"),
      import("../../indexing/corpus.ts"),
    ]);
    checker ??= new MoveChecker(storedCorpus(store, snapshot, store.files.states()), graph, fingerprints);
    return checker;
  };
  return { graph, fingerprints, moveChecker };
}

export async function groupNamed(
  session: Session,
  source: CloneSource,
  id: string,
): Promise<{ readonly copies: Copies; readonly group: CloneGroup }> {
  for (const scope of SCOPES) {
    const { groups } = await findClones(session, source, scope);
    const matches = groups.filter((copies) => groupIdOf(copies).startsWith(id.toLowerCase()));
    const [copies, rival] = matches;
    if (rival) throw new PortolanError(`${id} could be ${matches.map(groupIdOf).join(" or ")}`);
    if (copies) return { copies, group: await groupOf(session, source, copies) };
  }
  throw new PortolanError(`no group of clones has the id ${id}; an id changes with the members of its group`);
}

function findClones(
  session: Session,
  { graph, fingerprints }: CloneSource,
  scope: CloneScope,
): Promise<{ readonly groups: readonly Copies[]; readonly compared: number }> {
  return remember(session, `clones ${Boolean(scope.includeTests)} ${Boolean(scope.includeGenerated)}`, () => {
    const files = graph.files().filter(({ role }) => isInScope(role, scope));
    fingerprints.prepare(files.map(({ path }) => path));
    const units = files.flatMap((file) => {
      session.signal?.throwIfAborted();
      return unitsIn(fingerprints, file, scope);
    });
    return { groups: groupClones(fingerprints, units, session.signal), compared: units.length };
  });
}

function groupOf(session: Session, source: CloneSource, copies: Copies): Promise<CloneGroup> {
  session.signal?.throwIfAborted();
  return remember(session, `clone ${groupIdOf(copies)} ${copies[0].node}`, async () =>
    withLiteralsMasked(await describeGroup(source, copies), copies, session),
  );
}

/** A literal comes from a fingerprint, without the name that it is given to, so only its file can tell if it is secret. */
async function withLiteralsMasked(group: CloneGroup, copies: Copies, { quoter }: Session): Promise<CloneGroup> {
  const { suggestion } = group;
  if (suggestion.parameters.every(({ kind }) => kind !== "literal")) return group;
  const secrets = new Set<string>();
  for (const { unit } of copies) for (const secret of await quoter.secretsIn(unit.path, unit)) secrets.add(secret);
  const masked = (literal: string): string =>
    [...secrets].reduce((text, secret) => text.replaceAll(secret, "*".repeat(secret.length)), literal);
  const parameters = suggestion.parameters.map((it) =>
    it.kind === "literal" ? { ...it, values: it.values.map(masked) } : it,
  );
  return { ...group, suggestion: { ...suggestion, parameters } };
}

function addedSince(
  session: Session,
  now: CloneSource,
  since: string,
  groups: readonly Copies[],
  scope: CloneScope,
): Promise<{ readonly added: ReadonlySet<string>; readonly commit: string } & Pick<ClonesResult, "partial">> {
  const members = groups.flatMap((copies) => copies.map(({ unit }) => unit.path));
  return atRevision(session, since, forkPointOf, async ({ graph, store, snapshot }) => {
    const before = { graph, fingerprints: new StoredFingerprints(store.db) };
    const paths = snapshot.differences.map(({ path }) => path);
    if (store !== session.store)
      await refresh(store, snapshot, { signal: session.signal, fingerprints: [...paths, ...members] });
    return {
      added: newCopiesIn(groups, [before, now], paths, scope),
      commit: snapshot.commit,
      partial: snapshot.partial,
    };
  });
}

/** The name that a member is listed by need only be unique in its group. */
function memberNamed(session: Session, { members }: CloneGroup, text: string): string | undefined {
  const [listed, rival] = members.filter(({ fqn }) => fqn === text);
  if (listed && !rival) return listed.node;
  return targetIn(session, text).nodes.find(({ id }) => members.some(({ node }) => node === id))?.id;
}
