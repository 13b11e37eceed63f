/** Reading in the explorer: links, uses, find, copy, search, and highlights that follow an edit. */
import { expect, test } from "vitest";
import { follow } from "../../../src/features/explorer/following.ts";
import { write } from "../../scan/folder.ts";
import { call, eventually, explore, serve, testInBrowser } from "../../support/browser.ts";
import { modelServer, useModel } from "../../support/model-server.ts";
import { project } from "../../support/portolan.ts";

const SHOP = `
//- Cart.java
class Cart {
  /** Counts the {@code items}. */
  int size() { return 0; }
  void add(Box box, int times) {}
  void add(Box box) {}
  void add(java.util.List<Box> boxes, String note) {}
}
//- Box.java
class Box {
  int size;
  Box(int size) { this.size = size; }
  int size() { return size; }
}
//- Till.java
class Till {
  int sum(Cart cart, Box box, String text) {
    return cart.size() + box.size() + "size".length(); // size
  }
  int guess(Lost lost) { return lost.next().size(); }
  Till self() { throw new Error("The till is shut"); }
}
//- app/shapes.py
class Disc:
    def area(self): pass
//- app/main.py
from app import shapes
from app.shapes import Disc as Round

def area(): return "é😀" + Round().area() + shapes.Disc().area() + area()
//- app/other.py
from outside import Disc
from app import shapes
shapes.Disc()
//- twins.ts
class A { run() {} } class B { run() {} }
new B().run(); new A().run();
`;

const selectedLines = (page) => page.locator(".viewer .selected").allInnerTexts();
const lineIn = (page, number) => page.locator(`.viewer [data-line="${number}"]`);
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

test("each name leads to its own definition, and search takes places, signatures and text", async () => {
  const { url } = await serve(project(SHOP));
  const ask = async (name, input) => (await call(url, name, input)).result;
  /** The file, with each link as `[name→target]` and each declaration as `«name»`. */
  const linked = async (path, all) => {
    const [{ lines }, { links, targets }] = [await ask("source", { path }), await ask("links", { path, all })];
    for (const [line, start, end, indexes, declares] of links.toReversed()) {
      const [text, ids] = [lines[line - 1], indexes.map((index) => targets[index].id.split("#").at(-1))];
      const name = text.slice(start, end);
      lines[line - 1] = text.slice(0, start) + (declares ? `«${name}»` : `[${name}→${ids}]`) + text.slice(end);
    }
    return lines;
  };
  expect((await linked("Till.java", true)).slice(1, -1)).toEqual([
    "  int «sum»([Cart→Cart] cart, [Box→Box] box, String text) {",
    '    return cart.[size→Cart.size()]() + box.[size→Box.size()]() + "size".length(); // size',
    "  }",
    "  int «guess»(Lost lost) { return lost.next().size(); }",
    '  [Till→Till] «self»() { throw new Error("The till is shut"); }',
  ]);
  expect((await linked("Box.java", true)).slice(2, -1)).toEqual([
    "  «Box»(int size) { this.[size→Box.size] = size; }",
    "  int «size»() { return [size→Box.size]; }",
  ]);
  expect(await linked("app/main.py", true)).toEqual([
    "from app import [shapes→app/shapes.py]",
    "from app.[shapes→app/shapes.py] import [Disc→Disc] as Round",
    "",
    'def «area»(): return "é😀" + [Round→Disc]().[area→Disc.area]() + [shapes→app/shapes.py].[Disc→Disc]().[area→Disc.area]() + [area→area]()',
  ]);
  expect((await linked("app/other.py", true))[0]).toBe("from outside import Disc");
  expect((await linked("twins.ts", true))[1]).toBe("new [B→B]().[run→B.run](); new [A→A]().[run→A.run]();");
  // The quick answer leaves namesakes alone rather than guess.
  expect((await linked("twins.ts", false))[1]).toBe("new [B→B]().run(); new [A→A]().run();");

  const found = async (query) =>
    (await ask("search", { query, view: "files", tests: false })).map(({ label, note = "" }) => label + note);
  expect((await found("add(Box)"))[0]).toBe("Cart.add(Box)");
  expect((await found("void add(Box box, int times)"))[0]).toBe("Cart.add(Box,int)");
  expect((await found("Cart.add(List<Box>, Str"))[0]).toBe("Cart.add(List,String)");
  expect(await found("size()")).toEqual(["Box.size()", "Cart.size()", "Box.size"]);
  expect(await found("shapes.py:2")).toEqual(["shapes.py:2 in Disc.area"]);
  expect(await found("Till.java#L2-L3")).toEqual(["Till.java:2-3 in Till.sum"]);
  expect(await found("Till.java:99")).toEqual(["Till.java has only 7 lines"]);
  expect((await ask("text", { text: "t.next(" })).matches.map(({ path, line }) => `${path}:${line}`)).toEqual([
    "Till.java:5",
  ]);
});

