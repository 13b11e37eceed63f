import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../../support/portolan.ts";

/** The names under each verdict, in source order. What is used has none. */
async function verdicts(fixture, input = {}) {
  const { unused, heldBack } = await (await project(fixture).open()).unused({ heldBack: true, ...input });
  const groups = [{ reason: "unused", symbols: unused }, ...heldBack].filter(({ symbols }) => symbols.length > 0);
  return Object.fromEntries(groups.map(({ reason, symbols }) => [reason, symbols.map(({ name }) => name).join(" ")]));
}

const SHOP = `
//- package.json
{ "private": true, "type": "module" }
//- main.js
import { total } from "./cart.js";
console.log(total([1, 2]));
//- cart.js
export function total(prices) {
  return prices.reduce((sum, each) => sum + each);
}
/** In cents. */
export function legacyTotal(prices) {
  return prices.length > 1 ? legacyTotal(prices.slice(1)) : round(total(prices));
}
function round(amount) {
  return Math.round(amount);
}
export function sample() {}
//- cart.test.js
import { sample } from "./cart.js";
sample();
`;

test("the command gives ranges whose deletion leaves a program that runs, and nothing more to list", () => {
  const { root, text, json } = project(SHOP);
  expect(text("unused")).toMatchInlineSnapshot(`
    "2 unused symbols with 7 lines, in the 2 source files judged:
      function  legacyTotal  cart.js:4-7
      function  round        cart.js:8-10  only used by legacyTotal

    Held back 1 symbol that no product code is seen to use:
      1  tests  only tests use it

    --held-back [reasons] lists them.
    "
  `);
  const { unused, heldBack } = json("unused");
  expect(unused).toMatchObject([
    { id: "cart.js#legacyTotal", path: "cart.js", startLine: 4, endLine: 7 },
    { id: "cart.js#round", startLine: 8, endLine: 10, usedBy: ["cart.js#legacyTotal"] },
  ]);
  expect(heldBack).toEqual([{ reason: "tests", count: 1 }]);
  const lines = readFileSync(join(root, "cart.js"), "utf8").split("\n");
  for (const { startLine, endLine } of unused.toReversed()) lines.splice(startLine - 1, endLine - startLine + 1);
  writeFileSync(join(root, "cart.js"), lines.join("\n"));
  expect(spawnSync(process.execPath, ["main.js"], { cwd: root, encoding: "utf8" }).stdout).toBe("3\n");
  expect(text("unused", "--held-back", "tests")).toMatch(/^Nothing is known.*sample +cart.js:4 +see cart.test.js:2/s);
});

test("deleting the ranges leaves the blank lines as a formatter has them", async () => {
  const parts = [
    ["def _first():\n    pass\n\n\n", "class Till:\n"],
    ["    def a_gone(self):\n        pass\n\n", "    def kept(self):\n        pass\n"],
    ["\n    def b_gone(self):\n        pass\n\n    def c_gone(self):\n        pass\n", "\n\nLOW = 1\n"],
    ["_HIGH = 2\n", "\nTill().kept(LOW)\n"],
    ["\n\ndef _last():\n    pass\n", ""],
  ];
  const text = parts.flat().join("");
  const { unused } = await (
    await project({ "till.py": text, "main.py": "from till import Till\nTill().kept()" }).open()
  ).unused();
  const isKept = (_, at) => !unused.some(({ startLine, endLine }) => startLine <= at + 1 && at < endLine);
  expect(text.split("\n").filter(isKept).join("\n")).toBe(parts.map(([, kept]) => kept).join(""));
});

test("a method may stand in for a library's", async () => {
  const fixture = `
//- main.py
from jar import Jar
def fill(items: list): items.extend([1])
fill(Jar().open())
//- jar.py
class Jar:
    def extend(self, more): pass
    def open(self): return self
`;
  expect(await verdicts(fixture)).toEqual({ namesake: "extend" });
});

test("paths narrow what is judged, and a wrong path or reason is an error", () => {
  const { json, run } = project(SHOP);
  expect(json("unused", "main.js")).toEqual({ unused: [], heldBack: [], files: 1 });
  expect(run("unused", "nowhere")).toMatchObject({ status: 2, stderr: expect.stringContaining("nowhere") });
  expect(run("unused", "--held-back", "src").stderr).toContain("must be among tests, ");
});

test("a library's exports are public API, unless the user says that it is an application", async () => {
  const fixture = `
//- package.json
{ "name": "shapes", "exports": "./index.ts" }
//- index.ts
export { area } from "./disc";
//- disc.ts
export function area() {}
export function girth() {}
function stale() {}
`;
  expect(await verdicts(fixture)).toEqual({ unused: "stale", public: "area girth" });
  expect(await verdicts(fixture, { application: true })).toEqual({ unused: "girth stale", imported: "area" });
});

