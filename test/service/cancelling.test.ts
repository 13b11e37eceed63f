/** A server's thread learns of a cancellation only when an operation asks, so each must ask as it goes. */
import { expect, test } from "vitest";
import { project } from "../support/portolan.ts";

const FILES = 24;
const crane = (at) => `export function liftCargo${at}(crates, limit) {
  const lifted = [];
  for (const crate of crates) {
    if (crate.weight > limit) throw new Error("too heavy for the crane");
    lifted.push({ id: crate.id, weight: crate.weight * ${at} });
  }
  return lifted.sort((left, right) => left.weight - right.weight);
}`;
const QUAY = Object.fromEntries(Array.from({ length: FILES }, (_, at) => [`quay/crane${at}.js`, crane(at)]));
const REQUESTS = [
  ["context", { question: "how does a crane lift cargo?" }],
  ["context", { question: "crane", strategy: "pagerank", maxFiles: FILES }],
  ["overview", {}],
  ["clones", {}],
  ["batches", {}],
  ["export", {}],
];

/** It is cancelled at the given look at it, as if that had come while the thread was busy. */
function cancelledAt(look) {
  const controller = new AbortController();
  const { signal } = controller;
  signal.throwIfAborted = () => {
    if (--look === 0) controller.abort();
    AbortSignal.prototype.throwIfAborted.call(signal);
  };
  return signal;
}

test.each(REQUESTS)("%s stops among the files, and leaves nothing half made: %j", async (name, input) => {
  const quay = project(QUAY);
  const [repository, undisturbed] = [await quay.open(), await quay.open()];
  await repository.index();
  await expect(repository[name](input, { signal: cancelledAt(FILES) })).rejects.toThrow("aborted");
  expect(await repository[name](input)).toEqual(await undisturbed[name](input));
});
