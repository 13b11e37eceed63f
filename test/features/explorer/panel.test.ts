/** The details and the source beside the map, in Chromium. */
import { expect } from "vitest";
import { eventually, explore, testInBrowser } from "../../support/browser.ts";
import { project } from "../../support/portolan.ts";
import { ALL_CLOSED, SHOP } from "./shop.ts";

const selectedLines = (page) => page.locator(".viewer .selected").allInnerTexts();

testInBrowser("details give highlighted source, members and edges, and an edge leads to its line", async () => {
  const { page, card, panel } = await explore(project(SHOP), "view=types");
  const section = (name) => panel.getByRole("region", { name });
  await card("Till").click();
  await eventually(() => panel.locator('[data-token="keyword"]').allInnerTexts()).toContain("extends");
  expect(await section("Members").locator(".name").allInnerTexts()).toEqual(["total", "subtotal"]);
  expect(await section("Uses").locator(".name").allInnerTexts()).toEqual(["Register", "Money"]);
  expect(await section("Used by").locator(".name").allInnerTexts()).toEqual(["checkOut"]);

  await section("Uses")
    .getByRole("button", { name: /^Register/ })
    .click();
  await panel.getByRole("button", { name: /inherits Register till\.ts:4 export class Till/ }).click();
  await eventually(() => selectedLines(page)).toEqual(["export class Till extends Register {"]);
});

testInBrowser("details list the possible uses, each of which leads to its line", async () => {
  const shop = project({
    "till.py": "class Till: pass\n",
    "jobs.py": 'def plan(queue):\n    queue.add("till.Till")\n    print("The Till is open")\n',
  });
  const { page, card, panel } = await explore(shop, "view=types");
  await card("Till").click();
  await panel.getByRole("region", { name: "Unlikely uses" }).waitFor();
  await panel
    .getByRole("region", { name: "Possible uses" })
    .getByRole("button", { name: /string in plan jobs.py:2/ })
    .click();
  await eventually(() => selectedLines(page)).toEqual(['    queue.add("till.Till")']);
});

testInBrowser("a click on an arrow shows the lines that prove it, among files and in the build", async () => {
  const { page, card, panel } = await explore(project(SHOP), ALL_CLOSED);
  const clickBetween = async (upper, lower) => {
    const [top, bottom] = [await card(upper).boundingBox(), await card(lower).boundingBox()];
    const [left, right] = [Math.max(top.x, bottom.x), Math.min(top.x + top.width, bottom.x + bottom.width)];
    await page.mouse.click((left + right) / 2, (top.y + top.height + bottom.y) / 2);
  };
  await clickBetween("app", "orders");
  await panel.getByRole("heading", { name: "app uses orders" }).waitFor();
  expect(await panel.locator("code").allInnerTexts()).toContain('import { Till } from "../orders/till";');

  await page.getByRole("radio", { name: "Build" }).click();
  await card("@shop/orders").waitFor();
  await clickBetween("@shop/orders", "@shop/money");
  await eventually(() => panel.locator("code").allInnerTexts()).toEqual(['"dependencies": { "@shop/money": "*" }']);
});

testInBrowser("a double click opens the source, where lines are selected and linked to the editor", async () => {
  const shop = project(SHOP);
  shop.text("config", "set", "editor", "zed");
  const { page, card } = await explore(shop);
  const line = (number) => page.locator(`.viewer [data-line="${number}"]`);
  await card("till.ts").dblclick();
  await line(9).click();
  await line(10).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Shift+ArrowDown");
  const subtotal = ["  subtotal(): Money {", "    return new Money();", "  }"];
  await eventually(() => selectedLines(page)).toEqual(subtotal);
  expect(await page.getByRole("link", { name: "Open in Zed" }).getAttribute("href")).toBe(
    `zed://file${shop.root}/orders/till.ts:9`,
  );
  await page.reload();
  await eventually(() => selectedLines(page)).toEqual(subtotal);
  await line(5).dblclick();
  await page.getByText("lines 5–7").waitFor();
});

testInBrowser("an address names a line far down a long file", async () => {
  const text = Array.from({ length: 3000 }, (_, index) => `export const v${index + 1} = 0;`).join("\n");
  const { page, card } = await explore(project({ "long.ts": text }), "target=long.ts:2500");
  await eventually(() => selectedLines(page)).toEqual(["export const v2500 = 0;"]);
  expect((await page.locator(".viewer .selected").boundingBox()).y).toBeLessThan(900);
  await eventually(() => card("v2500").getAttribute("aria-selected")).toBe("true");
});

testInBrowser("markup in a file's name and in its source stays text", async () => {
  const [folder, name] = ["<b>&amp;", "<img src=x onerror=alert(1)>#&=%.ts"];
  const markup = 'export const tag = "<img src=x onerror=alert(2)></code><script>alert(3)</script>";';
  const { page, card, panel } = await explore(
    project({ [`${folder}/${name}`]: markup, "__proto__/constructor.ts": "" }),
  );
  await page.getByRole("combobox", { name: "Search" }).fill("<img");
  await page.getByRole("option", { name }).click();
  await panel.getByRole("heading", { name }).waitFor();
  await card(name).dblclick();
  await page.reload();
  await eventually(() => page.locator(".viewer").innerText()).toBe(markup);
  await page.locator('.viewer [data-token="string"]').waitFor();
  await card(name).hover();
  await page.locator(".tooltip").getByText(`${folder}/${name}`).waitFor();
  expect(await page.locator("main img, aside img, body b, body script").count()).toBe(0);
});