test("TypeScript: modules that are loaded or taken whole, effects, shared lines and overloads", async () => {
  const fixture = `
//- package.json
{ "private": true }
//- main.ts
import * as tables from "./tables";
import * as tools from "./tools";
import { Till } from "./till";
import Renamed from "./view";
register(tables, tools.cut(), new Till().open(), import("./lazy"));
//- tables.ts
export * from "./users";
//- users.ts
export const people = 1;
//- lazy.ts
// Slower than spareKey.
export function later() {}
//- view.ts
export default function view() {}
//- hook.ts
export function onDeploy() {}
//- app/page.tsx
export const revalidate = 60;
//- tools.ts
export function cut() {}
export function pad(text: string): string;
export function pad(text: number): string;
export function pad(text: unknown) {
  return "";
}
export const timer = setInterval(cut, 5);
export const left = 1, right = 2;
export const LIMIT = 3;
export const spareKey = 4;
export function inPage() {}
//- page.hbs
{{ inPage }}
//- till.ts
export class Till {
  open() {}
  shut() {}
  toJSON() {}
  @Cron("* * * * *")
  sweep() {}
}
export class Pane extends Widget {
  paint() {}
}
new Pane();
`;
  expect(await verdicts(fixture)).toEqual({
    unused: "shut pad LIMIT",
    comment: "spareKey",
    mentioned: "inPage",
    effect: "timer",
    layout: "left right",
    loaded: "onDeploy later people",
    library: "paint",
    marked: "sweep",
    framework: "revalidate",
    language: "toJSON",
    entry: "view",
  });
  const { unused } = await (await project(fixture).open()).unused({ paths: ["tools.ts"] });
  expect(unused[0]).toMatchObject({ name: "pad", startLine: 2, endLine: 6 });
});

test("a file that nothing imports is judged only among files that are imported", async () => {
  const parts = ["Bar", "Card", "Menu", "Tabs"];
  const fixture = {
    "package.json": '{ "private": true }',
    "main.ts": parts.map((name) => `import { ${name} } from "./parts/${name}";\n${name}();`).join("\n"),
    ...Object.fromEntries([...parts, "OldBanner"].map((name) => [`parts/${name}.ts`, `export function ${name}() {}`])),
    "jobs/Nightly.ts": "export function Nightly() {}",
  };
  expect(await verdicts(fixture)).toEqual({ unused: "OldBanner", loaded: "Nightly" });
});

test("an import is not left with nothing to import, and a cast reaches what is private", async () => {
  const fixture = `
//- package.json
{ "private": true }
//- main.ts
import { Till } from "./all";
(new Till() as any).count();
//- all.ts
export * from "./till";
export * from "./old";
//- old.ts
export function legacy() {}
//- till.ts
export class Till {
  private count() {}
  private stale() {}
}
`;
  expect(await verdicts(fixture)).toEqual({ unused: "stale", imported: "legacy", mentioned: "count" });
});

test("Python: built names, mixins, duck typing, conventions and blocks that would be left empty", async () => {
  const fixture = `
//- main.py
from shop import Bot, Form, Cash, Card, Shell
def run(event, method: Cash):
    Bot().start(), Shell().ask(event), Card().fee(), Form(), method.settle()
    return getattr(Bot(), f"on_{event}")
run(1, Card())
//- shop.py
from forms import Base
class Bot:
    def start(self): pass
    def on_join(self): pass
    def once(self): pass
class Shell:
    def ask(self, word): return getattr(self, word)()
    def quit(self): pass
class Checks:
    def clean_title(self): pass
class Form(Checks, Base):
    class Meta:
        pass
class Cash:
    def settle(self): pass
class Card:
    def fee(self): pass
    def settle(self): pass
class Plugin(Bot):
    pass
class Stale(Exception):
    pass
if Base:
    def shim(): pass
urlpatterns = []
def twice(n):
    pass
def tested():
    """
    >>> twice(1)
    """
tested()
`;
  expect(await verdicts(fixture)).toEqual({
    unused: "once Stale",
    mentioned: "twice",
    "built-name": "on_join quit",
    namesake: "settle",
    layout: "shim",
    library: "clean_title Plugin",
    framework: "urlpatterns",
    data: "Meta",
  });
});

test("a TypeVar is used by the signatures that it makes generic", async () => {
  const fixture = `
//- box.py
from typing import Generic, TypeVar
_T = TypeVar("_T")
_S = TypeVar("_S")
_U = TypeVar("_U")
class Box(Generic[_T]):
    def copy(self: _S) -> _S: pass
Box().copy()
`;
  expect(await verdicts(fixture)).toEqual({ unused: "_U" });
});

test("Go: importable packages, interfaces from outside, iota, directives and build tags", async () => {
  const fixture = `
//- go.mod
module example.com/shop
//- main.go
package main
import "example.com/shop/internal/store"
func main() { store.Open().Load(); beep() }
func Spare() {}
//export add
func add() {}
//- beep_linux.go
package main
func beep() {}
//- beep_windows.go
package main
func beep() {}
//- client/client.go
package client
func Dial() {}
func redial() {}
//- internal/store/store.go
package store
const (
	draft = iota
	Sent
)
const (
	retries = 3
)
type Store struct{}
type Order struct{}
func Open() *Store { return nil }
func (s *Store) Load() int { return Sent }
func (s *Store) Save(order Order) {}
func (s *Store) TableName() string { return "" }
`;
  expect(await verdicts(fixture)).toEqual({
    unused: "redial retries Order Save Spare",
    namesake: "beep",
    library: "TableName",
    public: "Dial",
    marked: "add",
    entry: "main",
    data: "draft",
  });
});

