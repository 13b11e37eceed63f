import { explainFlow, explanationIn } from "../../../src/features/explain/operation.ts";
import { Quoter } from "../../../src/packing/quote.ts";
import { chart } from "../../support/chart.ts";

/** Indexes a fixture, and returns a function that explains a target in it. The function has the `graph`. */
export async function explainer(fixture) {
  const { graph, store, snapshot } = await chart(fixture, { hasFingerprints: true });
  const session = {
    root: "shop",
    workingFolder: "",
    store,
    snapshot,
    graph,
    quoter: new Quoter(snapshot, graph),
    settings: { budget: 4000 },
    memory: new Map(),
  };
  const explain = (target, options) => explanationIn(session, explainFlow.input.parse({ target, ...options }));
  return Object.assign(explain, { graph });
}

export async function explain(fixture, target, options) {
  return (await explainer(fixture))(target, options);
}

export const PAPER = { profile: "paper" };

/** Each record as `fqn kind distance`, with `body` after those that show theirs. */
export const recordsOf = ({ callees }) =>
  callees.map(
    ({ fqn, reason, distance, mode }) => `${fqn} ${reason.kind} ${distance}${mode === "FULL_BODY" ? " body" : ""}`,
  );
export const dropsOf = ({ dropped }) => dropped.map(({ fqn, why }) => `${fqn} ${why}`);
export const namesOf = ({ callees }) => callees.map(({ fqn }) => fqn);
