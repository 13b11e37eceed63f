/** The page keeps the user's place: the camera, what each view had open, the keyboard's focus and the colours. */
import { expect, test } from "vitest";
import { call, eventually, explore, serve, testInBrowser } from "../../support/browser.ts";
import { project } from "../../support/portolan.ts";
import { ALL_CLOSED, SHOP } from "./shop.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const cameraOf = (page) => () => page.locator(".moving").evaluate(({ style }) => style.transform);
const boxesOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

/** Zooms and pans, and gives where the camera ends. */
async function wander(page) {
  await button(page, "Zoom out").click();
  await page.mouse.move(20, 200);
  await page.mouse.down();
  await page.mouse.move(70, 230);
  await page.mouse.up();
  return cameraOf(page)();
}

testInBrowser("back, reload and a visit to another view keep the camera, and the theme is not history", async () => {
  const shop = project(`${SHOP}\n//- app/menu.ts\nexport const menu = { listDishes() {} };\n`);
  const { page, card, labels, panel, settled } = await explore(shop, ALL_CLOSED);
  const [camera, theme] = [cameraOf(page), () => page.locator("html").getAttribute("data-theme")];
  const fitted = await camera();
  const first = await wander(page);
  expect(first).not.toBe(fitted);
  await card("orders").dblclick();
  await card("till.ts").click();
  const [second, opened] = [await wander(page), await labels()];
  await button(page, "Use the dark theme").click();
  await page.reload();
  await settled();
  await eventually(camera).toBe(second);
  expect(page.url()).not.toContain("camera");

  await page.evaluate(() => history.go(-2));
  await eventually(labels).not.toContain("till.ts");
  await eventually(camera).toBe(first);
  expect(await theme()).toBe("dark");
  await page.evaluate(() => history.go(2));
  await eventually(camera).toBe(second);

  await radio(page, "Types").click();
  await card("Till").click();
  await panel.getByRole("region", { name: "Members" }).getByRole("button", { name: "subtotal" }).click();
  await eventually(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe("subtotal");
  expect(await radio(page, "Types").isChecked()).toBe(true);

  await radio(page, "Files").click();
  await eventually(labels).toEqual(opened);
  await eventually(camera).toBe(second);
  expect(await card("till.ts").getAttribute("aria-selected")).toBe("true");
  await radio(page, "Types").click();
  await eventually(() => card("subtotal").getAttribute("aria-selected")).toBe("true");

  // This method lies in no type.
  await page.getByRole("combobox", { name: "Search" }).fill("listDishes");
  await page.keyboard.press("Enter");
  await eventually(() => card("listDishes").getAttribute("aria-selected")).toBe("true");
  expect(await radio(page, "Files").isChecked()).toBe(true);
});

testInBrowser("at 1024 px all fits and can be read, and after a restart the page says where to go", async () => {
  const many = Array.from({ length: 60 }, (_, at) => `//- tools/a_long_name_${at}.py\nx = 1\n`).join("");
  const shop = project(SHOP + many);
  const { page, card, explorer, settled } = await explore(shop, "all=1&node=orders/register.ts&without=calls");
  const tabs = page.getByRole("tab");
  for (const width of [1440, 1024]) {
    await page.setViewportSize({ width, height: 768 });
    const places = await boxesOf(tabs);
    expect(places.at(-1).right).toBeLessThanOrEqual(width);
    await tabs.nth(1).click();
    expect(await boxesOf(tabs)).toEqual(places);
    await tabs.first().click();
  }
  expect(await tabs.allInnerTexts()).toEqual(["Details", "Source", "Explain", "Clones", "Advisories", "Impact"]);
  const controls = await boxesOf(page.locator(".toolbar > :visible"));
  expect(Math.max(...controls.map(({ top }) => top))).toBeLessThan(Math.min(...controls.map(({ bottom }) => bottom)));
  expect(Math.max(...controls.map(({ right }) => right))).toBeLessThanOrEqual(1024);

  const [map] = await boxesOf(page.locator(".surface"));
  const isCutOff = ({ left, right, top, bottom }) =>
    left < map.left || right > map.right || top < map.top || bottom > map.bottom;
  for (const layout of ["Force", "Radial", "Grid", "Tree"]) {
    await radio(page, layout).click();
    await settled();
    await eventually(async () => (await boxesOf(page.getByRole("treeitem"))).filter(isCutOff)).toEqual([]);
  }

  await page.goto(`${explorer.url}#${ALL_CLOSED}&node=tools/`);
  await eventually(() => page.getByRole("treeitem").count()).toBe(4);
  await button(page, "Zoom in").click();
  for (const theme of ["dark", "light"]) {
    await button(page, `Use the ${theme} theme`).click();
    expect(await contrastOn(card("orders"))).toBeGreaterThan(4.5);
  }

  await explorer.close();
  await page.getByText("again, and open the new address").waitFor();
  await serve(shop, { port: Number(new URL(explorer.url).port) });
  await page.getByText("The server has restarted, and this address has expired").waitFor();
});

test("a module keeps its colour in every view, with and without the tests", async () => {
  const specs = `//- specs/big.test.ts\nclass Big {\n${"  // More.\n".repeat(5000)}}\n`;
  const { url } = await serve(project(SHOP + specs));
  const huesIn = async (view, tests) => {
    const { cards } = (await call(url, "map", { view, tests })).result;
    return ["orders", "money", "specs"].map((name) => cards.find(({ path }) => path.startsWith(name))?.hue);
  };
  const [orders, money] = await huesIn("files", false);
  expect(new Set([orders, money, 4, undefined]).size).toBe(4);
  for (const view of ["files", "types"]) expect(await huesIn(view, true)).toEqual([orders, money, 4]);
  for (const view of ["types", "build"]) expect(await huesIn(view, false)).toEqual([orders, money, undefined]);
});

/** The WCAG contrast between the lightest and the darkest of what is painted inside a card's border. */
function contrastOn(card) {
  return card.evaluate(async (element) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("canvas");
    const [{ x, y, width, height }, origin] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const { data } = canvas.getContext("2d").getImageData(x - origin.x + 9, y - origin.y + 9, width - 27, height - 27);
    const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
    const lights = Array.from(
      { length: data.length / 4 },
      (_, at) => 0.2126 * linear(4 * at) + 0.7152 * linear(4 * at + 1) + 0.0722 * linear(4 * at + 2) + 0.05,
    );
    return Math.max(...lights) / Math.min(...lights);
  });
}
