import { describe, expect, test } from "vitest";
import { snippetOf } from "../../../src/features/explain/snippets.ts";
import { chart } from "../../support/chart.ts";
import { dropsOf, explain, explainer, namesOf, PAPER, recordsOf } from "./explainer.ts";

describe("a free function's callee is shown, by its body or its signature", () => {
  const script = "function twice(n) {\n  return n * 2;\n}\nfunction run() {\n  return twice(1);\n}\n";
  const inC = "int twice(int n) {\n  return n * 2;\n}\nint run(void) {\n  return twice(1);\n}\n";
  const inClass = "class A {\nstatic int twice(int n) {\n  return n * 2;\n}\nint run() {\n  return twice(1);\n}\n}\n";
  test.each([
    ["a.ts", script, "function twice(n)"],
    ["a.js", script, "function twice(n)"],
    ["a.vue", `<script setup>\n${script}</script>\n`, "function twice(n)"],
    ["a.svelte", `<script>\n${script}</script>\n`, "function twice(n)"],
    ["a.php", `<?php\n${script.replaceAll(/\bn\b/g, "$n")}`, "function twice($n)"],
    ["a.c", inC, "int twice(int n)"],
    ["a.cpp", inC, "int twice(int n)"],
    ["A.java", inClass, "static int twice(int n)"],
    ["A.cs", inClass, "static int twice(int n)"],
    ["a.py", "def twice(n):\n    return n * 2\ndef run():\n    return twice(1)\n", "def twice(n):"],
    ["a.rb", "def twice(n)\n  n * 2\nend\ndef run\n  twice(1)\nend\n", "def twice(n)"],
    ["a.kt", "fun twice(n: Int): Int {\n  return n * 2\n}\nfun run() = twice(1)\n", "fun twice(n: Int): Int"],
    ["a.go", "package a\nfunc twice(n int) int { return n * 2 }\nfunc run() { twice(1) }\n", "func twice(n int) int"],
    ["a.rs", "fn twice(n: u8) -> u8 { n * 2 }\nfn run() { twice(1); }\n", "fn twice(n: u8) -> u8"],
  ])("%s", async (path, source, signature) => {
    const explain = await explainer(new Map([[path, source]]));
    expect((await explain("run")).callees).toMatchObject([{ distance: 0, fragment: expect.stringContaining("n * 2") }]);
    expect((await explain("run", { mode: "signatures" })).callees).toMatchObject([{ fragment: signature }]);
  });
});

test("a file declares its free functions, though not in the paper's graph", async () => {
  const explain = await explainer(`
//- tax.py
def rate():
    return 0.2
//- shop.py
from tax import rate
def own():
    return 1
def run():
    return rate() + own()
`);
  const result = await explain("run");
  expect(recordsOf(result)).toEqual(["own self 0 body", "rate call-only null body"]);
  expect(result.callees.map(({ reason }) => reason.node)).toEqual(["shop.py", "tax.py"]);
  expect(dropsOf(await explain("run", PAPER))).toEqual(["rate unreachable", "own unreachable"]);
});

describe.each([
  [
    "Go",
    `
//- go.mod
module shop
//- types.go
package shop
type Store interface { Put() int }
type Till struct{ n int }
type Shop struct {
	store Store
	till *Till
}
//- methods.go
package shop
type Disk struct{}
func (Disk) Put() int { return 7 }
func (t *Till) Ring() { t.n++ }
func (s *Shop) Sell() {
	s.till.Ring()
	s.store.Put()
}`,
    ["Till.Ring reachable 1 body", "Store.Put reachable 1", "Disk.Put delegate 1 body"],
  ],
  [
    "Rust",
    `
//- Cargo.toml
[package]
name = "shop"
//- src/lib.rs
mod methods;
pub trait Store {
    fn put(&self) -> u8;
}
pub struct Till;
pub struct Shop { store: Box<dyn Store>, till: Till }
//- src/methods.rs
use crate::{Shop, Store, Till};
struct Disk;
impl Store for Disk { fn put(&self) -> u8 { 7 } }
impl Till { pub fn ring(&self) -> u8 { 1 } }
impl Shop {
    fn sell(&self) {
        self.till.ring();
        self.store.put();
    }
}`,
    ["Till.ring reachable 1 body", "Store.put reachable 1", "Disk.put[Store] delegate 1 body"],
  ],
  [
    "C++",
    `
//- shop.h
struct Store {
  virtual int put() = 0;
};
struct Disk : Store {
  int put() override;
};
struct Till {
  int ring();
};
class Shop {
  Store* store;
  Till till;
  void sell();
};
//- methods.cpp
#include "shop.h"
int Disk::put() { return 7; }
int Till::ring() { return 1; }
void Shop::sell() {
  till.ring();
  store->put();
}`,
    ["Till.ring() reachable 1 body", "Store.put() reachable 1", "Disk.put() delegate 1 body"],
  ],
])("methods declared outside their type in %s", (language, fixture, records) => {
  test("belong to it, as a target and as callees", async () => {
    const explain = await explainer(fixture);
    expect(recordsOf(await explain(language === "Go" ? "Shop.Sell" : "Shop.sell"))).toEqual(records);
    const whole = await explain("Shop");
    expect(whole.selection).toHaveLength(2);
    expect(recordsOf(whole)).toEqual(records);
  });
});

