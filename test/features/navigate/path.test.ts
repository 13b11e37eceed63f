import { expect, test } from "vitest";
import { project } from "../../support/portolan.ts";
import { SHOP } from "./shop.ts";

test("a path gives evidence at each step, and says when it runs the other way", () => {
  const { text } = project(SHOP);
  expect(text("path", "Shop.open", "authorise")).toBe(`\
method Shop.open()  shop/Shop.java:4
  calls  Till.charge(int)  at shop/Shop.java:4
  calls  Card.pay(int)     at shop/Till.java:9  through Payment.pay(int)
  calls  Card.authorise()  at shop/pay/Card.java:3
`);
  expect(text("path", "authorise", "Shop.open")).toBe(
    "Nothing leads from authorise to Shop.open, but a chain runs the other way.\n",
  );
  expect(text("path", "Shop.refund", "Card.pay", "--quote")).toContain(
    "at shop/Shop.java:5\n    void refund(Card card) { card.pay(-5); }\n",
  );
});

test("a path that breaks off shows how far each end leads, and what may join them", () => {
  const { text } = project({
    "a.py": "def start(job):\n  relay(job)\ndef relay(job):\n  job.log()\n  job.run()\ndef alone(): pass",
    "b.py": "class Job:\n  def run(self):\n    goal()\ndef goal(): pass",
    "c.js": "export function log() { far(); }\nfunction far() {}",
  });
  expect(text("path", "start", "goal")).toBe(`\
Nothing leads from start to goal.

The gap may be here, where what is unresolved names something that leads to goal:
  a.py:5  start → relay →? Job.run → goal

start leads to 1 symbol; as far as relay (a.py:3).
goal is reached from 1 symbol; starting at Job.run (b.py:2).
`);
  expect(text("path", "start", "far")).toMatch(
    /naming nothing that leads to far:\n +a.py:4 +start → relay →\? `log`\n/,
  );
  expect(text("path", "alone", "start")).toMatch(
    /alone leads to nothing.\nstart is reached from nothing.\n\nCalls through/,
  );
});

test("a path that breaks off at a request names the route that it may be for", async () => {
  const repository = await project({
    "package.json": '{"dependencies": {"express": "4.0.0"}}',
    "server.js":
      'import express from "express";\nconst app = express();\nfunction list() {}\nfunction other() {}\napp.get("/api/boats/all", list);\napp.get("/api/ropes/all", other);',
    "page.js": "export function load(kind, which) { return fetch(`/api/${kind}/${which}`); }",
  }).open();
  const { frontier } = await repository.path({ from: "load", to: "list" });
  expect(frontier.gaps).toMatchObject([
    { kind: "requests", before: ["page.js#load"], after: ["server.js#GET /api/boats/all", "server.js#list"] },
  ]);
});
