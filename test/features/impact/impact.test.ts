import { describe, expect, test } from "vitest";
import { formatCommand } from "../../../src/graph/commands.ts";
import { ofEdit, ofFiles, ofTarget, selected } from "./impact-of.ts";

const changed = ({ changes }) => changes.map(({ status, node }) => `${status} ${node.id}`);
const direct = ({ symbols }) => symbols.filter(({ reach }) => reach === "direct").map(({ node }) => node.id);

const SHAPES = `
//- shapes.py
from math import floor
SCALE = 2
def scaled(n):
    """Bigger."""
    return n * SCALE
def rounded(n):
    return floor(n)
class Shape:
    def area(self): ...
class Disc(Shape):
    def area(self):
        return scaled(3)
    def __eq__(self, other):
        return True
class Square(Shape):
    def area(self):
        return 4
    @property
    def side(self):
        return 2
def total(shape: Shape):
    return shape.area() + isinstance(0, Disc)
def width(anything):
    return anything.side
if __name__ == "__main__":
    scaled(1)
//- tests/conftest.py
import pytest
from shapes import Disc
@pytest.fixture
def disc():
    return Disc()
//- tests/test_disc.py
from shapes import total
def test_disc(disc):
    total(disc)
//- tests/test_rounded.py
from shapes import rounded
def test_rounded():
    rounded(1)
//- tests/test_scaled.py
from shapes import scaled
def test_scaled():
    scaled(1)
//- tests/test_square.py
from shapes import Square, total, width
def test_square():
    total(Square())
    width(Square())
`;

