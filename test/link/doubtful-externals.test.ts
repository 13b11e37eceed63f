import { expect, test } from "vitest";
import { refresh } from "../../src/indexing/refresh.ts";
import { Occurrences } from "../../src/query/occurrences.ts";
import { possibleUsesOf } from "../../src/query/possible-uses.ts";
import { SearchIndex } from "../../src/store/search-index.ts";
import { chart, filesOf, snapshotOf } from "../support/chart.ts";

/** Each line that ends in `own?` must hold an unresolved call of the name, and no other line may. */
async function checkDoubts(name, fixture) {
  const { graph } = await chart(fixture);
  const marked = [...filesOf(fixture)].flatMap(([path, text]) =>
    text.split("\n").flatMap((line, index) => (line.endsWith("own?") ? `${path}:${index + 1}` : [])),
  );
  const places = graph.unresolvedCallsNamed(name).flatMap(({ evidence }) => evidence);
  expect(marked).not.toEqual([]);
  expect(places.map(({ path, line }) => `${path}:${line}`).sort()).toEqual(marked.sort());
}

test("Python: attributes and variables of a library may hold anything", () =>
  checkDoubts(
    "get",
    `
//- shop.py
class Shop:
    def get(self): ...
//- app.py
import os, requests
from django.http import HttpRequest
from django.test import TestCase
from flask_login import current_user
from cache import Cache, Lazy
from shop import Shop
class Case(TestCase):
    def setUp(self):
        self.shop = make()
    def test_it(self):
        self.shop.get()  # own?
        self.client.get("/")
def view(request: HttpRequest, cache: Cache, shop: Lazy[Shop], count: Lazy[int], given):
    request.user.shop.get()  # own?
    held = request.user
    held.get()  # own?
    current_user.get()  # own?
    shop.get()  # own?
    (given or {}).get("a")  # own?
    count.get()
    request.GET.get("a")
    requests.get("/")
    os.environ.get("A")
    Cache.get("a")
    cache.get("a")
    {}.get("a")
`,
  ));

test("Python: a subclass, or a class mixed in beside this one, may supply the method", () =>
  checkDoubts(
    "save",
    `
//- app.py
from django.db.models import Model as Base
class Audited(Base):
    def touch(self):
        self.save()  # own?
class Saver:
    def save(self): ...
class Order(Audited, Saver): ...
class Note(Base):
    def touch(self):
        self.save()
        super().save()
def store(any: Base, note: Note):
    any.save()  # own?
    note.save()
`,
  ));

test("Ruby: a wrapper hands calls on", () =>
  checkDoubts(
    "total",
    `
//- app.rb
class Order
  def total = 1
end
class Shown < Draper::Decorator
  def label = total # own?
end
class Lines < Array
  def label = total
end
Money::Sum.total
Money::Sum.new.total
`,
  ));

test("PHP: facades, properties and a library's interfaces", () =>
  checkDoubts(
    "charge",
    `
//- app.php
<?php
use Vendor\\{Charges, Facade, Gateway, Request};
class Till implements Charges { function charge() {} }
class Tills extends Facade {}
function pay(Charges $any, Gateway $gateway, Request $request) {
  $any->charge(); // own?
  Tills::charge(); // own?
  $request->till->charge(); // own?
  $gateway->charge();
  Gateway::charge();
}
`,
  ));

test("TypeScript: globals, properties and wrapped types", () =>
  checkDoubts(
    "open",
    `
//- app.ts
import * as files from "files";
import { Door, type Mocked, type Request } from "kit";
class Shop { open() {} }
export function run(request: Request, shop: Mocked<Shop>, door: Door) {
  request.shop.open(); // own?
  shop.open(); // own?
  cy.open(); // own?
  door.open();
  Door.open();
  files.open();
}
`,
  ));

test("JavaScript: a script sees what other scripts declare, but not what modules do", async () => {
  const { unresolved } = await chart(`
//- script.js
function greet() {}
class Dialog { static show() {} }
//- module.js
import "kit";
function wave() {}
class Toast { static hide() {} }
//- page.js
greet(); Dialog.show(); wave(); Toast.hide();
`);
  expect(unresolved("calls")).toEqual(["page.js -> greet", "page.js -> show"]);
});

test("Java: only a subtype or a type argument brings the repository in", () =>
  checkDoubts(
    "run",
    `
//- App.java
import kit.*;
import kit.Box;
import kit.Engine;
import kit.Step;
class Job implements Runnable { public void run() {} }
abstract class Stage extends Step {
  void start() { run(); } // own?
}
class Last extends Stage { public void run() {} }
class App {
  void go(Runnable task, Step step, Box<Job> jobs, Engine engine) {
    task.run(); // own?
    step.run(); // own?
    jobs.content.run(); // own?
    engine.run();
    engine.motor.run();
  }
}
`,
  ));

test("Go: a library's interface that the repository may satisfy", () =>
  checkDoubts(
    "Close",
    `
//- go.mod
module app
require kit.dev/kit/v2 v2.0.0
//- app.go
package app
import ("io"; "net"; "net/http"; "os"; "kit.dev/kit/v2")
type Wrapper struct{ io.Closer }
type Shop struct{}
func (Shop) Close() error { return nil }
func end(any io.Closer, listener net.Listener, file *os.File) {
  any.Close() // own?
  listener.Close()
  file.Close()
}
func more(wrapper Wrapper, reply *http.Response, plugin kit.Plugin, pool *kit.Pool) {
  wrapper.Close() // own?
  reply.Body.Close() // own?
  plugin.Close() // own?
  pool.Close()
}
`,
  ));

test("a read is in doubt as a call is", async () => {
  const fixture = `
//- app.py
from web import Request
class Profile:
    @property
    def path(self): ...
def view(request: Request):
    request.user.profile.path
    request.path
`;
  const { graph, store } = await chart(fixture);
  const occurrences = new Occurrences(graph, new SearchIndex(store.db), (path) =>
    filesOf(fixture).get(path).split("\n"),
  );
  const { possible } = possibleUsesOf(occurrences, [graph.node("app.py#Profile.path")]);
  expect(possible.map(({ line }) => line)).toEqual([6]);
});

test("advisories still see a call that is in doubt", async () => {
  const { graph, external } = await chart(`
//- app.py
from web import request
class Shop:
    def get(self): ...
request.args.get("a")
request.args.pop("a")
`);
  expect(external("calls")).toEqual(["app.py -> web.request.args.pop"]);
  expect(graph.externalUses((name) => name.endsWith(".get"))).toMatchObject([
    { name: "web.request.args.get", outcome: "presumed" },
  ]);
});

test("a subtype that is added in another file brings the doubt", async () => {
  const app = `//- App.java\nclass App { void go(Runnable task) { task.run(); } void run() {} }\n`;
  const graph = await chart(app);
  expect(graph.unresolved("calls")).toEqual([]);
  const job = "//- Job.java\nclass Job extends Thread implements Runnable { public void run() {} }\n";
  await refresh(graph.store, snapshotOf(filesOf(app + job)));
  expect(graph.unresolved("calls")).toHaveLength(1);
});
