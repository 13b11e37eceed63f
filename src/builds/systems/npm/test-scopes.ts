/**
 * Which files the settings of Jest, Vitest, Playwright and Cypress let them run.
 *
 * Invariant: a file is refused only by settings that are written out. What is computed leaves it in doubt.
 */
import { posix } from "node:path";
import { RE2JS, RE2JSException } from "re2js";
import { globMatcher } from "../../manifests/globs.ts";
import { listAt, stringAt, valueAt } from "../../manifests/manifest.ts";
import { COMPUTED, Expression, isWhole } from "./config-values.ts";

/** From the best to the worst. `unlikely` fits nothing that is seen, though more may apply than is seen. */
export const VERDICTS = ["yes", "maybe", "unlikely", "no"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The files of one project of a framework. Paths are absolute, with `/` for the repository's root. */
export interface Scope {
  readonly name?: string;
  verdictOn(path: string): Verdict;
}

export interface Folders {
  /** That of the configuration file. */
  readonly config: string;
  /** That of the package, where scripts run. */
  readonly home: string;
}

export type ScopeReader = (settings: unknown, folders: Folders) => Scope[];

/** Gives nothing where it cannot tell. */
type Matcher = (path: string) => boolean | undefined;

const TEST_NAMES = "**/*.{test,spec}.{,c,m}{js,jsx,ts,tsx}";
const JEST_NAMES = [TEST_NAMES, "**/{test,spec}.{,c,m}{js,jsx,ts,tsx}", "**/__tests__/**/*.{,c,m}{js,jsx,ts,tsx}"];
const MAX_PATTERN_LENGTH = 1000;
const IN_DOUBT: Matcher = () => undefined;

export const jestScopes: ScopeReader = (settings, folders) => {
  const root = folderAt(folders.config, valueAt(settings, "rootDir"));
  const projects = listAt(settings, "projects");
  if (root === undefined || valueAt(settings, "projects") === COMPUTED) return [{ verdictOn: () => "maybe" }];
  if (projects.length > 0)
    return projects.flatMap((each) =>
      jestScopes(typeof each === "string" ? COMPUTED : each, { ...folders, config: root }),
    );
  const rooted = (key: string): unknown[] | undefined =>
    listed(settings, key)?.map((item) =>
      typeof item === "string" ? item.replace(/<rootDir>\/?/, posix.join(root, "/")) : item,
    );
  const expressions = (key: string): unknown[] | undefined =>
    rooted(key)?.map((item) => (typeof item === "string" ? new Expression(item) : item));
  const names = expressions("testRegex") ?? rooted("testMatch");
  const roots = (rooted("roots") ?? [root]).map((each) => folderAt(root, each));
  const isSure = (names !== undefined || valueAt(settings, "preset") === undefined) && isWhole(settings);
  return roots.map((folder) =>
    scopeOf(
      folder,
      "/",
      names ?? unlessComputed(JEST_NAMES, [settings]),
      expressions("testPathIgnorePatterns"),
      isSure,
    ),
  );
};

export const vitestScopes: ScopeReader = (settings, { home }) => {
  const top = valueAt(settings, "test");
  const projects = listed(top, "projects") ?? listed(top, "workspace") ?? [settings];
  return projects.map((project) => {
    const own = valueAt(project, "test");
    if (own === undefined && project !== settings) return { verdictOn: () => "maybe" };
    const layers = project !== settings && valueAt(project, "extends") === true ? [top, own] : [own];
    const joined = (key: string): unknown[] => layers.flatMap((layer) => listed(layer, key) ?? []);
    const root = folderAt(home, listed(own, "root")?.[0] ?? valueAt(project, "root"));
    const folder = root && folderAt(root, valueAt(own, "dir"));
    const names = joined("include");
    const hasOthers = joined("includeSource").length > 0 || typeof valueAt(project, "extends") === "string";
    const isSure = [project, ...layers].every(isWhole) && !hasOthers;
    const scope = scopeOf(
      folder,
      folder,
      names.length > 0 ? names : unlessComputed([TEST_NAMES], [project, ...layers]),
      joined("exclude"),
      isSure,
    );
    return { ...scope, name: stringAt(own, "name") };
  });
};

export const playwrightScopes: ScopeReader = (settings, { config }) =>
  (listed(settings, "projects") ?? [{}]).map((project) => {
    const setting = (key: string): unknown[] | undefined => listed(project, key) ?? listed(settings, key);
    // It looks for a glob at any depth, in either case.
    const anywhere = (item: unknown): unknown => (typeof item === "string" ? `**/${item.toLowerCase()}` : item);
    const [names = unlessComputed([TEST_NAMES], [settings, project]), ignored] = [
      setting("testMatch"),
      setting("testIgnore"),
    ].map((each) => each?.map(anywhere));
    const folder = project === COMPUTED ? undefined : folderAt(config, setting("testDir")?.[0]);
    const scope = scopeOf(folder, "/", names, ignored, isWhole(settings) && isWhole(project), true);
    return { ...scope, name: stringAt(project, "name") };
  });

export const cypressScopes: ScopeReader = (settings, { home }) => {
  const scopeFor = (name: string, usual: string, others: readonly unknown[]): Scope => {
    const own = valueAt(settings, name);
    const ignored = [...(listed(own, "excludeSpecPattern") ?? []), ...others];
    return {
      ...scopeOf(
        home,
        home,
        listed(own, "specPattern") ?? unlessComputed([usual], [settings, own]),
        ignored,
        isWhole(settings) && isWhole(own),
      ),
      name,
    };
  };
  const endToEnd = "cypress/e2e/**/*.cy.{js,jsx,ts,tsx}";
  const taken = listed(valueAt(settings, "e2e"), "specPattern") ?? [endToEnd];
  const hasComponents = valueAt(settings, "component") !== undefined;
  return [
    scopeFor("e2e", endToEnd, []),
    ...(hasComponents ? [scopeFor("component", "**/*.cy.{js,jsx,ts,tsx}", taken)] : []),
  ];
};

/** Takes a glob that starts at `base`, or an `Expression`. */
export function matcherOf(base: string, pattern: unknown): Matcher {
  if (pattern instanceof Expression) return expressionMatcher(pattern.source);
  if (typeof pattern !== "string" || pattern.length > MAX_PATTERN_LENGTH) return IN_DOUBT;
  // Extended globs can take exponential time, so the usual ones become braces.
  const glob = pattern.replace(/([?@+])\(([^()]*)\)/g, (_, sign: string, inner: string) => {
    const choices = [...(sign === "?" ? [""] : []), ...inner.split("|")];
    return choices.length > 1 ? `{${choices.join()}}` : inner;
  });
  if (/[!*+?@]\(/.test(glob)) return IN_DOUBT;
  // The folders of `base` are no part of the glob, whatever their names hold.
  const [, steps = "", rest = ""] = /^(\/|(?:\.\.?\/)*)(.*)$/s.exec(glob) ?? [];
  const [start, matches] = [posix.resolve(base, steps), globMatcher([posix.normalize(rest)])];
  return (path) => isBelow(path, start) && matches(posix.relative(start, path));
}

export function isBelow(path: string, folder: string): boolean {
  return path.startsWith(posix.join(folder, "/"));
}

function scopeOf(
  folder: string | undefined,
  base: string | undefined,
  names: readonly unknown[],
  ignored: readonly unknown[] | undefined,
  isSure: boolean,
  isCaseless = false,
): Scope {
  if (folder === undefined || base === undefined) return { verdictOn: () => "maybe" };
  const compile = (pattern: unknown): Matcher => {
    const matches = matcherOf(base, pattern);
    return isCaseless && typeof pattern === "string" ? (path) => matches(path.toLowerCase()) : matches;
  };
  const isNegated = (pattern: unknown): pattern is string => typeof pattern === "string" && pattern.startsWith("!");
  const wanted = names.filter((pattern) => !isNegated(pattern)).map(compile);
  const unwanted = [...(ignored ?? []), ...names.filter(isNegated).map((glob) => glob.slice(1))].map(compile);
  return {
    verdictOn(path) {
      if (unwanted.some((matches) => matches(path))) return "no";
      const answers = isBelow(path, folder) ? wanted.map((matches) => matches(path)) : [];
      if (answers.includes(true)) return "yes";
      if (answers.includes(undefined)) return "maybe";
      return isSure ? "no" : "unlikely";
    },
  };
}

function expressionMatcher(source: string): Matcher {
  try {
    const expression = source.length > MAX_PATTERN_LENGTH ? undefined : RE2JS.compile(source);
    return (path) => expression?.matcher(path).find();
  } catch (error) {
    // Such as for a look-ahead, which cannot be matched in linear time.
    if (error instanceof RE2JSException) return IN_DOUBT;
    throw error;
  }
}

/** Nothing for a setting that is absent or empty. One that is computed is a list of that. */
function listed(settings: unknown, key: string): unknown[] | undefined {
  const value = settings === COMPUTED ? COMPUTED : valueAt(settings, key);
  const items = value === undefined ? [] : [value].flat();
  return items.length > 0 ? items : undefined;
}

/** A framework's default holds only where nothing unseen can replace it. */
function unlessComputed(defaults: readonly string[], settings: readonly unknown[]): readonly unknown[] {
  return settings.every(isWhole) ? defaults : [COMPUTED];
}

/** Nothing when the setting is computed. */
function folderAt(base: string, setting: unknown): string | undefined {
  if (setting === undefined) return base;
  return typeof setting === "string" ? posix.resolve(base, setting) : undefined;
}
