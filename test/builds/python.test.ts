import { expect, test } from "vitest";
import { described } from "./described.ts";

test("a PEP 621 project lists each package once, at the line that asks for it", async () => {
  const map = await described(`
//- pyproject.toml
[build-system]
requires = ["hatchling"]
[project]
name = "Shop"
dependencies = [
  # "commented",
  "Typing_Extensions >= 4, <5; python_version < '3.11'",
  "money[fast] @ https://example.com/money.zip",
]
optional-dependencies.yaml = ["PyYAML (>=6)"]
optional-dependencies.test = ["shop[yaml]", "pytest", "pyyaml"]
[dependency-groups]
docs = ["sphinx", { include-group = "lint" }]
//- src/shop/cart.py
//- scripts/release.py
//- tests/test_cart.py
//- tests/helpers.py
//- tests/data/sample/pyproject.toml
[project]
name = "sample"
//- tests/data/sample/test_sample.py
`);
  expect(map.components).toEqual(["Shop package_library pyproject.toml:4"]);
  expect(map.node("component", "Shop").sources).toEqual(["src/shop/cart.py"]);
  expect(map.packages).toEqual([
    "Shop: hatchling - build pyproject.toml:2",
    "Shop: money - runtime pyproject.toml:8",
    "Shop: pytest - test pyproject.toml:11",
    "Shop: pyyaml >=6 runtime pyproject.toml:10",
    "Shop: sphinx - build pyproject.toml:13",
    "Shop: typing-extensions >=4,<5 runtime pyproject.toml:7",
  ]);
  expect(map.tests).toEqual(["tests/test_cart.py (pytest) of Shop: .$ python -m pytest tests/test_cart.py"]);
  expect(map.commands).toEqual([
    "pip configure .$ python -m pip install -e .",
    "pip build .$ python -m build",
    "pip install .$ python -m pip install .",
    "pip test .$ python -m pytest",
  ]);
});

test("a uv workspace groups its members, and what only tests need is no edge of a component", async () => {
  const map = await described(`
//- pyproject.toml
[tool.uv.workspace]
members = ["libs/*", "tests/kit"]
[tool.pytest.ini_options]
//- libs/core/pyproject.toml
project.name = "acme_core"
dependency-groups.dev = ["kit"]
//- libs/core/core.py
//- libs/core/tests/test_core.py
//- tests/kit/pyproject.toml
project = { name = "kit", dependencies = ["Acme.Core"] }
//- tests/test_whole.py
import core
`);
  expect(map.edges).toEqual([
    "kit -> acme_core tests/kit/pyproject.toml:1",
    "root -> acme_core pyproject.toml:2",
    "root -> kit pyproject.toml:2",
  ]);
  expect(map.testEdges).toContain("libs/core/tests/test_core.py -> kit libs/core/pyproject.toml:2");
  expect(map.tests).toEqual([
    "libs/core/tests/test_core.py (pytest) of acme_core: libs/core$ uv run python -m pytest tests/test_core.py",
    "tests/test_whole.py (pytest) of acme_core: .$ uv run python -m pytest tests/test_whole.py",
  ]);
});

test("Poetry's tables give packages and path dependencies", async () => {
  const map = await described(`
//- app/pyproject.toml
[tool.poetry]
name = "app"
package-mode = false
[tool.poetry.dependencies]
python = "^3.11"
lib = { path = "../lib" }
httpx = { version = "^0.27" }
[tool.poetry.group.checks.dependencies]
ruff = "*"
//- lib/setup.cfg
[metadata]
name = lib
[options]
install_requires =
    # none
    attrs>=20  # why
[options.extras_require]
testing = file: more.txt
//- lib/more.txt
nose
`);
  expect(map.components).toEqual(["app interpreted app/pyproject.toml:2", "lib package_library lib/setup.cfg:2"]);
  expect(map.edges).toEqual(["app -> lib app/pyproject.toml:6"]);
  expect(map.packages).toEqual([
    "app: httpx ^0.27 runtime app/pyproject.toml:7",
    "app: ruff * test app/pyproject.toml:9",
    "lib: attrs >=20 runtime lib/setup.cfg:6",
    "lib: nose - test lib/more.txt:1",
  ]);
  expect(map.commands).toContain("poetry configure app$ poetry install");
});

