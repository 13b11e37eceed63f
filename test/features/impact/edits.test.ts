import { describe, expect, test } from "vitest";
import { ofEdit, selected } from "./impact-of.ts";

/** The tests that are selected once `OLD` is edited, or what is given. */
async function testsFor(fixture, old = "OLD", replacement = "NEW") {
  expect(fixture).toContain(old);
  return selected(await ofEdit(fixture, old, replacement))
    .map((each) => each.split(" ")[1])
    .sort();
}

const npm = (runner, rest = "") =>
  `//- package.json\n{"name":"a","scripts":{"test":"${runner}"},"devDependencies":{"${runner.split(" ")[0]}":"1"}${rest}}\n`;
const PYTEST = '//- pyproject.toml\n[project]\nname="shop"\n[tool.pytest.ini_options]\n';
const POM = "//- pom.xml\n<project><groupId>a</groupId><artifactId>a</artifactId><version>1</version></project>\n";
const GO = "//- go.mod\nmodule x\n";

describe("the suite", () => {
  const ADD = '//- add.js\nexports.add = () => "OLD";\n//- other.test.js\nit("is", () => {});\n';
  const calling = (path) => `//- ${path}\nconst { add } = require("../add");\nit("adds", () => add());\n`;

  test.each([
    ["jest", "__tests__/a.js", ["npm run test -- --runTestsByPath __tests__/a.js"]],
    ["mocha", "test/a.js", ["npm run test -- test/a.js"]],
    ["jest", "test/a.e2e-spec.js", []],
    ["vitest", "cypress/a.cy.js", []],
  ])("with %s, %s is a test", async (runner, path, commandLines) => {
    const result = await ofEdit(npm(runner) + ADD + calling(path), "OLD", "NEW");
    expect(selected(result)).toEqual([`direct ${path}`]);
    expect(result).toMatchObject({ commandLines, withoutCommand: commandLines.length > 0 ? [] : [path] });
  });

  test.each([
    [
      "for another platform",
      `${GO}//- a.go\npackage x\nfunc A() { OLD() }\n//- b_test.go\npackage x\nfunc TestB() {}\n//- a_windows_test.go\npackage x\nfunc TestA() { A() }\n`,
      "a_windows_test.go",
    ],
    [
      "outside pytest's paths",
      `${PYTEST}testpaths=["tests"]\n//- a.py\ndef f(): OLD\n//- tests/test_b.py\n//- e2e/test_a.py\nfrom a import f\ndef test_f(): f()\n`,
      "e2e/test_a.py",
    ],
    [
      "that only its attributes mark",
      "//- A/A.cs\nclass A { public static void F() { OLD(); } }\n//- A.Test/AFixture.cs\nclass AFixture { [Test] public void Works() { A.F(); } }\n",
      "A.Test/AFixture.cs",
    ],
    ["in a language without a parser", "//- cli.py\ndef main(): OLD\n//- test/cli.bats\nrun cli\n", "test/cli.bats"],
  ])("a test %s is selected", async (_, fixture, path) => {
    expect(await testsFor(fixture)).toEqual([path]);
  });

  test("a package's only test may lie beside it", async () => {
    const fixture = `${npm("ava")}${ADD}${calling("test.js").replace("../", "./")}`;
    expect((await ofEdit(fixture, "OLD", "NEW")).commandLines).toEqual(["npm run test -- test.js"]);
  });

  test("samples, helpers and inherited tests are no members", async () => {
    const { suiteSize } = await ofEdit(
      `${npm("mocha")}${POM}//- test/a.js\nrequire("./shared");\nit("is", () => OLD);\n//- test/shared.js\nit("is", () => {});
//- test/helper.js\nexports.a = 1;\n//- test/fixtures/b.js\nit("is", () => {});\n//- test/test_helper.rb
//- config/environments/test.rb
//- src/OrderSpec.cs
//- src/test/java/BaseTest.java\nabstract class BaseTest { @Test void t() {} }
//- src/test/java/ATest.java\nclass ATest extends BaseTest {}\n`,
      "OLD",
      "NEW",
    );
    expect(suiteSize).toBe(2);
  });
});

