/** Code that shares no word with the question, and that the graph brings in. */
import { expect, test } from "vitest";
import { ask, excerptsOf } from "../features/context/ask.ts";

async function reasonsFor(node, fixture, question) {
  return excerptsOf(await ask(fixture, question)).find((excerpt) => excerpt.node === node)?.reasons;
}

test("an error message leads to the function that raises it", async () => {
  const fixture = `
//- texts.py
E17 = "the coupon has already been redeemed"
//- till.py
from texts import E17
def apply(entry):
    if entry.seen:
        raise ValueError(E17)
`;
  expect(await reasonsFor("till.py#apply", fixture, "the coupon has already been redeemed")).toEqual(["uses `E17`"]);
});

test("a matching test leads to what it calls", async () => {
  const fixture = `
//- sums.py
def trim(value):
    if value < 0:
        return 0
    return value
def double(value):
    return value * 2
//- tests/test_orders.py
from sums import trim
def test_discount_never_exceeds_price():
    assert trim(-1) == 0
`;
  const question = "the discount exceeds the price";
  expect(await reasonsFor("sums.py#trim", fixture, question)).toEqual([
    "called in a test by `test_discount_never_exceeds_price`",
  ]);
  expect(await reasonsFor("sums.py#double", fixture, question)).toBeUndefined();
});

test("a request leads through its route to the handler", async () => {
  const fixture = `
//- package.json
{ "dependencies": { "express": "4" } }
//- page.js
export function archiveOldInvoices() {
  return fetch("/api/x", { method: "POST" });
}
//- server.js
import express from "express";
const app = express();
function run(a, b) {
  if (a.body) b.end();
}
app.post("/api/x", run);
`;
  expect(await reasonsFor("server.js#run", fixture, "old invoices are not archived")).toEqual([
    "wired to `archiveOldInvoices`",
  ]);
});
