/** The caveats that answers of any kind may carry. Each is left out when there is nothing to say. */
import { count } from "../base/plural.ts";
import type { Evidence } from "../graph/model.ts";
import { describeDamage } from "../query/damage.ts";
import type { Unresolved } from "../query/summary.ts";
import { describeUnresolved } from "../query/wording.ts";
import { advice, caveat, inTerminalOnly, place, row, type Section } from "./model.ts";

/** Uses that could not be resolved may belong in the answer. They are listed if the result has their sites. */
export function unresolvedCaveat(unresolved: Unresolved, noun = "call"): Section {
  const sentence = describeUnresolved(unresolved, noun);
  const rows = unresolved.sites?.map((site) => row(inTerminalOnly(site.name), place(site)));
  if (rows) return { ...caveat(`${sentence}, and may belong here:`, rows), weight: 0.2, byFile: true };
  const them = unresolved.count === 1 ? "it" : "them";
  const how = advice({ terminal: `; --possible lists ${them}`, agent: `; trace {to} lists ${them}` });
  return caveat(unresolved.count > 0 && [sentence, how, "."]);
}

/** Requests whose address is known too little to tell their route. */
export function unmatchedCaveat(unmatched: Unresolved | undefined): Section {
  if (!unmatched) return caveat(false);
  const sentence = `${count(unmatched.count, "request")} could not be matched to a route, and may belong here`;
  const rows = unmatched.sites?.map((site) => row(site.name, place(site)));
  if (rows) return { ...caveat(`${sentence}:`, rows), weight: 0.2 };
  return caveat([sentence, advice({ terminal: "; --possible lists them", agent: "; trace lists them" }), "."]);
}

export function damageCaveat(files: readonly Evidence[] | undefined): Section {
  return caveat(files && describeDamage(files));
}

/** For a work tree of which only a part is there to read. */
export function partialCaveats(gaps: readonly string[] = []): Section[] {
  return gaps.map((gap) => caveat(`Partial: ${gap}.`));
}

/** For warnings that the command line prints on stderr, where they go with JSON and SARIF too. */
export function warningCaveats(messages: readonly string[]): Section[] {
  return messages.map((message) => ({
    ...caveat(`Warning: ${message.replace(/\.$/, "")}.`),
    audiences: ["agent", "page"],
  }));
}
