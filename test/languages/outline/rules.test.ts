/** What holds for the whole outline tier, and between it and the linked languages. */
import { expect, test } from "vitest";
import { groupsIn } from "../../features/clones/find.ts";
import { ofEdit, selected } from "../../features/impact/impact-of.ts";
import { usesOf } from "../../features/navigate/uses-of.ts";
import { chart } from "../../support/chart.ts";
import { project } from "../../support/portolan.ts";

test("a name in another file is no edge without an import, and stays a possible use", async () => {
  const fixture = `
//- R/price.R
net.total <- function(x) x
//- R/cart.R
checkout <- function(items) {
  # net.total
  net.total(1)
  lapply(items, net.total)
  do.call("net.total", items)
}
other <- function(net.total) net.total + 1`;
  expect((await chart(fixture)).edges("calls")).toEqual([]);
  expect(await usesOf("R/price.R#net.total", fixture)).toEqual([
    "R/cart.R:3 call checkout",
    "R/cart.R:4 reference checkout",
    "R/cart.R:5 string checkout",
  ]);
});

test.each([
  ["a.sh#cleanup", "//- a.sh\ncleanup() { :; }\ntrap cleanup EXIT", "a.sh:2 reference"],
  ["a.ex#A.state", "//- a.ex\ndefmodule A do\ndef state(x), do: x\nend\n//- b.exs\nconn.state", "b.exs:1 call"],
  ["a.ps1#Get-Total", "//- a.ps1\nfunction Get-Total { 1 }\n//- b.ps1\nGET-total", "b.ps1:1 call"],
  ["a.ps1#A.NetTotal", "//- a.ps1\nclass A { $NetTotal }\n//- b.ps1\n$a.netTotal", "b.ps1:1 reference"],
  ["a.m#A.tick", "//- a.m\n@implementation A\n- (void)tick {}\n@end\nSEL s = @selector(tick);", "a.m:4 reference s"],
  ["a.lua#M.setup", "//- a.lua\nfunction M.setup() end\n//- b.lua\nrun(require('a').setup)", "b.lua:1 reference"],
  ["a.c#net_total", "//- a.c\nint net_total() {}\n//- b.lua\nnet_total()", "b.lua:1 call"],
  [
    "a.ex#A.total",
    "//- a.ex\ndefmodule A do\ndef total(x), do: x\nend\ndefmodule B do\ndefdelegate total(x), to: A\nend",
    "a.ex:5 reference total",
  ],
  ["a.hs#<+>", "//- a.hs\na <+> b = a\n//- b.hs\nx = 1 <+> 2", "b.hs:1 call x"],
  ["a.ml#>>=", "//- a.ml\nlet (>>=) a b = a\n//- b.ml\nlet x = 1 >>= f", "b.ml:1 call x"],
  ["a.R#%+%", "//- a.R\n`%+%` <- function(a, b) a\n//- b.R\n1 %+% 2", "b.R:1 call"],
  ["a.R#label<-", "//- a.R\n`label<-` <- function(a, value) a\n//- b.R\nlabel(x) <- 2", "b.R:1 call"],
  ["a.scala#A.+", "//- a.scala\nclass A { def +(b: A) = b }\n//- b.scala\nval c = a + a", "b.scala:1 call c"],
  [
    "a.groovy#A.getFullName",
    "//- a.groovy\nclass A { def getFullName() {} }\n//- b.groovy\nprint o.fullName",
    "b.groovy:1 reference",
  ],
  [
    "a.m#A.setImage",
    "//- a.m\n@implementation A\n- (void)setImage:(id)a {}\n@end\nvoid f() { v.image = 0; }",
    "a.m:4 reference f",
  ],
  ["a.jl#area", "//- a.jl\narea(x::A) = 1\n//- b.jl\narea(x::B) = 2\nshow(area(y))", "b.jl:2 reference"],
  [
    "b.scala#B.run",
    "//- a.scala\nclass A {\ndef run() = 1\ndef go() = run()\n}\n//- b.scala\nclass B extends Mix[A] { def run() = 2 }",
    "a.scala:3 reference go",
  ],
])("%s lists what scope does not prove", async (id, fixture, use) => {
  expect(await usesOf(id, fixture)).toEqual([use]);
});

