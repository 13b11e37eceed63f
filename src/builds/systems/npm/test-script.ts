/**
 * Starts a test framework as a package's `test` script does, with its options, variables and earlier steps.
 *
 * Invariant: nothing is kept that could pass over a given file, or hide its failure.
 */

import { baseName } from "../../../base/paths.ts";
import type { Command, TestSelector } from "../../../graph/build-map.ts";
import type { Field } from "../../manifests/field.ts";
import { tokensOf } from "../../manifests/shell-words.ts";
import { programWords, scriptCommand } from "./commands.ts";
import type { Framework } from "./frameworks.ts";
import type { Manager } from "./installs.ts";

type Words = readonly string[];

/** They never end, leave tests out, or pass when no test is found. */
const UNFIT_OPTION =
  /^--(watch(All)?(=true)?$|(pass-?with-?no-?tests|(only-?)?changed(Since)?|(select|ignore)?projects?|dir|exclude|ignore|testPathIgnorePatterns|(test-)?shard|f?grep|test-?name-?pattern)(=|$))/i;
/** The next word is their value, though it may look like a test's path. */
const TAKES_VALUE =
  /^-[rC]$|^--[^=]*(include|exclude|ignore|spec|files?|match|patterns?|from|require|import|loader|conditions|reporter|destination|concurrency|timeout|size)$/i;

export function isStartedBy(framework: Framework, manifest: Field): boolean {
  return starts(framework, scriptOf(manifest).split(/\s+/));
}

/** `path` is relative to the folder of `home`. */
export function selectorOf(
  framework: Framework,
  manager: Manager,
  home: Field,
  path: string,
): TestSelector | undefined {
  const { once = [] } = framework;
  const item = framework.argumentFor ? framework.argumentFor(path) : path;
  const command = (...parts: Words[]): Command => ({ folder: home.folder, words: parts.flat() });
  const withFile = (start: Words): TestSelector => ({
    command: command(start, once, framework.optionsFor?.(path) ?? []),
    item,
    whole: framework.findsAllFiles ? command(start, once) : undefined,
  });
  const script = scriptCommand(manager, home, "test");
  const steps = stepsOf(scriptOf(home));
  const [own = framework.program, ...again] = steps.filter((step) => starts(framework, step));
  const isFit = !own.some((word) => UNFIT_OPTION.test(word));
  const isPrepared = steps.indexOf(own) > 0 || (steps.includes(own) && home.at("scripts", "pretest").exists);

  if (script && item !== undefined && isFit && own === steps.at(-1) && (isPrepared || !own.some(isGlob)))
    return withFile([...script.words, ...(manager === "npm" ? ["--"] : [])]);
  // Only the script can run its other steps.
  if (script && (isPrepared || again.length > 0) && !own.includes("--watch")) return { command: script };
  const fit = withoutUnfitOptions(own);
  if (item !== undefined) return withFile(executed(framework, manager, withoutFiles(fit, isGlob)));
  if (framework.name !== "node:test") return script && { command: script };
  return { command: command(executed(framework, manager, alone(framework, fit)), [path]) };
}

/** Run as a program, a test file fails as it would under Node's runner. No `npx` comes between, to expand its path. */
function alone({ program: [program = ""] }: Framework, words: Words): Words {
  const start = words.indexOf(program);
  const variables = words.slice(0, Math.max(0, start)).filter((word) => /^\w+=/.test(word));
  const options = withoutFiles(words.slice(start + 1), (word) => !word.startsWith("-"));
  const loader = program === "node" ? [] : ["--import", program];
  return [...variables, "node", ...loader, ...options.filter((word) => word !== "--test")];
}

function starts({ program }: Framework, words: Words): boolean {
  const names = words.map((word) => baseName(word).replace(/^_|\.[cm]?js$/g, ""));
  return program.every((word) => names.includes(word));
}

/** None for a script that is more than plain commands joined by `&&`: a pipe or a `||` can hide a failure. */
function stepsOf(script: string): Words[] {
  const steps: string[][] = [[]];
  for (const token of /[$`]|(^|&&)\s*cd\s/.test(script) ? [] : tokensOf(script)) {
    if (typeof token === "string" || "pattern" in token)
      steps.at(-1)?.push(typeof token === "string" ? token : token.pattern);
    else if ("op" in token && token.op === "&&") steps.push([]);
    else return [];
  }
  return steps;
}

/** Each goes with the words up to the next option, which are its values or other tests. */
function withoutUnfitOptions(words: Words): Words {
  let isUnfit = false;
  return words.filter((word) => {
    if (word.startsWith("-")) isUnfit = UNFIT_OPTION.test(word);
    return !isUnfit;
  });
}

function withoutFiles(words: Words, isFile: (word: string) => boolean): Words {
  return words.filter((word, index) => !isFile(word) || TAKES_VALUE.test(words[index - 1] ?? ""));
}

function isGlob(word: string): boolean {
  return word.includes("*") && !/^(-|\w+=)/.test(word);
}

/** Outside a script, the programs of packages are not on the path. */
function executed({ isBuiltIn, program }: Framework, manager: Manager, words: Words): Words {
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  const [variables, rest] = [words.slice(0, start), words.slice(start)];
  const isOnPath = ["node", "env", "npx", manager, ...(isBuiltIn ? program : [])].includes(rest[0] ?? "");
  return [...(start > 0 ? ["env", ...variables] : []), ...(isOnPath ? rest : programWords(manager, rest))];
}

function scriptOf(manifest: Field): string {
  return manifest.at("scripts", "test").text ?? "";
}
