/** The map and its toolbar, in Chromium. */
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { write } from "../../scan/folder.ts";
import { eventually, explore, mapIn, newPage, serve, testInBrowser } from "../../support/browser.ts";
import { project } from "../../support/portolan.ts";
import { holdWriteLock } from "../../support/writer.ts";
import { ALL_CLOSED, SHOP } from "./shop.ts";

const FOLDERS = ["app", "money", "orders", "tools"];

const pixelsOf = (page) => page.locator(".surface canvas").evaluate((canvas) => canvas.toDataURL());
const placesOf = (page) =>
  page.getByRole("treeitem").evaluateAll((all) => all.map(({ style }) => style.cssText).join());

testInBrowser("folders open step by step into files and symbols, and back and reload keep the view", async () => {
  const { page, card, labels, panel } = await explore(project(SHOP), ALL_CLOSED);
  expect(await labels()).toEqual(FOLDERS);
  const tops = await Promise.all(["app", "orders", "money"].map(async (name) => (await card(name).boundingBox()).y));
  expect(tops).toEqual(tops.toSorted((left, right) => left - right));

  await card("orders").dblclick();
  await card("till.ts").click();
  await panel.getByRole("button", { name: "Open", exact: true }).click();
  const opened = ["Till", "app", "money", "orders", "register.ts", "subtotal", "till.ts", "tools", "total"];
  await eventually(labels).toEqual(opened);
  await page.reload();
  await eventually(labels).toEqual(opened);
  expect(await card("till.ts").getAttribute("aria-selected")).toBe("true");
  await page.goBack();
  await eventually(labels).toEqual([...FOLDERS, "register.ts", "till.ts"].sort());
  await card("orders").dblclick();
  await eventually(labels).toEqual(FOLDERS);
});

testInBrowser("the toolbar changes the view, the tests, the edges and the colours", async () => {
  const { page, card, labels, panel } = await explore(project(SHOP));
  const legend = () => page.getByRole("list", { name: "Legend" }).innerText();
  expect(await labels()).not.toContain("till.test.ts");
  await page.getByRole("switch", { name: "Tests" }).click();
  await eventually(labels).toContain("till.test.ts");

  expect(await legend()).toContain("orders");
  await page.getByLabel("Colour by").selectOption("language");
  await eventually(legend).toMatch(/typescript\s+python/);

  await page.getByRole("radio", { name: "Build" }).click();
  await eventually(labels).toEqual(expect.arrayContaining(["@shop/app", "@shop/money", "@shop/orders"]));
  await page.getByRole("radio", { name: "Types" }).click();
  await eventually(labels).toEqual(["Money", "Register", "Till", "money", "orders"]);

  await card("orders").click();
  await eventually(() => panel.getByRole("region", { name: "Uses" }).innerText()).toContain("Money");
  await page.getByRole("button", { name: "Edges" }).click();
  for (const kind of ["calls", "returns", "references"]) await page.getByRole("checkbox", { name: kind }).uncheck();
  await eventually(() => panel.getByRole("region", { name: "Uses" }).count()).toBe(0);
});

testInBrowser("each layout differs from the others, and settles to the same picture again", async () => {
  const { page, settled } = await explore(project(SHOP));
  const seen = new Map();
  for (const name of ["Force", "Radial", "Grid", "Tree"]) {
    await page.getByRole("radio", { name }).click();
    await settled();
    seen.set(name, await placesOf(page));
  }
  expect(new Set(seen.values()).size).toBe(4);
  await page.getByRole("radio", { name: "Force" }).click();
  await page.reload();
  await settled();
  expect(await placesOf(page)).toBe(seen.get("Force"));
});

testInBrowser("search jumps to a hidden symbol, and a focus shows its call tree", async () => {
  const { page, card, labels, panel } = await explore(project(SHOP), ALL_CLOSED);
  await page.keyboard.press("/");
  await page.keyboard.type("zzzz");
  await page.getByText("No name or line matches.").waitFor();
  await page.getByRole("combobox", { name: "Search" }).fill("chOut");
  await page.keyboard.press("Enter");
  await eventually(() => card("checkOut").getAttribute("aria-selected")).toBe("true");

  await panel.getByRole("button", { name: "Call tree" }).click();
  await eventually(labels).toEqual([
    "Money",
    "Money.plus",
    "Till",
    "Till.subtotal",
    "Till.total",
    "checkOut",
    "format",
  ]);
  await page.getByRole("radiogroup", { name: "Depth" }).getByRole("radio", { name: "1" }).click();
  await eventually(labels).toEqual(["Till", "Till.total", "checkOut", "format"]);
  await page.getByRole("button", { name: "Leave focus" }).click();
  await eventually(labels).toContain("orders");
});

