/** The build map in a few lines of Markdown, for `overview` and `context`. */

import { count, someOf } from "../../base/plural.ts";
import { STEPS } from "../../graph/build-map.ts";
import { fullestWithin } from "../../packing/fitting.ts";
import { code } from "../../packing/markdown.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { BuildGraph } from "./graph.ts";
import type { ListedNode } from "./list.ts";
import { type BuildSummary, describeContents, natureOf, type RootSummary, summariseBuild } from "./summary.ts";

export interface BuildBrief {
  /** Only the roots and components that `text` names. */
  readonly summary: BuildSummary;
  readonly text: string;
  readonly tokens: number;
}

const LEADING_ROOTS = 3;
const MAX_NEEDS = 4;

/** Nothing when there is no build, or no room for even its first commands. */
export async function briefBuild(graph: BuildGraph, budget: number): Promise<BuildBrief | undefined> {
  const whole = summariseBuild(graph);
  const { roots, components } = whole;
  const leading = Math.min(roots.length, LEADING_ROOTS);
  const brief = await fullestWithin(budget, roots.length + components.length, (pieces) => {
    const summary = {
      ...whole,
      roots: roots.slice(0, Math.max(Math.min(pieces, leading), pieces - components.length)),
      components: components.slice(0, Math.max(0, pieces - leading)),
    };
    const more = [
      roots.length > summary.roots.length && count(roots.length - summary.roots.length, "more build"),
      components.length > summary.components.length &&
        count(components.length - summary.components.length, "more component"),
    ].filter(Boolean);
    const text = [
      "## Build",
      `${describeContents(whole)}.`,
      ...summary.roots.map(rootLine),
      ...summary.components.map((component) => componentLine(graph, component)),
      ...(more.length > 0 ? [`And ${more.join(" and ")}; see \`portolan build\`.`] : []),
    ].join("\n");
    return { summary, text, tokens: countTokens(text) };
  });
  return brief.summary.roots.length + brief.summary.components.length > 0 ? brief : undefined;
}

function rootLine({ system, folder, commands, partial }: RootSummary): string {
  const steps = STEPS.flatMap((step) => (commands[step] ? `${step} ${code(commands[step])}` : []));
  const name = `${system}${folder && ` in ${code(folder)}`}${partial ? " (partial; `portolan build` says why)" : ""}`;
  return `- ${name}${steps.length > 0 ? `: ${steps.join(", ")}` : ""}`;
}

function componentLine(graph: BuildGraph, component: ListedNode): string {
  const { id, name, path, line, tests } = component;
  const needs = graph.dependencies(id).map(({ to }) => code(to.name));
  const facts = [
    `${natureOf(component)}, ${code(`${path}:${line}`)}`,
    needs.length > 0 && `needs ${someOf(needs, MAX_NEEDS)}`,
    tests > 0 && count(tests, "test"),
  ];
  return `- ${code(name)}: ${facts.filter(Boolean).join("; ")}`;
}
