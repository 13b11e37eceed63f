import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { generateFlow } from "../../../src/features/generate/operation.ts";
import { countTokens } from "../../../src/packing/tokens.ts";
import { Runner } from "../../../src/service/runner.ts";
import { write } from "../../scan/folder.ts";
import { modelServer, runAsync, useModel } from "../../support/model-server.ts";
import { project } from "../../support/portolan.ts";

const shopWith = (imports, body) => `import { type Order, lineSum } from "./order"; ${imports}
export class Shop {
  private readonly fee = 2;

  /** The price of an order, with tax. */
  price(order: Order) {
    ${body}
  }

  quotePrice(order: Order): number {
    return lineSum(order) + this.fee;
  }
}
export function checkout(shop: Shop, order: Order) {
  return shop.price(order).spend();
}
`;
const OLD = shopWith(
  'import { Voucher, taxedPriceRule } from "./voucher";',
  "function inner() {} taxedPriceRule(); return new Voucher();",
);
const SHOP = {
  "shop.ts": OLD,
  "order.ts":
    "export interface Order {\n  cents: number[];\n}\nexport function lineSum(order: Order) {\n  return add(order.cents);\n}\nfunction add(all: number[]) {\n  return all.length;\n}\n",
  "voucher.ts": "export class Voucher {\n  spend() {}\n}\nexport function taxedPriceRule() {}\n",
  "tax.ts": `export function withTax(price: number) {\n  const key = "${["ghp", "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"].join("_")}";\n  return price * 1.2;\n}\n`,
};
const PROPOSAL = "```ts\nprice(order: Order) {\n    return withTax(lineSum(order));\n}\n```";
const isLast = (prompt) => prompt.startsWith("You are writing");

async function shopAt(replies, settings, options) {
  const server = await modelServer(replies, options);
  const shop = useModel(project(SHOP), server, settings);
  const runner = new Runner(shop.root, shop.cache);
  onTestFinished(() => runner.close());
  return { ...shop, server, generate: (input) => runner.run(generateFlow, { target: "Shop.price", ...input }) };
}