test("setup.py gives its literals, and the map says when there is more", async () => {
  const map = await described(`
//- setup.py
NEEDS = [
    "six",
    f"numpy>={oldest()}",
]
LOOP = [LOOP, LOOP, LOOP]
more = dict(extras_require={"dev": ["tox"]})
if __name__ == "__main__":
    setuptools.setup(name="old", install_requires=NEEDS + ["attrs"], keywords=LOOP, **more)
`);
  expect(map.components).toEqual(["old package_library setup.py:8"]);
  expect(map.packages).toEqual([
    "old: attrs - runtime setup.py:8",
    "old: six - runtime setup.py:2",
    "old: tox - test setup.py:6",
  ]);
  expect(map.partial).toEqual([expect.stringContaining("setup.py computes")]);
});

test("requirements files make an application, without the pins of a compiled one", async () => {
  const map = await described(`
//- web/requirements.txt
--index-url https://example.com/simple
-r requirements/base.txt
-e ../lib[all]
gunicorn==21.2 \\
    --hash=sha256:00
git+https://example.com/x.git#egg=Forked
//- web/requirements/base.in
Django~=5.0  # the framework
//- web/requirements/base.txt
asgiref==3.8
django==5.0.1
//- web/requirements-dev.txt
-r requirements.txt
coverage
//- web/manage.py
//- web/polls/tests.py
//- lib/pyproject.toml
project.name = "lib"
//- docs/requirements.txt
sphinx
//- docs/conf.py
`);
  expect(map.names("component")).toEqual(["lib", "web"]);
  expect(map.edges).toEqual(["web -> lib web/requirements.txt:3"]);
  expect(map.packages).toEqual([
    "web: coverage - test web/requirements-dev.txt:2",
    "web: django ~=5.0 runtime web/requirements/base.in:1",
    "web: forked - runtime web/requirements.txt:6",
    "web: gunicorn ==21.2 runtime web/requirements.txt:4",
  ]);
  expect(map.tests).toEqual(["web/polls/tests.py (django) of web: web$ python manage.py test polls.tests"]);
});

test("pytest's settings choose the test files", async () => {
  const map = await described(`
//- pyproject.toml
project.name = "a"
//- tox.ini
[pytest]
testpaths = checks
python_files = test_*.py more/*.py
norecursedirs = samples
//- checks/test_a.py
//- checks/more/b.py
//- checks/samples/test_c.py
//- docs/test_d.py
`);
  expect(map.names("test")).toEqual(["checks/more/b.py", "checks/test_a.py"]);
});

test("with no framework declared, a test's imports tell it or it is unknown", async () => {
  const map = await described(`
//- pyproject.toml
project.name = "a"
//- test_a.py
from unittest import TestCase
//- b_test.py
`);
  expect(map.tests).toEqual([
    "b_test.py (UNKNOWN) of a: -",
    "test_a.py (unittest) of a: .$ python -m unittest test_a.py",
  ]);
});

test("a flat distribution leaves out its folders of scripts", async () => {
  const map = await described(`
//- setup.cfg
[metadata]
name = a
//- setup.py
//- a/__init__.py
//- compat.py
//- tools/release.py
`);
  expect(map.node("component", "a").sources).toEqual(["a/__init__.py", "compat.py"]);
});

test("a line that is no requirement is passed over, however long", async () => {
  const map = await described(`//- requirements.txt\na${" ".repeat(50_000)}b\nsix\n//- app.py\n`);
  expect(map.packages).toEqual(["root: six - runtime requirements.txt:2"]);
});

test("settings for a formatter make no project", async () => {
  const map = await described("//- pyproject.toml\n[tool.black]\n//- tools/gen.py\n");
  expect(map.nodes).toEqual([]);
});

test("what is missing or malformed is named, and the rest is mapped", async () => {
  const map = await described(`
//- a/pyproject.toml
[project]
name = "a
//- b/pyproject.toml
project = { name = "b", dependencies = ["gone", 7] }
tool.uv.sources.gone.path = "../gone"
//- b/requirements.txt
-r ../../secret.txt
-r requirements.txt
-r lost.txt
`);
  expect(map.names("component")).toEqual(["b"]);
  expect(map.problems).toEqual([
    expect.stringMatching(/^a\/pyproject.toml:2 malformed_manifest: invalid TOML/),
    'b/pyproject.toml:1 broken_dependency: "../gone" has no pyproject.toml or setup.py',
    'b/requirements.txt:1 broken_dependency: "../../secret.txt" lies outside the repository and was not read',
    'b/requirements.txt:3 broken_dependency: "lost.txt" is missing',
  ]);
});
