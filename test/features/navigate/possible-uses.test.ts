import { expect, onTestFinished, test, vi } from "vitest";
import { EdgeSet } from "../../../src/link/edge-set.ts";
import { toolsOf } from "../../mcp/agent.ts";
import { takeFaults } from "../../support/faults.ts";
import { project } from "../../support/portolan.ts";
import { usesOf } from "./uses-of.ts";

test("strings, templates, settings and unparsed languages are listed; comments, locals and namesakes are not", async () => {
  const fixture = `
//- models.py
class Order:
    def net_total(self):
        """net_total, in cents."""
class Cart:
    def net_total(self): pass
def bound(order: Order, cart: Cart):
    order.net_total()  # net_total
    cart.net_total()
def local(net_total):
    return net_total + 1
def loose(thing):
    thing.net_total()
    key = thing.net_total
    thing.filter(order__net_total__gt=1)
    return getattr(thing, "net_total")
class Form:
    net_total = Field(source="net_total")
//- templates/order.html
{# net_total #}{% load i18n %}
<b>{{ order.net_total }}</b>
<i data-field="net_total"></i>
//- report.yaml
# net_total
column: net_total
gross_net_total: 1
//- Report.swift
// net_total
order.net_total()
//- README.md
Call net_total.
`;
  expect(await usesOf("models.py#Order.net_total", fixture)).toEqual([
    "README.md:1 text document",
    "Report.swift:2 code",
    "models.py:12 call loose",
    "models.py:13 reference loose",
    "models.py:14 key loose",
    "models.py:15 string loose",
    "models.py:17 string net_total",
    "report.yaml:2 setting",
    "templates/order.html:2 call",
    "templates/order.html:3 template",
  ]);
});

test("a name of one word is unlikely in a sentence, another language or vendored code", async () => {
  const fixture = `
//- app/order.rb
class Order
  def save; end
  def run(save)
    warn "could not save the order"
    schedule("order#save", save)
  end
end
//- web/form.js
export const submit = (form) => form.save();
//- vendor/gem/store.rb
def keep(thing) = thing.save
`;
  expect(await usesOf("app/order.rb#Order.save", fixture)).toEqual([
    "app/order.rb:4 string run prose",
    "app/order.rb:5 string run",
    "vendor/gem/store.rb:1 call keep vendored",
    "web/form.js:1 call submit other-language",
  ]);
});

test("a name too short for the inverted index is found in code that the parser was not shown", async () => {
  const fixture = `
//- a.c
int h(void) { return 0; }
int main(void) {
#if 0
  /* h */
  what h( is this
#endif
  return 0;
}
//- run.pl
h()
`;
  expect(await usesOf("a.c#h", fixture)).toEqual(["a.c:5 code main", "run.pl:1 code"]);
});

test("an import is listed unless its file has an edge, or it is of something else", async () => {
  const fixture = `
//- money.ts
export function roundUp() {}
//- other.ts
export function roundUp() {}
//- used.ts
import { roundUp } from "./money";
roundUp();
//- idle.ts
import {
  roundUp,
} from "./money";
//- index.ts
export { roundUp } from "./money";
//- rival.ts
import { roundUp } from "./other";
//- package.ts
import { roundUp } from "lodash";
`;
  expect(await usesOf("money.ts#roundUp", fixture)).toEqual(["idle.ts:2 import", "index.ts:1 import"]);
});

test("a field is sought in keys, a getter as its property, and an override in the calls of the library's method", async () => {
  const script = `
//- a.ts
export interface Order { total: number }
export function make(total: number) {
  const twice = total * 2;
  return send({ total }, twice);
}
`;
  expect(await usesOf("a.ts#Order.total", script)).toEqual(["a.ts:4 key make"]);
  const java = `
//- Job.java
class Job implements Runnable {
  public void run() {}
  public String getDueDate() { return ""; }
  static void start(Runnable task) { task.run(); }
}
//- job.jsp
<p>\${job.dueDate}</p>
`;
  expect(await usesOf("Job.java#Job.getDueDate()", java)).toEqual(["job.jsp:1 template"]);
  expect(await usesOf("Job.java#Job.run()", java)).toEqual(["Job.java:4 call start"]);
});

