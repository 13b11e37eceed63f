/** Routes and their flows, and that the explorer says what the command line does. */
import { expect, test } from "vitest";
import { mannerOf } from "../../../src/features/explorer/links.ts";
import { call, eventually, explore, serve, testInBrowser } from "../../support/browser.ts";
import { project } from "../../support/portolan.ts";

const STORE = `
//- api/pyproject.toml
[project]
name = "api"
dependencies = ["fastapi>=0.110", "sqlmodel"]
//- api/models.py
from sqlmodel import SQLModel
class Order(SQLModel, table=True):
    total: int
class Coupon(SQLModel, table=True):
    code: str
//- api/orders.py
from models import Order
def place(total):
    return save(total)
def save(total):
    return Order(total=total)
//- api/main.py
from fastapi import Depends, FastAPI
from fastapi.middleware.cors import CORSMiddleware
from orders import place
app = FastAPI()
app.add_middleware(CORSMiddleware)
def signed_in(): pass

@app.post("/orders", dependencies=[Depends(signed_in)])
def create_order(cart):
    return place(cart.sum())

@app.get("/orders/{id}")
def read_order(id): pass

@app.get("/health")
def health(): pass
//- api/test_orders.py
from fastapi.testclient import TestClient
from main import app
def test_create():
    TestClient(app).post("/orders")
//- web/package.json
{ "name": "web" }
//- web/client.ts
export function postOrder() {
  return fetch("/orders", { method: "POST" });
}
//- web/cart.ts
import { postOrder } from "./client";
export function checkOut() {
  return postOrder();
}
`;

const SHAPES = `
//- Shape.java
abstract class Shape {
  abstract int area();
  static class Disc extends Shape { int area() { return 3; } }
  static Shape unit() {
    return new Shape() {
      int area() { return 1; }
    };
  }
}
//- Painter.java
class Painter { int paint() { return Shape.unit().area(); } }
//- src/test/java/ShapeTest.java
class ShapeTest { void check() { Shape.unit(); } }
`;

/** The operations of a real server, with a map put into words. */
async function open(fixture) {
  const { url } = await serve(project(fixture));
  const ask = async (name, input) => {
    const { result, message } = await call(url, name, input);
    if (message) throw new Error(message);
    return result;
  };
  const mapOf = async (request) => {
    const { cards, routes } = await ask("map", request);
    const trailOf = ({ label, parent }) => (parent === undefined ? label : `${trailOf(cards[parent])} > ${label}`);
    const idOf = (label) => cards.find((card) => card.label === label).id;
    return {
      idOf,
      cards: cards.map(trailOf),
      arrows: routes
        .map((link) => `${cards[link.from].label} -> ${cards[link.to].label}: ${mannerOf(link, "nodes") ?? "uses"}`)
        .sort(),
      proof: async (from, to) =>
        (await ask("proof", { map: request, from: idOf(from), to: idOf(to) })).sites.map(
          ({ kind, path, line }) => `${kind} ${path}:${line}`,
        ),
    };
  };
  return { ask, mapOf };
}

test("routes are grouped by program and path, and a flow runs from clients to models", async () => {
  const { ask, mapOf } = await open(STORE);
  const all = await mapOf({ view: "routes" });
  expect(all.cards).toEqual([
    "api",
    "api > GET /health",
    "api > /orders",
    "api > /orders > POST /orders",
    "api > /orders > GET /orders/{id}",
    "web",
  ]);
  expect(all.arrows).toEqual(["web -> api: wiring"]);
  expect(await all.proof("web", "api")).toEqual(["requests web/client.ts:2"]);

  const request = { view: "routes", focus: all.idOf("POST /orders"), mode: "flow" };
  const flow = await mapOf(request);
  expect(flow.cards).toEqual([
    "Clients",
    "Clients > postOrder",
    "Clients > checkOut",
    "Tests",
    "POST /orders",
    "Guards",
    "Guards > 1. CORSMiddleware",
    "Guards > 2. signed_in",
    "create_order",
    "Calls",
    "Calls > place",
    "Calls > save",
    "Models",
    "Models > Order",
  ]);
  expect(flow.arrows).toEqual([
    "Calls -> Models: calls",
    "Clients -> POST /orders: wiring",
    "Guards -> create_order: wiring",
    "POST /orders -> Guards: wiring",
    "Tests -> POST /orders: wiring",
    "checkOut -> postOrder: calls",
    "create_order -> Calls: calls",
    "place -> save: calls",
  ]);
  expect(await flow.proof("Calls", "Models")).toEqual(["calls api/orders.py:5"]);
  expect((await mapOf({ ...request, tests: true })).cards).toContain("Tests > test_create");
  expect((await mapOf({ ...request, depth: 1, without: ["guards", "requests"] })).cards).toEqual([
    "POST /orders",
    "create_order",
    "Calls",
    "Calls > place",
  ]);
  const { unresolved } = await ask("flow", { id: request.focus, depth: 3 });
  expect(unresolved.map(({ to, line }) => `${to}:${line}`)).toEqual(["sum:10"]);
});

