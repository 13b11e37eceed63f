/** What the prompt and the report both say of a selection. The explorer's page loads it too. */
import { groupBy } from "../../base/collections.ts";
import { onOneLine } from "../../base/controls.ts";
import { count, someOf } from "../../base/plural.ts";
import type { RouteSummary } from "../../query/routes.ts";
import type { Outline } from "./result.ts";

const MOST_ROUTES = 6;

/** One line for the routes that have the same guards. */
export function describeRoutes(routes: readonly RouteSummary[]): string[] {
  const byGuards = [...groupBy(routes, ({ guards }) => guards.map(({ name }) => name).join(", "))];
  const lines = byGuards.slice(0, MOST_ROUTES).map(([guards, own]) => {
    const names = own.map(({ method, path, evidence: [site] }) => `${method} ${path} (${site?.path}:${site?.line})`);
    return onOneLine(`It handles ${someOf(names, MOST_ROUTES)}${guards && `, after ${guards}`}.`);
  });
  const rest = byGuards.slice(MOST_ROUTES).flatMap(([, own]) => own);
  return rest.length > 0 ? [...lines, `It handles ${count(rest.length, "more route")}.`] : lines;
}

export function describeOutline({ shown, total }: Outline): string {
  const extent = shown < total ? `, with ${shown} of its ${total} entries` : "";
  return `The selection is too long to show whole, so this is its outline${extent}`;
}