test("Java: beans, annotations, overloads and supertypes from outside", async () => {
  const fixture = `
//- pom.xml
<project><groupId>a</groupId><artifactId>shop</artifactId><version>1</version><build><plugins><plugin>
<groupId>org.springframework.boot</groupId><artifactId>spring-boot-maven-plugin</artifactId></plugin></plugins></build></project>
//- src/main/java/App.java
public class App {
  public static void main(String[] args) { new Till().pay(1); new Job(); new Draft().build(); read(Draft.class); }
}
//- src/main/java/Till.java
public class Till {
  private static final long serialVersionUID = 1;
  public static final int MOST = 3;
  private int spare;
  public void pay(int cents) {}
  public void pay(String code) {}
  public void refund() {}
  public int getTotal() { return 0; }
  @Scheduled public void sweep() {}
  @SuppressWarnings("unused") private void kept() {}
}
//- src/main/java/Job.java
class Job implements org.quartz.Job {
  public void execute() {}
  private void stale() {}
}
//- src/main/java/Draft.java
class Draft {
  void build() {}
  void withName(String name) {}
}
//- src/main/java/Orphan.java
class Orphan {
  void idle() {}
}
`;
  expect(await verdicts(fixture)).toEqual({
    unused: "stale Orphan MOST refund",
    namesake: "pay",
    library: "withName execute",
    marked: "sweep kept",
    language: "serialVersionUID",
    entry: "App main",
    data: "spare getTotal",
  });
});

test("Rust: a program's pub items, traits, attributes on a block and examples in comments", async () => {
  const fixture = `
//- Cargo.toml
[package]
name = "shop"
//- src/main.rs
fn main() { Till.open(); documented(); }
struct Till;
impl Till {
    fn open(&self) {}
    pub fn shut(&self) {}
}
impl Drop for Till {
    fn drop(&mut self) {}
}
#[wasm_bindgen]
impl Till {
    pub fn exported(&self) {}
}
/// \`\`\`
/// half(2);
/// \`\`\`
fn documented() {}
fn half(n: u8) {}
fn probe() {}
#[cfg(test)]
mod tests {
    fn helper() { super::probe(); }
    #[test]
    fn works() { helper(); }
}
`;
  expect(await verdicts(fixture)).toEqual({
    unused: "shut",
    tests: "probe",
    comment: "half",
    override: "drop",
    marked: "exported",
    entry: "main",
  });
});

test("a method of a reopened Ruby class may override the library's own", async () => {
  const fixture = `
//- Gemfile
//- run.rb
require_relative "fetcher"
Fetcher.new.get
//- fetcher.rb
module Net
  class HTTP
    def pin; end
    def conn_address; end
  end
end
class Fetcher
  def get = Net::HTTP.new.pin
  def stale; end
end
`;
  expect(await verdicts(fixture)).toEqual({ unused: "stale", library: "conn_address" });
});

test("a handler that declares its own route is used", async () => {
  const fixture = `
//- app.py
from flask import Flask
site = Flask(__name__)
@site.get("/")
def home(): pass
`;
  expect(await verdicts(fixture)).toEqual({});
});

test("Ruby, PHP, C#, Kotlin and C each list what is dead, and keep what their tools find", async () => {
  const fixture = `
//- Gemfile
//- run.rb
require_relative "till"
Till.new.open("x")
//- till.rb
class Till
  def open(kind) = send("pay_#{kind}")
  def pay_cash; end
  def dead_ruby; end
  def to_s; end
end
//- composer.json
{ "type": "project" }
//- index.php
<?php (new Cart())->add();
//- Cart.php
<?php
class Cart {
    public function add() {}
    public function deadPhp() {}
    /** @Route("/") */
    public function home() {}
    public function scopeOpen() {}
}
//- Shop.csproj
<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType></PropertyGroup></Project>
//- Text.cs
public static class Text {
    public static string Shout(this string text) => text;
    private static void DeadSharp() {}
    [ModuleInitializer]
    internal static void Boot() {}
}
//- Money.kt
private fun deadKotlin() {}
private operator fun String.unaryMinus() {}
fun offered() {}
//- tool.c
static void dead_c(void) {}
static void op_add(void) {}
#define RUN(name) op_##name()
int linked(void) { RUN(add); }
`;
  const found = await verdicts(fixture);
  expect(found).toMatchObject({
    unused: "deadPhp deadKotlin DeadSharp dead_ruby dead_c",
    marked: "home Boot",
    framework: "scopeOpen",
    language: "unaryMinus Text to_s",
  });
  expect(found.public).toBe("offered linked");
});