describe("imports", () => {
  const PYTHON = `
//- a.py
import os
from math import e as N, pi
from b import one
import signals
def price(): return N
def where(): return os.getcwd()
def other(): return one + pi
//- b.py
one = two = 1
//- c.py
import a
//- signals.py
//- test_price.py
from a import price
def test_it(): price()
//- test_where.py
from a import where
def test_it(): where()
//- test_load.py
import a
`;
  const ALL = ["test_load.py", "test_price.py", "test_where.py"];
  test.each([
    ["a removed import", "import os\n", "", ["test_where.py"]],
    ["another constant under one name", "e as N", "tau as N", ["test_price.py"]],
    ["only layout", "import e as N, pi", "import (\n  e as N,\n  pi,\n)", []],
    ["a module that is not known to exist", "import os", "import nonesuch as os", ALL],
    ["a member that its module lacks", "import one", "import three as one", ALL],
    ["a member that its module has", "import one", "import two as one", []],
    ["a cycle", "import os", "import c as os", ALL],
    ["an import for its effect", "import signals\n", "", ALL],
    ["a wildcard", "import os", "import os\nfrom b import *", ALL],
    ["the order of loading", "from b import one\nimport signals", "import signals\nfrom b import one", ALL],
    ["a statement on an import's line", "import os", "import os; exit()", ALL],
    ["a test's own import", "from a import where", "from a import where, other", ["test_where.py"]],
  ])("%s", async (_, old, replacement, expected) => {
    expect(await testsFor(PYTHON, old, replacement)).toEqual(expected);
  });

  const LANGUAGES = {
    typescript: (line) => `//- a.ts\n${line}\nexport function f() { return N }\nexport function g() {}
//- f.test.ts\nimport { f } from "./a";\nf();\n//- g.test.ts\nimport { g } from "./a";\ng();\n`,
    go: (line) => `//- a.go\npackage x\n${line}\nfunc F() { rand.Int() }\nfunc G() {}
//- f_test.go\npackage x\nfunc TestF() { F() }\n//- g_test.go\npackage x\nfunc TestG() { G() }\n`,
    java: (line) => `//- A.java\n${line}\nclass A {\nstatic long f() { return N; }\nstatic void g() {}\n}
//- FTest.java\nclass FTest { void t() { A.f(); } }\n//- GTest.java\nclass GTest { void t() { A.g(); } }\n`,
    kotlin: (line) => `//- a.kt\n${line}\nfun f() = N\nfun g() {}
//- FTest.kt\nfun t() { f() }\n//- GTest.kt\nfun u() { g() }\n`,
    csharp: (line) => `//- A.cs\n${line}\nclass A {\npublic static int F() { return N.X; }\npublic static void G() {}\n}
//- FTests.cs\nclass FTests { void T() { A.F(); } }\n//- GTests.cs\nclass GTests { void T() { A.G(); } }\n`,
    php: (line) => `//- a.php\n<?php\n${line}\nfunction f() { return N::X; }\nfunction g() {}
//- FTest.php\n<?php\nf();\n//- GTest.php\n<?php\ng();\n`,
    rust: (line) => `//- Cargo.toml\n[package]\nname="a"\n//- src/lib.rs\n${line}\npub fn f() -> u8 { N }\npub fn g() {}
//- tests/f.rs\n#[test]\nfn t() { a::f(); }\n//- tests/g.rs\n#[test]\nfn t() { a::g(); }\n`,
    c: (line) => `//- a.c\n${line}\nint f() { return N; }\nint g() { return 0; }
//- f_test.c\nint f();\nint t() { f(); }\n//- g_test.c\nint g();\nint u() { g(); }\n`,
    ruby: (line) => `//- a.rb\n${line}\nclass A\n  def self.f; end\n  def self.g; end\nend
//- f_spec.rb\nA.f\n//- g_spec.rb\nA.g\n`,
  };
  test.each([
    ["typescript", 'import { OLD as N } from "node:os";', 1],
    ["typescript", 'import "./OLD";', 2],
    ["typescript", 'export * from "./OLD";', 2],
    ["go", 'import (\n"OLD/rand"\n)', 1, "math", "crypto"],
    ["go", 'import _ "OLD"', 2],
    ["java", "import static a.OLD.N;", 1],
    ["java", "import static a.OLD.*;", 2],
    ["kotlin", "import a.OLD as N", 1],
    ["kotlin", "import a.OLD.getValue", 2],
    ["csharp", "using N = X.OLD;", 1],
    ["csharp", "using OLD.N;", 2],
    ["php", "use X\\{OLD as N, M};", 1],
    ["rust", "use std::{OLD::{N, M as _}};", 2],
    ["rust", "use std::{u8::{OLD as N}, io::Write};", 1],
    ["c", "#include <OLD.h>", 2],
    ["ruby", 'require "OLD"', 2],
  ])("in %s, an edit to `%s` selects %i of two tests", async (language, line, count, old = "Old", now = "New") => {
    const [before, after] = [old, now].map((word) => line.replace("OLD", word));
    const tests = await testsFor(LANGUAGES[language](before), before, after);
    expect(tests.map((path) => /[fg]/i.exec(path)[0].toLowerCase())).toEqual(["f", "g"].slice(0, count));
  });
});

