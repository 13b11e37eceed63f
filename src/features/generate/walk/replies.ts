/** Reads a model's choice among things that it was offered. A reply is never trusted to be what was asked for. */
import { unique } from "../../../base/collections.ts";

export interface Choice {
  readonly chosen: readonly string[];
  readonly discarded: readonly string[];
}

const MOST_NAMES = 50;
const LONGEST_NAME = 200;
const STRING = /"(?:[^"\\\n]|\\.)*"/.source;
const LIST_OF_STRINGS = new RegExp(`\\[\\s*(?:${STRING}\\s*(?:,\\s*${STRING}\\s*)*)?\\]`, "g");

/** `options` are paths or node ids. Nothing when the reply holds no JSON list of strings. */
export function choiceIn(reply: string, options: readonly string[]): Choice | undefined {
  const names = lastListIn(reply);
  if (!names) return undefined;
  const readings = names.slice(0, MOST_NAMES).map((name) => ({ name, option: optionNamed(name, options) }));
  return {
    chosen: unique(readings.flatMap(({ option }) => option ?? [])),
    discarded: unique(readings.flatMap(({ name, option }) => (option ? [] : name.slice(0, LONGEST_NAME)))),
  };
}

/** A model that thinks aloud gives its answer last. */
function lastListIn(reply: string): string[] | undefined {
  const lists = reply.match(LIST_OF_STRINGS) ?? [];
  try {
    return JSON.parse(lists.findLast((list) => list.includes('"')) ?? lists[0] ?? "");
  } catch {
    return undefined;
  }
}

/** The option itself, or the only one that fits a shorter spelling: without folders, owners or parameter types. */
function optionNamed(written: string, options: readonly string[]): string | undefined {
  if (options.includes(written)) return written;
  const name = written
    .trim()
    .replace(/\s+\|.*/s, "")
    .replace(/\s*(::|#)\s*/, "#")
    .replace(/^\.\/|^#|\(\)$/g, "");
  const [, path, member = ""] = /^(?:(.*)#)?(.*)$/s.exec(name) ?? [];
  const endsIn = (whole: string, end: string): boolean =>
    whole === end || (whole.endsWith(end) && /[/#.]/.test(whole.charAt(whole.length - end.length - 1)));
  const inPlace = options.filter((option) => !path || `/${option}`.includes(`/${path}#`));
  const exact = inPlace.filter((option) => endsIn(option, member));
  const fitting =
    exact.length > 0 ? exact : inPlace.filter((option) => endsIn(option.replace(/[([][^#]*$/, ""), member));
  return member && fitting.length === 1 ? fitting[0] : undefined;
}