test("a flow finds the model behind a repository whose methods all come from a library", async () => {
  const { mapOf } = await open(`
//- Pet.java
import jakarta.persistence.Entity;
@Entity class Pet {}
//- Pets.java
import org.springframework.data.jpa.repository.JpaRepository;
interface Pets extends JpaRepository<Pet, Integer> {}
//- PetController.java
import org.springframework.web.bind.annotation.*;
@RestController class PetController {
  Pets pets;
  @DeleteMapping("/pets")
  void clear() { pets.deleteAll(); }
}
`);
  const focus = (await mapOf({ view: "routes" })).idOf("DELETE /pets");
  const { cards } = await mapOf({ view: "routes", focus, mode: "flow" });
  expect(cards).toEqual(["DELETE /pets", "PetController.clear", "Calls", "Calls > Pets", "Models", "Models > Pet"]);
});

test("the first screen has each request between services, also where a chain leads the same way", async () => {
  const service = (name, ...others) => `
//- ${name}/package.json
{ "name": "${name}", "dependencies": { "express": "4" } }
//- ${name}/main.js
const app = require("express")();
app.get("/${name}", () => {
${others.map((other) => `  fetch("http://${other}/${other}");`).join("\n")}
});
`;
  const { ask, mapOf } = await open(service("shop", "cart", "stock") + service("cart", "stock") + service("stock"));
  const arrows = ["cart -> stock: wiring", "shop -> cart: wiring", "shop -> stock: wiring"];
  expect((await mapOf({ view: "files" })).arrows).toEqual(arrows);
  expect((await mapOf({ view: "routes" })).arrows).toEqual(arrows);
  expect((await ask("programCalls", {})).map(({ from, to }) => `${from} -> ${to}: wiring`)).toEqual(arrows);
});

test("a request for an RPC method leads to its server, and not only to its .proto file", async () => {
  const { mapOf } = await open(`
//- protos/cart.proto
syntax = "proto3";
service Cart { rpc Add(Item) returns (Item); }
message Item {}
//- cart/requirements.txt
grpcio
//- cart/server.py
import grpc, cart_pb2_grpc
class Server(cart_pb2_grpc.CartServicer):
    def Add(self, request, context): pass
//- shop/requirements.txt
grpcio
//- shop/client.py
import grpc, cart_pb2_grpc
def buy(channel):
    cart_pb2_grpc.CartStub(channel).Add(None)
`);
  const map = await mapOf({ view: "files" });
  expect(map.arrows).toContain("shop -> cart: wiring");
  expect(await map.proof("shop", "cart")).toEqual(["requests shop/client.py:3"]);
});

test("a type's users include nested and anonymous subclasses, and obey the switches", async () => {
  const { ask, mapOf } = await open(SHAPES);
  const id = "Shape.java#Shape";
  const focus = await mapOf({ view: "types", focus: id });
  expect(focus.arrows).toEqual([
    "Painter -> Shape: calls",
    "Shape.Disc -> Shape: inheritance",
    "anonymous in Shape.unit -> Shape: inheritance",
  ]);
  expect(await focus.proof("anonymous in Shape.unit", "Shape")).toEqual(["inherits Shape.java:5"]);
  expect((await mapOf({ view: "types", focus: id, without: ["inherits"] })).cards).toEqual(["Shape", "Painter"]);
  const callers = { view: "files", focus: `${id}.unit()`, mode: "callers" };
  expect((await mapOf({ ...callers, tests: true })).cards).toEqual(["Shape.unit", "Painter.paint", "ShapeTest.check"]);
  expect((await mapOf({ ...callers, without: ["calls"] })).cards).toEqual(["Shape.unit"]);

  const usersOf = async (switches) => {
    const { relations, hidden } = await ask("details", { view: "types", id, tests: false, ...switches });
    return [relations.in.map(({ label }) => label), hidden];
  };
  const subtypes = ["Shape.Disc", "anonymous in Shape.unit"];
  expect(await usersOf({})).toEqual([[...subtypes, "Painter"], { tests: 1, edges: 0 }]);
  expect(await usersOf({ tests: true, without: ["inherits"] })).toEqual([
    ["Painter", "ShapeTest"],
    { tests: 0, edges: 2 },
  ]);
});