describe("which tests are selected", () => {
  test("callers come first, and an override counts only for a test that can create its class", async () => {
    const result = await ofTarget(SHAPES, "SCALE");
    expect(selected(result)).toEqual(["direct tests/test_scaled.py", "indirect tests/test_disc.py"]);
    expect(result.tests[1].chain.map(({ kind, to, evidence }) => `${kind} ${to} ${evidence.line}`)).toEqual([
      "calls shapes.py#total 3",
      "dispatches shapes.py#Disc.area 22",
      "calls shapes.py#scaled 12",
      "uses shapes.py#SCALE 5",
    ]);
    expect(selected(await ofTarget(SHAPES, "SCALE", { possible: true }))).toContain("possible tests/test_square.py");
  });

  test.each([
    ["an operator, on an instance from a fixture", "Disc.__eq__", ["indirect tests/test_disc.py"]],
    ["a property of a value of unknown type", "Square.side", ["indirect tests/test_square.py"]],
    ["a test itself", "tests/test_rounded.py", ["direct tests/test_rounded.py"]],
  ])("%s", async (_, target, expected) => {
    expect(selected(await ofTarget(SHAPES, target))).toEqual(expected);
  });

  const HIDDEN = `
//- app.py
from threading import Thread
class Base:
    def __init__(self): ...
class Sized(Base):
    def __len__(self): ...
class Job(Thread):
    def run(self): ...
def again(job: Job):
    job.run()
class View:
    def show(self): ...
    def serve(self): Thread(target=self.show)
class Page(View):
    def show(self): ...
def preview(): Page().show()
def compare(n): ...
def load(): ...
def rates():
    return open("rates.csv")
//- rates.csv
//- settings.py
from app import load
VALUES = load()
//- test_base.py
from app import Base
def test_it(): Base()
//- test_sized.py
from app import Sized
def test_it(): len(Sized())
//- test_job.py
from app import Job
def test_it(): Job().start()
//- test_sort.py
from app import compare, rates
def test_it(): sorted(rates(), key=compare)
//- test_page.py
from app import Page
def test_it(): Page().serve()
//- test_settings.py
import settings
`;
  test.each([
    ["a class with an inherited constructor", "Sized.__len__", "indirect test_sized.py"],
    ["a method that an outside base class calls", "Job.run", "indirect test_job.py"],
    ["a callback", "compare", "direct test_sort.py"],
    ["a function that runs on import", "load", "indirect test_settings.py"],
    ["an override of a method that is passed on", "Page.show", "indirect test_page.py"],
  ])("%s", async (_, target, expected) => {
    expect(selected(await ofTarget(HIDDEN, target))).toEqual([expected]);
  });

  test("those that read a data file come before the others that it may bear on", async () => {
    const [first, second] = selected(await ofTarget(HIDDEN, "rates.csv"));
    expect([first, second]).toEqual(["indirect test_sort.py", "component test_base.py"]);
  });

  test("one of a registry's many classes counts for the tests that speak of it", async () => {
    const names = "Date Url Path Map Set List Enum Byte Char Long Short Float Uuid".split(" ");
    const result = await ofTarget(
      `
//- codec.ts
interface Codec { read(): void }
${names.map((name) => `class ${name}Codec implements Codec {\n  read() {}\n}`).join("\n")}
export function decode(kind: string) {
  const all: Codec[] = [${names.map((name) => `new ${name}Codec()`)}];
  for (const codec of all) codec.read();
}
//- a.test.ts
import { decode } from "./codec";
decode("date");
//- b.test.ts
import { decode } from "./codec";
decode("url");
`,
      "DateCodec.read",
    );
    expect(result.tests.map(({ reach, name }) => `${reach} ${name}`)).toEqual([
      "indirect a.test.ts",
      "possible b.test.ts",
    ]);
  });

  test("a method that only a test calls may also be called by a library that is given the object", async () => {
    const fixture = `
//- codec.py
import signer
class Codec:
    def decode(self): ...
def sign():
    signer.Signer(Codec())
//- test_codec.py
from codec import Codec
def test_it(): Codec().decode()
//- test_sign.py
from codec import sign
def test_it(): sign()
`;
    const result = await ofTarget(fixture, "decode", { possible: true });
    expect(selected(result)).toEqual(["direct test_codec.py", "possible test_sign.py"]);
  });

  test("a test may import a sample module from a path that it sets", async () => {
    const fixture = `
//- lib.py
def route(): ...
//- tests/samples/blog/__init__.py
from lib import route
route()
//- tests/test_blog.py
def test_it():
    import blog
`;
    expect(selected(await ofTarget(fixture, "route"))).toEqual(["indirect tests/test_blog.py"]);
  });

  test("Rust's tests lie in the file that they test", async () => {
    const fixture = `
//- src/lib.rs
pub fn tested() {}
pub fn untested() {}
mod tests {
    #[test]
    fn works() { super::tested() }
}
`;
    expect(selected(await ofTarget(fixture, "tested"))).toEqual(["direct src/lib.rs"]);
    expect(selected(await ofTarget(fixture, "untested"))).toEqual([]);
  });

  test("a changed method lists its overrides, and a changed type its subtypes", async () => {
    expect(direct(await ofTarget(SHAPES, "Shape.area"))).toEqual([
      "shapes.py#total",
      "shapes.py#Disc.area",
      "shapes.py#Square.area",
    ]);
    expect(direct(await ofTarget(SHAPES, "Shape"))).toEqual(
      expect.arrayContaining(["shapes.py#Disc", "shapes.py#Square"]),
    );
  });
});

