/** Each kind of fact in each language, as it comes back from the stored bytes. */
import { describe, expect, test } from "vitest";
import { packFacts } from "../../src/syntax/facts/codec/index.ts";
import { chart } from "../support/chart.ts";
import { factsOf, throughBytes } from "../support/facts.ts";

const stored = async (path, text) => throughBytes(await factsOf(path, text));
const shown = ({ outline }) => outline.declarations.filter(({ visibility, name }) => visibility && name);

/** A hole is `<name>` where it holds a name or a member, and else `<>`. */
function spell(literal) {
  if (literal.kind === "string") return JSON.stringify(literal.text);
  if (literal.kind === "boolean") return String(literal.value);
  if (literal.kind === "concatenation") return literal.parts.map(spell).join("+");
  return literal.kind === "collection" ? `[${spellAll(literal.entries)}]` : `<${literal.value.name ?? ""}>`;
}

function spellAll(entries) {
  return entries.map(({ name, value }) => (name === undefined ? "" : `${name}: `) + spell(value)).join(", ");
}

/** Code as the body of a function. */
const IN_FUNCTION = {
  "a.ts": (code) => `export function g() { return ${code}; }`,
  "a.py": (code) => `def g():\n    return ${code}`,
  "A.java": (code) => `class A { Object g() { return ${code}; } }`,
  "a.kt": (code) => `fun g() = ${code}`,
  "A.cs": (code) => `class A { object G() => ${code}; }`,
  "a.go": (code) => `package a\nfunc G() any { return ${code} }`,
  "a.rs": (code) => `fn g() { ${code}; }`,
  "a.rb": (code) => `def g\n  ${code}\nend`,
  "a.php": (code) => `<?php function g() { return ${code}; }`,
  "a.cpp": (code) => `auto g() { return ${code}; }`,
};

async function argumentsIn(path, code) {
  const { body } = await stored(path, IN_FUNCTION[path](code));
  return body.arguments.map(({ args }) => spellAll(args));
}

test.each([
  [
    "A.java",
    "public class A { int b; private A() {} protected int c; interface D { void e(); } }",
    "A public, b package, A private, c protected, D package, e public",
  ],
  [
    "a.kt",
    "internal class A(private val b: Int) { fun c() {}\n protected val d = 1 }",
    "A internal, A public, b private, c public, d protected",
  ],
  [
    "A.cs",
    "class A { int b; public void C() {} protected internal int d; interface E { void F(); } }",
    "A internal, b private, C public, d protected, E private, F public",
  ],
  [
    "a.ts",
    "class A { #b = 1; c() {} protected d() {} constructor(private e) {} }",
    "A public, #b private, c public, d protected, constructor public, e private",
  ],
  [
    "a.py",
    "class _A:\n  def __b(s): pass\n  def _c(s): pass\n  def __len__(s): pass",
    "_A internal, __b private, _c internal, __len__ public",
  ],
  ["a.go", "package a\ntype A struct { b int }\nfunc c() {}", "A public, b package, c package"],
  [
    "a.rs",
    "pub struct A { b: u8 }\npub(crate) fn c() {}\npub trait D { fn e(); }",
    "A public, b internal, c internal, D public, e public",
  ],
  [
    "a.rb",
    "class A\n def b; end\n private def c; end\n def d; end\n private :d\n private\n def e; end\n def self.f; end\nend",
    "A public, b public, c protected, d protected, e protected, f public",
  ],
  [
    "a.php",
    "<?php class A { private $b; function c() {} protected const D = 1; }",
    "A public, b private, c public, D protected",
  ],
  [
    "a.cpp",
    "class A { int b; public: void c(); protected: int d; };\nstruct E { int f; };\nstatic int g;",
    "A public, b private, c public, d protected, E public, f public, g public",
  ],
])("visibility in %s", async (path, text, expected) => {
  const declarations = shown(await stored(path, text));
  expect(declarations.map(({ name, visibility }) => `${name} ${visibility}`).join(", ")).toBe(expected);
});

