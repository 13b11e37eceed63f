import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("a name imported from a package leads to its submodule, or else to the package", async () => {
  const graph = await chart(`
//- port/__init__.py
from . import cranes
tides = 1
//- port/cranes.py
def lift(): ...
//- tides.py
//- a.py
from port import cranes
cranes.lift()
//- b.py
from port import tides
`);
  expect(graph.edges("imports")).toEqual([
    "a.py -> port/cranes.py",
    "b.py -> port/__init__.py",
    "port/__init__.py -> port/cranes.py",
  ]);
  expect(graph.edges("calls")).toEqual(["a.py -> port/cranes.py#lift"]);
});

test("each leading dot climbs one package, and never out of the repository", async () => {
  const graph = await chart(`
//- port/berth.py
//- port/north/berth.py
//- port/north/gate.py
from ..berth import number
from .....berth import length
`);
  expect(graph.edges("imports")).toEqual(["port/north/gate.py -> port/berth.py"]);
  expect(graph.unresolved("imports")).toEqual(["port/north/gate.py -> .....berth"]);
});

test.each([
  ["pyproject.toml", '[tool.setuptools.packages.find]\nwhere = ["code"]'],
  ["pyproject.toml", '[tool.setuptools]\npackage-dir = { port = "code/port" }'],
  ["pyproject.toml", '[tool.poetry]\npackages = [{ include = "port", from = "code" }]'],
  ["pyproject.toml", '[tool.hatch.build.targets.wheel]\npackages = ["code/port"]'],
  ["pyproject.toml", '[tool.pytest.ini_options]\npythonpath = ["../..", "code"]'],
  ["setup.cfg", "[options]\npackage_dir =\n    = code"],
  ["setup.py", '# package_dir={"": "old"}\nsetup(package_dir={"": "code"})'],
  ["setup.py", 'setup(packages=find_packages(where="code"))'],
])("%s names the source root: %j", async (manifest, text) => {
  const graph = await chart(`
//- ${manifest}
${text}
//- code/port/berth.py
//- old/port/berth.py
//- tests/test_berth.py
import port.berth
`);
  expect(graph.edges("imports")).toEqual(["tests/test_berth.py -> code/port/berth.py"]);
});

test("a src folder is a source root without any manifest", async () => {
  const graph = await chart(`
//- src/port/__init__.py
//- tests/test_port.py
import port
`);
  expect(graph.edges("imports")).toEqual(["tests/test_port.py -> src/port/__init__.py"]);
});

test("projects of one repository share a namespace package", async () => {
  const graph = await chart(`
//- north/pyproject.toml
//- north/src/port/cranes.py
from port import tugs
tugs.pull()
//- south/pyproject.toml
//- south/src/port/tugs.py
def pull(): ...
`);
  expect(graph.edges("calls")).toEqual(["north/src/port/cranes.py -> south/src/port/tugs.py#pull"]);
});

test("a script sees the files beside it, and a module in a package does not", async () => {
  const graph = await chart(`
//- tools/run.py
import helpers
//- tools/helpers.py
//- port/__init__.py
//- port/cache.py
import redis
//- port/redis.py
//- port/demo.py
import cache
if __name__ == "__main__": pass
`);
  expect(graph.edges("imports")).toEqual(["port/demo.py -> port/cache.py", "tools/run.py -> tools/helpers.py"]);
  expect(graph.external("imports")).toEqual(["port/cache.py -> redis"]);
});

test("neither a deep namesake, a folder of data nor the importer itself hides a library", async () => {
  const graph = await chart(`
//- port/util/logging.py
//- port/util/attrs.py
import logging, attrs, yaml
//- yaml/settings.yml
`);
  expect(graph.edges("imports")).toEqual([]);
  expect(graph.external("imports")).toEqual([
    "port/util/attrs.py -> attrs",
    "port/util/attrs.py -> logging",
    "port/util/attrs.py -> yaml",
  ]);
});

test("a missing module of the repository's own package is unresolved", async () => {
  const graph = await chart(`
//- port/__init__.py
import port.generated
`);
  expect(graph.unresolved("imports")).toEqual(["port/__init__.py -> port.generated"]);
});

test("a stub stands in only where there is no source", async () => {
  const graph = await chart(`
//- native.pyi
//- plain.py
//- plain.pyi
//- app.py
import native, plain
`);
  expect(graph.edges("imports")).toEqual(["app.py -> native.pyi", "app.py -> plain.py"]);
});

test("star imports pass names on, and the last one wins", async () => {
  const graph = await chart(`
//- old.py
def moor(): ...
//- new.py
def moor(): ...
//- all.py
from old import *
from new import *
//- app.py
from all import *
moor()
`);
  expect(graph.edges("calls")).toEqual(["app.py -> new.py#moor"]);
});

test("an import inside a function binds only there, and a literal dynamic import counts", async () => {
  const graph = await chart(`
//- tugs.py
def pull(): ...
//- cranes.py
def lift(): ...
//- app.py
import importlib
def pull(): ...
def inner():
    from tugs import pull
    pull()
def outer():
    pull()
    importlib.import_module("cranes").lift()
`);
  expect(graph.edges("calls")).toEqual([
    "app.py#inner -> tugs.py#pull",
    "app.py#outer -> app.py#pull",
    "app.py#outer -> cranes.py#lift",
  ]);
});

test("the fallback of an optional import does not hide it", async () => {
  const graph = await chart(`
//- tugs.py
def pull(): ...
//- app.py
try:
    from tugs import pull
except ImportError:
    pull = None
pull()
`);
  expect(graph.edges("calls")).toEqual(["app.py -> tugs.py#pull"]);
});

test("a broken manifest is reported with its line, and the default layout still holds", async () => {
  const graph = await chart(`
//- setup.cfg
[options]
no separator here
//- src/port.py
//- app.py
import port
`);
  expect(graph.diagnostics()).toEqual(["setup.cfg:2 invalid INI: expected a [section], or a key and value within one"]);
  expect(graph.edges("imports")).toEqual(["app.py -> src/port.py"]);
});

test("import * takes only what __all__ lists, submodules too", async () => {
  const graph = await chart(`
//- port/__init__.py
from .tools import *
__all__ = ["cranes"]
__all__.append("tie")
//- port/tools.py
def tie(): ...
def open(): ...
//- port/cranes.py
def lift(): ...
//- loose.py
__all__ = names()
def drift(): ...
//- main.py
from port import *
from loose import *
tie(); open(); cranes.lift(); drift()
`);
  expect(graph.edges("calls")).toEqual([
    "main.py -> loose.py#drift",
    "main.py -> port/cranes.py#lift",
    "main.py -> port/tools.py#tie",
  ]);
});

test("a folder that a file adds to sys.path is searched for that file", async () => {
  const graph = await chart(`
//- vendor/lib/rope.py
//- scripts/a.py
import sys
sys.path.insert(0, str(Path(__file__).parent.parent / "vendor" / "lib"))
import rope
//- scripts/b.py
import rope
`);
  expect(graph.edges("imports")).toEqual(["scripts/a.py -> vendor/lib/rope.py"]);
});