describe("what an edit changes", () => {
  test("the lines of one function", async () => {
    const { changes } = await ofEdit(SHAPES, "return 4", "n = 4\n        return n");
    expect(changes).toMatchObject([{ node: { id: "shapes.py#Square.area" }, lines: { startLine: 17, endLine: 18 } }]);
  });

  test("nothing, for comments, docstrings and blank lines", async () => {
    const result = await ofEdit(SHAPES, 'n):\n    """Bigger."""', 'n):  # why\n\n    """Much\n    bigger."""');
    expect(result).toMatchObject({ changes: [], cosmetic: ["shapes.py"], symbols: [], tests: [] });
  });

  test.each([
    ["a blank line in a string", "a.js", "const a = `x\ny`;", "x\n", "x\n\n"],
    ["a comment that the compiler obeys", "a.go", "//go:build linux\n\npackage a", "linux", "darwin"],
    ["code for another platform", "a.c", "#ifdef _WIN32\nint a = 1;\n#endif", "1", "2"],
    ["the order of fields", "a.c", "struct a {\nint x;\nint y;\n};", "int x;\nint y;", "int y;\nint x;"],
    ["the order of statements", "a.py", "A = 1\nB = A", "A = 1\nB = A", "B = A\nA = 1"],
    [
      "the order of classes",
      "a.js",
      "class A {}\nclass B extends A {}",
      /(.*A {})\n(.*)/,
      "class B extends A {}\nclass A {}",
    ],
    ["a move into a condition", "a.c", "int a;\n#if X\nint b;\n#endif", "int a;\n#if X", "#if X\nint a;"],
    ["indentation", "a.py", "def f(x):\n    if x:\n        g()\n    h()", "    h", "        h"],
    ["space at the end of a line in a string", "a.py", 'A = """x\ny"""', "x\n", "x \n"],
    ["space after a backslash", "a.py", "A = 1 + \\\n    2", "\\\n", "\\ \n"],
    ["a blank line in a macro", "a.c", "#define A \\\n  f()", "\\\n", "\\\n\n"],
    ["a blank line in a heredoc", "a.rb", "A = <<~X\n  a\n  b\nX", "a\n", "a\n\n"],
    ["a blank line in Ruby's data", "a.rb", "f\n__END__\na\nb", "a\nb", "a\n\nb"],
    ["a blank line in PHP's markup", "a.php", "<?php f(); ?>\n<pre>\na\n</pre>", "a\n<", "a\n\n<"],
    ["a blank line after PHP's end", "a.php", "<?php f(); ?>", "?>", "?>\n"],
    ["a blank line before PHP's start", "a.php", "<?php\nf();", "<?php", "\n<?php"],
    ["a blank line in a template", "a.vue", "<template><pre>\nx\ny\n</pre></template>", "x\n", "x\n\n"],
    ["a no-break space", "a.py", "A = 1\nB = 2", "1\n", "1\u00a0\n"],
    ["a comment inside a name", "a.js", "let ab;", "ab", "a/**/b"],
    ["a shebang", "a.py", "#!/usr/bin/python3\nf()", "python3", "python2"],
    ["a line above a shebang", "a.js", "#!/usr/bin/env node\nf();", "#!", "// Runs f.\n#!"],
    ["an encoding", "a.py", "# -*- coding: cp1251 -*-\nf()", "1251", "1252"],
    ["lines above an encoding", "a.py", "# coding: cp1251\nf()", "# c", "# One.\n# Two.\n# c"],
    ["frozen strings", "a.rb", "#frozen_string_literal: true\nf", "true", "false"],
    ["a doctest", "a.py", 'def f():\n    """\n    >>> f()\n    1\n    """\n    return 1', "1\n", "2\n"],
    ["a docstring that is read", "a.py", '"""Usage: a X"""\nparse(__doc__)', "X", "Y"],
    ["the help of a command", "a.py", '@cli.command()\ndef f():\n    """Old."""\n    g()', "Old", "New"],
    ["a docstring that is all of a body", "a.py", 'def f():\n    """Old."""\ng()', '    """Old."""\n', ""],
    ["a docstring out of line", "a.py", 'def f():\n    """Old."""\n    g()', '    """', '      """'],
    ["a bare f-string", "a.py", 'def f():\n    f"{g(1)}"\n    h()', "1", "2"],
    ["a script's dependencies", "a.py", '# /// script\n# dependencies = ["x"]\n# ///\nf()', '"x"', '"y"'],
    ["a pragma for a type checker", "a.py", "f()  # type: ignore", "  # type: ignore", ""],
    ["a pragma for coverage", "a.py", "f()", "f()", "f()  # pragma: no cover"],
    ["an embedded file", "a.go", "package a\n//go:embed x.txt\nvar A string", "x.txt", "y.txt"],
    ["an old build constraint", "a.go", "// +build linux\n\npackage a", "linux", "darwin"],
    ["the C of cgo", "a.go", 'package a\n// int f() { return 1; }\nimport "C"', "1", "2"],
    ["a blank line below it", "a.go", 'package a\n// int f();\nimport "C"', "\nimport", "\n\nimport"],
    ["the output of an example", "a_test.go", "package a\nfunc Example() {\n  f()\n  // Output:\n  // 1\n}", "1", "2"],
    ["a Rust doctest", "a.rs", "/// ```\n/// assert!(f() == 1);\n/// ```\nfn f() {}", "1", "2"],
    ["help text from a doc comment", "a.rs", "#[derive(Parser)]\nstruct A {\n/// Old\nx: u8,\n}", "Old", "New"],
    ["a PHP annotation", "a.php", "<?php\n/** @dataProvider one */\nfunction f() {}", "one", "two"],
    ["an expected error", "a.ts", "// @ts-expect-error\nf();", "// @ts-expect-error\n", ""],
    ["a reference to types", "a.ts", '/// <reference types="x" />\nf();', '"x"', '"y"'],
    ["a hint for a bundler", "a.js", "const a = f();", "f()", "/* @__PURE__ */ f()"],
    ["a linter's switch", "a.js", "f();", "f();", "f(); // eslint-disable-line"],
    ["line endings", "a.py", "f()\ng()", "f()\ng()\n", "f()\r\ng()\r\n"],
    ["a byte-order mark", "a.php", "<?php\nf();", "<?php", "\uFEFF<?php"],
  ])("%s is a change", async (_, path, text, old, replacement) => {
    const { changes, cosmetic } = await ofEdit(`//- ${path}\n${text}\n`, old, replacement);
    expect([changes.length > 0, cosmetic]).toEqual([true, []]);
  });

  test.each([
    ["a.py", "#!/usr/bin/env python\n#: Old\nA = 1  # Old\n"],
    ["a.py", 'class A:\n    """Old"""\n    @property\n    def f(self):\n        """Old"""\n'],
    ["a.go", "//go:build linux\n\n// Package a is Old.\npackage a\n\n// See https://example.com: Old\nfunc F() {}\n"],
    ["a.rs", "/// Old\n#[derive(Debug)]\nstruct A;\n"],
    ["a.php", "<?php\n/**\n * Old\n * @param int $x Old\n */\nfunction f($x) {}\n"],
    ["a.ts", "/** @deprecated Old */\nfunction f(/* Old */x) {}\n"],
    ["a.rb", "# frozen_string_literal: true\n\n# Old\ndef f; end\n"],
    ["A.java", "/** Old */\nclass A {} // Old\n"],
  ])("plain comments in %s are none", async (path, text) => {
    const result = await ofEdit(`//- ${path}\n${text}`, text, `${text.replaceAll("Old", "New")}\n`);
    expect(result).toMatchObject({ changes: [], cosmetic: [path] });
  });

  test("bytes that are not UTF-8 count in code, but not in a comment", async () => {
    const version = (literal, comment) =>
      new Map([["a.py", Buffer.from(`# ${comment}\ndef f():\n    return "${literal}"\n`, "latin1")]]);
    expect(changed(await ofFiles(version("\xe4", ""), version("\xed", "")))).toEqual(["changed a.py#f"]);
    expect(changed(await ofFiles(version("\xe4", "\xe4"), version("\xe4", "\xed")))).toEqual([]);
  });

  test("a renamed function reports those who used it", async () => {
    const result = await ofEdit(SHAPES, "def scaled", "def grown");
    expect(changed(result)).toEqual(["added shapes.py#grown", "removed shapes.py#scaled"]);
    expect(direct(result)).toEqual(["shapes.py#Disc.area"]);
    expect(selected(result)).toEqual(["direct tests/test_scaled.py", "indirect tests/test_disc.py"]);
  });

  test("a changed import reaches the code whose meaning it changes, not every importer", async () => {
    const result = await ofEdit(SHAPES, "import floor", "import ceil as floor");
    expect(changed(result)).toEqual(["changed shapes.py", "changed shapes.py#rounded"]);
    expect(selected(result)).toEqual(["direct tests/test_rounded.py"]);
  });
});

