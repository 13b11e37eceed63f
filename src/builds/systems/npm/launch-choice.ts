/** Decides which of a package's ways to start a framework is the one for a file. */
import { type RepoPath, relativePath } from "../../../base/paths.ts";
import type { Launch } from "./launches.ts";

const SUITE = /^(unit|int|integration|e2e|functional|acceptance|smoke|system|contract)$/;

/** Why a script may be the one for a file, from the best reason to the worst. */
const REASONS = [
  "named after the file, and takes it",
  "named after the file",
  "is test, and takes it",
  "has a configuration of its own that takes it",
  "is test",
  "lists it",
  "may take it",
  "is for another suite",
] as const;

/** The script that is meant for a file, where its name, its list or its settings show that there is one. */
export function scriptFor(launches: readonly Launch[], home: RepoPath, path: RepoPath): Launch | undefined {
  const options = launches.flatMap((launch) => {
    const reason = reasonFor(launch, home, path);
    return reason ? { launch, rank: REASONS.indexOf(reason) } : [];
  });
  // Without the steps that `test` takes first, a test might pass on an old build.
  const usual = options.find(({ launch }) => launch.script === "test" && launch.isPrepared)?.launch;
  const [best] = options
    .filter(({ launch }) => launch.isPrepared || launch.hasOwnConfig || launch.framework !== usual?.framework)
    .sort((left, right) => left.rank - right.rank || Number(right.launch.isPrepared) - Number(left.launch.isPrepared));
  return best?.launch;
}

/** For a file that no script is meant for. Nothing where the framework's settings refuse it. */
export function fallbackFor(launches: readonly Launch[], path: RepoPath): Launch | undefined {
  const able = launches.filter((launch) => launch.verdictOn(path) !== "no");
  const usual =
    able.find(({ script }) => script === "test") ?? able.find(({ script, hasOwnConfig }) => !script && !hasOwnConfig);
  if (usual?.verdictOn(path) === "yes") return usual;
  return (
    able.find((launch) => launch.verdictOn(path) === "yes") ??
    usual ??
    able.find((launch) => launch.verdictOn(path) === "maybe")
  );
}

function reasonFor(launch: Launch, home: RepoPath, path: RepoPath): (typeof REASONS)[number] | undefined {
  const { script, hasOwnConfig, listed } = launch;
  const verdict = script && launch.verdictOn(path);
  if (!script || (verdict !== "yes" && verdict !== "maybe")) return undefined;
  const isSure = verdict === "yes";
  if (script === "test") return isSure ? "is test, and takes it" : "is test";
  const words = wordsOf(script).filter((word) => !/^(tests?|specs?)$/.test(word));
  const inPath = wordsOf(relativePath(home, path));
  const isNarrow = isSure && (hasOwnConfig || listed.length > 0);
  if (words.some((word) => inPath.includes(word) && (isNarrow || SUITE.test(word))))
    return isSure ? "named after the file, and takes it" : "named after the file";
  if (hasOwnConfig) return isSure ? "has a configuration of its own that takes it" : undefined;
  if (isNarrow) return "lists it";
  return words.some((word) => SUITE.test(word) && word !== "unit") ? "is for another suite" : "may take it";
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
}
