/** For frameworks that find their code by the annotations and supertypes of classes. */
import { lastSegment } from "../../graph/ids.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "./call.ts";
import type { Run } from "./rules.ts";

/** A method, then those that it overrides, nearest first. */
export type Overrides = readonly [Declaration, ...Declaration[]];

export function isConcrete({ kind, abstract }: Declaration): boolean {
  return kind === "class" && !abstract;
}

/** The type, then those of its supertypes that the repository declares. */
export function hierarchyOf(type: Declaration, run: Run): Declaration[] {
  return [type, ...run.supertypesOf(type).flatMap(({ declaration }) => declaration ?? [])];
}

/** Says so if a class implements an interface that seems to be generated from a description of its API. */
export function reportGeneratedApi(type: Declaration, run: Run): void {
  const api = run
    .supertypesOf(type)
    .find(({ name, declaration }) => !declaration && /\w(?:Api|API|Resource|Endpoint)$/.test(name));
  if (api)
    run.gap(
      `${type.name} may take routes from ${lastSegment(api.name)}, which is not in the repository`,
      run.siteOf(type),
    );
}

/** The methods that an instance has, inherited ones too. */
export function methodsOf(type: Declaration, run: Run): Overrides[] {
  const byName = new Map<string, [Declaration, ...Declaration[]][]>();
  for (const method of run.membersOf(type)) {
    if (method.kind !== "method" || method.static || method.accessor || method.hidden) continue;
    const chains = byName.get(method.name) ?? [];
    const open = chains.filter((chain) => chain.every(({ parent }) => parent !== method.parent));
    const chain = open.find(([{ tag }]) => tag === method.tag) ?? open.find(([own]) => fillsIn(own, method));
    if (chain) chain.push(method);
    else byName.set(method.name, [...chains, [method]]);
  }
  return [...byName.values()].flat();
}

/** Without those on its parameters. */
export function ownAnnotationsOf(declaration: Declaration, run: Run): Call[] {
  return run.annotationsOf(declaration).filter(({ parameter }) => parameter === undefined);
}

/** What `pick` finds in the first declaration where it finds anything. */
export function firstFound<T>(declarations: readonly Declaration[], pick: (declaration: Declaration) => T[]): T[] {
  for (const declaration of declarations) {
    const found = pick(declaration);
    if (found.length > 0) return found;
  }
  return [];
}

/** A guard that is no code, with what it demands: `Secured(ADMIN)`. */
export function labelOf({ word, all }: Call): string {
  const demands = all.texts();
  return demands.length > 0 ? `${word}(${demands.join(", ")})` : word;
}

/** Whether a method overrides one whose parameters are written otherwise: with type parameters, or in another language. */
function fillsIn(own: Declaration, inherited: Declaration): boolean {
  if (own.parameters?.length !== inherited.parameters?.length) return false;
  const [ours = [], theirs = []] = [own, inherited].map(({ tag }) => tag?.toLowerCase().split(/\W+/));
  const open = inherited.parent?.typeParameters?.map(({ name }) => name.toLowerCase()) ?? [];
  return theirs.every((word) => open.includes(word) || ours.some((each) => word.startsWith(each) && (each || !word)));
}
