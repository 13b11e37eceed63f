/** What each mode costs for one selection, and how many of its callees it keeps. */
import { explain } from "./explanation.ts";
import type { Materials } from "./pruning.ts";
import { MODES, type Policy } from "./request.ts";
import type { Explanation, ModeCost } from "./result.ts";
import { holdsLine, isSelected, spanOfCode } from "./selection.ts";
import type { Survey } from "./survey.ts";

export async function compareModes(materials: Materials, surveyed: Survey, policy: Policy): Promise<ModeCost[]> {
  const costs: ModeCost[] = [];
  for (const mode of MODES) costs.push(costOf(surveyed, await explain(materials, surveyed, { ...policy, mode })));
  return costs;
}

function costOf({ selection, candidates }: Survey, { mode, tokens, callees, dropped }: Explanation): ModeCost {
  const shown = new Set(callees.flatMap(({ node, excerpts }) => [node, ...excerpts.map((excerpt) => excerpt.node)]));
  const collapsed = dropped.filter(({ why, inFavourOf }) => why === "collapsed" && inFavourOf && shown.has(inFavourOf));
  for (const { node } of collapsed) shown.add(node);
  // A whole class has one excerpt for all its methods.
  const quoted = callees.filter(({ mode }) => mode === "FULL_BODY").flatMap(({ excerpts }) => excerpts.map(spanOfCode));
  const outside = candidates.map(({ node }) => node).filter((node) => !isSelected(selection, node));
  return {
    mode,
    tokens,
    fragmentTokens: callees.reduce((sum, record) => sum + record.tokens, 0),
    kept: outside.filter((node) => shown.has(node.id) || holdsLine(quoted, node)).length,
    callees: outside.length,
    records: callees.length,
    bodies: callees.filter(({ mode }) => mode === "FULL_BODY").length,
  };
}