test("callers has the uses without a call and the possible uses, and depth 2 looks behind the rest", async () => {
  const callers = Array.from({ length: 15 }, (_, at) => `def c${at + 10}(): settle()`);
  const { mapOf } = await open({
    "till.py": ["def settle(): pass", ...callers, "def behind(): c24()"].join("\n"),
    "jobs.py": "def refund(): pass\ndef plan(queue): queue.add(refund)\ndef guess(thing): thing.refund()\n",
  });
  const uses = await mapOf({ view: "files", focus: "jobs.py#refund", mode: "callers" });
  expect(uses.arrows).toEqual(["guess -> refund: possible", "plan -> refund: uses"]);
  expect(await uses.proof("guess", "refund")).toEqual(["possible jobs.py:3"]);
  for (const mode of ["callers", "neighbours"]) {
    const { arrows, proof } = await mapOf({ view: "files", focus: "till.py#settle", mode, depth: 2 });
    expect(arrows.filter((arrow) => arrow.includes("more"))).toEqual([
      "3 more -> settle: calls",
      "behind -> 3 more: calls",
    ]);
    expect(await proof("behind", "3 more")).toEqual(["calls till.py:17"]);
  }
});

testInBrowser("a newcomer goes from who calls whom to a route, its flow and its test", async () => {
  const { page, card, panel } = await explore(project(STORE));
  const rows = (name) => panel.getByRole("region", { name, exact: true }).locator(".name").allInnerTexts();
  await panel.getByRole("button", { name: "web → api 1 route" }).click();
  await panel.getByRole("heading", { name: "web uses api" }).waitFor();
  await page.keyboard.press("Escape");
  await panel.getByRole("searchbox", { name: "Filter routes" }).fill("/orders/7");
  await eventually(() => panel.locator(".route").allTextContents()).toEqual(["GET /orders/{id}"]);

  await card("POST /orders").click();
  await card("2. signed_in").waitFor();
  await eventually(() => rows("Guards")).toEqual(["CORSMiddleware", "signed_in"]);
  expect(await Promise.all(["Clients", "Handler", "Calls", "Models", "Tests"].map(rows))).toEqual([
    ["postOrder", "checkOut"],
    ["create_order"],
    ["place", "save"],
    ["Order"],
    ["test_create"],
  ]);
  const stages = ["checkOut", "POST /orders", "2. signed_in", "create_order", "place", "Order"];
  const tops = await Promise.all(stages.map(async (name) => (await card(name).boundingBox()).y));
  expect(tops).toEqual(tops.toSorted((left, right) => left - right));

  await card("1. CORSMiddleware").click();
  await panel.getByRole("button", { name: "Go to test_create" }).click();
  await panel.getByRole("heading", { name: "test_create" }).waitFor();
  await page.getByRole("button", { name: "All routes" }).click();
  await panel.getByRole("searchbox", { name: "Filter routes" }).press("Enter");
  await card("read_order").waitFor();

  await page.getByRole("radio", { name: "Build" }).click();
  await card("api").click();
  const packages = panel.getByRole("region", { name: "Outside packages" }).getByRole("button");
  await eventually(() => packages.allTextContents()).toEqual(["fastapi >=0.110", "sqlmodel "]);
});

testInBrowser("arrows differ in shape, the panel follows the switches, and empty views say why", async () => {
  const { page, card, panel } = await explore(project(SHAPES), "view=types&focus=Shape.java%23Shape");
  const users = () => panel.getByRole("region", { name: "Used by" }).locator(".name").allInnerTexts();
  const key = page.getByRole("list", { name: "Legend" }).locator(".arrow-key");
  expect(await key.allInnerTexts()).toEqual(["calls", "inherits"]);
  const samples = () => key.locator("canvas").evaluateAll((all) => new Set(all.map((each) => each.toDataURL())).size);
  await eventually(samples).toBe(2);

  await panel.getByRole("button", { name: "Show 1 more in tests" }).click();
  await card("ShapeTest").waitFor();
  await page.getByRole("button", { name: "Edges" }).click();
  await page.getByRole("checkbox", { name: "inherits" }).click();
  await eventually(users).toEqual(["Painter", "ShapeTest"]);
  await eventually(() => key.allInnerTexts()).toEqual(["calls"]);
  await page.keyboard.press("Escape");

  await page.getByRole("radio", { name: "Routes" }).click();
  await page.getByText("No routes found").waitFor();
  await page.getByRole("radio", { name: "Build" }).click();
  await page.getByText(/\.NET, Bundler, Composer/).waitFor();
});
