import { expect, test } from "vitest";
import { countTokens } from "../../../src/packing/tokens.ts";
import { linesOf } from "../context/ask.ts";
import { explain, explainer, PAPER, recordsOf } from "./explainer.ts";

const API = `
//- api.py
from fastapi import Depends, FastAPI
app = FastAPI()

class Named:
    name: str

class Order(Named):
    amount: int

def signed_in(token):
    return token != ""

def save(order):
    return order

@app.post("/orders", dependencies=[Depends(signed_in)])
def create(order: Order):
    return save(order)

def preview(order: Order):
    return save(order)
`;

const methodOf = (n) =>
  `    def step${n}(self, amount):\n${linesOf(12, (at) => `        amount = amount * ${n} + ${at}`)}`;
const LEDGER = `
//- ledger.py
class Ledger:
${linesOf(30, methodOf)}
//- app.py
from ledger import Ledger
def one(): Ledger().step17(1)
def two(): Ledger().step17(2)
//- notes.md
${linesOf(200, (n) => `Chapter ${n}\n    It has some more words in it, which are indented.`)}
`;

test.each(["create", "POST /orders"])(
  "%s comes with its route, its parameter's types and its guard",
  async (target) => {
    const result = await explain(API, target);
    expect(result.prompt).toContain("It handles POST /orders (api.py:16), after signed_in.");
    expect(recordsOf(result)).toEqual([
      "save self 0 body",
      "Order parameter null body",
      "Named parameter null body",
      "signed_in guard null body",
    ]);
    expect(result.routes.map(({ method, path }) => `${method} ${path}`)).toEqual(["POST /orders"]);
  },
);

test("another function gets only its callees, and the paper's profile nothing more", async () => {
  expect(recordsOf(await explain(API, "preview"))).toEqual(["save self 0 body"]);
  expect((await explain(API, "create", PAPER)).prompt).not.toMatch(/It handles|def signed_in/);
});

test.each(["Ledger", "ledger.py"])("%s is over the budget, and is explained from its outline", async (target) => {
  const result = await explain(LEDGER, target, { budget: 1200 });
  expect(result.outline).toEqual({ shown: 31, total: 31 });
  expect(result.prompt).toContain(
    "1: class Ledger:\n2:     def step1(self, amount):\n15:     def step2(self, amount):",
  );
  expect(recordsOf(result)[0]).toBe("Ledger.step17 member null body");
  expect(result.dropped).toEqual([]);
});

test("an outline keeps the most used members within any budget, and says what it lacks", async () => {
  const explainThere = await explainer(LEDGER);
  for (const budget of [250, 400, 700, 2000]) {
    const { prompt } = await explainThere("Ledger", { budget });
    expect(countTokens(prompt)).toBeLessThanOrEqual(budget);
    expect(prompt).toContain("def step17(");
  }
  expect((await explainThere("Ledger", { budget: 250 })).prompt).toMatch(/its outline, with \d+ of its 31 entries/);
  expect((await explainThere("Ledger", { budget: 8000 })).outline).toBeUndefined();
});

test("a file that declares nothing is outlined by its least indented lines", async () => {
  const { prompt } = await explain(LEDGER, "notes.md", { budget: 400 });
  expect(prompt).toContain("1: Chapter 1\n3: Chapter 2\n");
});

test("lines that were asked for are never replaced by an outline", async () => {
  await expect(explain(LEDGER, "ledger.py:1-300", { budget: 400 })).rejects.toThrow(/budget is too small/);
});
