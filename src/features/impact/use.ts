/** A way in which one node may notice a change in another. Invariant: each has a line of evidence. */
import { preferring } from "../../base/collections.ts";
import type { Evidence, GraphNode } from "../../graph/model.ts";
import { isInert } from "./conventions.ts";
import { STRENGTHS, type Step, type Strength } from "./result.ts";
import type { CodeView } from "./source.ts";

/** A piece of code, and the line on which it uses something. */
export type User = Pick<Step, "from" | "evidence">;

/** What is used and how, whoever the user is. */
export interface Manner extends Omit<Step, keyof User> {
  readonly strength: Strength;
  /** The use happens only in a run that also reaches this: an instance of the class that has the method. */
  readonly needs?: string;
  /** The evidence for all users, in place of their own. */
  readonly site?: Evidence;
  /** Of a `possible` use: it selects tests for a change that no test reaches in a surer way. */
  readonly isLastResort?: boolean;
}

export interface Use extends User, Manner {}

/**
 * A use by each of many. Every call of `toString` may run every override of it, so the overrides share one list of
 * users. To spell out each pair would take the square of a repository's size.
 */
export interface SharedUse extends Manner {
  readonly users: readonly User[];
}

export type Usage = Use | SharedUse;

/** The id of a user that stands for a framework, a library or reflection, which any test of the component may set off. */
export const OUTSIDE = "\0outside";

const INSTANCE = "\0instance ";
const RUN_ON = "\0on ";

/** The id of a node that stands for having an instance of a type, or the object that a variable or function holds. */
export function instanceOf(id: string): string {
  return INSTANCE + id;
}

/** The id of a node that stands for an inherited method as it runs on an instance of one subtype. */
export function runOn(method: string, type: string): string {
  return `${RUN_ON}${type}\0${method}`;
}

export function receiverIn(id: string): string | undefined {
  return id.startsWith(RUN_ON) ? id.slice(RUN_ON.length, id.lastIndexOf("\0")) : undefined;
}

/** The id of the graph's node that one of the above is about. */
export function plainId(id: string): string {
  if (id.startsWith(RUN_ON)) return id.slice(id.lastIndexOf("\0") + 1);
  return id.startsWith(INSTANCE) ? id.slice(INSTANCE.length) : id;
}

export function use(from: string, kind: Step["kind"], to: string, { path, line }: Evidence, strength: Strength): Use {
  return { from, to, kind, evidence: { path, line }, strength };
}

/** `site` is where the code is declared or registered. */
export function useFromOutside(to: string, site: Evidence): Use {
  return use(OUTSIDE, "runs-outside", to, site, "indirect");
}

export function asLastResort<T extends Usage>(usage: T): T {
  return { ...usage, strength: "possible", isLastResort: true };
}

/** One for each piece of code that holds any of the sites. */
export function usersAt(source: CodeView, sites: readonly Evidence[]): User[] {
  const users = sites
    .filter((site) => !isInert(source, site))
    .flatMap((evidence) => runnersAt(source, evidence).map(({ id }) => ({ from: id, evidence })));
  return firstOfEachUser(users);
}

/** A line of a method that also declares a field is the method's. */
function runnersAt(source: CodeView, site: Evidence): readonly GraphNode[] {
  return preferring(source.ownersAt(site), ({ kind }) => kind !== "field");
}

export function usersOf(usage: Usage): readonly User[] {
  return "users" in usage ? usage.users : [usage];
}

export function firstOfEachUser<T extends User>(uses: readonly T[]): T[] {
  const seen = new Set<string>();
  return uses.filter(({ from }) => !seen.has(from) && seen.add(from));
}

export function isAtLeast(strength: Strength, least: Strength): boolean {
  return STRENGTHS.indexOf(strength) <= STRENGTHS.indexOf(least);
}

export function asStep({ from, evidence }: User, { to, kind, through, site }: Manner): Step {
  return { from: plainId(from), to: plainId(to), kind, evidence: site ?? evidence, through };
}
