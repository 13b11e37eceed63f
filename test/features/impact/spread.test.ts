import { createColors } from "picocolors";
import { describe, expect, test } from "vitest";
import { impactReport } from "../../../src/features/impact/report.ts";
import { renderTerminal } from "../../../src/report/terminal.ts";
import { ofTarget, selected } from "./impact-of.ts";

const names = (nodes) => nodes.map(({ node }) => node.id.replace(/.*#/, ""));
const check = (fixture) => async (_, target, expected) => {
  const found = selected(await ofTarget(fixture, target));
  expect(found.map((each) => each.replace(/(?<= ).*(test_|\/)|(_spec|\.test)?\.\w+$/g, "")).sort()).toEqual(expected);
};

describe("in a Django application", () => {
  const requesting = (name, call) => `//- shop/tests/test_${name}.py
from django.test import TestCase
class Case(TestCase):
    def test_it(self):
        ${call}`;
  const SHOP = `
//- manage.py
import os
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")
//- shop/__init__.py
//- shop/settings.py
ROOT_URLCONF = "shop.urls"
LOGIN_REDIRECT_URL = "/welcome/"
AUTHENTICATION_BACKENDS = ["shop.auth.Backend"]
//- shop/auth.py
class Backend:
    def authenticate(self, request): ...
//- shop/urls.py
from django.urls import path
from shop import views
from shop.pages import settings
urlpatterns = [
    path("cart/", views.cart, name="views.cart"),
    path("pay/", views.pay),
    path("login/", settings.preferences),
    path("welcome/", views.welcome),
    path(
        "orders/",
        views.Orders.as_view(),
    ),
    path("untested/", views.untested),
]
//- shop/models.py
from django.db import models
class Order(models.Model):
    def refund(self): ...
    def clean(self): ...
    def send(self, kind): return open(f"mail/{kind}-body.html")
//- shop/mail/paid-body.html
Paid
//- shop/templates/404.html
{% load shop_tags %}{{ 1|money }}
//- shop/templatetags/shop_tags.py
from django import template
register = template.Library()
@register.filter
def money(value): ...
//- shop/pages/settings.py
def preferences(request): ...
//- shop/views.py
from django.shortcuts import redirect
from django.views.generic import ListView
from shop.models import Order
def audit(): ...
def audited(view):
    def wrapper(request):
        audit()
        return view(request)
    return wrapper
def cart(request): ...
@audited
def pay(request):
    Order().refund()
    Order().clean()
    return redirect("/cart/")
def welcome(request): ...
def untested(request): ...
class Orders(ListView):
    def get_queryset(self): ...
//- shop/admin.py
from django.contrib import admin
from shop.models import Order
@admin.register(Order)
class OrderAdmin(admin.ModelAdmin):
    def total(self, order): ...
//- shop/management/commands/purge.py
from django.core.management.base import BaseCommand
class Command(BaseCommand):
    def handle(self): ...
${requesting("admin", 'self.client.get("/admin/shop/order/")')}
${requesting("cart", 'self.client.get("/cart/")')}
${requesting("login", 'self.client.post("/login/", follow=True)')}
${requesting("orders", 'self.assertRedirects(self.client.get("/old/"), "/orders/")')}
${requesting("pay", 'self.client.post("/pay/")')}
${requesting("purge", 'call_command("purge")')}
//- shop/tests/test_model.py
from shop.models import Order
def test_it(): Order().send("paid")
`;
  const all = (...tests) => tests.map((name) => `component ${name}`);
  test.each([
    ["a class in a setting", "authenticate", all("admin", "cart", "login", "model", "orders", "pay", "purge")],
    ["a view, and one that redirects to it", "views.py#cart", ["direct cart", "indirect pay"]],
    ["the page after logging in", "welcome", ["indirect login"]],
    ["a hook of a view's class", "get_queryset", ["indirect orders"]],
    ["what a decorator's wrapper calls", "audit", ["direct pay"]],
    ["a view that no test is seen to request", "untested", all("admin", "cart", "login", "orders", "pay")],
    ["a filter on a page that Django renders", "money", all("admin", "cart", "login", "orders", "pay")],
    ["a view in a file that is named like the settings", "preferences", ["direct login"]],
    ["the admin", "total", ["indirect admin"]],
    ["a command", "handle", ["indirect purge"]],
    ["a model's own method", "refund", ["direct pay"]],
    ["a model's method that Django calls too", "Order.clean", ["direct pay", "indirect admin", "indirect model"]],
  ])("%s", check(SHOP));

  test("the reason is the line of the setting", async () => {
    const result = await ofTarget(SHOP, "authenticate");
    expect(renderTerminal(impactReport(result), createColors(false))).toContain(
      "7 tests may have a framework run Backend.",
    );
    expect(result.tests[0].chain.map(({ kind, evidence: { path, line } }) => `${kind} ${path}:${line}`)).toEqual([
      "runs-outside shop/settings.py:3",
      "runs-unseen shop/auth.py:2",
    ]);
  });

  test("a file whose name is put together is read by the code that does so", async () => {
    expect(selected(await ofTarget(SHOP, "paid-body.html"))[0]).toBe("indirect shop/tests/test_model.py");
  });
});

describe("in an Express application", () => {
  const app = (request) => `
//- app.js
const express = require("express");
const { list } = require("./items");
const app = express();
function stamp() {}
app.get("/items", list);
app.get("/time", (req, res) => stamp());
module.exports = app;
//- items.js
function list(req, res) {}
module.exports = {
  list,
};
//- items.test.js
const app = require("./app");
${request}("/items");
//- time.test.js
const app = require("./app");
${request}("/time");
`;
  const KNOWN = app('const request = require("supertest");\nrequest(app).get');
  test.each([
    ["a handler is run by requests, not by building the application", "list", ["direct items"]],
    ["and so is an inline one", "stamp", ["direct time"]],
  ])("%s", check(KNOWN));

  test("a test with another client is known by the address", async () => {
    const fixture = `${KNOWN}//- other.test.js\nconst hit = require("./app");\nhit("/items");\n`;
    await check(fixture)("", "list", ["direct items", "indirect other"]);
  });

  test("where no client is known, all that build the application count", async () => {
    await check(app("hit"))("", "list", ["indirect items", "indirect time"]);
  });

  test("a test that starts the program or a browser may run anything, unlike one that starts git", async () => {
    const spawning = (command) => `import { execFileSync } from "node:child_process";\nexecFileSync(${command});`;
    const fixture = `${KNOWN}//- cli.test.js\n${spawning('process.execPath, ["app.js"]')}
//- git.test.js\n${spawning('"git", ["init"]')}
//- page.test.js\nimport { test } from "@playwright/test";\ntest("it", () => {});\n`;
    await check(fixture)("", "stamp", ["component cli", "component page", "direct time"]);
  });
});

describe("in a Spring application", () => {
  const SHOP = `
//- src/main/java/Carts.java
import org.springframework.web.bind.annotation.*;
@RestController
public class Carts {
  public Carts() {}
  @InitBinder
  void bind() {}
  @PostMapping("/cart")
  void add(@RequestBody Item item) {}
}
//- src/main/java/Item.java
public class Item {
  public void setName(String name) {}
}
//- src/main/java/Warmer.java
@org.springframework.stereotype.Component
public class Warmer {
  @jakarta.annotation.PostConstruct
  void warm() {}
}
//- src/test/java/CartTest.java
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
class CartTest {
  @org.junit.jupiter.api.Test
  void adds() { post("/cart"); }
}
//- src/test/java/ItemTest.java
class ItemTest {
  @org.junit.jupiter.api.Test
  void names() { new Item().setName(""); }
}
`;
  test.each([
    ["a bean that the container finds", "warm", ["component CartTest", "component ItemTest"]],
    ["a controller's hook", "bind", ["indirect CartTest"]],
    ["a controller's constructor", "Carts.java:4", ["component ItemTest", "indirect CartTest"]],
    ["a property of what a request's body is bound to", "setName", ["direct ItemTest", "indirect CartTest"]],
  ])("%s", check(SHOP));
});

describe("a bare name", () => {
  const SHOP = `
//- app/stores.rb
class Store
  def create; end
end
def seed; Store.new.create; end
//- web/stores.js
export class Widget { create() {} }
export const widget = new Widget();
widget.create();
//- spec/support/sessions.rb
module Sessions
  def log_in; end
end
//- spec/factory_spec.rb
Store.new
create(:user)
log_in
//- spec/value_spec.rb
[Store.new].each { |anything| wrap(anything).create }
`;
  test.each([
    ["is no method of another class, as a library's helper would be taken for", "Store.create", ["indirect value"]],
    ["is no method in another language", "Widget.create", []],
  ])("%s", check(SHOP));

  test("may be a helper that is mixed into tests", async () => {
    const { tests } = await ofTarget(SHOP, "log_in");
    expect(tests[0]).toMatchObject({ name: "spec/factory_spec.rb", chain: [{ kind: "may-call" }] });
  });
});

describe("reflection", () => {
  const LIB = `
//- lib.py
class Box:
    def put(self): ...
    @property
    def size(self): ...
    @size.setter
    def size(self, value): resize()
    def __init_subclass__(cls): enrol()
if TYPE_CHECKING:
    class Proxy(Box): ...
def enrol(): ...
def resize(): ...
def fill(box: Box): box.put()
def unused(): ...
//- handlers.py
def on_open(): ...
//- events.py
import handlers
def fire(name): getattr(handlers, "on_" + name)()
//- test_verbs.py
from lib import Box
def test_it():
    for verb in ["put"]: getattr(Box(), verb)()
//- test_size.py
from lib import Box
def test_it():
    Box().size = {"put": 1}
//- test_crate.py
from lib import Box
class Crate(Box): ...
//- test_events.py
from events import fire
def test_it(): fire("open")
`;
  test.each([
    ["a name in a string, beside `getattr`", "put", ["indirect verbs"]],
    ["a function of a module that is searched", "on_open", ["indirect events"]],
    ["a hook for subclasses", "enrol", ["indirect crate"]],
    ["a setter", "resize", ["direct size"]],
    ["a library's function that nothing uses is run by no test", "unused", []],
  ])("%s", check(LIB));
});

describe("dispatch", () => {
  const STORES = `
//- stores.ts
export class Store {
  refresh() { this.load(); }
  load() {}
}
export class UserStore extends Store {}
export class AdminStore extends UserStore {
  load() { super.load(); }
}
export class AppStore extends Store {
  load() {}
}
export function loadUsers(store: UserStore) { store.load(); }
export function refreshUsers(store: UserStore) { store.refresh(); }
export function refreshApps(store: AppStore) { store.refresh(); }
export function loadAny(store: Store) { store.load(); }
export function loadBoth(users: UserStore, any: Store) { users.load(); any.load(); }
`;
  const affected = async (fixture, target) => names((await ofTarget(fixture, target)).symbols).sort();

  test("reaches only the overrides that the receiver's type can have, also through an inherited method", async () => {
    expect(await affected(STORES, "AppStore.load")).toEqual(["Store.refresh", "loadAny", "loadBoth", "refreshApps"]);
    const ofAdmins = ["Store.refresh", "loadAny", "loadBoth", "loadUsers", "refreshUsers"];
    expect(await affected(STORES, "AdminStore.load")).toEqual(ofAdmins);
  });

  test("a struct that embeds an interface may hold any implementation", async () => {
    const fixture = `
//- go.mod
module shop
//- shop.go
package shop
type Loader interface { Load() }
type Disk struct{}
func (Disk) Load() {}
type Cached struct { Loader }
func Run(c Cached) { c.Load() }
`;
    expect(await affected(fixture, "Disk.Load")).toEqual(["Run"]);
  });

  test("code is only possibly affected beyond one guess, and not at all by importing what is", async () => {
    const fixture = `
//- a.py
def rate(): ...
class Tax:
    def levy(self): rate()
class Bill:
    def settle(self, tax): tax.levy()
def close(bill): bill.settle()
RATE = rate()
//- b.py
import a
`;
    expect(await affected(fixture, "rate")).toEqual(["Bill.settle", "RATE", "Tax.levy", "a.py"]);
    const { symbols } = await ofTarget(fixture, "rate", { possible: true });
    expect(names(symbols.filter(({ reach }) => reach === "possible"))).toContain("close");
    expect(names(symbols)).not.toContain("b.py");
  });
});