testInBrowser("the keyboard alone walks the map, opens a folder and reaches the source", async () => {
  const { page, card, labels } = await explore(project(SHOP), `${ALL_CLOSED}&node=app/`);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await page.getByRole("button", { name: "Hide the panel" }).focus();
  await page.keyboard.press("Tab");
  expect(await focused()).toBe("app");
  await page.keyboard.press("ArrowDown");
  await eventually(focused).toBe("orders");
  await page.keyboard.press("Space");
  await card("till.ts").waitFor();
  await page.keyboard.press("PageDown");
  await eventually(focused).toBe("till.ts");
  await page.keyboard.press("Enter");
  await page.getByRole("region", { name: "orders/till.ts" }).waitFor();
  await page.keyboard.press("f");
  await eventually(labels).toEqual(["main.ts", "money.ts", "register.ts", "till.ts"]);
  await page.keyboard.press("?");
  await page.getByRole("dialog", { name: "Keys" }).waitFor();
});

testInBrowser("edits show at once, and leave the camera and the selection alone", async () => {
  const shop = project(SHOP);
  const { page, card, labels, panel } = await explore(shop, "node=orders/register.ts");
  const camera = () => page.locator(".moving").getAttribute("style");
  const fitted = await camera();
  await page.getByRole("button", { name: "Zoom out" }).click();
  await eventually(camera).not.toBe(fitted);
  const zoomed = await camera();

  write(shop.root, { "orders/refund.ts": "export {};", "orders/register.ts": "export class Drawer {}" });
  await eventually(labels).toContain("refund.ts");
  await eventually(() => panel.innerText()).toContain("export class Drawer");
  expect([await camera(), await card("register.ts").getAttribute("aria-selected")]).toEqual([zoomed, "true"]);
  rmSync(join(shop.root, "orders/register.ts"));
  await eventually(() => panel.innerText()).toContain("may have been renamed or removed");
});

testInBrowser("pointing and the theme change the picture, which exports as a PNG", async () => {
  const { page, card } = await explore(project(SHOP), ALL_CLOSED);
  const blank = await page.locator(".surface canvas").evaluate((canvas) => canvas.cloneNode().toDataURL());
  await eventually(() => pixelsOf(page)).not.toBe(blank);
  const light = await pixelsOf(page);
  await card("app").hover();
  await eventually(() => pixelsOf(page)).not.toBe(light);
  await page.getByRole("button", { name: "Export as PNG" }).hover();
  await eventually(() => pixelsOf(page)).toBe(light);
  await page.getByRole("button", { name: "Use the dark theme" }).click();
  await eventually(() => pixelsOf(page)).not.toBe(light);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(14, 17, 23)");

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("Export as PNG").click()]);
  const png = readFileSync(await download.path());
  expect(download.suggestedFilename()).toMatch(/-files\.png$/);
  expect([png.toString("latin1", 1, 4), png.length > 5000]).toEqual(["PNG", true]);
});

testInBrowser("the page says that another process holds the index, and then hears of progress", async () => {
  const many = Object.fromEntries(
    Array.from({ length: 150 }, (_, index) => [`f${index}.ts`, `export const v${index} = 1;`]),
  );
  const repository = project({});
  const release = await holdWriteLock(repository.json("status").index.location);
  write(repository.root, many);
  const [page, { url }] = [await newPage(), await serve(repository)];
  await page.goto(url);
  await page.getByText("Waiting for another Portolan to finish indexing", { exact: true }).waitFor();

  // A busy page may paint none of the progress, so a request of the test's own hears it.
  const asked = await fetch(new URL("api/map", url), { method: "POST", body: '{"view":"files"}' });
  release();
  const messages = (await asked.text()).trim().split("\n").map(JSON.parse);
  expect(messages).toContainEqual({ kind: "progress", progress: { stage: "reading", done: 0, total: 150 } });
  await mapIn(page).settled();
});

testInBrowser("progress is shown as a count of files", async () => {
  const page = await newPage();
  // The answer never ends, so its progress stays on the screen.
  await page.addInitScript(() => {
    const line = JSON.stringify({ kind: "progress", progress: { stage: "linking", done: 1200, total: 3000 } });
    const start = (stream) => stream.enqueue(new TextEncoder().encode(`${line}\n`));
    window.fetch = async () => new Response(new ReadableStream({ start }));
  });
  await page.goto((await serve(project({}))).url);
  await page.getByText("Linking names: 1,200 of 3,000 files").waitFor();
  expect(await page.getByLabel("Indexing").getAttribute("value")).toBe("1200");
});

testInBrowser("an empty view, a wrong target and a stopped server each say what to do", async () => {
  const { page, explorer, labels } = await explore(
    project({ "a.py": "x = 1" }),
    "view=build&target=nowhere&depth=x&layout=%",
  );
  await page.getByRole("heading", { name: "No build files found" }).waitFor();
  await eventually(() => page.getByRole("alert").innerText()).toContain('nothing in the index is called "nowhere"');
  await page.getByRole("button", { name: "Show files" }).click();
  await eventually(labels).toEqual(["a.py"]);
  await explorer.close();
  await page.getByText("The server has stopped.").waitFor();
});
