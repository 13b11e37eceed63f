import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const FLEET = `
class Ship:
    def moor(self): ...
class Barge:
    def moor(self): ...
`;

/** Each line that ends in a comment must call the method of that class, and no other line may call one. */
async function checkMoorings(code) {
  const source = `from typing import *\nfrom fleet import Ship, Barge${code}`;
  const graph = await chart(`//- fleet.py${FLEET}//- app.py\n${source}`);
  const expected = source
    .split("\n")
    .flatMap((line, index) =>
      (line.split("# ")[1]?.split(" ") ?? []).map((owner) => `app.py:${index + 1} -> fleet.py#${owner}.moor`),
    );
  expect(
    graph
      .sites("calls")
      .filter((site) => site.endsWith(".moor"))
      .sort(),
  ).toEqual(expected.sort());
}

test("annotations type a parameter, quoted or not", () =>
  checkMoorings(`
import typing as t
def run(a: Ship, b: "t.Optional[Barge]", c: list["Ship"], d: Annotated[Barge, "Ship"], e: Ship | None, f):
    a.moor()  # Ship
    b.moor()  # Barge
    c[0].moor()  # Ship
    d.moor()  # Barge
    e.moor()  # Ship
    f.moor()
`));

test("aliases, class types and callables carry their types", () =>
  checkMoorings(`
import typing as t
Convoy = t.List[Ship]
type Yard[T] = dict[str, T]
def run(a: Convoy, b: Yard[Barge], c: Type[Ship], d: Callable[[], Barge], e):
    a.pop().moor()  # Ship
    b["x"].moor()  # Barge
    c().moor()  # Ship
    d().moor()  # Barge
    t.cast("Ship", e).moor()  # Ship
`));

test("a local holds what the paths to it assigned", () =>
  checkMoorings(`
def run(wide):
    boat = Ship()
    if wide:
        boat = Barge()
        boat.moor()  # Barge
        return
    boat.moor()  # Ship
    if wide:
        boat = Barge()
    boat.moor()  # Ship Barge
`));

test("a loop brings a value back to a local that began as None", () =>
  checkMoorings(`
def run(ships: list[Ship]):
    previous = None
    for ship in ships:
        previous and previous.moor()  # Ship
        previous = ship
`));

test("isinstance narrows within its branch, and after an early exit", () =>
  checkMoorings(`
def run(boat, holder):
    if isinstance(boat, Ship) and boat.moor():  # Ship
        boat.moor()  # Ship
    else:
        boat.moor()
    if not isinstance(holder.boat, Barge):
        raise ValueError
    holder.boat.moor()  # Barge
`));

test("a class pattern narrows its subject and types its captures", () =>
  checkMoorings(`
class Tow:
    load: Barge
def run(boat):
    match boat:
        case Ship():
            boat.moor()  # Ship
        case Tow(load=load):
            load.moor()  # Barge
`));

test("elements flow through loops, unpacking, comprehensions and lambdas", () =>
  checkMoorings(`
def run(ships: Sequence[Ship], barges: dict[str, Barge], boat: Barge):
    for index, (ship, barge) in enumerate(zip(ships, barges.values())):
        ship.moor()  # Ship
        barge.moor()  # Barge
    [boat.moor() for boat in ships]  # Ship
    boat.moor()  # Barge
    {name: each.moor() for name, each in barges.items()}  # Barge
    sorted(ships, key=lambda each: each.moor())  # Ship
`));

test("with, await and generators give what they produce", () =>
  checkMoorings(`
from contextlib import contextmanager
class Lock:
    def __enter__(self) -> Barge: ...
@contextmanager
def launch():
    yield Ship()
async def order() -> Ship: ...
async def run():
    with Lock() as barge, launch() as ship:
        barge.moor()  # Barge
        ship.moor()  # Ship
    (await order()).moor()  # Ship
`));

test("fields come from the class body and from assignments through self", () =>
  checkMoorings(`
class Tow:
    load: Barge
    def run(self):
        self.tug.moor()  # Ship
        self.load.moor()  # Barge
        self.lead.moor()  # Ship
    def __init__(self, tug: Ship):
        self.tug = tug
    @property
    def lead(self):
        return self.tug
`));

test("fields that are assigned to each other keep what else they hold", () =>
  checkMoorings(`
class Tow:
    def swap(self):
        self.spare = self.tug
        self.tug = self.spare
        self.left = self.right
        self.right = self.left
        self.tug = Ship()
        self.spare.moor()  # Ship
        self.left.moor()
`));

test("type variables are inferred from arguments and from the class", () =>
  checkMoorings(`
from typing import Generic
T = TypeVar("T")
def same(value: T) -> T: ...
class Dock(Generic[T]):
    def __init__(self, boat: T): ...
    def take(self) -> T: ...
same(Ship()).moor()  # Ship
Dock(Barge()).take().moor()  # Barge
`));

