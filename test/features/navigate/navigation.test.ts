import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inTreeOrder } from "../../../src/report/tree.ts";
import { project } from "../../support/portolan.ts";
import { SHOP } from "./shop.ts";

const ids = (nodes) => nodes.map(({ id }) => id.replace(/.*#/, ""));
const steps = ({ calls }) =>
  calls.map(
    ({ node, depth, through }) => `${depth} ${ids([node])}${through ? ` through ${ids([{ id: through }])}` : ""}`,
  );

describe("a target", () => {
  test.each([
    ["shop/Till.java#Till.charge(int)", ["Till.charge(int)"]],
    ["Till.charge", ["Till.charge(int)", "Till.charge(List)"]],
    ["Till::charge(List)", ["Till.charge(List)"]],
    ["Till#charge()", ["Till.charge(int)", "Till.charge(List)"]],
    ["shop.pay.Card.pay", ["Card.pay(int)"]],
    ["Card.java#pay", ["Card.pay(int)"]],
    ["Card.java:pay", ["Card.pay(int)"]],
    ["shop/pay/Card.java::Card::pay", ["Card.pay(int)"]],
    ["Card@pay", ["Card.pay(int)"]],
    ["this.authorise()", ["Card.authorise()"]],
    ["pay", ["Card.pay(int)"]],
    ["Till", ["Till"]],
    ["class Till", ["Till"]],
    ["Till.java#L9-L12", ["Till.charge(int)", "Till.charge(List)"]],
    ["shop/Till.java:9", ["Till.charge(int)"]],
    ["Till.java:9:5", ["Till.charge(int)"]],
    ["shop/Till.java:9-12", ["Till.charge(int)", "Till.charge(List)"]],
    ["shop/Till.java:1", ["shop/Till.java"]],
    [".\\shop\\Till.java", ["shop/Till.java"]],
  ])("%s names %j", async (target, expected) => {
    const repository = await project(SHOP).open();
    expect(ids((await repository.show({ target })).nodes)).toEqual(expected);
  });

  test("qualified by its package means a function there, not a method", async () => {
    const repository = await project({ "http/api.py": "def get(): pass\nclass Jar:\n  def get(self): pass" }).open();
    expect(ids((await repository.show({ target: "http.get" })).nodes)).toEqual(["get"]);
  });

  test.each([
    ["V::operator()", ["V.operator()(int)", "V.operator()()"]],
    ["V::operator()(int)", ["V.operator()(int)"]],
    ["V::operator->", ["V.operator->()"]],
    ["V::operator/", ["V.operator/(V)"]],
    ["R#<=>", ["R.<=>"]],
    ["R#/", ["R./"]],
    ["P::$count", ["P.count"]],
    ["K[T]", ["K"]],
    ["K.size[set]", ["K.size[set]"]],
  ])("with signs in it, %s, names %j", async (target, expected) => {
    const repository = await project({
      "v.cpp":
        "struct V {\n int operator()(int a) {}\n int operator()() {}\n V* operator->() {}\n V operator/(V o) {}\n};",
      "r.rb": "class R\n def <=>(o); end\n def /(o); end\nend",
      "p.php": "<?php class P { static $count; }",
      "k.js": "class K { get size() {} set size(value) {} }",
    }).open();
    expect(ids((await repository.show({ target })).nodes)).toEqual(expected);
  });

  const NAMESAKES = {
    "a/models.py":
      "class Base:\n  def save(self): pass\n  def load(self): pass\nclass User(Base):\n  def save(self): pass\nclass Admin(User): pass\ndef send(): pass",
    "b/models.py": "class Post:\n  def load(self): pass",
    "tests/test_mail.py": "def send(): pass\ndef only(): pass",
    "go.mod": "module m",
    "db/db.go":
      "package db\ntype Store interface{ Get() }\ntype Disk struct{}\nfunc (d *Disk) Get() {}\ntype App struct{ Disk Disk }\nfunc (a App) Run(s Store) { _ = s.Get }",
  };

  test.each([
    ["save", ["Base.save", "User.save"]],
    ["Admin.save", ["User.save"]],
    ["Admin.load", ["Base.load"]],
    ["models.py:Post", ["Post"]],
    ["b.models:Post.load", ["Post.load"]],
    ["only", ["only"]],
    ["Get", ["Store.Get", "Disk.Get"]],
    ["db.(*Disk).Get", ["Disk.Get"]],
    ["func (d *Disk) Get", ["Disk.Get"]],
    ["Disk", ["Disk"]],
  ])("among namesakes, %s, names %j", async (target, expected) => {
    const repository = await project(NAMESAKES).open();
    expect(ids((await repository.show({ target })).nodes)).toEqual(expected);
  });

  test("means the source rather than a test double, and never one of two rivals", async () => {
    const repository = await project(NAMESAKES).open();
    const pathOf = async (target) => (await repository.show({ target })).nodes.map(({ path }) => path);
    expect([await pathOf("send"), await pathOf("test_mail.send")]).toEqual([["a/models.py"], ["tests/test_mail.py"]]);
    await expect(pathOf("load")).rejects.toThrow(/could be any of these:\n.*Base\.load.*\n.*Post\.load/);
  });

  test.each(["blob.ts", "./blob.ts:3"])("that was skipped, %s, is refused with the reason", async (target) => {
    const repository = await project({ "blob.ts": "\0" }).open();
    await expect(repository.show({ target })).rejects.toThrow("blob.ts is not indexed: binary");
  });

  test("means the source rather than a generated copy of it", async () => {
    const source = "export function send() {}";
    const repository = await project({ "a.js": source, "b.js": `// @generated\n${source}` }).open();
    expect((await repository.show({ target: "send" })).nodes.map(({ id }) => id)).toEqual(["a.js#send"]);
  });

  test("may be a path from the working folder, or an absolute one", () => {
    const { root, runWith } = project(`${SHOP}//- .git/HEAD\nref: refs/heads/main`);
    for (const target of ["../Till.java", join(root, "shop", "Till.java")]) {
      const { stdout } = runWith({ cwd: join(root, "shop", "pay") }, "show", target, "--json");
      expect(ids(JSON.parse(stdout).nodes)).toEqual(["shop/Till.java"]);
    }
  });

  test.each([
    ["Till.java:pay", /nothing in the index is called/],
    ["authorize", /nothing in the index is called "authorize"; the nearest are:\n.*Card\.authorise/],
    ["Shop.charge", /nothing in the index is called/],
    ["shop/Till.java:99", /has no line 99; its lines are 1-15/],
    ["../outside.txt", /nothing in the index/],
  ])("%s is refused", async (target, message) => {
    const repository = await project(SHOP).open();
    await expect(repository.show({ target })).rejects.toThrow(message);
  });
});

test.each([
  [{ query: "card" }, ["Card", "shop/pay/Card.java"]],
  [{ query: "card", kinds: ["file"] }, ["shop/pay/Card.java"]],
  [{ query: "keyed_children" }, ["patchKeyedChildren"]],
  [{ query: "pkc" }, ["patchKeyedChildren"]],
  [{ query: "refnud" }, ["Shop.refund(Card)"]],
  [{ query: "Card.p" }, ["Card.pay(int)"]],
  [{ query: "%" }, []],
])("find %j", async (input, expected) => {
  const repository = await project(SHOP).open();
  expect(ids((await repository.find(input)).matches)).toEqual(expected);
});

test("callers are listed per overload, to the depth asked", async () => {
  const repository = await project(SHOP).open();
  const { targets } = await repository.callers({ target: "Till.charge" });
  expect(targets.map(steps)).toEqual([["1 Shop.open()", "1 Till.charge(List)"], []]);
  const [deep] = (await repository.callers({ target: "authorise", depth: 2 })).targets;
  expect(steps(deep)).toEqual([
    "1 Card.pay(int)",
    "2 Shop.refund(Card)",
    "2 Till.charge(int) through Payment.pay(int)",
  ]);
});

test("callers of a type are those of its constructors, and a callback is a use without a call", async () => {
  const repository = await project(SHOP).open();
  expect((await repository.callers({ target: "Till" })).targets.flatMap(steps)).toEqual(["1 Shop.open()"]);
  const [callback] = (await repository.callers({ target: "b" })).targets;
  expect([steps(callback), ids(callback.references.map(({ node }) => node))]).toEqual([[], ["patchKeyedChildren"]]);
});

test("callers list the unresolved calls of the same name", () => {
  const { text } = project(SHOP);
  expect(text("callers", "Card.pay")).toBe(`\
method Card.pay(int)  shop/pay/Card.java:3  1 caller, 1 more by dispatch, 1 possible use
  Shop.refund(Card)  shop/Shop.java:5
  Till.charge(int)   shop/Till.java:9  through Payment.pay(int)

Possible uses, where its name is not resolved:
  Till.charge(List)  shop/Till.java:13  prices.stream().mystery().pay(1);  unresolved call

Complete: grep would add only its own code, comments, namesakes and 1 import.
`);
});

test("callees follow dispatch, and name what lies outside", async () => {
  const repository = await project(SHOP).open();
  const { targets, unresolved } = await repository.callees({ target: "Till.charge(List)", depth: 2 });
  expect(steps(targets[0])).toEqual([
    "1 Till.charge(int)",
    "2 Payment.pay(int)",
    "2 Card.pay(int) through Payment.pay(int)",
  ]);
  expect(targets[0].external.map(({ name }) => name)).toContain("java.util.stream.Stream.mystery");
  expect(unresolved).toMatchObject({ count: 1, names: ["pay"] });
});

test("show gives source, hierarchy and members, and says what the budget cut", () => {
  const { text } = project(`${SHOP}//- long.py\ndef long():\n${"    print('a line of some length')\n".repeat(200)}`);
  expect(text("show", "Card")).toBe(`\
class Card  shop/pay/Card.java:2  1 caller, 1 user without a call, 1 callee

2  public class Card implements Payment, Cloneable {
3    public void pay(int cents) { authorise(); }
4    void authorise() {}
5  }

Supertypes:
  interface  Payment              shop/pay/Payment.java:2
             java.lang.Cloneable  not in the index

Members:
  method  pay(int)     line 3
  method  authorise()  line 4
`);
  expect(text("show", "Payment")).toMatch(/Subtypes:\n {2}class {2}Card/);
  expect(text("show", "long", "--budget", "100")).toMatch(
    /… 1\d\d more lines, to line 201; a larger --budget shows them/,
  );
});

test("dependencies of types, files and folders", async () => {
  const repository = await project(SHOP).open();
  const rows = ({ nodes }) => nodes.map(({ node, kinds, depth }) => `${depth} ${ids([node])} ${kinds}`);
  expect(rows(await repository.deps({ target: "Till" }))).toEqual(["1 Payment field,parameter,calls"]);
  expect(rows(await repository.dependents({ target: "Payment", depth: 2 }))).toEqual([
    "1 Till field,parameter,calls",
    "1 Card implements,overrides",
    "2 Shop calls",
  ]);
  expect(rows(await repository.dependents({ target: "shop/Till.java" }))).toEqual(["1 shop/Shop.java calls"]);
  expect(ids((await repository.dependents({ target: "shop/pay" })).nodes.map(({ node }) => node))).toEqual([
    "shop/Shop.java",
    "shop/Till.java",
  ]);

  const imports = await repository.deps({ target: "web/a.ts", depth: 5 });
  expect(rows(imports)).toEqual(["1 web/b.ts imports,references", "2 web/c.ts imports"]);
  expect([imports.external[0].name, imports.unresolved.names]).toEqual(["npm/left-pad", ["./gone"]]);
});

test("a cycle comes with the lines that close it", () => {
  expect(project(SHOP).text("cycles")).toBe(`\
3 files import each other:
  web/a.ts:1  imports web/b.ts
  web/b.ts:1  imports web/c.ts
  web/c.ts:1  imports web/a.ts
`);
});

test("a tree may have more steps under one node than a call has arguments", () => {
  const step = (id, parent, depth) => ({ node: { id }, parent, depth });
  const leaves = Array.from({ length: 150_000 }, (_, index) => step(`leaf ${index}`, "hub", 2));
  expect(inTreeOrder([step("hub", "target", 1), ...leaves])).toHaveLength(150_001);
});

test("show counts the callers of a type's constructors, as callers does", async () => {
  const repository = await project(SHOP).open();
  expect((await repository.show({ target: "Till" })).nodes[0].callerCount).toBe(1);
});

test("show starts at a line that lies outside every symbol, and quotes nothing of an empty file", async () => {
  const repository = await project({ "notes.md": `${"Some words.\n".repeat(500)}The end.\n`, "empty.py": "" }).open();
  const sourceOf = async (target) => (await repository.show({ target, budget: 100 })).nodes[0].source;
  expect(await sourceOf("notes.md:501")).toEqual({ startLine: 501, endLine: 501, text: "The end." });
  expect(await sourceOf("empty.py")).toBeUndefined();
});

test("answers about files count the unresolved calls that could add a file, at every depth", async () => {
  const repository = await project({
    "till.py": "class Till:\n  def charge(self): pass",
    "shop.py": "from till import Till\ndef open_shop(till): till.charge()",
    "main.py": "import shop",
    "duck.py": "def pay(till): till.charge(); till.unheard_of()",
    "app.py": "import duck",
  }).open();
  const doubts = async (method, target, depth) =>
    (await repository[method]({ target, depth, possible: true })).unresolved.sites.map(
      ({ path, name }) => `${path} ${name}`,
    );
  expect(await doubts("dependents", "till.py", 1)).toEqual(["duck.py charge"]);
  expect(await doubts("deps", "shop.py", 1)).toEqual([]);
  expect(await doubts("deps", "app.py", 1)).toEqual([]);
  expect(await doubts("deps", "app.py", 2)).toEqual(["duck.py charge"]);
});

test("callees points to nested functions, whose calls it leaves out", () => {
  const { text } = project({ "a.js": "function outer() {\n  function inner() { work(); }\n  return inner;\n}" });
  expect(text("callees", "outer")).toMatch(/Declared inside it.*\n {2}function {2}outer.inner {2}a.js:2\n$/);
});

test("a call through super runs no override, though one on a field of the same type may", async () => {
  const repository = await project({
    "a.ts": `class Base { pay() {} }
      class Till extends Base { pay() {} }
      class Shop extends Base { pay() { super.pay(); } }
      class Proxy extends Base { inner: Base; pay() { super.pay(); this.inner.pay(); } }`,
  }).open();
  expect(steps((await repository.callers({ target: "Till.pay" })).targets[0])).toEqual([
    "1 Proxy.pay through Base.pay",
  ]);
  expect(steps((await repository.callees({ target: "Shop.pay" })).targets[0])).toEqual(["1 Base.pay"]);
});
