/** Takes a package's scripts apart into the commands that they run. */
import { baseName } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import { tokensOf } from "../../manifests/shell-words.ts";
import type { Framework } from "./frameworks.ts";

export type Words = readonly string[];

/** Each starts a server, runs its last argument, which is a command or the name of a script, and stops the server. */
const WRAPPER = /^(start-server-and-test|start-test|server-test|emulators:exec)$/;
/** The next word is their value, though it may look like a test's path. */
export const TAKES_VALUE =
  /^-[rC]$|^--[^=]*(include|exclude|ignore|spec|files?|match|patterns?|from|require|import|loader|conditions|reporter|destination|concurrency|timeout|size)$/i;
const MANAGER = /^(npm|pnpm|yarn|bun)$/;

/** None for a script that is more than plain commands joined by `&&`: a pipe or a `||` can hide a failure. */
export function stepsOf(scripts: Field, name: string): Words[] {
  const plain = (script: string): Words[] => plainSteps(scripts.at(script).text ?? "");
  return plain(name).flatMap((step) => {
    const last = step.at(-1) ?? "";
    if (step.some((word) => WRAPPER.test(word))) {
      const inner = scripts.at(last).exists ? plain(last) : plainSteps(last);
      return [step.slice(0, -1), ...inner.flatMap((each) => inlined(each, plain)), ["stop"]];
    }
    return step.some((word) => /^-./.test(word)) ? inlined(step, plain) : [step];
  });
}

export function starts({ program }: Framework, words: Words): boolean {
  // `bun run test` starts a script, and `bun test` Bun's own runner.
  const names = words.filter((word, index) => word !== "test" || words[index - 1] !== "run").map(programNamedBy);
  return program.every((word) => names.includes(word));
}

/** What follows the framework's own name. */
export function argumentsOf({ program }: Framework, words: Words): Words {
  return words.slice(words.map(programNamedBy).indexOf(program.at(-1) ?? "") + 1);
}

/** Each value of an option, given as `--name value` or `--name=value`. */
export function valuesOf(words: Words, ...names: readonly string[]): string[] {
  return words.flatMap((word, index) => {
    const [name = "", ...value] = word.split("=");
    return names.includes(name) ? (value.length > 0 ? value.join("=") : (words[index + 1] ?? [])) : [];
  });
}

/** `npm run test -- --config e2e.json` is the steps of `test`, with the options after the last. */
function inlined(step: Words, stepsIn: (script: string) => Words[]): Words[] {
  const start = step.findIndex((word) => MANAGER.test(word));
  const [name = "", ...args] = step.slice(start + (step[start + 1] === "run" ? 2 : 1));
  const called = start < 0 || (step[start] === "bun" && step[start + 1] !== "run") ? [] : stepsIn(name);
  const last = called.at(-1);
  // npm keeps for itself the options before `--`, such as `--workspace`.
  if (!last || (step[start] === "npm" && args.length > 0 && args[0] !== "--")) return [step];
  return [...called.slice(0, -1), [...step.slice(0, start), ...last, ...args.filter((word) => word !== "--")]];
}

function plainSteps(script: string): Words[] {
  const steps: string[][] = [];
  for (const token of /[$`]|(^|&&)\s*cd\s/.test(script) ? [] : tokensOf(script)) {
    if (steps.length === 0) steps.push([]);
    if (typeof token === "string" || "pattern" in token)
      steps.at(-1)?.push(typeof token === "string" ? token : token.pattern);
    else if ("op" in token && token.op === "&&") steps.push([]);
    else return [];
  }
  return steps;
}

function programNamedBy(word: string): string {
  return baseName(word).replace(/^_|\.[cm]?js$/g, "");
}
