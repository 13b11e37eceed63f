/** The ratios that Portolan's speed is judged by. A peer's two commands count as the sum of their medians. */
import { median } from "../figures.js";

const RATIOS = {
  "First `context`, to codegraph's `init` and `explore`": ({ own, codegraph }) =>
    own("firstQuestion") / (codegraph("cold") + codegraph("question")),
  "First `context`, to optave's `build`": ({ own, optave }) => own("firstQuestion") / optave("cold"),
  "First `callers`, to optave's `build` and `query`": ({ own, optave }) =>
    own("firstCallers") / (optave("cold") + optave("unchanged")),
  "`index` in a second work tree, to a cold one": ({ own }) => own("secondTree") / own("cold"),
  "Cold `index`, to codegraph's": ({ own, codegraph }) => own("cold") / codegraph("cold"),
  "Edit, then `callers`, to the faster peer's": ({ own, codegraph, optave }) =>
    own("edited") / Math.min(codegraph("edited") || Infinity, optave("edited") || Infinity),
  "Cold `index` per MB, to that of the folder before": ({ perMegabyte, perMegabyteBefore }) =>
    perMegabyte / perMegabyteBefore,
};

/** By label, and then by the name of each Portolan. A ratio for which there are no samples is left out. */
export function ratiosOf(result, resultBefore) {
  const names = result.tools.filter(({ role }) => role === "own").map(({ name }) => name);
  const figuresOf = (name) => ({
    own: secondsOf(result, name),
    codegraph: secondsOf(result, "codegraph"),
    optave: secondsOf(result, "optave"),
    perMegabyte: secondsPerMegabyte(result, name),
    perMegabyteBefore: resultBefore && secondsPerMegabyte(resultBefore, name),
  });
  const rows = Object.entries(RATIOS).map(([label, ratioOf]) => [
    label,
    Object.fromEntries(names.map((name) => [name, ratioOf(figuresOf(name))])),
  ]);
  return Object.fromEntries(rows.filter(([, byName]) => Object.values(byName).every((ratio) => ratio > 0)));
}

function secondsPerMegabyte(result, name) {
  return secondsOf(result, name)("cold") / result.sourceMegabytes;
}

/** Gives the median of a kind of work, which is NaN if it was not measured. */
function secondsOf({ tools }, name) {
  const samples = tools.find((tool) => tool.name === name)?.samples ?? {};
  return (work) => median((samples[work] ?? []).map(({ seconds }) => seconds));
}