describe("set-up", () => {
  const SCRIPTS = '//- a/a.test.js\nit("is", () => {});\n//- b/b.test.js\nit("is", () => {});\n';
  test.each([
    [`${npm("vitest")}//- vitest.config.ts\nexport default { test: { setupFiles: [\n"./a/boot.js"] } };\n`],
    [`${npm("vitest")}//- vite.config.ts\nexport default { test: { globalSetup: resolve(dir, "a/boot") } };\n`],
    [npm("jest", ',"jest":{"setupFilesAfterEnv":["<rootDir>/a/boot.js"]}')],
    [npm("mocha -r ./a/boot")],
    [`${npm("mocha")}//- .mocharc.yml\nrequire:\n  - esm\n  - a/boot.js\n`],
  ])("a file that the settings name counts for all tests, and so does what it calls: %s", async (settings) => {
    const fixture = `${settings}${SCRIPTS}//- a/boot.js\nimport { seed } from "../db.js";\nexport default function () { seed(1); }
//- db.js\nexport function seed() { OLD; }\nexport function drop() { 2; }\n`;
    const result = await ofEdit(fixture, "OLD", "NEW");
    expect(selected(result)).toEqual(["indirect a/a.test.js", "indirect b/b.test.js"]);
    expect(result.tests[0].chain.map(({ kind }) => kind)).toEqual(["imports", "calls"]);
    expect(await testsFor(fixture, "seed(1)", "seed(3)")).toHaveLength(2);
    expect(await testsFor(fixture, "2;", "3;")).toEqual([]);
  });

  test("what a package exports, or another runner loads, is no set-up", async () => {
    const fixture = `${npm("jest", ',"exports":{"require":"./main.js"}')}${SCRIPTS}//- main.js\nOLD();
//- playwright.config.js\nexport default { globalSetup: "./main.js" };\n`;
    expect(await testsFor(fixture)).toEqual([]);
  });

  const PYTHON = "//- tests/a/test_a.py\ndef test_a(): ...\n//- tests/b/test_b.py\ndef test_b(): ...\n";
  const RUBY = "//- Gemfile\n//- spec/a/a_spec.rb\nrun\n//- spec/b/b_spec.rb\nrun\n";
  const PHP = "//- composer.json\n{}\n//- tests/a/ATest.php\n<?php\n//- tests/b/BTest.php\n<?php\n";
  const JAVA = `${POM}//- src/test/java/a/ATest.java\nclass ATest { @Test void t() {} }\n`;
  test.each([
    ["a hook", `${PYTEST}${PYTHON}//- tests/a/conftest.py\ndef pytest_configure(): OLD\n`, 1],
    ["a plugin", `${PYTEST}addopts="-p x.y"\n${PYTHON}//- x/y.py\ndef pytest_configure(): OLD\n`, 2],
    ["a listed plugin", `${PYTHON}//- conftest.py\npytest_plugins = ("x",)\n//- x.py\nimport os\nos.OLD()\n`, 2],
    [
      "a fixture that one asks for",
      `${PYTHON}def test_c(boat): ...\n//- conftest.py\nimport pytest\n@pytest.fixture\ndef boat(): OLD\n`,
      1,
    ],
    ["Django's settings", `${PYTHON}//- manage.py\n//- site/settings/base.py\nA = OLD\n`, 2],
    ["a migration", `${PYTHON}//- manage.py\n//- shop/migrations/0001_a.py\nclass Migration:\n    a = OLD\n`, 2],
    ["RSpec's helper", `${RUBY}//- spec/spec_helper.rb\nRSpec.configure { OLD }\n`, 2],
    ["what .rspec requires", `${RUBY}//- .rspec\n--require boot\n//- lib/boot.rb\nOLD\n`, 2],
    ["a factory", `${RUBY}//- spec/factories/users.rb\nfactory(:user) { OLD }\n`, 2],
    ["an initializer", `${RUBY}//- config/initializers/a.rb\nOLD\n`, 2],
    ["PHPUnit's bootstrap", `${PHP}//- phpunit.xml.dist\n<phpunit bootstrap="x.php"/>\n//- x.php\n<?php\nOLD();\n`, 2],
    ["Laravel's settings", `${PHP}//- config/app.php\n<?php\nreturn [OLD];\n`, 2],
    [
      "a listener that is loaded by name",
      `${JAVA}//- src/test/java/x/Ear.java\nclass Ear { void on() { OLD(); } }\n`,
      1,
    ],
    [
      "what TestMain calls",
      `${GO}//- a.go\npackage x\nfunc A() { OLD() }\n//- a_test.go\npackage x\nfunc TestMain() { A() }\n//- b_test.go\npackage x\nfunc TestB() {}\n`,
      2,
    ],
    [
      "a build script",
      '//- Cargo.toml\n[package]\nname="a"\n//- build.rs\nfn main() { OLD() }\n//- src/lib.rs\n//- tests/a.rs\n#[test]\nfn t() {}\n',
      1,
    ],
  ])("%s", async (_, fixture, count) => {
    expect((await testsFor(fixture)).filter((name) => name.includes("."))).toHaveLength(count);
  });

  test.each([
    ["of a module, for those that ask", "src/__mocks__/g.js", "", ["c.test.js"]],
    ["for all, when set-up asks", "src/__mocks__/g.js", '//- jest.setup.js\njest.mock("./src/g");\n', 3],
    ["of a package, for all", "__mocks__/axios.js", "", 3],
  ])("a mock counts: %s", async (_, path, more, expected) => {
    const tests = await testsFor(
      `${npm("jest")}${SCRIPTS}${more}//- src/g.js\n//- c.test.js\njest.mock(\n"./src/g");\n//- ${path}\nexports.g = () => OLD;\n`,
    );
    expect(Array.isArray(expected) ? tests : tests.length).toEqual(expected);
  });
});