test("a setting is sought on the library's object that hands it out", async () => {
  const fixture = `
//- settings.py
PAGE_SIZE = 20
//- views.py
from framework.conf import settings
def page(): return settings.PAGE_SIZE
`;
  expect(await usesOf("settings.py#PAGE_SIZE", fixture)).toEqual(["views.py:2 reference page"]);
});

test("the callers that a method shares with its implementations are listed once", () => {
  const { text } = project({
    "a.ts": `interface Store { put(): void }
class Disk implements Store { put() {} }
class Cloud implements Store { put() {} }
function keep(store: Store) { store.put(); }
function both(store: Store, disk: Disk) { keep(store); disk.put(); }
function main(store: Store, disk: Disk) { both(store, disk); }`,
  });
  const answer = text("callers", "put", "--depth", "3");
  expect(answer.match(/^ +(keep|main)/gm)).toEqual(["  keep", "      main"]);
  expect(answer).toMatch(/Disk.put.*\n {2}both/);
});

test("a call is listed where only the shape of its callee is known, or its module is declared here", async () => {
  const fixture = `
//- shims.d.ts
declare module "walker" { export function walk(): void }
//- a.ts
import { walk } from "walker";
export class Job { start() {} }
export function run(make: () => () => void) {
  ({ start: make() }).start(); }
walk();
`;
  expect(await usesOf("a.ts#Job.start", fixture)).toEqual(["a.ts:4 call run"]);
  expect(await usesOf("shims.d.ts#walker.walk", fixture)).toEqual(["a.ts:5 call"]);
});

test("a conversion that is added to a library's type may be what a call on that type runs", async () => {
  const fixture = `
//- Cargo.toml
[package]
name = "a"
version = "1.0.0"
//- src/lib.rs
use std::io;
pub struct Fault;
impl From<Fault> for io::Error { fn from(_: Fault) -> io::Error { todo!() } }
pub fn fail() -> io::Error { io::Error::from(Fault) }
pub fn name() -> String { String::from("a") }
`;
  expect(await usesOf("src/lib.rs#Error.from[From<Fault>]", fixture)).toEqual(["src/lib.rs:4 call fail"]);
});

test("a line that names a class may still be a call of one of its constructors", async () => {
  const fixture = `
//- Stamp.java
class Stamp { Stamp(int day) {}
  Stamp(String day) {} }
//- Post.java
class Post { void send(absent.Days days) { days.each(Stamp::new); } }
`;
  expect(await usesOf("Stamp.java#Stamp.Stamp(int)", fixture)).toEqual(["Post.java:1 call send"]);
});

const TESTED = `
//- pay.py
def pay(): pass
def order(): pay()
def by_name(jobs):
    print("we pay now")
    jobs.start("order")
//- test_pay.py
from pay import pay
def test_a(): pay()
def test_b(): pay()
def test_c(mock): mock.patch("pay.pay")
`;

test("tests and unlikely uses are counted, and listed when asked", async () => {
  const shop = project(TESTED);
  expect(shop.text("callers", "pay.py#pay")).toBe(`\
function pay  pay.py:1  3 callers, 1 possible use
  order  pay.py:2

Tests, 2 uses and 1 possible: test_pay.py (3); --tests lists them.

Complete: grep would add only its own code, comments, namesakes and 1 import. Not listed, as unlikely: 1 in prose or markup; --possible lists them.
`);
  const all = /test_b.*test_pay.py:4.*we pay now/s;
  expect(shop.text("callers", "pay.py#pay", "--tests", "--possible")).toMatch(all);
  expect(await toolsOf(shop)("trace", { to: "pay.py#pay", all: true })).toMatch(all);
});

test("the callers that are followed further have their possible uses too", () => {
  const { text } = project(TESTED);
  expect(text("callers", "pay.py#pay", "--depth", "2")).toMatch(/those callers, not followed:\n {2}by_name +pay.py:5/);
  expect(text("show", "order")).toContain('by_name  pay.py:5  jobs.start("order")  string');
});