test.each([
  ["A.java", "class A { @org.junit.Test void a() {} @Before void testB() {} }", ["a marked"]],
  ["a.kt", "class A { @Test fun a() {}\n fun testB() {} }", ["a marked"]],
  ["A.cs", "class A { [Fact] void B() {} [SetUp] void TestC() {} }", ["B marked"]],
  ["a.py", "def test_a(): pass\n@fixture\ndef test_b(): pass\ntest_c = 1", ["test_a named"]],
  ["a.go", "package a\nfunc TestA() {}\nfunc Testify() {}", ["TestA named"]],
  [
    "a.rs",
    "#[tokio::test]\nfn a() {}\nfn test_b() {}\n#[cfg(test)]\nmod c { fn d() {} }",
    ["a marked", "c support", "d support"],
  ],
  ["a.rb", "class A\n def test_a; end\n def b; end\nend", ["test_a named"]],
  [
    "a.php",
    "<?php class A { #[Test] function a() {} function testB() {} function c() {} }",
    ["a marked", "testB named"],
  ],
  ["a.cpp", "TEST(A, b) {\n}\nvoid test_c() {}", ["A_b marked"]],
  ["a.ts", "function testA() {}\ntest('b', () => {});", []],
])("tests in %s", async (path, text, expected) => {
  const tests = shown(await stored(path, text)).filter((declaration) => declaration.test);
  expect(tests.map(({ name, test }) => `${name} ${test}`)).toEqual(expected);
});

test("a name makes a test only in a test file", async () => {
  const { graph } = await chart("//- db.py\ndef test_link(): pass\n//- tests/test_db.py\ndef test_link(): pass");
  expect(graph.symbolsNamed("test_link").map(({ path, isTest }) => [path, isTest])).toEqual([
    ["db.py", false],
    ["tests/test_db.py", true],
  ]);
});

test.each([
  [
    "A.java",
    'class A { @web.Get(value = {"/a", B}, on = true) void f(@Path("id") int p) {} @Id int x, y; }',
    ['f Get(value: ["/a", <B>], on: true)', 'f.p Path("id")', "x Id()", "y Id()"],
  ],
  [
    "a.kt",
    '@Route("/a", on = [B])\nclass A { fun f(@Path("id") p: Int) {} }',
    ['A Route("/a", on: [<B>])', 'f.p Path("id")'],
  ],
  [
    "A.cs",
    '[Route("/a", Name = B)] class A { void F([From("id")] int p) {} }',
    ['A Route("/a", Name: <B>)', 'F.p From("id")'],
  ],
  [
    "a.ts",
    '@Route({ path: "/a" }) export class A { @Get(B) f(@Path("id") p) {} @Id x; }',
    ['A Route([path: "/a"])', 'f.p Path("id")', "f Get(<B>)", "x Id()"],
  ],
  ["a.js", 'export @Route("/a") class A { @Get(B) f() {} }', ['A Route("/a")', "f Get(<B>)"]],
  [
    "a.py",
    '@app.route("/a", methods=["GET"])\n@login\ndef f(): pass',
    ['f route("/a", methods: ["GET"])', "f login()"],
  ],
  [
    "a.rs",
    '#[web::get("/a", name = "b")]\nfn f() {}\nstruct S { #[doc = "c"] x: u8 }',
    ['f get("/a", name: "b")', 'x doc(doc: "c")'],
  ],
  [
    "a.php",
    "<?php class A { #[Route('/a', methods: ['GET'])] function f(#[Map] $p) {} }",
    ['f Route("/a", methods: ["GET"])', "f.p Map()"],
  ],
])("annotations in %s", async (path, text, expected) => {
  const { annotations } = (await stored(path, text)).outline;
  const placeOf = ({ on, parameter }) => (parameter ? `${on.name}.${parameter}` : on.name);
  expect(annotations.map((each) => `${placeOf(each)} ${each.name}(${spellAll(each.args)})`)).toEqual(expected);
  for (const { name, type } of annotations) expect([name, `${name}Attribute`]).toContain(type.name);
});

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are other programs' interpolations
test.each([
  [
    "a.ts",
    "f('a\\'b', P + '/' + `c/${x.id}`, { to: ['d'], on: true, h })",
    `"a'b", <P>+"/c/"+<id>, [to: ["d"], on: true, h: <h>]`,
  ],
  [
    "a.py",
    'f("a" "b", P + f"/{x.id}/{{c}}", r"\\d", to={"d": ("e",)})',
    '"ab", <P>+"/"+<id>+"/{c}", "\\\\d", to: [d: ["e"]]',
  ],
  ["A.java", 'f("", P + "/" + x.id, new String[] {"d"})', '"", <P>+"/"+<id>, ["d"]'],
  ["a.kt", 'f("a", P + "/$y/${x.id}", to = "d")', '"a", <P>+"/"+<y>+"/"+<id>, to: "d"'],
  ["A.cs", 'F(@"a\\b", P + $"/{x.Id:n}/{{c}}", to: new O { D = "e" })', '"a\\\\b", <P>+"/"+<Id>+"/{c}", to: [D: "e"]'],
  ["a.go", 'f(`a`, P + "/", &O{To: []string{"d"}})', '"a", <P>+"/", [To: ["d"]]'],
  ["a.rs", 'f(r#"a"#, P + "/", O { to: &["d"] })', '"a", <P>+"/", [to: ["d"]]'],
  ["a.rb", 'f :a, "#{P}/b", to: %w[d], "e" => { on: true }', '"a", <P>+"/b", to: ["d"], e: [on: true]'],
  ["a.php", "f('a', P . \"/{$x->id}\", to: ['d' => ['e']])", '"a", <P>+"/"+<id>, to: [d: ["e"]]'],
  ["a.cpp", 'f("a" "b", P + "/", O{.to = {"d"}})', '"ab", <P>+"/", [to: ["d"]]'],
])("arguments in %s", async (path, code, expected) => {
  expect(await argumentsIn(path, code)).toEqual([expected]);
});
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: see above

