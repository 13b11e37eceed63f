/** The real model behind `embeddingModel local`. It is downloaded from Hugging Face, or from `HF_ENDPOINT`. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nodesOf } from "../features/context/ask.ts";
import { project } from "../support/portolan.ts";

const SHOP = `
//- shop.py
def refund_payment(order, bank):
    amount = order.price
    bank.credit(order.card, amount)
    return amount

def ship_parcel(order, courier):
    label = courier.label(order.address)
    courier.collect(label)
    return label
`;
const QUESTION = "how does the buyer get money back for an order?";

test("the pinned model finds code by other words, whatever is cached, and leaves an unrelated question low", () => {
  const shop = project(SHOP);
  expect(shop.json("context", QUESTION).confidence).toBe("low");
  expect(shop.run("config", "set", "embeddingModel", "local").stderr).not.toContain("warning");
  const cold = shop.json("context", QUESTION);
  expect([cold.meaning, cold.confidence]).toEqual([{ status: "used" }, "medium"]);
  expect(nodesOf(cold)).toContain("shop.py#refund_payment");
  expect(shop.json("ask", QUESTION, "--prompt-only").pieces[0].node).toBe("shop.py#refund_payment");

  rmSync(join(shop.cache, "vectors.sqlite"));
  shop.json("context", "courier label");
  expect(shop.json("context", QUESTION)).toEqual(cold);
  expect(shop.json("context", "in which order do the planets circle the sun?").confidence).toBe("low");
});
