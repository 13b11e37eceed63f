import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { folder } from "../../scan/folder.ts";
import { canteenFiles } from "../../support/canteen.ts";
import { testWithTool } from "../../support/tools.ts";
import { groupsIn } from "./find.ts";

const work = (statement = "", head = "public int work(int a, int b)") =>
  `${head} { int sum = a * limit; for (int i = 0; i < b; i++) { sum += step(i); } ${statement} return sum; }`;
const BASE = "protected int limit; protected int step(int i) { return i; }";

/** Two subclasses with a copy each, and their parent. */
async function suggestionFor({ a = work(), b = a, base = "", header = "class Base", inA = "", inB = inA, ...rest }) {
  const { imports = "", extendsA = "extends Base", extendsB = extendsA, more = "" } = rest;
  const groups = await groupsIn(`
//- p/Base.java
package p; abstract ${header} { ${BASE} ${base} }
//- p/A.java
package p; ${imports} class A ${extendsA} { ${inA}
${a} }
//- p/B.java
package p; ${imports} class B ${extendsB} { ${inB}
${b} }
//- p/More.java
package p; ${more}`);
  expect(groups).toHaveLength(1);
  return groups[0].suggestion;
}

test.each([
  ["exact copies", {}],
  ["renamed locals and parameters", { b: work().replaceAll("sum", "tally").replace(/\ba\b/g, "first") }],
  ["a recursive method", { a: work("sum += work(a, b - 1);") }],
  [
    "an abstract method that another subclass overrides too",
    {
      base: "public abstract int work(int a, int b);",
      b: `@Override ${work()}`,
      more: "class C extends Base { public int work(int a, int b) { return 0; } }",
    },
  ],
  ["an overload of another arity", { base: "int work() { return 0; }" }],
  ["`this` as the parent", { a: work("keep(this);"), base: "void keep(Base other) {}" }],
])("pull-up: %s", async (_, project) => {
  expect(await suggestionFor(project)).toMatchObject({
    verdict: "pull-up",
    parent: "p/Base.java#Base",
    method: "work",
    blockers: [],
  });
});

test("a pull-up names the imports that the parent lacks", async () => {
  const suggestion = await suggestionFor({ imports: "import java.util.List;", a: work("List<String> all = null;") });
  expect(suggestion).toMatchObject({ verdict: "pull-up", imports: ["List"] });
});

test.each([
  ["body", "literals differ", { b: work().replace("= 0", "= 1") }],
  ["body", "different places", { b: work("", "public int work(int b, int a)") }],
  ["signature", "signatures differ", { b: work("", "public int toil(int a, int b)") }],
  ["signature", "signatures differ", { b: work("", "public long work(int a, int b)") }],
  ["signature", "signatures differ", { b: work("", "public int work(int a, int b) throws Exception") }],
  ["signature", "signatures differ", { b: work("", "protected int work(int a, int b)") }],
  [
    "signature",
    "marked as an override",
    {
      a: `@Override ${work()}`,
      extendsA: "extends Base implements Job",
      more: "interface Job { int work(int a, int b); }",
    },
  ],
  ["access", "private", { a: work("", "private int work(int a, int b)") }],
  ["super-call", "calls up", { a: work("super.step(1);") }],
  ["subclass-member", "`bonus`", { a: work("sum += bonus;"), inA: "int bonus;" }],
  [
    "subclass-member",
    "`MOST`",
    { a: work("sum += MOST;"), extendsA: "extends Base implements Job", more: "interface Job { int MOST = 1; }" },
  ],
  ["different-meaning", "`limit`", { inA: "int limit;", inB: "" }],
  [
    "different-meaning",
    "something else",
    { imports: "import java.util.List;", a: work("List all = null;"), base: "", more: "class List {}" },
  ],
  ["unavailable", "`A` is one of the subclasses", { a: work("new A();") }],
  ["unavailable", "type parameter", { a: work("T none = null;"), extendsA: "<T> extends Base" }],
  [
    "unavailable",
    "`this`",
    {
      a: work("keep(this);"),
      base: "void keep(Job job) {}",
      extendsA: "extends Base implements Job",
      more: "interface Job {}",
    },
  ],
  [
    "unavailable",
    "`T` may be needed",
    { header: "class Base<T>", base: "T held;", extendsA: "extends Base<String>", a: work("String text = held;") },
  ],
  ["unresolved", "`mystery`", { a: work("mystery();") }],
  ["unresolved", "`mystery`", { a: work("sum += mystery;") }],
  ["unresolved", "`mystery`", { a: work("sum += this.mystery;") }],
  ["unresolved", "inherits from", { header: "class Base extends org.other.Root" }],
  ["clash", "already has", { base: "public int work(int a, int b) { return 0; }" }],
  ["clash", "C has another", { more: "class C extends Base { void work(int a, int b) {} }" }],
])("%s blocks a pull-up: %s (%#)", async (kind, words, project) => {
  expect(await suggestionFor(project)).toMatchObject({
    verdict: "pull-up-with-changes",
    blockers: [{ kind, message: expect.stringContaining(words) }],
  });
});

