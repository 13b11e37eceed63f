/** The ways in which a script applies plugins and other scripts. */

import type { RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { GradleProject, Setting } from "./project.ts";
import { type Given, is, textOf, type Value } from "./values.ts";

/** With neither a plugin nor a script, something unknown is applied. */
export interface Applied {
  readonly plugin?: string;
  readonly script?: RepoPath;
  readonly evidence: Evidence;
}

/** Those that apply `java` in their turn. */
const JAVA = /^(java(-library|-gradle-plugin)?|application|groovy|scala|war|kotlin|org\.jetbrains\.kotlin\.jvm)$/;

export function hasPlugin({ plugins }: GradleProject, id: string): boolean {
  const isJava = id === "java" || id === "java-base";
  return plugins.has(id) || (isJava && [...plugins].some((plugin) => JAVA.test(plugin)));
}

export function appliedBy(project: GradleProject, { steps, script }: Setting): Applied[] {
  const [first, second] = steps;
  const last = steps.at(-1);
  const plugin = ({ value, evidence }: Given): Applied => ({ plugin: pluginNamed(value), evidence });
  const from = ({ value, evidence }: Given): Applied => ({ script: project.fileAt(value), evidence });
  if (first?.name === "plugins" && second && second.name !== "apply") {
    if (last?.name === "apply" && last.args[0]?.value === false) return [];
    const [given] = second.args;
    if (!given) return [{ plugin: second.name, evidence: { path: script, line: 1 } }];
    if (second.name === "kotlin") return [{ ...given, plugin: `org.jetbrains.kotlin.${textOf(given.value)}` }];
    return second.name === "id" || second.name === "alias" ? [plugin(given)] : [];
  }
  if (last?.name === "apply") return last.args.map((arg) => (arg.label === "from" ? from(arg) : plugin(arg)));
  if (steps.at(-2)?.name !== "apply" || !last) return [];
  return last.name === "from" ? last.args.map(from) : last.args.map(plugin);
}

/** The id of a plugin that is named by id or by class: `JavaLibraryPlugin::class` is `java-library`. */
export function pluginNamed(value: Value): string {
  const className = is(value, "handle") ? value.steps.findLast(({ name }) => /^[A-Z]/.test(name))?.name : undefined;
  const name = className ?? textOf(value) ?? "";
  const words = /^([A-Z]\w*)Plugin$/.exec(name)?.[1];
  return words ? words.replace(/\B[A-Z]/g, "-$&").toLowerCase() : name.replace(/^org\.gradle\./, "");
}
