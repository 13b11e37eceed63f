import { describe, expect, test } from "vitest";
import { chart } from "../support/chart.ts";

/** Two types whose methods share a name, so that only the receiver's type tells a call's target. */
const TOOLS = `
//- Tools.java
class Saw { void use() {} }
class Awl { void use() {} }`;

/** Checks the calls of one file, `Main.java`, each as its line and the part of the target's id after the path. */
async function checkCalls(main, expected, others = TOOLS) {
  const graph = await chart(`${others}\n//- Main.java${main}`);
  const sites = graph.sites("calls").filter((site) => site.startsWith("Main.java:"));
  expect(sites.map((site) => site.replace(/^Main\.java:(\d+) -> .*#/, "$1 ")).sort()).toEqual(expected.toSorted());
  expect(graph.diagnostics()).toEqual([]);
}

describe("declarations", () => {
  test("ids spell erased parameter types, and leave out anonymous classes and generated members", async () => {
    const graph = await chart(`
//- A.java
class A {
  int x, y[];
  A(java.util.List<String> items, int[] a, long b[], Object... rest) {}
  Runnable task() { class Local {} return new Runnable() { public void run() {} }; }
  enum Side { LEFT }
  record Point(int x) { Point {} }
  @interface Tag { String value(); }
}`);
    expect(graph.symbols().sort()).toEqual([
      "class A.java#A",
      "class A.java#A.Point",
      "class A.java#A.task().Local",
      "constructor A.java#A.A(List,int[],long[],Object...)",
      "constructor A.java#A.Point.Point(int)",
      "enum A.java#A.Side",
      "field A.java#A.Point.x",
      "field A.java#A.Side.LEFT",
      "field A.java#A.x",
      "field A.java#A.y",
      "interface A.java#A.Tag",
      "method A.java#A.Tag.value()",
      "method A.java#A.task()",
      "method A.java#A.task().run()",
    ]);
  });

  test("a method spans its comment and annotations, and its signature stops at the body", async () => {
    const graph = await chart(`
//- A.java
class A {
  /** Adds. */
  @Deprecated
  int add(
      int a) {
    return a;
  }
}`);
    expect(graph.node("A.java#A.add(int)")).toMatchObject({
      line: 4,
      startLine: 2,
      endLine: 7,
      signature: { startLine: 3, endLine: 5 },
    });
  });

  test("structural edges reach into type arguments and arrays, but not into bounds", async () => {
    const graph = await chart(`${TOOLS}
//- Kit.java
interface Box<T> { T take(); }
interface Crate extends Box<Saw> {}
class Kit<T extends Awl> implements Box<Saw> {
  java.util.List<? extends Saw> saws;
  Kit(Awl[] awls) {}
  public Saw take() { return null; }
}`);
    expect(graph.edges("inherits")).toEqual(["Kit.java#Crate -> Kit.java#Box"]);
    expect(graph.edges("implements")).toEqual(["Kit.java#Kit -> Kit.java#Box"]);
    expect(graph.edges("field")).toEqual(["Kit.java#Kit -> Tools.java#Saw"]);
    expect(graph.edges("parameter")).toEqual(["Kit.java#Kit -> Tools.java#Awl"]);
    expect(graph.edges("returns")).toEqual(["Kit.java#Kit -> Tools.java#Saw"]);
    expect(graph.edges("overrides")).toEqual(["Kit.java#Kit.take() -> Kit.java#Box.take()"]);
  });

  test("broken code keeps what parsed", async () => {
    const graph = await chart(`${TOOLS}
//- A.java
class A {
  void broken() { int = ; }
  void whole(Saw saw) { saw.use(); }
}`);
    expect(graph.edges("calls")).toEqual(["A.java#A.whole(Saw) -> Tools.java#Saw.use()"]);
    expect(graph.diagnostics()).toEqual(["A.java:2 syntax not understood; the rest was read"]);
  });
});

describe("imports", () => {
  test("an import goes to the file that declares the type, whatever its folder", async () => {
    const graph = await chart(`
//- anywhere/Map.java
package geo;
public class Map { public static class Pin {} }
//- geo/Map.java
package other;
public class Map {}
//- Main.java
import geo.Map.Pin;
import java.util.Map;`);
    expect(graph.edges("imports")).toEqual(["Main.java -> anywhere/Map.java"]);
    expect(graph.external("imports")).toEqual(["Main.java -> java.util.Map"]);
  });

  test("static imports of one name are overloads, and a class's own method hides them", () =>
    checkCalls(
      `
import static a.Text.show;
import static a.Count.show;
class Main { void run() { show(1); } }
class Own { void show(long n) {} void run() { show(1); } }`,
      ["3 Count.show(int)", "4 Own.show(long)"],
      `
//- a/Show.java
package a;
class Text { static void show(String s) {} }
class Count { static void show(int n) {} }`,
    ));

  test("an imported method from outside may be the overload that is meant", () =>
    checkCalls(
      `
import static a.Text.show;
import static far.Away.show;
class Main {
  void sure() { show("a"); }
  void other(far.Away away) { show(1); show(away.get()); }
}`,
      ["4 Text.show(String)"],
      "\n//- a/Text.java\npackage a;\nclass Text { static void show(String s) {} }",
    ));
});

describe("overloads", () => {
  const LOG = `
//- Log.java
class Log {
  static void put(int n) {}
  static void put(long n) {}
  static void put(String s) {}
  static void put(Object o) {}
  static void put(char[] a) {}
  static void put(byte[] a) {}
  static void boxed(long n) {}
  static void boxed(Integer n) {}
  static void many(Object one) {}
  static void many(String... all) {}
  static void many(Object... all) {}
  static void open(java.io.Reader reader) {}
  static void open(far.Source source) {}
  static void join(int[] head, int... rest) {}
  static <T> void join(T[] head, T... rest) {}
  static void list(String[] all) {}
  static void list(Object any) {}
  static <T> void wrap(T any) {}
  static <T extends Throwable> void wrap(T error) {}
}`;

  test.each([
    ["put('c')", "put(int)"],
    ["put(n * 2L)", "put(long)"],
    ["put(n + n)", "put(int)"],
    ["put(n + s)", "put(String)"],
    ["put((Object) s)", "put(Object)"],
    ["put(1.5)", "put(Object)"],
    ["put(s.toCharArray())", "put(char[])"],
    ["put(new byte[2])", "put(byte[])"],
    ["put(new int[2])", "put(Object)"],
    ["put(n > 0 ? s : null)", "put(String)"],
    ["boxed(n)", "boxed(long)"],
    ["many(s)", "many(Object)"],
    ["many(s, s)", "many(String...)"],
    ["many(new String[0])", "many(String...)"],
    ["many(null)", "many(String...)"],
    ["join(new int[0], null)", "join(int[],int...)"],
    ["list(new Object[0])", "list(Object)"],
    ["wrap(s)", "wrap(T)"],
    ["wrap(new Error())", "wrap(T)~2"],
    ["many()", "many(String...)"],
    ["boxed(java.util.Arrays.asList(new Integer[0]).get(0))", "boxed(Integer)"],
    ["open(new java.io.StringReader(s))", "open(Reader)"],
  ])("%s calls %s", (call, target) =>
    checkCalls(`\nclass Main { void run(int n, String s) { Log.${call}; } }`, [`1 Log.${target}`], LOG),
  );

  test("an argument of unknown type leaves a tie unresolved", async () => {
    const graph = await chart(`${LOG}\n//- Main.java\nclass Main { void run(far.Away x) { Log.put(x.get()); } }`);
    expect(graph.edges("calls")).toEqual([]);
    expect(graph.unresolved("calls")).toEqual(["Main.java#Main.run(Away) -> put"]);
  });

  test("a generic method that calls the one that hides it does not call itself", () =>
    checkCalls(
      `
class Pair { static <T> void of(T value) { Fixed.of(value); } }
class Fixed extends Pair { static <T> void of(T value) {} }`,
      ["1 Fixed.of(T)"],
    ));

  test("this(), super() and enum constants choose a constructor", () =>
    checkCalls(
      `
class Base { Base(int n) {} Base(String s) {} }
class Main extends Base {
  Main() { this(1); }
  Main(int n) { super("n"); }
}
enum Size { BIG(1), TINY("t"); Size(int n) {} Size(String s) {} }`,
      ["3 Main.Main(int)", "4 Base.Base(String)", "6 Size.Size(int)", "6 Size.Size(String)"],
    ));
});

describe("arguments that take their type from the parameter", () => {
  const POOL = `
//- Pool.java
import java.util.concurrent.Callable;
import java.util.function.*;
interface Risky<T> extends Consumer<T> {}
class Pool {
  static void submit(Runnable task) {}
  static <T> void submit(Callable<T> task) {}
  static void each(Consumer<String> f) {}
  static void each(Risky<String> f) {}
  static void visit(Consumer<String> f) {}
  static void visit(Function<String, Object> f) {}
  static void fill(Supplier<String> f) {}
  static void fill(IntSupplier f) {}
  static void check(Runnable f) {}
  static void check(Consumer<String> f) {}
  static void make(Supplier<Object> f) {}
  static void make(IntFunction<Object> f) {}
  static void keep(Object o) {}
  static void keep(far.Action action) {}
  static void take(Object o) {}
  static void take(String s) {}
  static void take(int n) {}
  static void count(int n) {}
  static void count(long n) {}
}
class Given {
  static <T> T any() { return null; }
  static <T> T same(T value) { return value; }
  static void rest() {}
  static String name() { return ""; }
  static void log(String s) {}
}`;

  async function targetsOf(call) {
    const graph = await chart(`${POOL}\n//- Main.java\nclass Main { void run(far.Away x) { Pool.${call}; } }`);
    return graph.sites("calls").flatMap((site) => /^Main.*#Pool\.(.*)/.exec(site)?.[1] ?? []);
  }

  test.each([
    ["submit(() -> { Given.name(); })", "submit(Runnable)"],
    ["submit(() -> { return null; })", "submit(Callable)"],
    ["submit(() -> 1)", "submit(Callable)"],
    ["submit(() -> Given.rest())", "submit(Runnable)"],
    ["submit(() -> Given.name())", "submit(Callable)"],
    ["submit(Given::rest)", "submit(Runnable)"],
    ["submit(Given::name)", "submit(Callable)"],
    ["each(s -> Given.log(s))", "each(Risky)"],
    ["visit(s -> s)", "visit(Function)"],
    ["visit(s -> { Given.log(s); })", "visit(Consumer)"],
    ["fill(() -> 1)", "fill(IntSupplier)"],
    ["fill(Given::name)", "fill(Supplier)"],
    ["check(Given::rest)", "check(Runnable)"],
    ["check(Given::log)", "check(Consumer)"],
    ["check(String::length)", "check(Consumer)"],
    ["make(Given::new)", "make(Supplier)"],
    ["make(Given[]::new)", "make(IntFunction)"],
    ["keep(() -> {})", "keep(Action)"],
    ["take(Given.any())", "take(String)"],
    ["take(Given.same(Given.any()))", "take(String)"],
    ["take(Given.<Object>any())", "take(Object)"],
    ["take(Given.same(1.5))", "take(Object)"],
    ["count(Given.any())", "count(int)"],
    ["take(x.get().toString())", "take(String)"],
    ["take(x.hashCode())", "take(int)"],
    ["take(java.time.LocalDate.now().plusDays(1).getYear())", "take(int)"],
    ["take(java.util.UUID.randomUUID())", "take(Object)"],
  ])("%s calls %s", async (call, target) => expect(await targetsOf(call)).toEqual([target]));

  test.each(["submit(() -> x.get())", "submit(x::get)", "take(Given.same(x.get()))", "take(x.toString(1))"])(
    "%s hangs on a type that is unknown",
    async (call) => expect(await targetsOf(call)).toEqual([]),
  );
});

describe("method references", () => {
  const STAMP = `
//- Stamp.java
class Stamp {
  Stamp() {}
  Stamp(String country) {}
  Stamp(int grams) {}
  static Saw price(String country) { return null; }
  static Awl price(Integer grams) { return null; }
  static Awl price(Integer grams, boolean air) { return null; }
  Saw mark() { return null; }
  Awl mark(String town) { return null; }
}
class Seal { Seal(String wax) {} }`;

  async function chartOf(statement) {
    return chart(`${TOOLS}${STAMP}
//- Main.java
import java.util.*; import java.util.function.*;
class Main { void run(List<String> names, List<Integer> sizes, List<Stamp> stamps, Stamp one, far.Away x) {
  ${statement};
} }`);
  }

  test.each([
    ["names.forEach(Stamp::price)", ["Stamp.price(String)"]],
    ["sizes.forEach(Stamp::price)", ["Stamp.price(Integer)"]],
    ["stamps.forEach(Stamp::mark)", ["Stamp.mark()"]],
    ["names.forEach(one::mark)", ["Stamp.mark(String)"]],
    ["BiConsumer<Stamp, String> f = Stamp::mark", ["Stamp.mark(String)"]],
    ["stamps.sort(Comparator.comparing(Stamp::mark))", ["Stamp.mark()"]],
    ["Supplier<Object> f = Stamp::new", ["Stamp.Stamp()"]],
    ["names.forEach(Stamp::new)", ["Stamp.Stamp(String)"]],
    ["sizes.forEach(Stamp::new)", ["Stamp.Stamp(int)"]],
    ["IntFunction<Object> f = Seal[]::new", []],
    ["x.each(Seal::new)", ["Seal.Seal(String)"]],
    ["x.each(Stamp::new)", []],
    ["x.each(Stamp::price)", []],
  ])("%s refers to %j", async (statement, expected) => {
    const sites = (await chartOf(statement)).sites("references");
    expect(sites.flatMap((site) => /^Main.java:3 .*#(.*\))$/.exec(site)?.[1] ?? [])).toEqual(expected);
  });

  test("a constructor reference that cannot be decided is a possible call", async () => {
    const graph = await chartOf("x.all = Stamp::new");
    expect(graph.unresolved("calls")).toEqual(["Main.java#Main.run(List,List,List,Stamp,Away) -> Stamp"]);
  });

  test.each([
    ["sizes.stream().map(Stamp::price).forEach(tool -> tool.use())", "Awl"],
    ["stamps.stream().map(Stamp::mark).forEach(tool -> tool.use())", "Saw"],
    ["Optional.of(Set.of(new Awl())).stream().flatMap(Set::stream).forEach(tool -> tool.use())", "Awl"],
  ])("%s passes on the result of the method meant", async (statement, tool) => {
    const calls = (await chartOf(statement)).sites("calls").filter((site) => site.endsWith(".use()"));
    expect(calls).toEqual([`Main.java:3 -> Tools.java#${tool}.use()`]);
  });
});

describe("receivers", () => {
  test.each([
    "saws.get(0).use();",
    "for (var saw : saws) saw.use();",
    "for (var saw : array) saw.use();",
    "array[0].use();",
    "byName.forEach((name, saw) -> saw.use());",
    "for (var entry : byName.entrySet()) entry.getValue().use();",
    "saws.stream().filter(saw -> true).findFirst().ifPresent(saw -> saw.use());",
    "awls.stream().map(awl -> saws.get(0)).forEach(saw -> saw.use());",
    "awls.stream().map(awl -> { return array[0]; }).toList().get(0).use();",
    "awls.stream().map(Saw.class::cast).forEach(saw -> saw.use());",
    "Optional.of(any).map(ignored -> (Saw) any).get().use();",
    "Consumer<Saw> task = saw -> saw.use();",
    "Function<Awl, Consumer<Saw>> task = awl -> saw -> saw.use();",
    "Collections.<Saw>emptyList().get(0).use();",
    "if (any instanceof Saw saw && true) saw.use();",
    "if (!(any instanceof Saw saw)) return; saw.use();",
    "switch (any) { case Saw tool -> tool.use(); case Awl tool -> {} }",
    "(switch (1) { case 1 -> array[0]; default -> { yield null; } }).use();",
    "try (var saw = array[0]) { saw.use(); }",
  ])("%s", (code) =>
    checkCalls(
      `
import java.util.*; import java.util.function.*;
class Main { void run(List<Saw> saws, Saw[] array, Map<String, Saw> byName, List<Awl> awls, Object any) { ${code} } }`,
      ["2 Saw.use()"],
    ),
  );

  test("a wildcard has the bounds of the type parameter", () =>
    checkCalls("\nclass Box<T extends Saw> { T item; }\nclass Main { void run(Box<?> box) { box.item.use(); } }", [
      "2 Saw.use()",
    ]));

  test("a local hides a field only while it is in scope", () =>
    checkCalls(
      `
class Main {
  Awl tool;
  void run(Object any) {
    tool.use();
    if (any instanceof Saw tool) tool.use();
    tool.use();
    Saw tool = null;
    tool.use();
    new Object() { void go() { tool.use(); } Awl tool; };
  }
}`,
      ["4 Awl.use()", "5 Saw.use()", "6 Awl.use()", "8 Saw.use()", "9 Awl.use()"],
    ));

  test("an inner class looks at what it inherits before what encloses it", () =>
    checkCalls(
      `
class Main extends Awl {
  class Inner extends Saw {
    void run() {
      use();
      Main.this.use();
      Main.super.use();
    }
  }
  Object inner = new Saw() { { use(); } };
}`,
      ["4 Saw.use()", "5 Awl.use()", "6 Awl.use()", "9 Saw", "9 Saw.use()"],
    ));

  test("a call on a type from outside never lands on a namesake", async () => {
    const graph = await chart(`${TOOLS}
//- Main.java
import far.Drill;
class Main { void run(Drill drill) { drill.use(); } }`);
    expect(graph.edges("calls")).toEqual([]);
    expect(graph.external("calls")).toEqual(["Main.java#Main.run(Drill) -> far.Drill.use"]);
  });

  test("a method reference is a reference, and passes on its result", async () => {
    const graph = await chart(`${TOOLS}
//- Main.java
class Main {
  Saw saw() { return null; }
  void run(java.util.Optional<Main> main) {
    main.map(Main::saw).get().use();
  }
}`);
    expect(graph.sites("calls")).toEqual(["Main.java:4 -> Tools.java#Saw.use()"]);
    expect(graph.sites("references").filter((site) => site.includes(":4"))).toEqual([
      "Main.java:4 -> Main.java#Main",
      "Main.java:4 -> Main.java#Main.saw()",
    ]);
  });

  test("a case label is a constant of the enum, or else one in scope", async () => {
    const graph = await chart(`
//- Main.java
enum Side { LEFT }
class Main {
  static final String LEFT = "left";
  void run(Side side, String name) {
    switch (side) { case LEFT: }
    switch (name) { case LEFT: }
  }
}`);
    expect(graph.sites("references").filter((site) => site.endsWith("LEFT"))).toEqual([
      "Main.java:5 -> Main.java#Side.LEFT",
      "Main.java:6 -> Main.java#Main.LEFT",
    ]);
  });
});

describe("generated members", () => {
  test("records and enums", () =>
    checkCalls(
      `
record Kit(Awl awl, Saw saw) {}
enum Side { LEFT; void flip() {} }
class Main {
  void run(Object any) {
    new Kit(null, null).saw().use();
    if (any instanceof Kit(var awl, Saw saw)) awl.use();
    for (var side : Side.values()) side.flip();
  }
}`,
      ["5 Kit", "5 Saw.use()", "6 Awl.use()", "7 Side.flip()"],
    ));

  test.each([
    ["@Data", "kit.getSaw()"],
    ["@lombok.Value", "kit.getSaw()"],
    ["@Getter @Setter @Accessors(fluent = true)", "kit.awl(null).saw()"],
    ["@With", "kit.withAwl(null).saw"],
    ["@Builder", "Kit.builder().awl(null).build().saw"],
    ['@Builder(toBuilder = true, setterPrefix = "with")', "kit.toBuilder().withAwl(null).build().saw"],
    ['@AllArgsConstructor(staticName = "of")', "Kit.of(null, null).saw"],
  ])("Lombok's %s gives %s", async (annotations, receiver) => {
    const graph = await chart(`${TOOLS}
//- Kit.java
import lombok.*; import lombok.experimental.*;
${annotations} class Kit { Saw saw; Awl awl; }
//- Main.java
import lombok.val;
class Main { void run(Kit kit) { val tool = ${receiver}; tool.use(); } }`);
    expect(graph.sites("calls").filter((site) => site.includes("Tools"))).toEqual([
      "Main.java:2 -> Tools.java#Saw.use()",
    ]);
  });

  test("a written method wins over Lombok's, and another library's annotation generates nothing", () =>
    checkCalls(
      `
import far.Data;
@lombok.Getter class Kit { Saw saw; Awl getSaw() { return null; } }
@Data class Bag { Saw saw; }
class Main { void run(Kit kit, Bag bag) { kit.getSaw().use(); bag.getSaw().use(); } }`,
      ["4 Awl.use()", "4 Kit.getSaw()"],
    ));
});

test("a Spring Data repository gives its entity", async () => {
  const graph = await chart(`
//- A.java
import org.springframework.data.jpa.repository.JpaRepository;
class Saw { void use() {} }
interface Saws extends JpaRepository<Saw, Long> {}
class A { void run(Saws saws) { saws.findById(1L).orElseThrow().use(); } }
`);
  expect(graph.edges("calls")).toEqual(["A.java#A.run(Saws) -> A.java#Saw.use()"]);
});