describe("the build", () => {
  const GO = `
//- go.mod
module shop
go 1.21
//- app/app.go
package app
import "shop/tax"
func Bill() int { return tax.Rate() }
//- app/app_test.go
package app
func TestBill() { Bill() }
//- other/other.go
package other
//- other/other_test.go
package other
//- tax/tax.go
package tax
func Rate() int { return 1 }
func Name() string { return "tax" }
//- tax/tax_test.go
package tax
func TestName() { Name() }
//- tax/zones.txt.tmpl
north
//- README.md
Shop
`;
  const commands = (result) => result.commands.map((command) => formatCommand(command, { shell: "posix" }));

  test("components come in order, and a test that only shares one is not selected", async () => {
    const result = await ofEdit(GO, "return 1", "return 2");
    expect(result.components.map(({ stage, node }) => `${stage} ${node.name}`)).toEqual(["1 tax", "2 app"]);
    expect(result.components[1].chain.map(({ kind }) => kind)).toEqual(["depends-on", "contains"]);
    expect(result.tests).toMatchObject([
      { name: "app/app_test.go", reach: "direct", selected: true },
      { name: "tax/tax_test.go", reach: "component", selected: false },
    ]);
    expect(commands(result)).toEqual(["go test ./app"]);
  });

  test.each([
    ["data selects the tests of its component, in one command", "north", "south", ["go test ./tax ./app"]],
    ["a manifest selects its whole build", "go 1.21", "go 1.22", ["go test ./..."]],
    ["prose selects nothing", "Shop", "Store", []],
  ])("%s", async (_, old, replacement, expected) => {
    expect(commands(await ofEdit(GO, old, replacement))).toEqual(expected);
  });

  const MINIFIED = "f(1);".repeat(300);
  test.each([
    ["binary data, those of the nearest folder", "other/table.bin", "\0\0", ["component other/other_test.go"]],
    ["a picture in the docs, none", "docs/logo.png", "\0\0", []],
    [
      "code that is not indexed, all",
      "other/lib.js",
      MINIFIED,
      ["app", "other", "tax"].map((name) => `component ${name}/${name}_test.go`),
    ],
    [
      "data that no test is known to need, the nearest too",
      "scripts/seed.sql",
      "1",
      ["app", "other", "tax"].map((name) => `component ${name}/${name}_test.go`),
    ],
  ])("of the tests for what the graph cannot judge: for %s", async (_, path, text, expected) => {
    expect(selected(await ofEdit(`${GO}//- ${path}\n${text}#`, "#", "%")).sort()).toEqual(expected);
  });

  test("code that names a file which is not indexed leads to its tests", async () => {
    const reader = GO.replace("return tax.Rate()", 'return load("../other/table.bin")');
    const result = await ofEdit(`${reader}//- other/table.bin\n\0\0#`, "#", "%");
    expect(result.changes).toMatchObject([{ status: "changed", note: "binary" }]);
    expect(selected(result)).toEqual(["indirect app/app_test.go", "component other/other_test.go"]);
  });

  test("without a build map, a manifest selects the tests below it", async () => {
    const result = await ofEdit("//- Gemfile.lock\nrack 1\n//- spec/app_spec.rb\nrun\n", "rack 1", "rack 2");
    expect(selected(result)).toEqual(["component spec/app_spec.rb"]);
  });
});
