/** A way in which one node may notice a change in another. Invariant: each has a line of evidence. */
import type { Evidence } from "../../graph/model.ts";
import { isInert } from "./conventions.ts";
import { STRENGTHS, type Step, type Strength } from "./result.ts";
import type { Source } from "./source.ts";

export interface Use extends Step {
  readonly strength: Strength;
  /** The use happens only in a run that also reaches this: an instance of the class that has the method. */
  readonly needs?: string;
}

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
export function usesAt(source: Source, sites: readonly Evidence[], common: Omit<Use, "from" | "evidence">): Use[] {
  const uses = sites
    .filter((site) => !isInert(source, site))
    .flatMap((evidence) => source.ownersAt(evidence).map(({ id }) => ({ ...common, from: id, evidence })));
  return firstOfEachUser(uses);
}

export function firstOfEachUser(uses: readonly Use[]): Use[] {
  const seen = new Set<string>();
  return uses.filter(({ from }) => !seen.has(from) && seen.add(from));
}

export function isAtLeast(strength: Strength, least: Strength): boolean {
  return STRENGTHS.indexOf(strength) <= STRENGTHS.indexOf(least);
}

export function asStep({ from, to, kind, evidence, through }: Use): Step {
  return { from: withoutInstance(from), to: withoutInstance(to), kind, evidence, through };
}
