/**
 * Picks the few links that show how siblings depend on each other.
 *
 * Invariant: routes form no cycle, and none says what a chain of others already does, unless it is its card's strongest
 * or wires one folder to another.
 */
import { appendTo, groupBy, preferring } from "../../base/collections.ts";
import { mannerOf, tally } from "./links.ts";
import type { Card, DrawnLink, Link } from "./model.ts";

/** A card offers its strongest links out, and its strongest in. Fewer in a crowd, where each costs more to check. */
const OFFERS = 4;
const CROWD = 150;
/** Of the strongest link at the same card. */
const WEAK_SHARE = 0.08;
/** A link this slight to its start would only stretch the picture. It is drawn where its end would otherwise hang loose. */
const TRIFLE_SHARE = 0.025;
const MUTUAL_SHARE = 0.25;
/** A chain stands in for a card's strongest link only if each of its steps has this much of that link's weight. */
const CHAIN_SHARE = 0.12;
const MAX_BOLD = 6;

export function routesOf(cards: readonly Pick<Card, "kind" | "parent">[], links: readonly Link[]): DrawnLink[] {
  const linearizations: number[][] = [];
  for (const [index, { parent }] of cards.entries())
    linearizations.push([...(linearizations[parent ?? -1] ?? []), index]);
  const lifted = links.flatMap((link): Link[] => {
    const [above, below] = [linearizations[link.from] ?? [], linearizations[link.to] ?? []];
    const fork = above.findIndex((card, depth) => card !== below[depth]);
    const [start, end] = [above[fork], below[fork]];
    if (start === undefined || end === undefined) return [];
    return cards[start]?.kind === "rest" || cards[end]?.kind === "rest" ? [] : [{ ...link, from: start, to: end }];
  });
  const families = groupBy(tally(lifted, cards.length), ({ from }) => cards[from]?.parent);
  // That one service calls another does not follow from any chain, and a single request may be all there is to it.
  const isVital = (link: Link): boolean =>
    cards[link.from]?.kind === "folder" && cards[link.to]?.kind === "folder" && mannerOf(link, "groups") === "wiring";
  return [...families.values()].flatMap((family) => backbone(family, isVital));
}

/** All the links that can be drawn without a cycle. */
export function acyclic(links: readonly Link[]): DrawnLink[] {
  return backbone(links, () => true);
}

function backbone(links: readonly Link[], isVital: (link: Link) => boolean): DrawnLink[] {
  const weights = new Map(links.map(({ from, to, weight }) => [`${from} ${to}`, weight]));
  const backOf = ({ from, to }: Link): number => weights.get(`${to} ${from}`) ?? 0;
  const forward = links
    .filter((link) => link.weight > backOf(link) || (link.weight === backOf(link) && link.from < link.to))
    .sort((left, right) => right.weight - left.weight);

  const outs = new Map<number, Link[]>();
  const offers = offered(forward);
  const kept = forward.filter((link) => {
    if (!(offers.has(link) || isVital(link)) || reaches(outs, link.to, link.from, () => true)) return false;
    appendTo(outs, link.from, link);
    return true;
  });
  const isImplied = (link: Link): boolean => {
    const least = outs.get(link.from)?.[0] === link ? link.weight * CHAIN_SHARE : 0;
    return reaches(outs, link.from, link.to, (step) => step !== link && step.weight >= least);
  };

  const degrees = new Map<string, number>();
  const isOverfull = (end: string): boolean => {
    degrees.set(end, (degrees.get(end) ?? 0) + 1);
    return (degrees.get(end) ?? 0) > MAX_BOLD;
  };
  return kept
    .filter((link) => isVital(link) || !isImplied(link))
    .map((link) => ({
      ...link,
      isMutual: backOf(link) >= link.weight * MUTUAL_SHARE || undefined,
      isFaint: [`from ${link.from}`, `to ${link.to}`].map(isOverfull).includes(true) || undefined,
    }));
}

/** Takes links strongest first. */
function offered(links: readonly Link[]): Set<Link> {
  const [outs, ins] = [groupBy(links, ({ from }) => from), groupBy(links, ({ to }) => to)];
  const most = outs.size > CROWD ? 1 : OFFERS;
  const best = (all: readonly Link[]): Link[] => {
    const strongest = all[0]?.weight ?? 0;
    // Links that weigh the same, as all do between build targets, stand or fall together.
    return all.filter(({ weight }, at) =>
      at < most ? weight >= strongest * WEAK_SHARE : most > 1 && weight === strongest,
    );
  };
  const isTrifle = ({ from, weight }: Link): boolean => weight < (outs.get(from)?.[0]?.weight ?? 0) * TRIFLE_SHARE;
  const bestInto = ([card, all]: [number, Link[]]): Link[] =>
    (outs.has(card) ? all.filter((link) => !isTrifle(link)) : preferring(all, (link) => !isTrifle(link))).slice(0, 1);
  return new Set([...[...outs.values()].flatMap(best), ...[...ins].flatMap(bestInto)]);
}

function reaches(
  outs: ReadonlyMap<number, readonly Link[]>,
  start: number,
  goal: number,
  mayTake: (link: Link) => boolean,
): boolean {
  const seen = new Set([start]);
  for (const card of seen) {
    if (card === goal) return true;
    for (const link of outs.get(card) ?? []) if (mayTake(link)) seen.add(link.to);
  }
  return false;
}