test.each([
  ["groovy", "class A {\ndef label\ndef f() {\nfor (label in xs) { println label }\nreturn label\n}\n}", [5]],
  [
    "groovy",
    "class A {\ndef label\ndef f() { def (label, z) = o; label }\ndef g() { int z = 1, label = 2; label }\n}",
    [],
  ],
  [
    "R",
    "label <- 1\nf <- function() for (label in x) print(label)\ng <- function() { x -> label; label }\nlm(y ~ label)\nlabel",
    [5],
  ],
  ["lua", "local function f() return label(1) end\nlocal function label() end\nlabel()", [3]],
  [
    "ex",
    "defmodule A do\ndef label(x), do: x\ndefmodule B do\ndef f, do: label(1)\nend\ndef g, do: label(1)\nend",
    [6],
  ],
  ["ml", "let label x = x\nlet f { label; _ } = label\nlet g = label 1\nopen List\nlet h = label 1", [3]],
  ["hs", "label x = x\nf = do\n  print label\n  label <- readLn\n  print label\ng (label -> y) = y", [3, 6]],
  ["scala", "class label\nclass Box[+label](x: label)\ndef f[label](x: label) = 1\ndef g(x: label) = 1", [4]],
  [
    "jl",
    "label() = 1\nf(xs) = sum(label for label in xs)\ng() = (label = 2,)\nfunction h()\nlabel::Int = 1\nlabel\nend\nk() = label()",
    [8],
  ],
  [
    "sol",
    "contract A {\nuint label;\nmapping(address label => uint) m;\nfunction f() { assembly { let label := 1 } }\nfunction g() { label; }\n}",
    [5],
  ],
])("in a .%s file, only the name that is in scope gives an edge: %j", async (extension, text, lines) => {
  const { sites } = await chart(`//- a.${extension}\n${text}\n`);
  const toLabel = [...sites("calls"), ...sites("references")].filter((site) => site.endsWith("label"));
  expect(toLabel.map((site) => Number(/:(\d+)/.exec(site)[1])).sort()).toEqual(lines);
});

test("a script in the home folder is none of the repository's", async () => {
  const { edges } = await chart('//- run.sh\nsource "$HOME/a.sh"\n. "$ROOT/b.sh"\n//- lib/a.sh\n:\n//- lib/b.sh\n:');
  expect(edges("imports")).toEqual(["run.sh -> lib/b.sh"]);
});

test("OCaml's documentation may follow what it describes", async () => {
  const { graph } = await chart(
    "//- a.mli\nval a : int\n(** Of a. *)\n\ntype t\n(** Of t. *)\n\n(** Of c. *)\nval c : int\n",
  );
  expect(
    graph.symbolsIn("a.mli").map(({ name, doc, startLine, endLine }) => [name, doc.startLine, startLine, endLine]),
  ).toEqual([
    ["a", 2, 1, 2],
    ["t", 5, 4, 5],
    ["c", 7, 7, 8],
  ]);
});

test("Scala and Groovy see Java's classes, and Java theirs; a tie between overloads is no edge", async () => {
  const { edges, unresolved } = await chart(`
//- shop/Money.java
package shop;
public class Money {
  public static void round(int a) { new Till().open(); }
  public static void of(int a) {}
  public static void of(String a) {}
}
//- shop/Till.groovy
package shop
class Till { void open() { Money.round(1); Money.of(1) } }
//- app/Main.scala
package app
import shop._
object Main { def apply(a: Int) = Money.round(a) }
class Job extends Till { override def open() = Main(1) }`);
  expect(edges("calls")).toEqual([
    "app/Main.scala#Job.open -> app/Main.scala#Main.apply",
    "app/Main.scala#Main.apply -> shop/Money.java#Money.round(int)",
    "shop/Money.java#Money.round(int) -> shop/Till.groovy#Till",
    "shop/Money.java#Money.round(int) -> shop/Till.groovy#Till.open",
    "shop/Till.groovy#Till.open -> shop/Money.java#Money.round(int)",
  ]);
  expect(unresolved("calls")).toEqual(["shop/Till.groovy#Till.open -> of"]);
  expect(edges("overrides")).toEqual(["app/Main.scala#Job.open -> shop/Till.groovy#Till.open"]);
});

