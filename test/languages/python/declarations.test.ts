import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("each kind of declaration is one symbol", async () => {
  const graph = await chart(`
//- app.py
import enum
from typing import Protocol, Union
LIMIT = 1
LIMIT = 2
for step in range(3): pass
Cargo = Union[int, str]
class Side(enum.Enum):
    PORT = 1
class Floats(Protocol): ...
class Ship:
    def __init__(self):
        self.crew = self.name = None
    @property
    def name(self): ...
    @name.setter
    def name(self, value):
        def check(): ...
`);
  expect(graph.symbols()).toEqual([
    "class app.py#Ship",
    "constructor app.py#Ship.__init__",
    "enum app.py#Side",
    "field app.py#Ship.crew",
    "field app.py#Side.PORT",
    "function app.py#Ship.name[set].check",
    "interface app.py#Floats",
    "method app.py#Ship.name",
    "method app.py#Ship.name[set]",
    "type app.py#Cargo",
    "variable app.py#LIMIT",
  ]);
});

test("a function spans its decorators, and its doc is the docstring", async () => {
  const graph = await chart(`
//- app.py
@cache
def sail(
    course,
):
    """Leaves
    the port."""
    return course
`);
  expect(graph.node("app.py#sail")).toMatchObject({
    line: 2,
    startLine: 1,
    endLine: 7,
    signature: { startLine: 1, endLine: 4 },
    doc: { startLine: 5, endLine: 6 },
  });
});

test("the types written in a class give its structural edges, but a literal string does not", async () => {
  const graph = await chart(`
//- app.py
class Hull: ...
class Crew: ...
class Course: ...
class Log: ...
class Ship(Hull, metaclass=Log):
    crew: list["Crew"]
    flag: Literal["Log"]
    def sail(self, course: Course | None) -> Log: ...
`);
  expect(graph.edges("inherits")).toEqual(["app.py#Ship -> app.py#Hull"]);
  expect(graph.edges("field")).toEqual(["app.py#Ship -> app.py#Crew"]);
  expect(graph.edges("parameter")).toEqual(["app.py#Ship -> app.py#Course"]);
  expect(graph.edges("returns")).toEqual(["app.py#Ship -> app.py#Log"]);
});

test("a class may extend the imported class whose name it takes", async () => {
  const graph = await chart(`
//- base.py
class Ship: ...
//- app.py
from base import Ship
class Ship(Ship): ...
`);
  expect(graph.edges("inherits")).toEqual(["app.py#Ship -> base.py#Ship"]);
});

test("code around a syntax error is kept", async () => {
  const graph = await chart(`
//- app.py
def moor(): ...
def broken():
    total = 1 +* ?
def sail():
    moor()
`);
  expect(graph.edges("calls")).toEqual(["app.py#sail -> app.py#moor"]);
  expect(graph.diagnostics()).toEqual(["app.py:3 syntax not understood; the rest was read"]);
});
