/** The programs that a project's `Exec` tasks start, which may be the builds of other systems. */

import { groupBy } from "../../../base/collections.ts";
import type { Invocation } from "../../../graph/build-map.ts";
import { pathArgument } from "../jvm/files.ts";
import type { GradleProject } from "./project.ts";
import { flatten, isFile, textOf } from "./values.ts";

export function invocationsOf(project: GradleProject): Invocation[] {
  // The statements of one block share the step that opened it.
  const tasks = groupBy(project.settings, ({ steps }) => steps.at(-2));
  return [...tasks.values()].flatMap((settings) => {
    const given = (name: string) =>
      settings.flatMap(({ steps }) => steps.slice(-1)).findLast((step) => step.name === name)?.args ?? [];
    const line = given("commandLine").length > 0 ? given("commandLine") : [...given("executable"), ...given("args")];
    const evidence = (given("commandLine")[0] ?? given("executable")[0])?.evidence;
    const [place] = given("workingDir");
    const folder = project.fileAt(place ? place.value : ".");
    if (!evidence || folder === undefined) return [];
    const words = flatten(line.map(({ value }) => value)).map((word) => {
      const file = isFile(word) ? project.fileAt(word) : undefined;
      return file === undefined ? textOf(word) : pathArgument(folder, file);
    });
    return words.every((word) => word !== undefined) ? { folder, words, evidence } : [];
  });
}