test.each([
  ["a.ts", 'export const A = P + "/a", N = 1, { D } = { D: "d" };\nenum E { B = "b" }', ['A <P>+"/a"', 'B "b"']],
  ["a.py", 'A = P + "/a"\nC, D = "c", "d"\nclass E:\n  B: str = A\n  def f(s): s.x = "x"', ['A <P>+"/a"', "B <A>"]],
  ["A.java", 'class E { static final String A = P + "/a", N, B = A; }', ['A <P>+"/a"', "B <A>"]],
  ["a.kt", 'const val A = "$P/a"\nobject E { val B = A }', ['A <P>+"/a"', "B <A>"]],
  ["A.cs", 'class E { const string A = P + "/a"; string B { get; } = "b"; }', ['A <P>+"/a"', 'B "b"']],
  ["a.go", 'package a\nconst A = P + "/a"\nvar C, D = "c", "d"', ['A <P>+"/a"']],
  ["a.rs", 'const A: &str = "/a";', ['A "/a"']],
  ["a.rb", 'module E\n  A = "#{P}/a"\n  B = %w[b].freeze\nend', ['A <P>+"/a"', 'B ["b"]']],
  ["a.php", "<?php class E { const A = P . '/a'; public $b = ['b']; }", ['A <P>+"/a"', 'b ["b"]']],
  ["a.cpp", 'const char *A = "/a";', ['A "/a"']],
])("initial values in %s", async (path, text, expected) => {
  const { initializers } = (await stored(path, text)).outline;
  expect(initializers.map(({ of, value }) => `${of.name} ${spell(value)}`)).toEqual(expected);
});

describe("a string inside a function is no part of the file's interface", () => {
  const hashOf = async (path, text) => packFacts(await factsOf(path, text)).interfaceHash;

  test.each(Object.entries(IN_FUNCTION))("as an argument in %s", async (path, around) => {
    expect(await hashOf(path, around('f("a")'))).toBe(await hashOf(path, around('f("longer")')));
  });

  test.each([
    ["a.py", 'def make():\n  @app.get("a")\n  def f(): pass\n  return f'],
    ["a.py", 'class A:\n  def __init__(s):\n    s.x = "a"'],
    ["a.ts", 'export const make = wrap(() => { class A { @Get("a") x = "a"; } return A; });'],
  ])("in a declaration in %s: %j", async (path, text) => {
    expect(await hashOf(path, text.replaceAll('"a"', '"b"'))).toBe(await hashOf(path, text));
  });

  test("but a constant is, and so is an annotation's argument", async () => {
    for (const text of ['A = "a"', '@get("a")\ndef f(): pass'])
      expect(await hashOf("a.py", text.replace('"a"', '"b"'))).not.toBe(await hashOf("a.py", text));
  });
});

test.each([
  [`f("${"a ".repeat(101)}", "b")`, '<>, "b"'],
  [`f("${"k3".repeat(12)}", "b")`, '<>, "b"'],
  ['f("pg://me:" + "hunter2@db", "b")', '<>, "b"'],
  ['f({ password: "hunter2", resetPassword: "/reset" })', '[password: <>, resetPassword: "/reset"]'],
  ['f({ apiKey: ["hunter2"] })', "[apiKey: [<>]]"],
  ['put("password", "hunter2")', '"password", <>'],
  ['setPassword("hunter2", true)', "<>, true"],
])("a string that is long or may be a secret is not kept: %s", async (code, expected) => {
  expect(await argumentsIn("a.ts", code)).toEqual([expected]);
});
