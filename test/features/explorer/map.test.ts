/** What each view puts on the map, without a browser. */
import { expect, test } from "vitest";
import { fileAtlas, typeAtlas } from "../../../src/features/explorer/atlas.ts";
import { routesOf } from "../../../src/features/explorer/backbone.ts";
import { chartMap } from "../../../src/features/explorer/chart.ts";
import { paletteOf } from "../../../src/features/explorer/colours.ts";
import { proofOf } from "../../../src/features/explorer/evidence.ts";
import { outlineOf } from "../../../src/features/explorer/outline.ts";
import { gazetteerOf, search } from "../../../src/features/explorer/search.ts";
import { chart } from "../../support/chart.ts";
import { SHOP } from "./shop.ts";

const CLOSED = ["app/", "orders/", "money/", "tools/"];

async function mapOf(fixture, options = {}) {
  const request = { view: "files", ...options };
  const { graph } = await chart(fixture);
  const atlasOf = request.view === "files" ? fileAtlas : typeAtlas;
  const outline = outlineOf(atlasOf(graph, graph.couplings(request.view), request.tests ?? false));
  const map = chartMap(graph, outline, paletteOf(outline, request.colour ?? "module"), request);
  const trailOf = ({ label, parent }) => (parent === undefined ? label : `${trailOf(map.cards[parent])} > ${label}`);
  const named = (links) => links.map(({ from, to }) => `${map.cards[from].label} -> ${map.cards[to].label}`).sort();
  return {
    legend: map.legend,
    cards: map.cards.map(trailOf).sort(),
    links: named(map.links),
    weights: map.links.map(({ weight }) => weight),
    routes: named(map.routes),
    holders: map.holders.map(([, card]) => map.cards[card].label),
    proof: (...ends) =>
      proofOf(graph, outline, request, ends).sites.map(({ kind, path, line }) => `${kind} ${path}:${line}`),
  };
}

function files(folder, count, textOf = () => "export {};") {
  return Array.from({ length: count }, (_, index) => [`${folder}/f${index}.ts`, textOf(index)]);
}

test("a chain of folders is one card, named for its module", async () => {
  const java = (module) => [`${module}/src/main/java/com/acme/${module}/A.java`, "class A {}"];
  const fixture = new Map([java("core"), java("web"), ["one/two/three/x.ts", ""]]);
  const { cards } = await mapOf(fixture, { closed: ["core/", "web/", "one/"] });
  expect(cards).toEqual(["core", "one/…/three", "web"]);
});

test("an import of a package counts for each of its files, whether they have cards or not", async () => {
  const fixture = new Map([
    ["go.mod", "module x"],
    ...["a", "b", "c"].map((name) => [`api/${name}.go`, "package api"]),
    ...["u", "v"].map((name) => [`use/${name}.go`, 'package use\nimport _ "x/api"']),
  ]);
  const closed = await mapOf(fixture, { closed: ["api/", "use/"] });
  expect(closed).toMatchObject({ links: ["use -> api"], weights: [6] });
  expect(new Set(closed.proof("use/", "api/"))).toEqual(new Set(["imports use/u.go:2", "imports use/v.go:2"]));
  expect(await mapOf(fixture, { closed: ["use/"], open: ["api/"] })).toMatchObject({
    links: ["use -> a.go", "use -> b.go", "use -> c.go"],
    weights: [2, 2, 2],
  });
});

test("a stray file does not keep a chain from collapsing", async () => {
  const { cards } = await mapOf(new Map([...files("src/a/b", 9), ["src/stray.ts", ""]]));
  expect(cards).toEqual([...files("", 9).map(([path]) => path.slice(1)), "stray.ts"]);
});

test("a dominant module opens by itself, and its lesser neighbours do not", async () => {
  const lesser = [..."abcdefg"].flatMap((folder) => files(folder, 2));
  const { cards } = await mapOf(new Map([...lesser, ...files("core/x", 15), ...files("core/y", 15)]));
  expect(cards).toEqual(["a", "b", "c", "core", "core > x", "core > y", "d", "e", "f", "g"]);
});

test("a folder of 300 files shows the most used, and one card for the rest", async () => {
  const textOf = (index) => (index === 250 ? "export function hub() {}" : 'import { hub } from "./f250"; hub();');
  const crowd = new Map(files("src", 300, textOf));
  const { cards, routes } = await mapOf(crowd);
  expect(cards).toHaveLength(19);
  expect(cards).toEqual(expect.arrayContaining(["f250.ts", "282 more files"]));
  expect(routes).toHaveLength(17);
  expect((await mapOf(crowd, { reveal: ["src/f299.ts"] })).cards).toEqual(
    expect.arrayContaining(["f299.ts", "281 more files"]),
  );
  expect((await mapOf(crowd, { open: ["///rest"] })).cards).toHaveLength(300);
});

test("links add up between groups, and a route that others imply is not drawn", async () => {
  const { links, routes } = await mapOf(SHOP, { closed: CLOSED });
  expect(links).toEqual(["app -> money", "app -> orders", "orders -> money"]);
  expect(routes).toEqual(["app -> orders", "orders -> money"]);
});

