import { expect, test } from "vitest";
import { directCallees, directCallers } from "../../../src/features/navigate/calls.ts";
import { chart } from "../../support/chart.ts";

const names = (hops) => hops.map(({ id }) => id.replace(/.*#|\(.*/g, "").replace("Uses.", "")).sort();

/** In each, `users` calls `load` on a `Users`, which `Admins` extends, and `any` on their base. `Apps` is a sibling. */
test.each([
  [
    "a.ts",
    `class Store { load() {} }
class Users extends Store {}
class Admins extends Users { load() {} }
class Apps extends Store { load() {} }
function users(it: Users) { it.load(); }
function any(it: Store) { it.load(); }`,
  ],
  [
    "a.py",
    `class Store:
  def load(self): pass
class Users(Store): pass
class Admins(Users):
  def load(self): pass
class Apps(Store):
  def load(self): pass
def users(it: Users): it.load()
def any(it: Store): it.load()`,
  ],
  [
    "Uses.java",
    `interface Store { void load(); }
interface Users extends Store {}
class Admins implements Users { public void load() {} }
class Apps implements Store { public void load() {} }
class Uses {
  void users(Users it) { it.load(); }
  void any(Store it) { it.load(); }
}`,
  ],
  [
    "a.go",
    `package a
type Store interface { load() }
type Users interface { Store; count() }
type Admins struct{}
func (Admins) load() {}
func (Admins) count() {}
type Apps struct{}
func (Apps) load() {}
func users(it Users) { it.load() }
func any(it Store) { it.load() }`,
  ],
])("in %s, a call on a subtype does not reach its sibling's override", async (path, text) => {
  const { graph } = await chart(`//- ${path}\n${text}\n`);
  const idOf = (name) => graph.symbolsIn(path).find(({ id }) => names([{ id }])[0] === name).id;
  expect(names(directCallers(graph, idOf("Apps.load")))).toEqual(["any"]);
  expect(names(directCallers(graph, idOf("Admins.load")))).toEqual(["any", "users"]);
  expect(names(directCallees(graph, [idOf("users")]))).toEqual(["Admins.load", "Store.load"]);
});

test("a class may get its override from one supertype and its declared type from another", async () => {
  const { graph } = await chart(`
//- a.py
class Store:
  def load(self): pass
class Users(Store): pass
class Cached(Store):
  def load(self): pass
class CachedUsers(Cached, Users): pass
def users(it: Users): it.load()
`);
  expect(names(directCallers(graph, "a.py#Cached.load"))).toEqual(["users"]);
});
