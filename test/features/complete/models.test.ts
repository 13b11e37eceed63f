import { expect, test } from "vitest";
import { MODELS, modelServer, runAsync, useModel } from "../../support/model-server.ts";
import { SHOP, writing } from "./support.ts";

const withModel = { promptOnly: false };

test("every chat model gets the same prompt, and its reply becomes text to insert", async () => {
  const server = await modelServer("```python\n    ledger.unlock(order.id)\n```");
  const { complete } = useModel(writing(SHOP), server);
  const { prompt, completion } = await complete();
  expect([completion, server.requests]).toEqual([undefined, []]);
  for (const model of MODELS)
    expect((await complete({ ...withModel, model })).completion).toBe("ledger.unlock(order.id)");
  expect(server.prompts()).toEqual([prompt, prompt, prompt]);
});

test("a model that fills in the middle gets the text after the cursor, and may run out of tokens", async () => {
  const server = await modelServer({ text: "ledger.flush()\n    ledger.unl", end: "length" }, { fill: "suffix" });
  const { complete } = useModel(writing(`${SHOP}    return None\n`), server, { model: "compatible/x" });
  const { infill, completion, answer } = await complete(withModel);
  expect(server.requests.at(-1).body).toMatchObject({ prompt: infill.prefix, suffix: "\n    return None" });
  expect([completion, answer.method, answer.partial]).toEqual(["ledger.flush()", "suffix", undefined]);
});

test("embeddings serve the semantic stage when they are set, and each text is sent once", async () => {
  const server = await modelServer("pass", { embed: (text) => (text.includes("refund") ? [2, 0] : [3, 4]) });
  const { complete } = useModel(writing(SHOP), server, { embeddingModel: "compatible/e" });
  const input = { ...withModel, top: 2, without: ["alignment"] };
  const { similarity, snippets } = await complete(input);
  expect(similarity).toBe("compatible/e");
  expect(snippets.find(({ path }) => path === "shop/checkout.py").cosine).toBeCloseTo(0.6);
  await complete(input);
  const sent = server.requests.flatMap(({ body }) => body.input ?? []);
  expect(sent).toEqual([...new Set(sent)]);
  expect((await complete({ top: 2 })).similarity).toBe("lexical");
});

test("the command prints the completion alone, and says when a reply is empty or cut short", async () => {
  const server = await modelServer(["ledger.flush()", "", { text: "ledger.fl", end: "cut" }]);
  const shop = useModel(writing(SHOP), server);
  const run = () => runAsync(shop, "complete", "shop/refund.py:6");
  expect(await run()).toMatchObject({ status: 0, stdout: "ledger.flush()\n" });
  expect(await run()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("empty") });
  expect(await run()).toMatchObject({ status: 2, stdout: "ledger.fl\n", stderr: expect.stringContaining("partial") });
}, 90_000);

test("with no model the command shows what it selected, from standard input too", () => {
  const { runWith, run } = writing(SHOP);
  const input = "\uFEFFfrom shop.cart import Cart\r\nCart().";
  const { stdout, stderr } = runWith(
    { input },
    "complete",
    "shop/refund.py:2:8",
    "--stdin",
    "--without",
    "semantic,overlap",
  );
  expect(stdout).toContain("shop/cart.py:5-6  Cart  (the receiver at the cursor)\n  class Cart(Basket):");
  expect(stderr).toContain("No model is set");
  expect(run("complete", "shop/refund.py")).toMatchObject({ status: 2, stderr: expect.stringContaining("FILE:LINE") });
}, 60_000);
