/** The words in which every front end puts an answer. */
import { count } from "../base/plural.ts";
import type { NodeSummary, Unresolved } from "./summary.ts";

const MAX_NAMES_SHOWN = 3;

export function nameOf({ id, kind, path }: NodeSummary): string {
  return kind === "file" ? path : id.slice(path.length + 1);
}

/** Of a symbol without its file and parameters, or of a build node without its kind, system and folder. */
export function shortName(id: string): string {
  return id.replace(/^[^#]*#|^(component|aggregator|runner|test):[^:]*:[^:]*:|\([^()]*\)$/g, "");
}

/** Such as "3 more calls named `save` are unresolved". */
export function describeUnresolved({ count: total, names }: Unresolved, noun = "call"): string {
  const shown = names.slice(0, MAX_NAMES_SHOWN).map((name) => `\`${name}\``);
  if (names.length > MAX_NAMES_SHOWN) shown.push("…");
  return `${count(total, `more ${noun}`)} named ${shown.join(", ")} ${total === 1 ? "is" : "are"} unresolved`;
}

/** What a heading counts beside the callers. */
export function useCounts(users: number, possible: number): string[] {
  return [
    ...(users > 0 ? [`${count(users, "user")} without a call`] : []),
    ...(possible > 0 ? [count(possible, "possible use")] : []),
  ];
}

/** A commit, or one for each sibling checkout. */
export function shortCommit(commit: string): string {
  return commit.replace(/([\da-f]{10})[\da-f]{30,}(,|$)/g, (_, start: string, end: string) => start + (end && ", "));
}