test("an extension that languages share is told apart by the text", async () => {
  const { graph } = await chart(`
//- view.h
@interface View : NSObject
@end
//- window.h
#ifdef __OBJC__
#import <Cocoa/Cocoa.h>
#endif
//- plot.m
function y = plot(x)
//- bin/deploy
#!/bin/sh
//- bin/deploy.txt
#!/bin/sh
//- bin/serve
#!/usr/bin/env fish`);
  expect(Object.fromEntries(graph.files().map(({ path, language }) => [path, language]))).toEqual({
    "bin/deploy": "bash",
    "bin/deploy.txt": undefined,
    "bin/serve": undefined,
    "plot.m": undefined,
    "view.h": "objective-c",
    "window.h": "c",
  });
});

test("a statement that cannot be read costs no other function, and its words stay possible uses", async () => {
  const fixture = `
//- a.sh
first() {
  case "$1" in
  if [[ ( "
  last_step
}

last_step() {
  echo "done"
}
`;
  const { symbols, diagnostics } = await chart(fixture);
  expect(symbols()).toEqual(["function a.sh#first", "function a.sh#last_step"]);
  expect(diagnostics()).toEqual(["a.sh:1 syntax not understood; the rest was read"]);
  expect(await usesOf("a.sh#last_step", fixture)).toEqual(["a.sh:4 code first"]);
});

test("Groovy tells declarations from commands and comparisons, and survives open brackets", async () => {
  const { symbols, edges } = await chart(`
//- Job.groovy
class Job {
  int size
  def <T> T run(Map<String, List<T>> options, String... rest) throws IOException {
    println size
    out << size
    stage('a') { broken(1, }
    for (size in options) { log size }
  }
  abstract void stop()
  enum State { IDLE('i'), BUSY('b') }
}`);
  expect(symbols().map((each) => each.replace("Job.groovy#", ""))).toEqual([
    "class Job",
    "enum Job.State",
    "field Job.size",
    "method Job.run",
    "method Job.stop",
  ]);
  expect(edges("references")).toEqual(["Job.groovy#Job.run -> Job.groovy#Job.size"]);
});

test.each([
  ["lua", "local function work(rows)\n§ sum = 0\nend", "local"],
  ["ex", "def work(rows) do\n§ sum = 0\nend", ""],
  ["jl", "function work(rows)\n§ sum = 0\nend", ""],
  ["groovy", "def work(rows) {\n§ sum = 0\n}", "def"],
])("clones are found in a .%s file", async (extension, frame, keyword) => {
  const steps = ["add(sum, rows, 10)", "scale(sum, 2) + 1", "clamp(0, sum, 99)", "check(sum, rows) * 3", "save(sum)"];
  const text = frame.replace("§", keyword).replace("sum = 0", `$&\n${steps.map((step) => `sum = ${step}`).join("\n")}`);
  const typesBeside = async (other) => {
    const groups = await groupsIn(
      new Map([
        [`a.${extension}`, text],
        [`b.${extension}`, other],
      ]),
    );
    return groups.map(({ type }) => type);
  };
  expect(await typesBeside(text.replaceAll("\n", "\n\n"))).toEqual([1]);
  expect(await typesBeside(text.replaceAll("sum", "tally").replace("10", "12"))).toEqual([2]);
  expect(await typesBeside(text.replace("sum = save", "log(sum)\n$&"))).toEqual([3]);
});

test("impact follows names in an outline, and selects its tests though no chain is seen", async () => {
  const fixture = `
//- lua/price.lua
return { net_total = function() return 1 end }
//- lua/cart.lua
function checkout() return map(require("price").net_total) end
//- spec/cart_spec.lua
checkout()
//- spec/generated_spec.lua
_G["check" .. "out"]()`;
  const impact = await ofEdit(fixture, "return 1", "return 2");
  expect(impact.symbols.map(({ node }) => node.id)).toContain("lua/cart.lua#checkout");
  expect(
    selected(impact)
      .map((each) => each.split(" ")[1])
      .sort(),
  ).toEqual(["spec/cart_spec.lua", "spec/generated_spec.lua"]);
});

test("status gives each language's tier, and leaves an outline's calls out of the shares", () => {
  const { text, json } = project({ "a.py": "def f():\n  f()\n\n", "b.lua": "x()\ny()\n", "c.txt": "" });
  expect(json("status")).toMatchObject({
    calls: { bound: 1, external: 0, unresolved: 0 },
    languages: [
      { name: "python", tier: "linked" },
      { name: "lua", tier: "outline" },
      { name: "text", tier: "text" },
    ],
  });
  expect(text("status")).toMatch(/lua +1 file +2 lines +outline: /);
});