test("a named tuple unpacks into its fields", () =>
  checkMoorings(`
from typing import NamedTuple
class Tow(NamedTuple):
    tug: Ship
    load: Barge
def run(tow: Tow):
    tug, load = tow
    load.moor()  # Barge
`));

test("an override's parameter has the type that the base method gives it", () =>
  checkMoorings(`
class Port:
    def admit(self, ship: Ship, barge: Barge): ...
class Marina(Port):
    def admit(self, first, second):
        second.moor()  # Barge
`));

test("a test's parameter holds what the nearest fixture of its name provides", async () => {
  const graph = await chart(`
//- fleet.py${FLEET}
//- conftest.py
import fleet, pytest
@pytest.fixture
def boat():
    yield fleet.Ship()
@pytest.fixture(name="load")
def make_load():
    return fleet.Ship()
//- test_tow.py
import fleet, pytest
@pytest.fixture
def load() -> fleet.Barge: ...
def tug():
    return fleet.Ship()
def test_boat(boat): boat.moor()
def test_load(load): load.moor()
def test_tug(tug): tug.moor()
def helper(boat): boat.moor()
`);
  expect(graph.edges("calls").filter((edge) => edge.endsWith(".moor"))).toEqual([
    "test_tow.py#test_boat -> fleet.py#Ship.moor",
    "test_tow.py#test_load -> fleet.py#Barge.moor",
  ]);
});

test("overloads choose the result, and the edge goes to the implementation", async () => {
  const overloaded = `
@overload
def build(size: int) -> Ship: ...
@overload
def build(size: str) -> Barge: ...
def build(size): ...
build(1).moor()  # Ship
build("wide").moor()  # Barge
`;
  await checkMoorings(overloaded);
  const graph = await chart(`//- app.py${overloaded}`);
  expect(graph.symbols()).toEqual(["function app.py#build"]);
  expect(graph.node("app.py#build").line).toBe(5);
});

test("a method body does not see the names of its class, and a local hides a function", async () => {
  const graph = await chart(`
//- app.py
def load(): ...
def sail(): ...
class Ship:
    def load(self): ...
    def run(self, sail):
        load()
        sail()
`);
  expect(graph.edges("calls")).toEqual(["app.py#Ship.run -> app.py#load"]);
});

test("super follows the method resolution order of a diamond", async () => {
  const graph = await chart(`
//- app.py
class Hull:
    def paint(self): ...
class Sail(Hull): ...
class Motor(Hull):
    def __init__(self): ...
    def paint(self): ...
class Yacht(Sail, Motor):
    def __init__(self):
        super().__init__()
    def paint(self):
        super().paint()
`);
  expect(graph.edges("calls")).toEqual([
    "app.py#Yacht.__init__ -> app.py#Motor.__init__",
    "app.py#Yacht.paint -> app.py#Motor.paint",
  ]);
  expect(graph.edges("overrides")).toEqual([
    "app.py#Motor.paint -> app.py#Hull.paint",
    "app.py#Yacht.paint -> app.py#Motor.paint",
  ]);
});

test("a class method builds the class that it is called on", async () => {
  const graph = await chart(`
//- app.py
class Hull:
    @classmethod
    def make(cls):
        return cls()
    def paint(self): ...
class Yacht(Hull):
    def paint(self): ...
Yacht.make().paint()
`);
  expect(graph.edges("calls")).toEqual([
    "app.py -> app.py#Hull.make",
    "app.py -> app.py#Yacht.paint",
    "app.py#Hull.make -> app.py#Hull",
  ]);
});

test("a placeholder and a fallback give way to the real definition", async () => {
  const graph = await chart(`
//- app.py
sail = None
try:
    import winds
except ImportError:
    def sail(): ...
else:
    def sail(): ...
def run(): sail()
`);
  const [edge, ...others] = graph.edges("calls");
  expect(others).toEqual([]);
  expect(graph.node(edge.split(" -> ")[1]).line).toBe(7);
});

test("a decorator is called by what it decorates", async () => {
  const graph = await chart(`
//- app.py
def logged(function): ...
@logged
def sail(): ...
`);
  expect(graph.edges("calls")).toEqual(["app.py#sail -> app.py#logged"]);
});

test("a call into a library is never a namesake's", async () => {
  const graph = await chart(`
//- app.py
import os.path
def join(): ...
def run():
    os.path.join("a")
    ",".join([])
`);
  expect(graph.edges("calls")).toEqual([]);
  expect(graph.external("calls")).toEqual(["app.py#run -> builtins.str.join", "app.py#run -> os.path.join"]);
});

test("a name assigned once to a function or a partial calls that function", async () => {
  const graph = await chart(`
//- a.py
from functools import partial
def tie(knot): ...
fasten = tie
hitch = partial(tie, 1)
current = tie
current = load()
def a(): fasten(1)
def b(): hitch()
def c(): current(1)
`);
  expect(graph.edges("calls")).toEqual(["a.py#a -> a.py#tie", "a.py#b -> a.py#tie"]);
});
