import { expect, test } from "vitest";
import { Pool } from "../../src/indexing/pool.ts";
import { snapshotOf } from "../support/chart.ts";

test.each([
  [1, true],
  [4, false],
])("all the work is done beside %i workers, and this thread takes a share: %s", async (workers, takesShare) => {
  const doers = [];
  const step = (doer) => () => doers.length < 100 && doers.push(doer) > 0;
  await new Pool(snapshotOf(new Map()), {}).share(step("here"), Array(workers).fill(step("elsewhere")));
  expect([doers.length, doers.includes("here")]).toEqual([100, takesShare]);
});