test("the code is printed with its trail, and nothing is edited", async () => {
  const shop = await shopAt(({ prompt }) => (isLast(prompt) ? PROPOSAL : '["quotePrice", "order.ts"]'));
  const { status, stdout } = await runAsync(shop, "generate", "Shop.price");
  expect(status).toBe(0);
  expect(stdout).toContain(
    "Proposed for shop.ts:6-8\n\n  price(order: Order) {\n    return withTax(lineSum(order));\n  }\n",
  );
  expect(stdout).toMatch(
    /Trail \(\d+ model call.*\n +1\. +Shop.quotePrice +shop.ts:10 .*\n +2\. +lineSum +order.ts:4 +called by Shop.quotePrice/,
  );
  expect(readFileSync(join(shop.root, "shop.ts"), "utf8")).toBe(OLD);
  expect(shop.server.requests.map(({ body }) => body.options.temperature)).toEqual(shop.server.requests.map(() => 0));
  expect(shop.server.prompts().at(-1)).toContain("const key");
  expect(shop.server.prompts().join()).not.toContain("a1B2c3");
});

test("every request is the same whatever the body is, and whatever was imported for it", async () => {
  const shop = await shopAt(({ prompt }) => (isLast(prompt) ? PROPOSAL : "?"), { embeddingModel: "compatible/x" });
  const sentFor = async (text) => {
    write(shop.root, { "shop.ts": text });
    return { result: await shop.generate(), requests: shop.server.requests.splice(0).map(({ body }) => body) };
  };
  const before = await sentFor(OLD);
  expect(before.requests.length).toBeGreaterThan(5);
  expect(await sentFor(shopWith("", 'throw new Error("to do");'))).toEqual(before);
});

test("with --prompt-only nothing is sent; with no model the selection is shown as heuristic", async () => {
  const shop = await shopAt("?", { embeddingModel: "compatible/x" });
  const { prompt, pieces, walk, similarity, code } = await shop.generate({ promptOnly: true });
  expect([shop.server.requests, walk.mode, similarity, code]).toEqual([[], "heuristic", "lexical", undefined]);
  expect(pieces[0]).toMatchObject({
    node: "shop.ts#Shop",
    reason: "contains price",
    text: expect.stringContaining("fee = 2"),
  });
  expect(pieces.map(({ node }) => node)).toEqual(
    expect.arrayContaining(["order.ts#Order", "order.ts#lineSum", "shop.ts#checkout"]),
  );
  expect(prompt.indexOf("[2]")).toBeLessThan(prompt.indexOf("[1]"));

  const { stdout, stderr } = project(SHOP).run("generate", "shop.ts:7");
  expect([stdout, stderr]).toEqual([
    expect.stringContaining("Trail (heuristic"),
    expect.stringContaining("No model is set"),
  ]);
});

test("embeddings reorder the shortlist", async () => {
  const embed = (text) => (/checkout|The price of/.test(text) ? [1, 0] : [0, 1]);
  const shop = await shopAt(PROPOSAL, { embeddingModel: "compatible/x" }, { embed });
  expect((await shop.generate({ promptOnly: true })).similar[0]).not.toBe("shop.ts#checkout");
  const { similar, similarity } = await shop.generate();
  expect([similar[0], similarity]).toEqual(["shop.ts#checkout", "compatible/x"]);
});

test("signatures that change during the walk are quoted as they now are", async () => {
  const shop = await shopAt(() => {
    const renamed = (text) => text.replaceAll("(order: Order)", "(basket: Order)");
    write(shop.root, { "shop.ts": renamed(OLD), "order.ts": renamed(SHOP["order.ts"]), "tax.ts": "" });
    return "?";
  });
  const { prompt } = await shop.generate();
  expect(prompt).toContain("lineSum(basket: Order)");
  expect(prompt).not.toMatch(/\(order: Order\)|withTax/);
});

test("no prompt is over any budget, and each piece is a node with a reason", async () => {
  const shop = await shopAt(PROPOSAL);
  const { nodes } = await (await shop.open()).export();
  const property = fc.asyncProperty(fc.integer({ min: 110, max: 700 }), async (budget) => {
    const { pieces, tokens } = await shop.generate({ budget });
    const sizes = shop.server.requests.splice(0).map(({ prompt }) => countTokens(prompt));
    expect(Math.max(...sizes)).toBeLessThanOrEqual(budget);
    expect(sizes.at(-1)).toBe(tokens);
    expect(pieces.filter(({ node, reason }) => !reason || !nodes.some(({ id }) => id === node))).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 8 });
});

test("what is not one function, or does not fit, is refused before any call", async () => {
  const shop = await shopAt(PROPOSAL);
  write(shop.root, {
    "A.java": "class A { void f() {}\n void f(int a) {} }",
    "long.py": `def long():\n    """${"Words. ".repeat(99)}"""\n`,
  });
  await expect(shop.generate({ target: "Shop" })).rejects.toThrow("not a function");
  await expect(shop.generate({ target: "A.f" })).rejects.toThrow("A.java#A.f(int)");
  await expect(shop.generate({ target: "long", budget: 100 })).rejects.toThrow("the budget is too small");
  expect(shop.server.requests).toEqual([]);
});

test("a prototype stands for its definition, and an inner function sees the one around it", async () => {
  const shop = await shopAt(PROPOSAL);
  write(shop.root, {
    "sum.h": "int sum(int a);\n",
    "sum.c": '#include "sum.h"\nint sum(int a) { return 4242; }\n',
    "nest.py": "def outer(limit):\n    def nested():\n        return 4242\n    return nested()\n",
  });
  const [announced, inner] = await Promise.all(
    ["sum.h:1", "nested"].map((target) => shop.generate({ target, promptOnly: true })),
  );
  expect(announced.target.id).toBe("sum.c#sum");
  expect(inner.pieces[0].text).toContain("def outer(limit):");
  expect(announced.prompt + inner.prompt).not.toContain("4242");
});

test.each([
  [
    "a.js",
    "export const shop = {\n  total() {\n    return 0;\n  },\n};\n",
    "total() {\n  return 1;\n}",
    "  total() {\n    return 1;\n  },",
  ],
  [
    "a.js",
    "const total = () => {\n  return 0;\n}; // sum\n",
    "const total = () => {\n  return 1;\n};",
    "const total = () => {\n    return 1;\n}; // sum",
  ],
  [
    "a.js",
    "let a; export function total() {} let b;\n",
    "export function total() { return 1; }",
    "let a; export function total() { return 1; } let b;",
  ],
  [
    "A.java",
    "class A { int total() { return 0; } }\n",
    "int total() { return 1; }",
    "class A { int total() { return 1; } }",
  ],
  [
    "A.java",
    "class A { int total() { return 0; } }\n",
    "class A { int total() { return 1; } }",
    "class A { int total() { return 1; } }",
  ],
  [
    "A.java",
    "interface A {\n  int total();\n}\n",
    "int total() {\n  return 1;\n}",
    "  int total() {\n    return 1;\n  }",
  ],
])("other code on the lines of the target is kept: %s, %j", async (path, source, reply, code) => {
  const repository = await useModel(project({ [path]: source }), await modelServer(reply)).open();
  expect((await repository.generate({ target: "total" })).code).toBe(code);
});
