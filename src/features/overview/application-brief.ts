/** An application in a few lines of Markdown, with each of its lists as long as a budget allows. */
import { groupBy, maxOf } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { fullestWithin } from "../../packing/fitting.ts";
import { code } from "../../packing/markdown.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { Application } from "./result.ts";

export interface ApplicationBrief {
  /** Only what `text` names. */
  readonly summary: Application;
  readonly text: string;
  readonly tokens: number;
}

const MAX_FRAMEWORKS = 8;
const LONGEST_COMMAND = 80;

/** Nothing when there is no room for even the first of each list. */
export async function briefApplication(whole: Application, budget: number): Promise<ApplicationBrief | undefined> {
  const longest = maxOf(
    [whole.commands, whole.entryPoints, whole.routeGroups, whole.models, whole.calls],
    ({ length }) => length,
  );
  const brief = await fullestWithin(budget, longest, (most) => {
    const summary = {
      ...whole,
      frameworks: whole.frameworks.slice(0, MAX_FRAMEWORKS),
      commands: whole.commands.slice(0, most),
      entryPoints: whole.entryPoints.slice(0, Math.ceil(most / 2)),
      routeGroups: whole.routeGroups.slice(0, most),
      models: whole.models.slice(0, 2 * most),
      calls: whole.calls.slice(0, 3 * most),
    };
    const text = render(summary, whole);
    return { summary, text, tokens: countTokens(text) };
  });
  return brief.tokens <= budget ? brief : undefined;
}

function render(
  { frameworks, commands, entryPoints, routes, routeGroups, models, calls }: Application,
  whole: Application,
): string {
  const andMore = (shown: readonly unknown[], all: readonly unknown[]): string =>
    all.length > shown.length ? ` and ${all.length - shown.length} more` : "";
  const section = (title: string, lines: readonly string[]): string[] => (lines.length > 0 ? [title, ...lines] : []);
  const folderName = (folder: string): string => code(`${folder || "."}/`);
  const clipped = (text: string): string =>
    text.length > LONGEST_COMMAND ? `${text.slice(0, LONGEST_COMMAND)}…` : text;
  const byFile = [...groupBy(models, ({ path }) => path.replace(/[^/]*$/, ""))].map(
    ([folder, own]) =>
      `${own.map(({ name }) => code(name)).join(", ")} in ${code(own.every(({ path }) => path === own[0]?.path) ? (own[0]?.path ?? "") : folder || "./")}`,
  );
  return [
    "## Application",
    `Built on ${frameworks.join(", ")}.`,
    ...section(
      "Start it with:",
      commands.map(({ command, path, line }) => `- ${code(clipped(command))} (${code(`${path}:${line}`)})`),
    ),
    ...(entryPoints.length > 0
      ? [
          `Entry points: ${entryPoints.map(({ path, line }) => code(`${path}:${line}`)).join(", ")}${andMore(entryPoints, whole.entryPoints)}.`,
        ]
      : []),
    ...section(
      `Who calls whom${calls.length < whole.calls.length ? ", in part" : ""}:`,
      [...groupBy(calls, ({ from }) => from)].map(
        ([from, own]) =>
          `- ${folderName(from)} → ${own.map(({ to, routes: used }) => `${folderName(to)} (${count(used, "route")})`).join(", ")}`,
      ),
    ),
    `${count(routes, "route")}${routeGroups.length < whole.routeGroups.length ? ` in ${whole.routeGroups.length} groups` : ""}; see \`portolan routes\`.`,
    ...routeGroups.map(({ prefix, routes: own, path }) => `- ${code(prefix)}: ${own}, ${code(path)}`),
    ...(models.length > 0 ? [`Data models: ${byFile.join("; ")}${andMore(models, whole.models)}.`] : []),
  ].join("\n");
}
