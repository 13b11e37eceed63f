import { describe, expect, test } from "vitest";
import { readBuildMap } from "../../src/builds/build-map.ts";
import { formatCommand } from "../../src/graph/commands.ts";
import { changesBetween, namedChanges } from "../../src/navigate/impact/changes.ts";
import { impactOf } from "../../src/navigate/impact/impact.ts";
import { Source } from "../../src/navigate/impact/source.ts";
import { resolveTarget } from "../../src/navigate/targets.ts";
import { SearchIndex } from "../../src/store/search-index.ts";
import { chart, filesOf } from "../support/chart.ts";

async function subjectOf(fixture) {
  const { graph, snapshot, store } = await chart(fixture);
  const [source, search] = [new Source({ graph, snapshot }), new SearchIndex(store.db)];
  return { source, search, map: await readBuildMap(snapshot, graph) };
}

async function ofTarget(fixture, text, doubts = {}) {
  const subject = await subjectOf(fixture);
  const target = resolveTarget(subject.source.graph, text, { root: "/", workingFolder: "" });
  return impactOf(subject, namedChanges(subject.source, [target]), doubts);
}

async function ofEdit(fixture, old, replacement) {
  const edited = fixture.replace(old, replacement);
  const [before, after] = [filesOf(fixture), filesOf(edited)];
  const paths = [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );
  const subject = await subjectOf(edited);
  return impactOf(subject, await changesBetween(new Source(await chart(fixture)), subject.source, paths), {});
}

const selected = ({ tests }) => tests.filter((each) => each.selected).map(({ reach, name }) => `${reach} ${name}`);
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
    def loads(self): ...
def sign():
    signer.Signer(Codec())
//- test_codec.py
from codec import Codec
def test_it(): Codec().loads()
//- test_sign.py
from codec import sign
def test_it(): sign()
`;
    const result = await ofTarget(fixture, "loads", { possible: true });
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
  ])("%s is a change", async (_, path, text, old, replacement) => {
    expect((await ofEdit(`//- ${path}\n${text}\n`, old, replacement)).cosmetic).toEqual([]);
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
  const commands = (result) => result.commands.map((command) => formatCommand(command, "posix"));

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

  test("without a build map, a manifest selects the tests below it", async () => {
    const result = await ofEdit("//- Gemfile.lock\nrack 1\n//- spec/app_spec.rb\nrun\n", "rack 1", "rack 2");
    expect(selected(result)).toEqual(["component spec/app_spec.rb"]);
  });
});