describe("data", () => {
  const PYTHON = `${PYTEST}//- shop/__init__.py\n//- tests/test_a.py\nimport shop\n`;
  const TWO_PACKAGES = `${GO}//- a/a_test.go\npackage a\n//- b/b_test.go\npackage b\n`;
  const RAILS = `${npm("jest")}//- web/a.test.js\n//- Gemfile\n//- test/models/a_test.rb\n`;
  test.each(
    [
      [PYTHON, "shop/prices.txt", ["tests/test_a.py"]],
      [PYTHON, "shop/prompts/greet.md", ["tests/test_a.py"]],
      [PYTHON, "tests/data/expected.txt", ["tests/test_a.py"]],
      [PYTHON, "tests/fixtures/site/README.md", ["tests/test_a.py"]],
      [PYTHON, "tests/README.md", []],
      [PYTHON, "LICENSE.txt", []],
      [PYTHON, "docs/guide.txt", []],
      [`${PYTHON}open("docs/guide.md")\n`, "docs/guide.md", ["tests/test_a.py"]],
      [
        `${TWO_PACKAGES}//- b/b.go\npackage b\nimport _ "embed"\n//go:embed *.js\nvar Page string\n`,
        "b/page.js",
        ["b/b_test.go"],
      ],
      [TWO_PACKAGES, "a/testdata/want.golden", ["a/a_test.go"]],
      [TWO_PACKAGES, "a/testdata/sample.go", ["a/a_test.go"]],
      [
        `${TWO_PACKAGES}//- b/b.go\npackage b\nimport _ "embed"\n//go:embed help.md\nvar Help string\n`,
        "b/help.md",
        ["b/b_test.go"],
      ],
      [
        `${POM}//- src/test/java/ATest.java\nclass ATest { @Test void t() {} }\n`,
        "src/main/resources/words.txt",
        ["src/test/java/ATest.java"],
      ],
      [`${npm("jest")}//- a.test.js\n//- b.test.js\n`, "__snapshots__/a.test.js.snap", ["a.test.js"]],
      [RAILS, "test/fixtures/users.yml", ["test/models/a_test.rb"]],
      [
        '//- a/Gemfile\n//- a/spec/a_spec.rb\n//- b/spec/b_spec.rb\ndescribe "what no build runs" do\nend\n',
        "b/words.yml",
        ["b/spec/b_spec.rb"],
      ],
      [RAILS, "config/locales/en.yml", ["test/models/a_test.rb", "web/a.test.js"]],
    ].map(([fixture, path, expected]) => ({ fixture, path, expected })),
  )("$path", async ({ fixture, path, expected }) => {
    expect(await testsFor(`${fixture}//- ${path}\n${path.endsWith(".js") ? "" : "// "}OLD\n`)).toEqual(expected);
  });
});

test.each([
  [41, "python manage.py test"],
  [2, "python manage.py test shop.test_0 shop.test_1"],
])("%i tests, which are all but one, are run by `%s`", async (length, command) => {
  const tests = Array.from(
    { length },
    (_, at) => `//- shop/test_${at}.py\nfrom shop import f\nclass It(TestCase):\n    def test_f(self): f()\n`,
  );
  const django =
    "//- requirements.txt\ndjango\n//- manage.py\n//- shop/__init__.py\ndef f(): OLD\n//- shop/test_other.py\n";
  expect((await ofEdit(django + tests.join(""), "OLD", "NEW")).commandLines).toEqual([command]);
});

test("a crate's documentation tests run the README that it takes in", async () => {
  const crate =
    '//- Cargo.toml\n[package]\nname="a"\n//- src/lib.rs\n#![doc = include_str!("../README.md")]\n/// ```\n/// a::f();\n/// ```\npub fn f() {}\n';
  const { commandLines } = await ofEdit(`${crate}//- README.md\nOLD\n`, "OLD", "NEW");
  expect(commandLines).toContainEqual(expect.stringContaining("--doc"));
});
