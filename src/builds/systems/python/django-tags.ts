/**
 * Carries over the tags that a project keeps out of Django's usual run.
 *
 * Invariant: Django passes when it finds no test, so no class or file is left out whole by a tag. Those are run apart.
 */
import { unique } from "../../../base/collections.ts";
import type { Command } from "../../../graph/build-map.ts";

export interface Tags {
  readonly excluded: readonly string[];
  /** Those of them that another of the project's commands runs. */
  readonly runElsewhere: readonly string[];
}

const EXCLUDING = "--exclude-tag=";
const DECORATOR = /^[ \t]*@(?:\w+\.)*tag\(([^)]*)\)/gm;
const CLASS = /^((?:@\w[\w.]*(?:\([^)]*\))?.*\n)*)class +(\w+)(?:\(([^)]*)\))?/gm;

/** `lines` are those that start Django's runner. */
export function tagsIn(lines: readonly string[]): Tags {
  const named = (line: string, option: RegExp): string[] => [...line.matchAll(option)].flatMap(([, tag]) => tag ?? []);
  const excludedBy = (line: string): string[] => named(line, /--exclude-tag["'=, ]+(\w[\w.-]*)/g);
  const runs = (line: string, tag: string): boolean => {
    const only = named(line, /--tag["'=, ]+(\w[\w.-]*)/g);
    return !excludedBy(line).includes(tag) && (only.length === 0 || only.includes(tag));
  };
  const excluded = unique(lines.flatMap(excludedBy));
  return { excluded, runElsewhere: excluded.filter((tag) => lines.some((line) => runs(line, tag))) };
}

export function excluding({ excluded }: Tags): string[] {
  return excluded.map((tag) => EXCLUDING + tag);
}

/** The command for just the tests that have a tag. */
export function onlyTag({ folder, words }: Command, tag: string): Command {
  return { folder, words: [...words.filter((word) => !word.startsWith(EXCLUDING)), `--tag=${tag}`] };
}

/** Gives the tags under which some of a file's tests are run apart. `texts` are all that may hold their base classes. */
export function tagsApart({ excluded, runElsewhere }: Tags, texts: () => string[]): (text: string) => string[] {
  if (excluded.length === 0) return () => [];
  const classesIn = (text: string) =>
    [...text.matchAll(CLASS)].map(([, decorators = "", name = "", bases = ""]) => ({
      decorators,
      name,
      bases: bases.split(/\W+/),
    }));
  const all = texts().flatMap(classesIn);
  const rules = excluded.map((tag) => {
    const tagged = new Set(all.flatMap(({ name, decorators }) => (timesTagged(decorators, tag) > 0 ? name : [])));
    for (const base of tagged) for (const { name, bases } of all) if (bases.includes(base)) tagged.add(name);
    const isApart = (text: string): boolean => {
      const fewest = runElsewhere.includes(tag) ? 1 : (text.match(/\bdef +test/g)?.length ?? 1);
      return (
        timesTagged(text, tag) >= fewest ||
        classesIn(text).some(
          ({ decorators, bases }) => timesTagged(decorators, tag) > 0 || bases.some((base) => tagged.has(base)),
        )
      );
    };
    return { tag, isApart };
  });
  return (text) => rules.flatMap(({ tag, isApart }) => (isApart(text) ? tag : []));
}

/** A tag that is no literal may be any. */
function timesTagged(text: string, tag: string): number {
  const mayBe = (written: string): boolean => /^\w/.test(written) || written.slice(1, -1) === tag;
  return [...text.matchAll(DECORATOR)].filter(([, list = ""]) => list.split(",").some((each) => mayBe(each.trim())))
    .length;
}