testInBrowser("a link shows its signature, leads to its definition and lists its uses, also by keys", async () => {
  const { page } = await explore(project(SHOP), "tab=source&source=Till.java");
  const [card, uses] = [page.getByRole("dialog", { name: "Definition" }), page.getByRole("region", { name: "Uses" })];
  const sizes = lineIn(page, 3).getByRole("link", { name: "size" });
  await sizes.first().hover();
  await card.getByText("Counts the items.", { exact: true }).waitFor();
  expect(await card.locator("code").innerText()).toBe("int size()");
  await card.getByRole("button", { name: "Uses" }).click();
  await uses.getByRole("heading", { name: "Uses of Cart.size() 1 line, and 1 possible" }).waitFor();
  await uses.getByRole("button", { name: /lost\.next/ }).click();
  await eventually(() => selectedLines(page)).toEqual(["  int guess(Lost lost) { return lost.next().size(); }"]);

  await sizes.last().click();
  await eventually(() => selectedLines(page)).toEqual(["  int size() { return size; }"]);
  await lineIn(page, 2).getByRole("link", { name: "size" }).click();
  await uses.getByRole("heading", { name: "Uses of Box.size 2 lines" }).waitFor();
  await page.keyboard.press("Escape");
  await uses.waitFor({ state: "detached" });

  const search = page.getByRole("combobox", { name: "Search" });
  await search.fill("Till.java:3");
  await search.press("Enter");
  await sizes.last().waitFor();
  await page.keyboard.press("Tab");
  await card.getByText("Counts the items.").waitFor();
  await page.keyboard.press("u");
  await uses.getByRole("heading", { name: /^Uses of Cart.size/ }).waitFor();
  await page.keyboard.press("Enter");
  await eventually(() => selectedLines(page)).toEqual(["  int size() { return 0; }"]);
  await page.goBack();
  await page.getByText("line 3", { exact: true }).waitFor();

  await search.fill("till is shut");
  await search.press("Enter");
  await page.getByText("line 6", { exact: true }).waitFor();
  await search.fill("Cart");
  await page.getByRole("option", { name: "Find the text “Cart” in all files" }).click();
  await page.getByRole("option", { name: /int sum\(Cart cart.* Till.java:2/ }).click();
  await page.getByRole("button", { name: "Read at full width" }).click();
  await page
    .getByRole("navigation", { name: "Outline" })
    .getByRole("button", { name: /^guess/ })
    .click();
  await page.getByText("line 5", { exact: true }).waitFor();
  expect((await page.locator(".viewer").boundingBox()).width).toBeGreaterThan(1100);
});

testInBrowser(
  "in a long file, find and copy reach lines that are not drawn, and a highlight follows edits",
  async () => {
    const lines = Array.from({ length: 1500 }, (_, index) => `export const v${index + 1} = 0;`);
    lines[1199] = "export const needle = 'Needle';";
    const long = project({ "long.ts": lines.join("\n") });
    const save = (next) => write(long.root, { "long.ts": next.join("\n") });
    const { page } = await explore(long, "tab=source&source=long.ts:2-2");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await lineIn(page, 2).locator(".gutter").click();
    await press("Shift+ArrowDown", "ControlOrMeta+c");
    await eventually(() => clipboardOf(page)).toBe(lines.slice(1, 3).join("\n"));
    await press("Shift+End", "ControlOrMeta+c");
    await eventually(() => clipboardOf(page)).toBe(lines.slice(1).join("\n"));

    await press("Home", "ControlOrMeta+f");
    expect(await lineIn(page, 1200).count()).toBe(0);
    await page.locator("#find:focus").pressSequentially("needle");
    await page.getByText("1 of 2").waitFor();
    await press("Enter");
    const current = page.locator('[data-token~="current"]');
    await eventually(() => current.innerText()).toBe("Needle");
    expect((await current.boundingBox()).y).toBeLessThan(900);
    await press("Enter");
    await page.getByText("1 of 2").waitFor();
    await press("Escape");
    await current.waitFor({ state: "detached" });

    save(["// one", "// two", ...lines]);
    await page.getByText("line 1202", { exact: true }).waitFor();
    expect(await selectedLines(page)).toEqual([lines[1199]]);
    save(lines.toSpliced(1199, 1));
    await page.getByText("The code that was at line 1202 has been changed or removed").waitFor();
    expect(await selectedLines(page)).toEqual([]);
  },
);

testInBrowser("a citation leads to its code after an edit, or says that the code is gone", async () => {
  const [price, total] = [
    "def price():\n    return 1\n",
    "from price import price\ndef total():\n    return price()\n",
  ];
  const shop = useModel(project({ "price.py": price, "total.py": total }), await modelServer(["It asks [1]."]));
  const { page, panel } = await explore(shop, "target=total.py:3");
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("Explain").click();
  await button("Answer again").waitFor();
  write(shop.root, { "price.py": `import os\n\ndef other():\n    pass\n${price}` });
  await panel.getByText("have changed since this answer").waitFor();
  await button("Source 1: price.py:1").click();
  await page.getByText("lines 5–6", { exact: true }).waitFor();
  expect(await selectedLines(page)).toEqual(["def price():", "    return 1"]);

  await button("Back").click();
  write(shop.root, { "price.py": "price = lambda: 2\nother = 3\n" });
  await button("Source 1: price.py:1").click();
  await panel.getByText("has been changed or removed, and cannot be followed").waitFor();
  expect(await selectedLines(page)).toEqual([]);
});

test.each([
  ["lines are added above", "a|B|C|d", "x|a|B|C|d", "3-4"],
  ["it is indented", "a|B|C|d", "a|  B|  C|d", "2-3"],
  ["it moves past more code", "B|C|d|e|f", "d|e|f|B|C", "4-5"],
  ["it has a twin", "b|x|B|y", "z|b|x|B|y|B", "4-4"],
  ["a line is added inside", "a|B|C|d", "a|B|x|C|d", "2-4 edited"],
  ["its first line changes", "a|B|C|D|e", "z|a|x|C|D|e", "3-5 edited"],
  ["its last line goes", "a|B|C|D|e", "a|B|C|e", "2-3 edited"],
  ["it is replaced", "a|B|c", "a|x|c", undefined],
  ["only a brace is left", "a|B|}|C|d", "a|x|}|y|d", undefined],
])("following the lines in capitals when %s", (_, before, after, expected) => {
  const [old, isChosen] = [before.split("|"), (line) => /[A-Z]/.test(line)];
  const range = { startLine: old.findIndex(isChosen) + 1, endLine: old.findLastIndex(isChosen) + 1 };
  const { lines, isEdited } = follow(old, after.split("|"), range) ?? {};
  expect(lines && `${lines.startLine}-${lines.endLine}${isEdited ? " edited" : ""}`).toBe(expected);
});
