/** A way in which one node may notice a change in another. Invariant: each has a line of evidence. */
import type { Evidence } from "../../graph/model.ts";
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

const INSTANCE = "\0instance ";

/** The id of a node that stands for having an instance of a type, or the object that a variable or function holds. */
export function instanceOf(id: string): string {
  return INSTANCE + id;
}

export function withoutInstance(id: string): string {
  return id.startsWith(INSTANCE) ? id.slice(INSTANCE.length) : id;
}

export function use(from: string, kind: Step["kind"], to: string, { path, line }: Evidence, strength: Strength): Use {
  return { from, to, kind, evidence: { path, line }, strength };
}

/** One for each piece of code that holds any of the sites. */
export function usersAt(source: CodeView, sites: readonly Evidence[]): User[] {
  const users = sites
    .filter((site) => !isInert(source, site))
    .flatMap((evidence) => source.ownersAt(evidence).map(({ id }) => ({ from: id, evidence })));
  return firstOfEachUser(users);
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

export function asStep({ from, evidence }: User, { to, kind, through }: Manner): Step {
  return { from: withoutInstance(from), to: withoutInstance(to), kind, evidence, through };
}
