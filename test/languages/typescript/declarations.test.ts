import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("what has a stable name is a symbol, and callbacks and locals are not", async () => {
  const graph = await chart(`
//- a.ts
export const limit = 3, { depth } = settings();
export enum Mode { Fast, Slow = 2 }
export class Shop { constructor(private till: number, plain: number) {} get open() {} set open(to) {} }
export default () => {
  const count = 1;
  const step = () => {};
  listen({ done() {} }, () => {});
};
`);
  expect(graph.symbols()).toEqual([
    "class a.ts#Shop",
    "constructor a.ts#Shop.constructor",
    "enum a.ts#Mode",
    "field a.ts#Mode.Fast",
    "field a.ts#Mode.Slow",
    "field a.ts#Shop.till",
    "function a.ts#default",
    "function a.ts#default.step",
    "method a.ts#Shop.open",
    "method a.ts#Shop.open[set]",
    "variable a.ts#depth",
    "variable a.ts#limit",
  ]);
});

test("a range takes in the doc comment and decorators", async () => {
  const graph = await chart(`
//- a.ts
class Shop {
  /** Lists. */
  @Get()
  list(
    page: number,
  ) {
  }
}
/** Adds. */
export const add = () => {
};
`);
  expect(graph.node("a.ts#Shop.list")).toMatchObject({ startLine: 2, line: 4, endLine: 7, signature: { endLine: 6 } });
  expect(graph.node("a.ts#add")).toMatchObject({ startLine: 9, line: 10, endLine: 11 });
});

test("the types written in members give structural edges", async () => {
  const graph = await chart(`
//- a.ts
interface A {} interface B {} interface C {} interface D {} interface E<T> {}
interface Wide extends E<A> {}
type Shape = { key: keyof A; pick(from: B["x"]): Promise<C[]> };
class Box<T extends D> implements Wide { constructor(readonly item: (a: A) => void) {} }
`);
  expect(graph.edges("inherits")).toEqual(["a.ts#Wide -> a.ts#E"]);
  expect(graph.edges("implements")).toEqual(["a.ts#Box -> a.ts#Wide"]);
  expect(graph.edges("field")).toEqual(["a.ts#Box -> a.ts#A", "a.ts#Shape -> a.ts#A"]);
  expect(graph.edges("parameter")).toEqual(["a.ts#Box -> a.ts#A", "a.ts#Shape -> a.ts#B"]);
  expect(graph.edges("returns")).toEqual(["a.ts#Shape -> a.ts#C"]);
});

test("syntax that the grammar lacks is read without complaint", async () => {
  const graph = await chart(`
//- a.ts
export type * as all from "./a";
export interface Pipe<in out T, out U> { source: import("./a").Pipe<T, U> }
export const real = load<typeof import("./a")>();
run(key, key in Table, 1);
interface Get {
  <K extends string>(key: K): Map<K, K>
  // by number;
  <
    N = number,
  >(key: N): N;
  // by anything
  <T>(key: T): T
}
//- c.jsx
<a href="?x=1&y=2">more</a>;
//- b.js
// @flow
export function typed(size: ?number): string {}
`);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.symbols()).toEqual([
    "field a.ts#Pipe.source",
    "function b.js#typed",
    "interface a.ts#Get",
    "interface a.ts#Pipe",
    "variable a.ts#real",
  ]);
});

test.each(["ts", "js"])("newer syntax loses no call and no import in a .%s file", async (extension) => {
  const lines = [
    "for (using c of all) { h(); }",
    "for (await using c of all) { h(); }",
    "for await (using c of all) { h(); }",
    "for (using c = open(); ;) { h(); }",
    "class A { static accessor x = h(); }",
    ...(extension === "ts" ? ["await using d: Lock = h();", "let e: keyof readonly string[] = h();"] : []),
  ];
  const graph = await chart(`
//- a.${extension}
export function h() {}
export async function f(all) {
${lines.join("\n")}
}
import defer * as late from "./late";
export { default as table } from "./table" with { type: "js" };
//- late.ts
export default abstract class { run() {} }
//- table.js
`);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.sites("calls").sort()).toEqual(lines.map((_, at) => `a.${extension}:${at + 3} -> a.${extension}#h`));
  expect(graph.edges("imports")).toEqual([`a.${extension} -> late.ts`, `a.${extension} -> table.js`]);
});

test("broken code keeps what parsed", async () => {
  const graph = await chart(`
//- a.ts
function before() { after(); }
const = ) class {
function after() {}
`);
  expect(graph.symbols()).toContain("function a.ts#before");
  expect(graph.diagnostics()).toEqual(["a.ts:2 syntax not understood; the rest was read"]);
});