test("what differs becomes parameters and hooks", async () => {
  const suggestion = await suggestionFor({ a: work("note(1);"), b: work("note(2);"), inA: "void note(int n) {}" });
  expect(suggestion).toMatchObject({ parameters: [{ kind: "literal", values: ["1", "2"], line: 2 }], hooks: ["note"] });
});

test.each([
  ["template-method", "near copies in siblings", { b: work("sum--;") }],
  ["extract-superclass", "no superclass", { extendsA: "" }],
  ["extract-helper", "static methods", { extendsA: "", a: work("", "static int work(int a, int b)") }],
  ["extract-helper", "other superclasses", { extendsB: "extends C", more: "class C extends Base {}" }],
  ["extract-helper", "a superclass from outside", { extendsA: "extends Thread" }],
  ["extract-helper", "one class", { inA: work("", "int toil(int a, int b)"), inB: "", b: "" }],
])("%s: %s", async (verdict, _, project) => {
  expect((await suggestionFor(project)).verdict).toBe(verdict);
});

const PRIVATE = "private int work(int a, int b)";

test.each([
  ["exact copies", { a: work("", PRIVATE) }],
  ["near copies", { a: work("", PRIVATE), b: work("sum--;", PRIVATE) }],
])("a private helper stays out of a public parent: %s", async (_, project) => {
  expect(await suggestionFor({ ...project, header: "public class Base" })).toMatchObject({
    verdict: "extract-helper",
    summary: expect.stringContaining("part of the public class Base"),
    parent: "p/Base.java#Base",
    blockers: [],
  });
});

const anonymous = (name, method) => `Object ${name} = new Base() { ${method} };`;
const ABSTRACT = "public abstract int work(int a, int b);";

test.each([
  ["a grandparent", { extendsB: "extends C", more: "class C extends Base {}" }, "p/Base.java#Base"],
  ["one of the classes", { extendsB: "extends A" }, "p/A.java#A"],
  ["of anonymous classes", { base: ABSTRACT, a: anonymous("x", work()), extendsA: "" }, "p/Base.java#Base"],
  [
    "of anonymous classes, for their helpers",
    { base: "abstract void run();", a: anonymous("x", `void run() {}\n${work()}`), extendsA: "" },
    "p/Base.java#Base",
  ],
  ["an interface", { extendsA: "implements Job", more: `interface Job { ${ABSTRACT} }` }, "p/More.java#Job"],
  ["none for unrelated classes", { extendsB: "extends C", more: "class C {}" }, null],
  ["none for one class", { inA: work("", "int toil(int a, int b)"), inB: "", b: "" }, null],
])("the shared parent: %s", async (_, project, parent) => {
  expect(await suggestionFor(project)).toMatchObject({ parent, blockers: [] });
});

test("a template method is blocked only by its signature, and stays out of a parent that mostly has no use for it", async () => {
  const b = work("sum--;");
  expect(await suggestionFor({ b })).toMatchObject({ summary: expect.stringContaining("work in Base,"), blockers: [] });
  expect((await suggestionFor({ b: b.replace("work", "toil") })).blockers).toMatchObject([{ kind: "signature" }]);
  const returning = (type) => `public ${type} work(int a, int b)`;
  const covariant = {
    base: `abstract ${returning("Object")};`,
    a: work("", returning("Integer")),
    b: work("sum--;", returning("Number")),
  };
  expect(await suggestionFor(covariant)).toMatchObject({ verdict: "template-method", blockers: [] });
  const erased = {
    header: "class Base<T>",
    base: "abstract int work(T a, int b);",
    extendsA: "<N extends Integer> extends Base<N>",
    extendsB: "extends Base<Short>",
    a: work("", "@Override int work(Integer a, int b)"),
    b: work("sum--;", "@Override int work(Short a, int b)"),
  };
  expect(await suggestionFor(erased)).toMatchObject({ verdict: "template-method", blockers: [] });
  const more = ["C", "D", "E"].map((name) => `class ${name} extends Base {}`).join(" ");
  expect((await suggestionFor({ b, more })).summary).toContain("a new class between these 2 and Base");
});

