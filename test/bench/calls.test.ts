import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { javac } from "../../bench/calls/javac.js";
import { sortMisses } from "../../bench/calls/misses.js";
import { score } from "../../bench/calls/score.js";
import { typescript } from "../../bench/calls/typescript.js";
import { folder } from "../scan/folder.ts";
import { filesOf } from "../support/chart.ts";
import { testWithTool } from "../support/tools.ts";
import { bench } from "./script.ts";

const folderOf = (fixture) => folder(Object.fromEntries(filesOf(fixture)));

function sitesOf(compiler, fixture) {
  const [root, allPaths] = [folderOf(fixture), [...filesOf(fixture)].map(([path]) => path)];
  const sites = compiler.sitesIn(root, allPaths.filter(compiler.reads), { allPaths, scratch: folder() });
  expect(readdirSync(root).sort()).toEqual(allPaths.sort());
  return sites.map(({ place, name, verdict, targets }) => `${place} ${name} ${targets.join(" ") || verdict}`);
}

test("TypeScript says where calls lead, without the packages that they need", () => {
  const sites = sitesOf(
    typescript,
    `
//- tsconfig.json
{ "extends": "absent", "compilerOptions": { "paths": { "@shop": ["./shop.ts"] } } }
//- shop.ts
export function order(id: string): void;
export function order(id: unknown) {}
export class Shop {
  constructor() {}
  open = () => {};
}
//- app.ts
import { order as buy, Shop } from "@shop";
import { absent } from "absent";
buy("tea");
new Shop()
  .open();
absent();
parseInt("1");
(later: () => void) => later();
class Stall extends absent {}
new Stall();
`,
  );
  expect(sites).toEqual([
    "app.ts:3 buy shop.ts:1 shop.ts:2",
    "app.ts:5 open shop.ts:5",
    "app.ts:4 Shop shop.ts:4",
    "app.ts:6 absent unjudged",
    "app.ts:7 parseInt external",
    "app.ts:8 later unjudged",
    "app.ts:10 Stall unjudged",
  ]);
});

test("a target behind a link is the file that it leads to", () => {
  const root = folder({
    "a.ts": 'import { f } from "./c"; f();',
    "b.ts": "export function f() {}",
    "c.ts": { link: "b.ts" },
  });
  const [{ targets }] = typescript.sitesIn(root, ["a.ts"], { allPaths: ["a.ts", "b.ts"] });
  expect(targets).toEqual(["b.ts:1"]);
});

testWithTool("javac", "javac says where calls lead, without the jars that they need", () => {
  const sites = sitesOf(
    javac,
    `
//- Shop.java
class Shop {
  @SuppressWarnings("order")
  void order(int count) {}
  void order(String name) {}
  void run(absent.Client client) {
    new Shop()
      .order(1);
    order("tea".trim());
    order(client.name());
    new Stall(1) {};
    new Stall("tea");
  }
}
//- Stall.java
class Stall {
  Stall(int size) {}
  Stall(absent.Client client) {}
}
`,
  );
  expect(sites).toEqual([
    "Shop.java:7 order Shop.java:3",
    "Shop.java:6 Shop Shop.java:1",
    "Shop.java:8 order Shop.java:4",
    "Shop.java:8 trim external",
    "Shop.java:9 order unjudged",
    "Shop.java:9 name unjudged",
    "Shop.java:10 Stall Stall.java:2",
    "Shop.java:11 Stall unjudged",
  ]);
});

const internal = (name, ...lines) => ({ name, verdict: "internal", targets: lines.map((line) => `b:${line}`) });
const external = (name) => ({ name, verdict: "external", targets: [] });
const unjudged = (name) => ({ name, verdict: "unjudged", targets: [] });

test.each([
  ["the target", [internal("f", 1)], ["f1"], { right: 1 }],
  ["a namesake", [internal("f", 1)], ["f2"], { wrong: 1, missed: 1 }],
  ["a second candidate", [internal("f", 1)], ["f1", "f2"], { right: 1, wrong: 1 }],
  ["equally right targets", [internal("f", 1, 2)], ["f1", "f2"], { right: 1 }],
  ["a repeated call", [internal("f", 1), internal("f", 1)], [], { missed: 1 }],
  ["an edge for an external call", [external("f")], ["f1"], { wrong: 1 }],
  ["an edge where no call is", [], ["f1"], { wrong: 1 }],
  ["a line that is not judged", [unjudged("f")], ["f1", "g2"], { excused: 2 }],
  ["one excuse for one edge", [external("f"), unjudged("g")], ["f1", "g2", "h3"], { wrong: 2, excused: 1 }],
])("scoring a line: %s", (_, sites, claims, counts) => {
  const graph = {
    nodes: claims.map((id) => ({ id, name: id[0], path: "b", line: Number(id[1]) })),
    edges: claims.map((to) => ({ kind: "calls", to, evidence: [{ path: "a", line: 1 }] })),
  };
  const placed = sites.map((site) => ({ ...site, place: "a:1" }));
  const tally = Object.entries(score(placed, graph, ["a"])).filter(([, { length }]) => length > 0);
  expect(Object.fromEntries(tally.map(([outcome, { length }]) => [outcome, length]))).toEqual(counts);
});

test("the check counts and lists a call that Portolan lacks", () => {
  // Portolan is told to leave out one file.
  const root = folderOf(`
//- portolan.json
{ "exclude": ["hidden.ts"] }
//- hidden.ts
export function hidden() {}
//- app.ts
import { hidden } from "./hidden";
function shown() {}
shown();
hidden();
`);
  const { stdout } = bench("calls", root);
  expect(stdout).toContain("| 100% | 50.0% | 1 | 0 | 1 |");
  expect(stdout).toContain("- missed: app.ts:4 hidden -> hidden.ts:1");
  expect(stdout).toContain("lists all the same: 0; counts as unlikely: 0; is silent on: 1.");
});

test("a missed call counts as listed only where the answer has its line", async () => {
  const root = folderOf("//- a.ts\nexport function pay() {}\nexport const f = (x) => x.pay();\nlog('we pay');\n\n");
  const missed = ["a.ts:2", "a.ts:3", "a.ts:4"].map((place) => ({ place, targets: ["a.ts:1"] }));
  expect(await sortMisses(root, folder(), missed)).toEqual({
    listed: [missed[0]],
    unlikely: [missed[1]],
    silent: [missed[2]],
  });
});