test("a heading counts uses without a call, and an answer is not complete while a source file is unread", () => {
  const { text } = project({
    "a.jsx": "export function Row() {}\nexport const rows = [Row];\n",
    "b.js": Buffer.from("export const alsoRows = [Row];\n", "utf16le"),
  });
  const answer = text("callers", "Row");
  expect(answer).toMatch(/^function Row {2}a.jsx:1 {2}1 user without a call\n/);
  expect(answer).toContain("Not read, so not searched: b.js.");
  expect(answer).not.toContain("Complete");
});

test("what the language or a library calls is not said to be complete", () => {
  const { text } = project({
    "a.py":
      "from lib import Base\nclass Job(Base):\n  def __call__(self): pass\n  def on_start(self): pass\ndef idle(): pass\n",
  });
  for (const name of ["__call__", "on_start"])
    expect(text("callers", name)).toMatch(/\nOf uses by name.*may also call it/s);
  expect(text("callers", "idle")).toContain("\nComplete:");
});

test("a file that a fault left unlinked is named, and selects the tests", async () => {
  const shop = project({
    "pay.py": "def pay(): pass\n",
    "order.py": "from pay import pay\ndef order(): pay()\n",
    "test_order.py": "from order import order\ndef test_order(): order()\n",
  });
  const { finish } = EdgeSet.prototype;
  vi.spyOn(EdgeSet.prototype, "finish").mockImplementation(function () {
    if (this.file.path === "order.py") throw new TypeError("planted");
    return finish.call(this);
  });
  onTestFinished(() => vi.restoreAllMocks());
  const tool = toolsOf(shop);
  const [callers, impact] = [
    await tool("trace", { to: "pay.py#pay" }),
    await tool("impact", { targets: ["pay.py#pay"] }),
  ];
  expect(takeFaults()).toContain("planted");
  expect(callers).toContain("Not read, so not searched: order.py.");
  expect(impact).toMatch(/Run (all )?1 /);
});

test.each([
  [
    "an alias that no settings explain",
    "src/fmt.js#money",
    '//- package.json\n{}\n//- src/fmt.js\nexport function money() {}\n//- src/page.js\nimport { money } from "@app/fmt";\nmoney();',
    "src/page.js:2 call",
  ],
  [
    "a lambda whose receiver is unknown",
    "A.kt#Account.pay()",
    "//- A.kt\nclass Account { fun pay() {} }\nfun f(all: absent.Option<Account>) { all.getOrNull()?.run { pay() } }",
    "A.kt:2 call f",
  ],
  [
    "a switch on a library's result",
    "S.java#State.ON_HOLD",
    "//- S.java\nenum State { ON_HOLD }\nclass S { void f(absent.Option<State> o) { switch (o.get()) { case ON_HOLD: break; } } }",
    "S.java:2 reference f",
  ],
  [
    "a template's variable",
    "C.php#Counter.pageTitle",
    "//- C.php\n<?php class Counter { public $pageTitle; }\n//- v.blade.php\n<h1>{{ $pageTitle }}</h1>",
    "v.blade.php:1 template",
  ],
  [
    "a view's dynamic model",
    "U.cs#User.NickName",
    '//- U.cs\nclass User { public string NickName { get; set; } }\n//- Edit.cshtml\n<input asp-for="NickName" />',
    "Edit.cshtml:1 reference",
  ],
  [
    "a heading in a template",
    "p.go#Page.Title",
    "//- p.go\npackage p\ntype Page struct{}\nfunc (Page) Title() {}\n//- p.md.tmpl\n# {{ .Title }}",
    "p.md.tmpl:1 template",
  ],
  [
    "a continued line",
    "lib.py#make_app",
    "//- lib.py\ndef make_app(): pass\n//- Dockerfile\nCMD serve \\\n  -- lib:make_app",
    "Dockerfile:2 setting",
  ],
  [
    "a getter that Java calls on an unknown value",
    "U.kt#User.nickName",
    "//- U.kt\nclass User { val nickName = 1 }\n//- J.java\nclass J { void f(absent.Box b) { b.get().getNickName(); } }",
    "J.java:1 call f",
  ],
])("a use is listed behind %s", async (_, id, fixture, expected) => {
  expect(await usesOf(id, fixture)).toContain(expected);
});
