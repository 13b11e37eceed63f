import { expect, test } from "vitest";
import { countTokens } from "../../../src/packing/tokens.ts";
import { HARBOUR } from "../../indexing/harbour.ts";
import { project } from "../../support/portolan.ts";
import { SHOP } from "../navigate/shop.ts";

test("an overview maps a folder's modules, their imports and their central symbols", () => {
  expect(project(SHOP).text("overview", "shop")).toBe(`\
# shop/
4 files; java.

## shop/ (2 files, 21 lines)
Imports shop/pay/
- \`public class Till\` Till.java:5 (charge)
- \`class Shop\` Shop.java:3

## shop/pay/ (2 files, 7 lines)
- \`public class Card implements Payment, Cloneable\` Card.java:2 (pay)
- \`public interface Payment { void pay(int cents); }\` Payment.java:2 (pay)

For more, raise --budget or name a folder.
`);
});

test("an overview never exceeds its budget, and shows more as that grows", async () => {
  const repository = await project(Object.fromEntries(HARBOUR)).open();
  const sizes = [];
  for (const budget of [100, 400, 4000]) {
    const { text, tokens, modules } = await repository.overview({ budget });
    expect(tokens).toBe(countTokens(text));
    expect(tokens).toBeLessThanOrEqual(budget);
    sizes.push(modules.flatMap(({ symbols }) => symbols).length);
  }
  expect(sizes).toEqual([...new Set(sizes)].sort((left, right) => left - right));
});

test("an empty folder has an overview, and a missing one is an error", () => {
  const { text, run } = project({});
  expect(text("overview")).toBe("# Overview\n0 files.\n");
  expect(run("overview", "nowhere")).toMatchObject({
    status: 2,
    stderr: 'error: "nowhere" is not a folder with indexed files\n',
  });
});
