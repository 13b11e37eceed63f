/** Runs the clone operations on a small project in memory. */

import { cloneComparisonOperation, clonesOperation } from "../../../src/features/clones/operations.ts";
import { Quoter } from "../../../src/packing/quote.ts";
import { chart } from "../../support/chart.ts";

export async function cloneProject(fixture) {
  const { graph, store, snapshot } = await chart(fixture, { hasFingerprints: true });
  const quoter = new Quoter(snapshot, graph);
  const session = { graph, store, snapshot, quoter, memory: new Map(), root: "/project", workingFolder: "" };
  return {
    clones: (input = {}) => clonesOperation.run(input, session),
    show: (input) => cloneComparisonOperation.run(input, session),
  };
}

export async function groupsIn(fixture, input) {
  return (await (await cloneProject(fixture)).clones(input)).groups;
}

/** Each group as `type: names`. */
export async function outlineOf(fixture, input) {
  const groups = await groupsIn(fixture, input);
  return groups.map(({ type, members }) => `${type}: ${members.map(({ fqn }) => fqn.replace(/\(.*/, "")).join(" ")}`);
}

/** A Python function that is large enough to be a clone. `extra` lines go before its last. */
export function total(name, ...extra) {
  const body = [
    "sum = 0",
    "for row in rows:",
    "    if row.price > 10:",
    "        sum += row.price * 2",
    "audit(sum, rows)",
  ];
  return `def ${name}(rows):\n${[...body, ...extra, "return round(sum / 100)"].map((line) => `    ${line}\n`).join("")}`;
}