test("a card's strongest link is drawn even where a weak chain leads the same way", () => {
  const cards = [{ kind: "file" }, { kind: "file" }, { kind: "file" }];
  const links = [
    [0, 1, 10],
    [1, 2, 1],
    [0, 2, 100],
  ].map(([from, to, weight]) => ({ from, to, weight }));
  expect(routesOf(cards, links).map(({ weight }) => weight)).toEqual([100, 10, 1]);
});

test("a cycle is broken at its weakest link, and a pair that use each other get one route with two heads", () => {
  const cards = [{ kind: "file" }, { kind: "file" }, { kind: "file" }];
  const links = [
    [0, 1, 9],
    [1, 0, 5],
    [1, 2, 8],
    [2, 0, 7],
  ].map(([from, to, weight]) => ({ from, to, weight }));
  expect(routesOf(cards, links)).toEqual([
    { from: 0, to: 1, weight: 9, isMutual: true },
    { from: 1, to: 2, weight: 8 },
  ]);
});

test("an open file shows its symbols with their own edges", async () => {
  const { cards, links } = await mapOf(SHOP, { closed: ["app/", "money/", "tools/"], open: ["orders/till.ts"] });
  expect(cards).toContain("orders > till.ts > Till > subtotal");
  expect(links).toEqual(expect.arrayContaining(["total -> subtotal", "app -> total", "Till -> register.ts"]));
});

test("a revealed function brings what it calls out of a crowded file", async () => {
  const others = [..."abcdef"].map((name) => `function ${name}() {}`).join("\n");
  const { cards } = await mapOf(`//- x.ts\n${others}\nfunction main() { e(); }`, { reveal: ["x.ts#main"] });
  expect(cards).toEqual(["x.ts", "x.ts > 5 more functions", "x.ts > e", "x.ts > main"]);
});

test("the view of types counts what their members do, and leaves functions out", async () => {
  const { links } = await mapOf(SHOP, { view: "types" });
  expect(links).toEqual(["Till -> Money", "Till -> Register"]);
  expect((await mapOf(SHOP, { view: "types", without: ["inherits"] })).links).toEqual(["Till -> Money"]);
});

test("a Go method belongs to its type among types, and to its own file among files", async () => {
  const fixture =
    "//- a.go\npackage p\ntype A struct{}\n//- b.go\npackage p\nfunc (A) Run() { B{}.Go() }\n//- c.go\npackage p\ntype B struct{}\nfunc (B) Go() {}";
  expect((await mapOf(fixture, { view: "types" })).links).toEqual(["A -> B"]);
  expect((await mapOf(fixture, { marked: ["b.go#A.Run"] })).holders).toEqual(["b.go"]);
});

test("a mark on a hidden node falls on the card that holds it", async () => {
  const marked = ["orders/till.ts#Till.total", "money/format.ts#format", "gone.ts"];
  expect((await mapOf(SHOP, { closed: ["money/"], marked })).holders).toEqual(["till.ts", "money"]);
  expect((await mapOf(SHOP, { view: "types", marked })).holders).toEqual(["Till", "money"]);
});

test("a focus shows neighbours, a call tree, or just the chosen nodes", async () => {
  const focus = "orders/till.ts#Till.total";
  expect((await mapOf(SHOP, { focus: "orders/till.ts" })).routes).toEqual([
    "main.ts -> till.ts",
    "till.ts -> money.ts",
    "till.ts -> register.ts",
  ]);
  expect((await mapOf(SHOP, { focus, mode: "callers", tests: true })).routes).toEqual([
    "checkOut -> Till.total",
    "till.test.ts -> Till.total",
  ]);
  const only = await mapOf(SHOP, { focus, mode: "only", reveal: ["money/money.ts#Money", "orders/register.ts"] });
  expect([only.cards, only.routes]).toEqual([["Money", "Till.total", "register.ts"], ["Till.total -> Money"]]);
});

test("a link is proved by the lines of its edges, and of no others", async () => {
  const { proof } = await mapOf(SHOP, { closed: CLOSED });
  expect(proof("app/", "money/")).toEqual(["imports app/main.ts:2", "calls app/main.ts:5"]);
  expect((await mapOf(SHOP)).proof("app/", "money/format.ts")).toHaveLength(2);
  expect(proof("money/", "app/")).toEqual([]);
  expect((await mapOf(SHOP, { closed: CLOSED, without: ["imports"] })).proof("app/", "money/")).toEqual([
    "calls app/main.ts:5",
  ]);
});

test("colours name modules, languages or communities", async () => {
  expect((await mapOf(SHOP)).legend.toSorted()).toEqual(["app", "money", "orders", "tools"]);
  expect((await mapOf(SHOP, { colour: "language" })).legend).toEqual(["typescript", "python"]);
  expect((await mapOf(SHOP, { colour: "community" })).legend).toContain("around till.ts");
});

test.each([
  ["sub", "Till.subtotal"],
  ["Till.total", "Till.total"],
  ["chOut", "checkOut"],
  ["Regsiter", "Register"],
  ["money/format.ts", "format.ts"],
])("a search for %s finds %s first", async (query, label) => {
  const { graph } = await chart(SHOP);
  expect(search(graph, gazetteerOf(graph), [], query)[0]?.label).toBe(label);
});
