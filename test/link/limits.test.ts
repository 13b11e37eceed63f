/** Input that would send a naive binder round in circles. Each must end, and keep the edges that make sense. */
import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";

function times(count, line) {
  return Array.from({ length: count }, (_, index) => line(index)).join("\n");
}

test("cyclic inheritance", async () => {
  const graph = await chart(`
//- A.java
class A extends B { void a() { b(); missing(); } }
class B extends A { void b() {} }
`);
  expect(graph.edges("calls")).toEqual(["A.java#A.a() -> A.java#B.b()"]);
  expect(graph.diagnostics()).toEqual(["A.java:1 A inherits from itself", "A.java:2 B inherits from itself"]);
});

test("loops of re-exports", async () => {
  const graph = await chart(`
//- a.ts
export * from "./b";
export { round } from "./b";
//- b.ts
export * from "./a";
export { round } from "./a";
export function real() {}
//- main.ts
import { real, round, missing } from "./a";
real(); round(); missing();
`);
  expect(graph.edges("calls")).toEqual(["main.ts -> b.ts#real"]);
  expect(graph.unresolved("calls")).toEqual(["main.ts -> missing", "main.ts -> round"]);
  expect(graph.diagnostics()).toEqual([
    "a.ts:1 round is re-exported in a loop",
    "b.ts:1 round is re-exported in a loop",
  ]);
});

test("a generic type that doubles with every call", async () => {
  const graph = await chart(`
//- a.ts
class Box<T> { twice(): Box<[T, T]> { return this.twice(); } }
new Box<string>()
${times(60, () => "  .twice()")};
`);
  expect(graph.sites("calls").filter((site) => site.endsWith("twice"))).toHaveLength(61);
  expect(graph.diagnostics()).toEqual(["a.ts:1 some types are too large or too deeply nested, and were left unknown"]);
});

test("aliases and bounds that refer to themselves", async () => {
  const graph = await chart(`
//- a.ts
type Loop = Loop | Loop[];
interface Tree<T extends Tree<T>> { next(): Tree<Tree<T>> }
function f<T extends U, U extends T>(t: T, loop: Loop, tree: Tree<never>) { t.x(); loop.y(); tree.next().next(); }
`);
  expect(graph.edges("calls")).toEqual(["a.ts#f -> a.ts#Tree.next"]);
});

test.each([
  ["a.ts", (sum) => `function f() { return 1; }\nf();\nconst x = ${sum};`],
  ["a.py", (sum) => `def f(): return 1\nf()\nx = (${sum})`],
  ["A.java", (sum) => `class A { int f() { return 1; }\nint y = f();\nint x = ${sum}; }`],
  ["A.kt", (sum) => `fun f() = 1\nval y = f()\nval x = (${sum})`],
  ["a.go", (sum) => `package a; func f() int { return 1 }\nvar y = f()\nvar x = ${sum}`],
  ["a.rs", (sum) => `fn f() -> i32 { 1 }\nfn g() { f(); }\nfn h() { ${sum}; }`],
  ["a.rb", (sum) => `def f; end\nf()\nx = ${sum}`],
  ["a.cpp", (sum) => `int f() { return 1; }\nint y = f();\nint x = ${sum};`],
  ["A.cs", (sum) => `class A { static int f() => 1;\nint y = f();\nint x = ${sum}; }`],
  ["a.php", (sum) => `<?php function f() {}\nf();\n$x = ${sum};`],
])("a sum of 10,000 terms in %s", async (path, program) => {
  const graph = await chart(new Map([[path, program(`${times(10_000, () => "f() +")} 1`)]]));
  expect(graph.sites("calls").filter((site) => site.startsWith(`${path}:2 `))).toHaveLength(1);
  expect(graph.diagnostics()[0]).toMatch(/nested over 400 deep/);
  expect(graph.diagnostics().join()).not.toMatch(/fault/);
});

test("a chain of 5,000 inferred types, each defined by a later one", async () => {
  const graph = await chart(`
//- a.ts
class Link { next() { return this; } }
${times(5000, (index) => `function f${index}() { return f${index + 1}().next(); }`)}
function f5000() { return new Link(); }
`);
  expect(graph.edges("calls")).toContain("a.ts#f4999 -> a.ts#Link.next");
  expect(graph.edges("calls")).toContain("a.ts#f0 -> a.ts#f1");
  expect(graph.diagnostics()).toEqual(["a.ts:1 some types are too large or too deeply nested, and were left unknown"]);
});

test("a call of one among 3,000 overloads is unresolved", async () => {
  const graph = await chart(`
//- A.java
class A {
${times(3000, (index) => `void f(T${index} x) { f(x); }`)}
void g() { h(); } void h() {}
}
`);
  expect(graph.edges("calls")).toEqual(["A.java#A.g() -> A.java#A.h()"]);
  expect(graph.unresolved("calls")).toHaveLength(3000);
});

test("a name that any of 3,000 wildcard imports may give is unresolved, but re-exports are followed", async () => {
  const graph = await chart(`
//- a.py
${times(3000, (index) => `from m${index} import *\nf${index}()`)}
def own(): own()
//- index.ts
${times(3000, (index) => `export * from "./m${index}";`)}
//- m2999.ts
export function last() {}
//- main.ts
import { last } from "./index";
last();
`);
  expect(graph.edges("calls")).toEqual(["a.py#own -> a.py#own", "main.ts -> m2999.ts#last"]);
  expect(graph.unresolved("calls")).toHaveLength(3000);
});
