/**
 * Starts a test framework as a package's script does, with its options, variables and earlier steps.
 *
 * Invariant: nothing is kept that could pass over a given file, or hide its failure.
 */

import type { RepoPath } from "../../../base/paths.ts";
import type { Command, TestSelector } from "../../../graph/build-map.ts";
import type { Field } from "../../manifests/field.ts";
import { asArgument } from "../../map/file-tests.ts";
import { programWords, scriptCommand } from "./commands.ts";
import type { Framework } from "./frameworks.ts";
import type { Manager } from "./installs.ts";
import type { Launch } from "./launches.ts";
import { argumentsOf, starts, TAKES_VALUE, type Words } from "./script-steps.ts";

/** They never end, leave tests out, or pass when no test is found. */
const UNFIT_OPTION =
  /^--(watch(All)?(=true)?$|(pass-?with-?no-?tests|(only-?)?changed(Since)?|(select|ignore)?projects?|dir|exclude|ignore|testPathIgnorePatterns|(test-)?shard|f?grep|(grep-)?invert|test-?(name|skip)-?pattern|test-only)(=|$))/i;

export function selectorOf(launch: Launch, manager: Manager, home: Field, file: RepoPath): TestSelector | undefined {
  const { framework, steps, own, isPrepared, listed } = launch;
  const { once = [], flag } = framework;
  const path = asArgument(home.folder, file);
  const item = framework.argumentFor ? framework.argumentFor(path) : path;
  const command = (...parts: Words[]): Command => ({ folder: home.folder, words: parts.flat() });
  const withFile = (start: Words, divider: Words = []): TestSelector => ({
    command: command(start, divider, once, framework.optionsFor?.(path) ?? [], flag ? [flag] : []),
    item,
    ...(flag && { separator: "," }),
    whole: framework.findsAllFiles ? command(start, once.length > 0 ? [...divider, ...once] : []) : undefined,
  });
  const script = launch.script === undefined ? undefined : scriptCommand(manager, home, launch.script);
  const isRepeated = steps.filter((step) => starts(framework, step)).length > 1;
  // A choice of projects passes over no file that the settings put in one of them.
  const isInProject = launch.verdictOn(file) === "yes";
  const isUnfit = (word: string): boolean =>
    (UNFIT_OPTION.test(word) && !(isInProject && /^--project(=|$)/.test(word))) ||
    (!!flag && /^(-s|--spec)(=|$)/.test(word));
  const args = argumentsOf(framework, own);
  const start = own.length - args.length;
  const fitArgs = withoutOptions(args, (word) => framework.unfitOptions?.includes(word.replace(/=.*/s, "")) ?? false);
  const fit = withoutOptions([...own.slice(0, start), ...fitArgs], isUnfit);

  // A program such as `node wrap.js mocha` finds the framework only on a script's path.
  const [program = ""] = framework.program;
  const needsScript = isPrepared || (program !== "node" && own.includes("node") && own.includes(program));

  if (
    script &&
    item !== undefined &&
    fit.length === own.length &&
    own === steps.at(-1) &&
    (needsScript || listed.length === 0)
  )
    return withFile(script.words, manager === "npm" ? ["--"] : []);
  // Only the script can run its other steps.
  if (script && (isPrepared || isRepeated) && !own.includes("--watch")) return { command: script };
  if (item !== undefined)
    return withFile(
      executed(
        framework,
        manager,
        fit.filter((word, index) => index < start || !listed.includes(word)),
      ),
    );
  if (framework.name === "node:test")
    return { command: command(executed(framework, manager, alone(framework, fit)), [path]) };
  const whole = script ?? scriptCommand(manager, home, "test");
  return whole && { command: whole };
}

/** Run as a program, a test file fails as it would under Node's runner. No `npx` comes between, to expand its path. */
function alone({ program: [program = ""] }: Framework, words: Words): Words {
  const start = words.indexOf(program);
  const variables = words.slice(0, Math.max(0, start)).filter((word) => /^\w+=/.test(word));
  const options = optionsIn(words.slice(start + 1));
  const loader = program === "node" ? [] : ["--import", program];
  return [...variables, "node", ...loader, ...options.filter((word) => word !== "--test")];
}

/** Each goes with the words up to the next option, which are its values or other tests. */
function withoutOptions(words: Words, isUnwanted: (option: string) => boolean): Words {
  let isLeftOut = false;
  return words.filter((word) => {
    if (word.startsWith("-")) isLeftOut = isUnwanted(word);
    return !isLeftOut;
  });
}

function optionsIn(words: Words): Words {
  return words.filter((word, index) => word.startsWith("-") || TAKES_VALUE.test(words[index - 1] ?? ""));
}

/** Outside a script, the programs of packages are not on the path. */
function executed({ isBuiltIn, program }: Framework, manager: Manager, words: Words): Words {
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  const [variables, rest] = [words.slice(0, start), words.slice(start)];
  const isOnPath = ["node", "env", "npx", manager, ...(isBuiltIn ? program : [])].includes(rest[0] ?? "");
  return [...(start > 0 ? ["env", ...variables] : []), ...(isOnPath ? rest : programWords(manager, rest))];
}
