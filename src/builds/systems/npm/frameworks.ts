/** The test frameworks of JavaScript, and how each is told which files to run. */
import { cypressScopes, jestScopes, playwrightScopes, type ScopeReader, vitestScopes } from "./test-scopes.ts";

export interface Framework {
  readonly name: string;
  /** The package that provides it, then any other module that its tests import. */
  readonly modules: readonly string[];
  /** How a script starts it. */
  readonly program: readonly string[];
  /** Make it run once, without watching. */
  readonly once?: readonly string[];
  /** Those of its own options that leave tests out or never end, and that mean something else to other programs. */
  readonly unfitOptions?: readonly string[];
  /** The options that say how to read the argument for a path. */
  readonly optionsFor?: (path: string) => readonly string[];
  /** What it takes for a relative path, where that is not the path itself. Nothing when no argument will do. */
  readonly argumentFor?: (path: string) => string | undefined;
  /** The option that takes the files, with commas between them, where they are not arguments. */
  readonly flag?: string;
  /** Where its settings say which files it runs: the usual `*.config.*` files in order, and the options that name another. */
  readonly settings?: {
    readonly files: readonly string[];
    readonly options: readonly string[];
    readonly scopes: ScopeReader;
  };
  /** The paths that are its own by convention. It takes no others unless its settings say so. */
  readonly ownPaths?: RegExp;
  /** It comes with the runtime. */
  readonly isBuiltIn?: boolean;
  /** Its tests can do without importing it. */
  readonly hasGlobals?: boolean;
  /** With no arguments it runs every file that it would run by name. */
  readonly findsAllFiles?: boolean;
}

/** npm and Yarn hand these to a shell unquoted, even for `npx`, so that `[id]` can turn into `i`. */
const EXPANDED = /[[\]{}]/;

const CONFIG = ["--config", "-c"];

const JEST = {
  name: "jest",
  unfitOptions: ["-t", "-o", "-f", "--onlyFailures", "--lastCommit"],
  settings: { files: ["jest"], options: CONFIG, scopes: jestScopes },
  optionsFor: (path: string) => (EXPANDED.test(path) ? [] : ["--runTestsByPath"]),
  argumentFor: (path: string) => (EXPANDED.test(path) ? asPattern(path) : path),
  hasGlobals: true,
  findsAllFiles: true,
};
/** Node 20 takes a path and later ones a glob. They also hand a leading dash on as an option, even after `./`. */
const NODE = {
  name: "node:test",
  modules: ["node:test"],
  argumentFor: (path: string) => (/[[\]{}*?\\]|[@!+]\(|^\.\/-/.test(path) ? undefined : path),
};

export const FRAMEWORKS: readonly Framework[] = [
  {
    name: "vitest",
    modules: ["vitest"],
    program: ["vitest"],
    once: ["--run"],
    unfitOptions: ["-t", "-w"],
    settings: { files: ["vitest", "vite"], options: CONFIG, scopes: vitestScopes },
    argumentFor: asFragment,
    hasGlobals: true,
    findsAllFiles: true,
  },
  { ...JEST, modules: ["react-scripts"], program: ["react-scripts", "test"], once: ["--watchAll=false"] },
  { ...JEST, modules: ["jest", "@jest/globals"], program: ["jest"] },
  {
    name: "mocha",
    modules: ["mocha"],
    program: ["mocha"],
    unfitOptions: ["-g", "-f", "-i", "-w"],
    hasGlobals: true,
    argumentFor: asPathOrGlob,
  },
  {
    name: "jasmine",
    modules: ["jasmine"],
    program: ["jasmine"],
    unfitOptions: ["--filter"],
    hasGlobals: true,
    argumentFor: asGlob,
  },
  { name: "karma", modules: ["karma"], program: ["karma"], hasGlobals: true, argumentFor: () => undefined },
  { name: "ava", modules: ["ava"], program: ["ava"], unfitOptions: ["-m", "--match", "-w"], argumentFor: asGlob },
  {
    name: "tap",
    modules: ["tap"],
    program: ["tap"],
    unfitOptions: ["-g", "-i", "-O", "--only"],
    argumentFor: asPathOrGlob,
  },
  { name: "tape", modules: ["tape"], program: ["tape"], argumentFor: asGlob },
  {
    name: "playwright",
    modules: ["@playwright/test"],
    program: ["playwright", "test"],
    unfitOptions: ["-g", "--last-failed"],
    settings: { files: ["playwright"], options: CONFIG, scopes: playwrightScopes },
    argumentFor: asPattern,
    findsAllFiles: true,
  },
  {
    name: "cypress",
    modules: ["cypress"],
    program: ["cypress", "run"],
    settings: { files: ["cypress"], options: ["--config-file", "-C"], scopes: cypressScopes },
    ownPaths: /\.cy\.\w+$|(^|\/)cypress\/(e2e|integration)\//,
    // Given as `--spec=…`, it takes the words before the option for files too.
    flag: "--spec",
    argumentFor: (path) => asGlob(path).replaceAll(",", "?"),
    hasGlobals: true,
    findsAllFiles: true,
  },
  { ...NODE, program: ["node", "--test"], isBuiltIn: true },
  { ...NODE, program: ["tsx", "--test"] },
  {
    name: "bun:test",
    modules: ["bun:test"],
    program: ["bun", "test"],
    unfitOptions: ["-t", "--only"],
    argumentFor: (path) => (path.startsWith("./") ? path : `./${path}`),
    isBuiltIn: true,
  },
];

/** Libraries differ on how a glob's special characters are escaped, but `?` matches them in all. */
function asGlob(path: string): string {
  return path.replace(/[[\]{}()!#*\\]/g, "?");
}

function asPathOrGlob(path: string): string {
  return EXPANDED.test(path) ? asGlob(path) : path;
}

/** A regular expression that is searched for in absolute paths. */
function asPattern(path: string): string {
  return path.replace(/^\.\/.|[\\^$*+?()[\]{}|:]/g, ".");
}

/** For a runner that takes every path with this text in it. */
function asFragment(path: string): string | undefined {
  const fragments = path.split(EXPANDED).map((fragment) => fragment.replace(/^[-/]+/, ""));
  return fragments.sort((left, right) => right.length - left.length)[0];
}
