import { describe, expect, test } from "vitest";
import { chart } from "../support/chart.ts";

/** Two types whose methods share a name, so that only the receiver's type tells a call's target. */
const TOOLS = `
//- Tools.kt
open class Saw { fun cut() {} }
open class Axe { fun cut() {} }`;

/** Checks the calls of one file, `Main.kt`, each as its line and the part of the target's id after the path. */
async function checkCalls(main, expected, others = TOOLS) {
  const graph = await chart(`${others}\n//- Main.kt${main}`);
  const sites = graph.sites("calls").filter((site) => site.startsWith("Main.kt:"));
  expect(sites.map((site) => site.replace(/^Main\.kt:(\d+) -> .*#/, "$1 ")).sort()).toEqual(expected.toSorted());
  expect(graph.diagnostics()).toEqual([]);
}

describe("declarations", () => {
  test("ids name a companion, and the receiver of an extension", async () => {
    const graph = await chart(`
//- A.kt
data class A(val x: Int, vararg y: String) {
  constructor() : this(1)
  companion object { fun make() = A() }
  fun \`does it\`(f: () -> Unit) {}
}
object Only
enum class Side { LEFT }
typealias As = List<A>
val A.half get() = x / 2
fun List<A>.sum(from: Int?) = 0`);
    expect(graph.symbols().sort()).toEqual([
      "class A.kt#A",
      "class A.kt#A.Companion",
      "class A.kt#Only",
      "constructor A.kt#A.A()",
      "constructor A.kt#A.A(Int,String...)",
      "enum A.kt#Side",
      "field A.kt#A.x",
      "field A.kt#Side.LEFT",
      "function A.kt#sum[List](Int)",
      "method A.kt#A.Companion.make()",
      "method A.kt#A.does it(Function)",
      "type A.kt#As",
      "variable A.kt#half[A]",
    ]);
  });

  test("the supertype whose constructor is called is the superclass", async () => {
    const graph = await chart(`${TOOLS}
//- A.kt
interface Sharp { fun hone() }
interface Keen : Sharp
class A(val axe: Axe, sharp: Sharp) : Sharp by sharp, Saw() { override fun hone() {} }
class B : Saw { constructor() : super() }`);
    expect(graph.edges("inherits")).toEqual([
      "A.kt#A -> Tools.kt#Saw",
      "A.kt#B -> Tools.kt#Saw",
      "A.kt#Keen -> A.kt#Sharp",
    ]);
    expect(graph.edges("implements")).toEqual(["A.kt#A -> A.kt#Sharp"]);
    expect(graph.edges("field")).toEqual(["A.kt#A -> Tools.kt#Axe"]);
    expect(graph.edges("overrides")).toEqual(["A.kt#A.hone() -> A.kt#Sharp.hone()"]);
  });

  test("imports name classes, functions and a companion's members, under any name", async () => {
    const graph = await chart(`
//- a/Shapes.kt
package a
class Disc { companion object { fun unit() {} } }
//- a/Areas.kt
package a
fun area() {}
//- b/Areas.kt
package b
fun area() {}
//- Main.kt
import a.area as size
import a.Disc.Companion.unit
fun main() { size(); unit() }`);
    expect(graph.edges("imports")).toEqual(["Main.kt -> a/Areas.kt", "Main.kt -> a/Shapes.kt"]);
    expect(graph.sites("calls")).toEqual([
      "Main.kt:3 -> a/Areas.kt#area()",
      "Main.kt:3 -> a/Shapes.kt#Disc.Companion.unit()",
    ]);
  });
});

describe("code that the grammar misreads", () => {
  test.each([
    ["an annotation with one argument", "@Suppress(NAME)\nopen class A {\n  fun f(saw: Saw) { saw.cut() }\n}"],
    ["a constructor on its own line", "class A\n  @Inject internal constructor(saw: Saw) {\n  init { saw.cut() }\n}"],
    ["a delegate before the body", "class A(d: Runnable) : Runnable by d {\n\n  fun f(saw: Saw) { saw.cut() }\n}"],
    [
      "type arguments before a lambda",
      "fun f(all: List<Any>) =\n\n  all.filterIsInstance<Saw>().mapTo<Saw, Any>(x) { }.let { (it as Saw).cut() }",
    ],
    ["names that are soft keywords", "fun f(open: Saw, in1: Saw) {\n  in1.hashCode()\n  open.cut()\n}"],
    ["a context parameter", "context(log: Log)\nfun f(saw: Saw) {\n  saw.cut()\n}"],
    ["a guard", "fun f(saw: Saw) = when (saw) {\n  is Any if ready -> 1\n  else -> saw.cut()\n}"],
    [
      "strings and nested comments",
      'val a = $$"${" /* /* " */ */\nval b = """class "${"}"}""""\nfun f(saw: Saw) = "${saw.cut()}"',
    ],
    ["a comma that ends type arguments", "class A { fun f(saws: List<Saw,>) =\n\n  saws.first().cut()\n}"],
    ["a negated chain", "fun f(saws: List<Saw>) =\n\n  !saws.first().cut().equals(1)"],
  ])("%s", (_, code) => checkCalls(`\n${code}`, ["3 Saw.cut()"]));

  test("a file that ends in the middle of an annotation is read", async () => {
    const graph = await chart("//- A.kt\nclass A\nval x = 1\n@Unfinished");
    expect(graph.symbols()).toContain("class A.kt#A");
  });
});

describe("receivers", () => {
  test.each([
    "saw?.let { it.cut() }",
    "saw!!.apply { cut() }",
    "axe.apply { saw.also { }.run { this.cut() } }",
    "saw.apply { axe.run { this@apply.cut() } }",
    "saw.let { axe.apply { it.cut() } }",
    "with(saw) { saws.forEach { cut() } }",
    "axe.let { saw }.cut()",
    "(saw ?: return).cut()",
    "saws[0].cut()",
    "saws.filter { true }.map { it }.first().cut()",
    "for (each in saws) each.cut()",
    "for ((_, each) in byName) each.cut()",
    "byName.forEach { (_, each) -> each.cut() }",
    "val (_, second) = axe to saw; second.cut()",
    "val late by lazy { saw }; late.cut()",
    "mutableListOf<Saw>().single().cut()",
    "val task: (Saw) -> Unit = { it.cut() }",
    "val task: Saw.() -> Unit = { cut() }",
    "if (any is Saw) any.cut()",
    "if (any !is Saw) return; any.cut()",
    "any is Saw && any.cut() == Unit",
    "when (any) { is Axe -> {}; is Saw -> any.cut() }",
    "any as Saw; any.cut()",
    "val picked = if (true) saw else null; picked?.cut()",
  ])("%s", (code) =>
    checkCalls(`\nfun run(saw: Saw?, axe: Axe, saws: List<Saw>, byName: Map<String, Saw>, any: Any) { ${code} }`, [
      "1 Saw.cut()",
    ]),
  );

  test("a smart cast ends with its branch", () =>
    checkCalls("\nfun run(any: Any) {\n  if (any is Saw) {} else any.cut()\n  any.cut()\n}", []));

  test("a lambda's receiver comes before the enclosing class, but only if it has one", () =>
    checkCalls(
      `
fun build(f: Saw.() -> Unit) {}
fun each(f: (Saw) -> Unit) {}
class Shop : Axe() {
  fun a() = build { cut() }
  fun b() = each { cut() }
}`,
      ["3 Axe", "4 Saw.cut()", "4 build(Function)", "5 Axe.cut()", "5 each(Function)"],
    ));

  test("a constructor's parameter is in scope in initialisers, not in methods", () =>
    checkCalls(
      `
class Shop(tool: Saw) {
  val tool: Axe = far(tool.cut())
  init { tool.cut() }
  fun run() = tool.cut()
}`,
      ["2 Saw.cut()", "3 Saw.cut()", "4 Axe.cut()"],
    ));

  test("a class with a primary constructor inherits members", () =>
    checkCalls("\nclass Shop(size: Int) : Saw() {\n  fun run() = cut()\n}", ["1 Saw", "2 Saw.cut()"]));

  test("objects, companions and data classes", () =>
    checkCalls(
      `
object Shed : Saw()
data class Kit(val axe: Axe) { companion object Maker : Saw() { fun make(): Kit = far() } }
fun run() {
  Shed.cut()
  Kit.cut()
  val (axe) = Kit.Maker.make().copy()
  axe.cut()
}`,
      ["1 Saw", "2 Saw", "4 Saw.cut()", "5 Saw.cut()", "6 Kit", "6 Kit.Maker.make()", "7 Axe.cut()"],
    ));
});

describe("overloads and extensions", () => {
  test("an extension is chosen by its receiver, and loses to a member", () =>
    checkCalls(
      `
fun Saw.oil() = cut()
fun Axe.oil() {}
fun Axe.cut() = oil()
fun run(axe: Axe) { axe.oil(); axe.cut() }`,
      ["1 Saw.cut()", "3 oil[Axe]()", "4 Axe.cut()", "4 oil[Axe]()"],
    ));

  test("an extension counts only where it is imported, and also on types from outside", () =>
    checkCalls(
      `
import far.Drill
import a.oil
fun run(drill: Drill) { drill.oil(); drill.dust() }
fun Drill.service() = oil()
fun other(drill: far.HammerDrill) = drill.oil()`,
      ["3 oil[Drill]()", "4 oil[Drill]()", "5 oil[Drill]()"],
      "\n//- a/Care.kt\npackage a\nfun far.Drill.oil() {}\nfun far.Drill.dust() {}",
    ));

  test("named, default and trailing arguments", () =>
    checkCalls(
      `
fun job(size: Int = 0, name: String = "", done: (Saw) -> Unit) {}
fun job(depth: Int) {}
fun run() {
  job(depth = 1)
  job(name = "a") { it.cut() }
}`,
      ["4 job(Int)", "5 Saw.cut()", "5 job(Int,String,Function)"],
    ));

  test("a lambda takes its parameters from a functional interface, but prefers a function type", () =>
    checkCalls(
      `
fun interface Job { fun run(saw: Saw) }
fun plan(job: Job) {}
fun plan(job: (Axe) -> Unit) {}
val a = plan(Job { it.cut() })
val b = plan { it.cut() }`,
      ["4 Job", "4 Saw.cut()", "4 plan(Job)", "5 Axe.cut()", "5 plan(Function)"],
    ));

  test("type arguments, and a positional argument after a named one", () =>
    checkCalls(
      `
fun <T> tag(): T = TODO()
fun tag() = tag<Saw>().cut()
fun pair(a: Int, b: Int) {}
val c = pair(a = 1, 2)`,
      ["2 Saw.cut()", "2 tag()", "4 pair(Int,Int)"],
    ));

  test("a method does not take the calls meant for a standard function of its name", () =>
    checkCalls("\nclass Shop {\n  fun check(saw: Saw) = check(true)\n}", []));

  test("a spread array goes to a vararg parameter", () =>
    checkCalls("\nfun add(all: Iterable<Int>) {}\nfun add(vararg all: Int) {}\nfun run(vararg all: Int) = add(*all)", [
      "3 add(Int...)",
    ]));

  test("a method that does not fit gives way to a function further out", () =>
    checkCalls('\nfun parse(text: String) {}\nclass Shop { fun parse() = parse("") }', ["2 parse(String)"]));

  test("a property or parameter does not hide a function of its name", () =>
    checkCalls(
      `
class Call(val url: Saw) {
  fun url(url: Int) = url("" + url)
  fun url(text: String) = url.cut()
  fun again(call: Call) = call.url(1)
}`,
      ["2 Call.url(String)", "3 Saw.cut()", "4 Call.url(Int)"],
    ));

  test("a companion's invoke is called like a constructor", () =>
    checkCalls(
      `
class Kit private constructor(size: Int) { companion object { operator fun invoke(name: String) = Kit(1) } }
val kit = Kit("a")`,
      ["1 Kit.Kit(Int)", "2 Kit.Companion.invoke(String)"],
    ));

  test("a function may be named like a class, whose constructors still count", () =>
    checkCalls(
      `
class Kit(size: Int)
fun Kit(name: String) =
  Kit(1)
val kit = Kit("a")`,
      ["3 Kit.Kit(Int)", "4 Kit(String)"],
    ));
});

describe("the invoke operator", () => {
  const MAKERS = `${TOOLS}
//- Makers.kt
open class Forge {
  operator fun invoke(size: Int) = Saw()
  operator fun invoke(name: String) = Axe()
}
class Mill { operator fun invoke(size: Int) = Axe() }
class Bench
operator fun Bench.invoke(size: Int) = Saw()
object Shop { operator fun invoke() = Saw() }
interface Tool { companion object : Forge() }
class Kit(size: Int) { companion object { operator fun invoke(name: String) = Saw() } }
class Box { companion object }
operator fun Box.Companion.invoke(size: Int) = Saw()
fun forge(size: Int) = Axe()
fun forge(a: Int, b: Int) = Axe()`;

  test.each([
    ["class A(val make: Forge) { fun f() = make(1).cut() }", ["Forge.invoke(Int)", "Saw.cut()"]],
    ['class A(val make: Forge); fun f(a: A) = a.make("").cut()', ["Forge.invoke(String)", "Axe.cut()"]],
    ["fun f(forge: Forge) = forge(1).cut()", ["Forge.invoke(Int)", "Saw.cut()"]],
    ["fun f(forge: Forge) = forge(1, 2).cut()", ["forge(Int,Int)", "Axe.cut()"]],
    ["fun f(forge: String) = forge(1).cut()", ["forge(Int)", "Axe.cut()"]],
    ["fun f(all: List<(Int) -> Saw>) { val forge = all[0]; forge(1).cut() }", ["Saw.cut()"]],
    ["fun f(all: List<Forge>) = all[0](1).cut()", ["Forge.invoke(Int)", "Saw.cut()"]],
    ["fun <T : Mill> f(make: T) = make(1).cut()", ["Mill.invoke(Int)", "Axe.cut()"]],
    ["fun f(bench: Bench) = bench(1).cut()", ["invoke[Bench](Int)", "Saw.cut()"]],
    ["fun f() = Shop().cut()", ["Shop.invoke()", "Saw.cut()"]],
    ["fun f() = Tool(1).cut()", ["Forge.invoke(Int)", "Saw.cut()"]],
    ['fun f() = Kit("").cut()', ["Kit.Companion.invoke(String)", "Saw.cut()"]],
    ["fun f() = Kit(1)", ["Kit.Kit(Int)"]],
    ["fun f() = Box(1).cut()", ["invoke[Companion](Int)", "Saw.cut()"]],
    ["fun f() = Box()", ["Box"]],
    ["fun f(away: far.Away) = away(1)", []],
  ])("%s", (code, targets) =>
    checkCalls(
      `\n${code}`,
      targets.map((target) => `1 ${target}`),
      MAKERS,
    ),
  );

  test("the property that holds the object is referred to", async () => {
    const graph = await chart(`${MAKERS}\n//- Main.kt\nclass A(val make: Mill) {\n  fun f() = make(1)\n}`);
    expect(graph.sites("references")).toContain("Main.kt:2 -> Main.kt#A.make");
  });
});

describe("explicit backing fields", () => {
  const SHELF = `${TOOLS}
//- Shelf.kt
open class Shelf<T> { fun top(): T = TODO() }
class OpenShelf<T> : Shelf<T>() { fun take(): T = TODO() }`;

  test.each([
    ["\n    field = OpenShelf<Saw>()", ["3 OpenShelf"]],
    ["\n    field = OpenShelf()", ["3 OpenShelf"]],
    ["\n    field: OpenShelf<Saw> = OpenShelf()", ["3 OpenShelf"]],
    ["\n    field: OpenShelf<Saw>", []],
    [" field = OpenShelf<Saw>()\n", ["2 OpenShelf"]],
  ])("the class sees the type of %j", (field, made) =>
    checkCalls(
      `\nclass Shed {\n  val saws: Shelf<Saw>${field}\n  fun f() = saws.take().cut()\n}`,
      [...made, "4 OpenShelf.take()", "4 Saw.cut()"],
      SHELF,
    ),
  );

  test("other files see the property's type, and uses go to the property", async () => {
    const graph = await chart(`${SHELF}
//- Shed.kt
class Shed {
  val saws: Shelf<Saw>
    field = OpenShelf()
  fun f() = saws
}
//- Main.kt
fun Shelf<Saw>.take() = Axe()
fun f(shed: Shed) = shed.saws.take().cut()`);
    expect(graph.sites("calls")).toContain("Main.kt:2 -> Tools.kt#Axe.cut()");
    expect(graph.sites("references").filter((site) => site.includes("saws"))).toEqual([
      "Main.kt:2 -> Shed.kt#Shed.saws",
      "Shed.kt:4 -> Shed.kt#Shed.saws",
    ]);
    expect(graph.symbols().filter((symbol) => symbol.includes("saws"))).toEqual(["field Shed.kt#Shed.saws"]);
  });

  test("a variable that is named field stays one", () =>
    checkCalls(
      `
class Shed(val saw: Saw, field: Axe) {
  var size: Int = 0
    set(value) {
      val old: Int
      field = Saw().hashCode()
    }
  fun f(field: Axe) = field.cut()
}`,
      ["5 Saw", "7 Axe.cut()"],
    ));
});

describe("with Java", () => {
  test("Kotlin reads Java's getters as properties, and passes lambdas for its interfaces", () =>
    checkCalls(
      `
fun run(shed: Shed) {
  shed.saw.cut()
  shed.each("a") { it.cut() }
}`,
      ["2 Saw.cut()", "3 Axe.cut()", "3 Shed.each(String,Visitor)"],
      `${TOOLS}
//- Shed.java
interface Visitor { void visit(Axe axe); }
class Shed { Saw getSaw() {} void each(String s, Visitor v) {} void each(int n, Visitor v) {} }`,
    ));

  test("a class is not hidden by a getter of its name", () =>
    checkCalls(
      "\nobject Plan { fun draw() {} }\nfun Shed.sketch() = Plan.draw()",
      ["2 Plan.draw()"],
      "\n//- Shed.java\nclass Shed { String getPlan() {} }",
    ));

  test("Java sees Kotlin's getters, objects and companions", async () => {
    const graph = await chart(`${TOOLS}
//- Kits.kt
package kits
class Kit(val axe: Kit) { fun open() {}; companion object { fun make() {} } }
object Shed { fun lock() {} }
//- Main.java
import kits.*;
class Main {
  void run(Kit kit) {
    kit.getAxe().open();
    Kit.Companion.make();
    Shed.INSTANCE.lock();
  }
}`);
    expect(graph.sites("calls")).toEqual([
      "Main.java:4 -> Kits.kt#Kit.open()",
      "Main.java:5 -> Kits.kt#Kit.Companion.make()",
      "Main.java:6 -> Kits.kt#Shed.lock()",
    ]);
  });
});
