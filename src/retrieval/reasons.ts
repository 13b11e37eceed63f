/** Says why a file or passage was picked. Invariant: every reason is a fact that the reader can check. */
import { unique } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import { qualifiedNameOf } from "../graph/ids.ts";
import type { SymbolNode } from "../graph/model.ts";
import { code } from "../packing/markdown.ts";
import type { Link, Relation } from "./links.ts";
import type { RankedFile, RankedPassage } from "./model.ts";
import type { Query, QueryTerm } from "./query.ts";

const MOST_NAMES = 3;
const MOST_WORDS = 3;
const RELATIONS: Readonly<Record<Relation, string>> = {
  callee: "called by",
  caller: "calls",
  implementation: "overrides",
  user: "uses",
  wired: "wired to",
  tested: "called in a test by",
};

/** `link` joins it to a match in another file. */
export function fileReasons(query: Query, file: RankedFile, link: Link | undefined): string[] {
  const { path, pathTerms, matches } = file;
  const named = matches.flatMap((match) => [...match.named]).sort(([, left], [, right]) => right - left);
  const names = unique(named.map(([{ name }]) => name)).slice(0, MOST_NAMES);
  const inText = matches.flatMap(({ passage }) => [...passage.counts.keys()]);
  const isMentioned = query.mentions.has(path);
  const reasons = [
    isMentioned && "named in the question",
    names.length > 0 && `declares ${names.map(code).join(", ")}`,
    !isMentioned && having("path matches", pathTerms, names),
    having(
      "text matches",
      inText.filter((term) => isMentioned || !pathTerms.includes(term)),
      names,
    ),
    link && linkReason(link, qualifiedNameOf),
  ].filter((reason) => typeof reason === "string");
  return reasons.length > 0 ? reasons : ["matches words of the question"];
}

export function passageReasons({ passage, named, pointedAt, traced }: RankedPassage, link: Link | undefined): string[] {
  const { owner, nameTerms, counts } = passage;
  const isNamed = owner !== undefined && named.has(owner);
  const others = unique([...named.keys()].filter((symbol) => symbol !== owner).map(({ name }) => name));
  const said = [...named.keys()].map(({ name }) => name);
  const reasons = [
    pointedAt.length > 0 && `the question points at line ${pointedAt.slice(0, MOST_NAMES).join(", ")}`,
    (isNamed || (traced > 0 && pointedAt.length === 0)) && "named in the question",
    others.length > 0 && `declares ${others.slice(0, MOST_NAMES).map(code).join(", ")}`,
    having("matches", [...(isNamed ? [] : nameTerms), ...counts.keys()], said),
    link && linkReason(link, ({ name }) => name),
  ].filter((reason) => typeof reason === "string");
  return reasons.length > 0 ? reasons : ["its file's path matches"];
}

function linkReason({ relation, origin, overridden }: Link, nameOf: (symbol: SymbolNode) => string): string {
  if (overridden) return `overrides ${code(qualifiedNameOf(overridden))}`;
  return `${RELATIONS[relation]} ${code(nameOf(origin))}`;
}

/** The most telling words, without those that a longer one, or a name that was `said` already, takes in. */
function having(lead: string, terms: readonly QueryTerm[], said: readonly string[]): string | undefined {
  const worthOf = ({ idf, emphasis, inTitle }: QueryTerm): number => idf * emphasis * (inTitle ? 2 : 1);
  const wholes = [...said, ...terms.filter(({ isCompound }) => isCompound).map(({ written }) => written)];
  const isTakenIn = ({ written, isCompound }: QueryTerm): boolean =>
    isCompound ? said.includes(written) : wholes.some((whole) => whole.toLowerCase().includes(written));
  const words = unique(terms)
    .filter((term) => !isTakenIn(term))
    .sort((left, right) => worthOf(right) - worthOf(left) || compareText(left.stem, right.stem))
    .slice(0, MOST_WORDS)
    .map(({ written }) => (written.includes("_") ? code(written) : written));
  return words.length > 0 ? `${lead} ${words.join(", ")}` : undefined;
}
