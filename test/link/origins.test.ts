import { expect, test } from "vitest";
import { refresh } from "../../src/indexing/refresh.ts";
import { chart, filesOf, snapshotOf } from "../support/chart.ts";

const names = (references) => references.map((reference) => reference.split(" -> ")[1]);

test("a call on what a package gave is named by the way there", async () => {
  const graph = await chart(`
//- rules.ts
import { text, suite } from "checks";
export const rule = text().least(1);
export const useRule = () => ({ rule });
suite("a", ({ page }) => page.open());
//- app.ts
import { useRule } from "./rules";
const { rule } = useRule();
for (const fault of rule.faults) fault.print();
export const run = (unknown) => unknown.shout();
//- app.py
from web import Router, connect
router = Router()
router.mount()
with connect() as link:
    link.send()
`);
  expect(names(graph.external("calls")).sort()).toEqual([
    "checks.suite",
    "checks.suite().page.open",
    "checks.text",
    "checks.text().least",
    "checks.text().least().faults.print",
    "web.Router",
    "web.Router.mount",
    "web.connect",
    "web.connect().send",
  ]);
  expect(names(graph.unresolved("calls"))).toEqual(["shout"]);
});

test("it stays unresolved where the repository has anything of that name", async () => {
  const graph = await chart(`
//- own.ts
export class Ship { moor() {} }
export function offer(shelf, hoist) {
  shelf.put({ sail: () => {}, raise: hoist });
  shelf.dock = function () {};
}
//- app.ts
import { take } from "shelf";
take().moor(); take().sail(); take().raise(); take().dock(); take().sink();
`);
  expect(names(graph.unresolved("calls"))).toEqual(["dock", "moor", "raise", "sail", "put"]);
  expect(names(graph.external("calls"))).toEqual(["shelf.take", "shelf.take().sink"]);
});

test("a container of the standard library, or a guessed override, is no origin", async () => {
  const graph = await chart(`
//- app.py
from web import View
class Page(View):
    def helper(self, given, items: list):
        given.one()
        items.pop().two()
        getattr(given, "a").three()
`);
  expect(names(graph.unresolved("calls"))).toEqual(["one", "three", "two"]);
});

test("what an untyped promise holds may be the repository's", async () => {
  const graph = await chart(`
//- app.ts
class Ship { moor() {} }
const later = async (value) => value;
(await later(new Ship())).moor();
`);
  expect(graph.unresolved("calls")).toEqual(["app.ts -> moor"]);
});

test("declaring the name in another file makes the call unresolved again", async () => {
  const app = "//- app.py\nimport shelf\nshelf.take().moor()\n";
  const graph = await chart(app);
  expect(graph.unresolved("calls")).toEqual([]);
  await refresh(graph.store, snapshotOf(filesOf(`${app}//- ship.py\nclass Ship:\n    def moor(self): ...\n`)));
  expect(graph.unresolved("calls")).toEqual(["app.py -> moor"]);
});

test("functions and the events of a page's elements have the language's members", async () => {
  const graph = await chart(`
//- app.tsx
function bind() {}
export const Row = () => <a onClick={(event) => event.preventDefault()} onBlur={bind.bind(null)} />;
`);
  expect(names(graph.external("calls"))).toEqual(["Event.preventDefault", "Function.bind"]);
});
