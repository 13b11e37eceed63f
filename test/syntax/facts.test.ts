/** Each kind of fact in each language, as it comes back from the stored bytes. */
import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";
import { factsOf, throughBytes } from "../support/facts.ts";

const stored = async (path, text) => throughBytes(await factsOf(path, text));
const shown = ({ outline }) => outline.declarations.filter(({ visibility, name }) => visibility && name);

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