const STEPS = ["sum = a * THIS.limit", "sum += THIS.step(a, b)", "sum -= b / 2", "sum = (sum + a) % 7", "return sum"];
const steps = (self, end = "") => STEPS.map((step) => step.replace("THIS", self) + end).join("\n    ");

test.each([
  [
    "py",
    "class Base:\n  limit = 1\n  def step(self, a, b): return a",
    `class X(Base):\n  def work(self, a, b):\n    ${steps("self")}`,
  ],
  [
    "ts",
    "class Base { limit = 1; step(a, b) { return a } }",
    `class X extends Base { work(a, b) {\nlet ${steps("this")} } }`,
  ],
  [
    "rb",
    "class Base\ndef limit = 1\ndef step(a, b) = a\nend",
    `class X < Base\ndef work(a, b)\n${steps("self")}\nend\nend`,
  ],
  [
    "rb",
    "class Base\ndef limit = 1\ndef step(a, b) = a\nend",
    `class X < Base\nprivate\ndef work(a, b)\n${steps("self")}\nend\nend`,
  ],
  [
    "kt",
    "open class Base { val limit = 1\nfun step(a: Int, b: Int) = a }",
    `class X : Base() { fun work(a: Int, b: Int): Int {\nvar ${steps("this")} } }`,
  ],
  [
    "cs",
    "class Base { protected int limit; protected int step(int a, int b) => a; }",
    `class X : Base { public int work(int a, int b) {\nvar ${steps("this", ";")} } }`,
  ],
  [
    "php",
    "<?php class Base { protected $limit; function step($a, $b) { return $a; } }",
    `class X extends Base { function work(a, b) {\n${steps("this", ";")} } }`
      .replace(/\b(a|b|sum|this)\b/g, "$$$1")
      .replaceAll(".", "->"),
  ],
])("a method moves up in .%s, unless the parent lacks what it uses", async (extension, base, subclass) => {
  const verdictUnder = async (parent) => {
    const text = [parent, subclass.replace("X", "A"), subclass.replace("X", "B")].join("\n");
    return (await groupsIn(`//- a.${extension}\n${text}\n`)).map(({ suggestion }) => suggestion.verdict);
  };
  expect(await verdictUnder(base)).toEqual(["pull-up"]);
  expect(await verdictUnder(base.replace("limit", "other"))).toEqual(["pull-up-with-changes"]);
});

testWithTool("javac", "a pull-up, applied to the Java fixture, compiles, and a blocked one does not", async () => {
  const groups = await groupsIn(canteenFiles());
  expect(groups.map(({ suggestion }) => `${suggestion.method} ${suggestion.verdict}`)).toEqual([
    "purgeArchived pull-up",
    "search pull-up-with-changes",
    "save template-method",
  ]);
  const compileAfterMoving = ({ members, suggestion }) => {
    const files = canteenFiles();
    const [method] = members.map(({ file, startLine, endLine }) => {
      const lines = files.get(file).split("\n");
      const cut = lines.splice(startLine - 1, endLine - startLine + 1);
      files.set(file, lines.join("\n"));
      return cut.join("\n");
    });
    const [parent] = suggestion.parent.split("#");
    files.set(
      parent,
      files.get(parent).replace(/}\s*$/, () => `${method}\n}\n`),
    );
    const sources = [...files.keys()].filter((path) => path.endsWith(".java"));
    execFileSync("javac", ["-d", "classes", ...sources], { cwd: folder(Object.fromEntries(files)), stdio: "pipe" });
  };
  compileAfterMoving(groups[0]);
  expect(() => compileAfterMoving(groups[1])).toThrow("cannot find symbol");
});
