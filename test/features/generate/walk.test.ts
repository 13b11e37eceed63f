import fc from "fast-check";
import { expect, test } from "vitest";
import { fileTree } from "../../../src/features/generate/walk/file-tree.ts";
import { Relevance } from "../../../src/features/generate/walk/relevance.ts";
import { choiceIn } from "../../../src/features/generate/walk/replies.ts";
import { walk } from "../../../src/features/generate/walk/walk.ts";
import { Quoter } from "../../../src/packing/quote.ts";
import { countTokens } from "../../../src/packing/tokens.ts";
import { SearchIndex } from "../../../src/store/search-index.ts";
import { chart } from "../../support/chart.ts";

async function walker(fixture) {
  const { graph, snapshot, store } = await chart(fixture);
  const sources = { graph, search: new SearchIndex(store.db), quoter: new Quoter(snapshot, graph) };
  return async (text, reply, budget = 4000) => {
    const prompts = [];
    const model = reply && { generate: async (prompt) => reply(prompt, prompts.push(prompt) - 1) };
    const relevance = new Relevance({ text }, sources);
    return {
      graph,
      prompts,
      ...(await walk({ goal: { text }, budget, relevance, model, read: async (work) => work(sources) })),
    };
  };
}

const SHOP = `
//- shop.py
from tax import rate
def refund_order(order):
    order.archive()
    return rate()
def unrelated(): pass
//- tax.py
def rate(): return table()
def table(): pass
//- records.py
class Order:
    def archive(self): pass
class Mail:
    def archive(self): pass
//- tests/test_shop.py
def test_refund_order(): pass
`;
const QUESTION = "how is an order refunded?";

test("with no model it follows words and resolved calls, and guesses nothing", async () => {
  const taken = await (await walker(SHOP))("refund");
  expect(taken).toMatchObject({
    mode: "heuristic",
    modelCalls: 0,
    related: ["shop.py#refund_order", "tax.py#rate", "tax.py#table"],
  });
  expect(taken.trail.map(({ hop, fn, from }) => [hop, fn, from])).toEqual([
    [1, "shop.py#refund_order", undefined],
    [2, "tax.py#rate", undefined],
    [3, "tax.py#table", "tax.py#rate"],
  ]);
});

test("the model chooses, reads the calls that the graph cannot, and is asked nothing that has one answer", async () => {
  const replies = [
    '["shop.py", "nowhere.py"]',
    'Start at ["shop.py::refund_order"].',
    '["Order.archive", "archive"]',
    '["rate"]',
    "no idea",
  ];
  const taken = await (await walker(SHOP))(QUESTION, (_, call) => replies[call]);
  expect(taken).toMatchObject({
    mode: "mixed",
    modelCalls: 5,
    discarded: [
      { step: "files", name: "nowhere.py" },
      { step: "expand", name: "archive" },
    ],
    fallbacks: [{ step: "select", cause: "invalid reply" }],
    edges: [
      { from: "shop.py#refund_order", to: "tax.py#rate", kind: "calls" },
      { from: "shop.py#refund_order", to: "records.py#Order.archive", kind: "may-call" },
      { from: "tax.py#rate", to: "tax.py#table", kind: "calls" },
    ],
  });
  expect(taken.trail[1].fn).toBe("tax.py#rate");
  expect(taken.prompts.join()).not.toContain("test_shop");
});

test("when no reply is of use, the walk is the offline one and says so", async () => {
  const take = await walker(SHOP);
  const { trail, related } = await take(QUESTION);
  expect(await take(QUESTION, () => "[1, {")).toMatchObject({ mode: "heuristic", trail, related });
});

test("whatever the replies and the budget, there are at most 23 calls, no prompt is over, and every step is a node", async () => {
  const name = (at) => `order_step_${at % 40}`;
  const files = Array.from({ length: 40 }, (_, at) => [
    `shop/part_${at % 7}/${name(at)}.py`,
    [1, 2, 3]
      .map((next) => `from shop.part_${((at + next) % 40) % 7}.${name(at + next)} import ${name(at + next)}\n`)
      .join("") +
      `def ${name(at)}(order):\n    order.finish_${at}()\n${[1, 2, 3].map((next) => `    ${name(at + next)}("\`\`\`${"注文 ".repeat(at * 4)}")\n`).join("")}` +
      `class Other:\n    def finish_${at}(self): pass\n`,
  ]);
  const take = await walker(new Map(files));
  const names = fc.oneof(
    fc.nat(39).map(name),
    fc.constantFrom(...files.map(([path]) => path), "__proto__"),
    fc.string(),
  );
  const replies = fc.array(
    fc.oneof(
      fc.string(),
      fc.json({ maxDepth: 2 }),
      fc.array(names, { maxLength: 30, size: "max" }).map(JSON.stringify),
    ),
    { minLength: 1 },
  );
  const question = fc.nat(300).map((lines) => `how does an order step work?${"\nand the 注文 after it".repeat(lines)}`);
  const budgets = fc.oneof(fc.integer({ min: 100, max: 400 }), fc.integer({ min: 100, max: 5000 }));
  let mostCalls = 0;

  const property = fc.asyncProperty(question, replies, budgets, async (text, said, budget) => {
    const { graph, prompts, modelCalls, trail, related } = await take(
      text,
      (_, call) => said[call % said.length],
      budget,
    );
    mostCalls = Math.max(mostCalls, prompts.length);
    expect(modelCalls).toBe(prompts.length);
    expect(prompts.map(countTokens).filter((tokens) => tokens > budget)).toEqual([]);
    const visited = trail.map(({ fn }) => graph.node(fn).id);
    expect(visited).toEqual([...new Set(visited)].slice(0, 10));
    expect(related).toEqual(related.filter((id) => visited.includes(id)).slice(0, 5));
  });
  await fc.assert(property, { seed: 5, numRuns: 25 });
  expect(mostCalls).toBe(23);
});

test.each([
  ['["a/Shop.java#Shop.order(int)"]', ["a/Shop.java#Shop.order(int)"]],
  [
    '```json\n["Shop.java::close", "#Till.open", "close()"]\n```',
    ["a/Shop.java#Shop.close()", "b/Till.java#Till.open()"],
  ],
  ['Not ["close"] or int[], but ["Till.order"]', ["b/Till.java#Till.order()"]],
  ['["order", "Shop.order", "Till.java#close", "lose", ""]', []],
  ['["\\q"]', undefined],
  ['["close"', undefined],
])("the reply %s", (reply, chosen) => {
  const options = ["order(int)", "order()", "close()"].map((member) => `a/Shop.java#Shop.${member}`);
  expect(choiceIn(reply, [...options, "b/Till.java#Till.order()", "b/Till.java#Till.open()"])?.chosen).toEqual(chosen);
});

test("a tree loses its deepest levels first", async () => {
  const paths = ["src/main/java/shop/A.java", "src/main/java/till/a/B.java", "top.py"];
  expect(await fileTree(paths, 100)).toBe("src/main/java/\n shop/\n  A.java\n till/a/\n  B.java\ntop.py");
  expect(await fileTree(paths, 18)).toBe("src/main/java/\n shop/\n till/a/\ntop.py");
});