test("a Ruby module stands where a class would", async () => {
  const fixture =
    "//- a.rb\nmodule Taxed\n  def tax\n    1\n  end\nend\nclass Shop\n  include Taxed\n  def run\n    tax\n  end\nend\n";
  expect((await explain(fixture, "run", PAPER)).callees).toMatchObject([{ fqn: "Taxed.tax", distance: 1, score: 1 }]);
});

test("accessors of one line are shown once, and twins with other signatures stay", async () => {
  const result = await explain(
    "//- a.rb\nclass Shop\n  attr_reader :a, :b\n  def self.c\n    1\n  end\n  def c\n    2\n  end\n  def run\n    a + b + c + Shop.c\n  end\nend\n",
    "run",
  );
  expect(namesOf(result)).toEqual(["Shop.a", "Shop.c", "Shop.c~2"]);
  expect(dropsOf(result)).toEqual(["Shop.b duplicate"]);
});

test("a Python abstract method is followed by its one implementation", async () => {
  const fixture = `//- a.py
from abc import ABC, abstractmethod
class Pay(ABC):
    @abstractmethod
    def pay(self):
        """Takes the money."""
class Card(Pay):
    def pay(self):
        return 1
def run(pay: Pay):
    pay.pay()
`;
  expect(namesOf(await explain(fixture, "run"))).toEqual(["Pay.pay", "Card.pay"]);
});

test("a type without a constructor is shown up to its first method", async () => {
  const fixture =
    "//- a.py\nclass Point:\n    x: int\n\n    def far(self):\n        return 1\ndef run():\n    Point(1)\n";
  expect((await explain(fixture, "run")).callees).toMatchObject([{ fragment: "class Point:\n    x: int" }]);
});

test("a file that is only text is explained alone", async () => {
  expect(await explain("//- notes.md\n# Notes\n", "notes.md")).toMatchObject({
    selection: [{ text: "# Notes" }],
    callees: [],
  });
});

test.each([
  ["A.java", "class A {\nint f(Map<K, V> a, int b) { go();\n}\n}", "code", 2, "int f(Map<K, V> a, int b)"],
  ["A.java", "interface A { int f(); default int g() { return 1; } }", "none", 0, undefined],
  ["A.java", 'class A {\n@Says("{")\nvoid f() { /* } */ }\n}', "empty", 0, '@Says("{")\nvoid f()'],
  ["A.java", 'class A {\nString f() {\nreturn "// no comment";\n}\n}', "code", 0, "String f()"],
  ["A.cs", "class A {\nint f(int a)\n{\n}\n}", "empty", 1, "int f(int a)"],
  ["A.cs", "class A {\nint f(int a) => a;\n}", "code", 1, undefined],
  ["a.go", "package a\ntype A interface {\nf(a, b int) interface{}\n}", "none", 2, undefined],
  [
    "a.go",
    "package a\nfunc (a *A) f() map[string]struct{} { return nil }",
    "code",
    0,
    "func (a *A) f() map[string]struct{}",
  ],
  ["a.ts", "interface A {\nf(a: () => void): { b: 1 }\n}", "none", 1, undefined],
  ["a.ts", "interface A {\nf(): (a: 1) => void\n}", "none", 0, undefined],
  [
    "a.ts",
    "function f({ a, b } = {}): Promise<{ c: 1 }> {\ngo();\n}",
    "code",
    1,
    "function f({ a, b } = {}): Promise<{ c: 1 }>",
  ],
  ["a.ts", "const f = a => b => {\ngo();\n};", "code", 1, "const f = a => b =>"],
  ["a.ts", "const f = a => go(a, 1);", "code", 1, undefined],
  ["a.cpp", "struct f {\nf(int a) : b{a} {}\nint b;\n};", "none", 1, "f(int a) : b{a}"],
  ["a.cpp", "struct A {\nvirtual int f(int a = 1) = 0;\n};", "none", 1, undefined],
  [
    "a.rs",
    "fn f<'a>(a: &'a str, b: &'a str) -> &'a str { a }",
    "code",
    2,
    "fn f<'a>(a: &'a str, b: &'a str) -> &'a str",
  ],
  ["a.rs", "macro_rules! f {\n() => {};\n}", "code", 0, "macro_rules! f"],
  ["a.kt", "fun f(a: Int,) = a", "code", 1, undefined],
  ["a.py", 'def f(a):\n    """Hook."""\n    pass  # later', "empty", 1, "def f(a):"],
  ["a.py", "def f(a: int) -> int: ...", "none", 1, undefined],
  ["a.py", "def f(): return {}", "code", 0, undefined],
  ["a.rb", "def f(a)\n  raise NotImplementedError\nend", "none", 1, "def f(a)"],
  ["a.rb", "def f(a); end", "empty", 1, undefined],
  ["a.rb", "class A\n  attr_reader :f\nend", "code", 0, undefined],
])("in %s, the body of %j is %s", async (path, source, body, arity, signature) => {
  const { graph } = await chart(new Map([[path, source]]));
  const node = graph.symbolsNamed("f").at(-1);
  const lines = source.split("\n");
  const snippet = await snippetOf({ graph, quoter: { lines: async () => lines } }, node);
  expect({ body: snippet.body, arity: node.arity, signature: snippet.forms.SIGNATURE_ONLY[0].text }).toEqual({
    body,
    arity,
    signature: signature ?? lines[node.line - 1],
  });
});
