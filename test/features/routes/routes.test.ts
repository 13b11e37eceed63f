/** Routes through the built executable, from a page in one language to a model in another. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are another program's interpolations
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../../support/portolan.ts";

const SHOP = `
//- api/main.py
from fastapi import Depends, FastAPI
import store
app = FastAPI()
def staff(): pass
@app.get("/items/{id}")
def fetch_one(id):
    return store.load(id)
@app.post("/items", dependencies=[Depends(staff)])
def add(item):
    return store.save(item)
@app.get(f"/{unknown()}/\\x1b[2J")
def odd(): pass
//- api/store.py
def load(id): pass
def save(item): pass
//- web/page.ts
function create() { return fetch("/items", { method: "POST" }); }
export function onSubmit() { create(); }
export function open(kind) { return fetch(\`/\${kind}\`, { method: "POST" }); }
`;

test("routes are listed with their handlers, guards and holes, and can be filtered", () => {
  const { text, json } = project(SHOP);
  expect(json("routes", "POST").routes).toEqual([
    {
      id: "api/main.py#POST /items",
      method: "POST",
      path: "/items",
      framework: "fastapi",
      names: ["add"],
      guards: [{ name: "staff", id: "api/main.py#staff" }],
      evidence: [{ path: "api/main.py", line: 8 }],
      handler: { id: "api/main.py#add", kind: "function", name: "add", path: "api/main.py", line: 9 },
    },
  ]);
  expect(text("routes", "staff")).toMatch(/POST +\/items +add +api\/main.py:8 +after staff\n\n1 of 3 routes match/);
  expect(json("routes", "/items/7").routes.map(({ path }) => path)).toEqual(["/items/{id}"]);
  expect(text("routes")).toMatch(/\/\{\?unknown\}\/.*marks what the source does not tell, in 1 route/s);
  expect(json("status")).toMatchObject({ routes: 3, calls: { bound: 3 } });
  expect(project({ "a.py": "x = 1" }).text("routes")).toMatch(/^No route was found/);
});

test("guards that most routes have are named once, and a route without them stands out", () => {
  const routes = [..."abcd"].map((name) => `app.get("/${name}", show);`).join("\n");
  const code = `const app = require("express")();\nfunction auth() {}\nfunction show() {}\napp.get("/open", show);\napp.use(auth);\n${routes}`;
  expect(project({ "app.js": code }).text("routes")).toMatch(
    /^5 routes \(express\), most after auth:\n.*app.js:6\n.*\/open .* without auth\n$/s,
  );
});

test("a route is a target, and answers lead through it", () => {
  const { text, json } = project(SHOP);
  const steps = (result) => result.targets[0].calls.map(({ node, wiring }) => `${node.name} ${wiring ?? "calls"}`);
  expect(json("find", "/items").matches.map(({ name }) => name)).toEqual(["POST /items", "GET /items/{id}"]);
  expect(json("show", "get /items/:key").nodes.map(({ name }) => name)).toEqual(["GET /items/{id}", "fetch_one"]);
  expect(text("show", "POST /items")).toMatch(
    /Guards, outermost first: staff.*Requested by:\n +create +web\/page.ts:1/s,
  );
  expect(steps(json("callees", "POST /items"))).toEqual(["staff guards", "add handles", "save calls"]);
  const callers = json("callers", "add", "--possible");
  expect(steps(callers)).toEqual(["POST /items handles", "create requests"]);
  expect(callers.unmatched.sites).toMatchObject([{ path: "web/page.ts", line: 3, name: "POST /{?}" }]);
  expect(json("path", "onSubmit", "save").steps.map(({ kind }) => kind)).toEqual([
    "calls",
    "requests",
    "handles",
    "calls",
  ]);
  expect(text("explain", "POST /items", "--prompt-only")).toContain("return store.save(item)");
  expect(json("context", "List all API endpoints").markdown).toMatch(/3 routes.*GET \/items\/\{id\} fetch_one/s);
  expect(json("context", "why is GET /items/7 slow?").files[0].excerpts).toContainEqual(
    expect.objectContaining({
      node: "api/main.py#fetch_one",
      reasons: expect.arrayContaining(["named in the question"]),
    }),
  );
});

test("impact lists the endpoints that a change reaches, and those that it moves", () => {
  const { root, json } = project(SHOP);
  expect(json("impact", "save").endpoints).toMatchObject([
    { node: { name: "POST /items" }, reach: "direct", requestedBy: [{ name: "create" }] },
  ]);
  const git = (...args) => execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b", ...args], { cwd: root });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "a"],
  ])
    git(...args);
  const main = join(root, "api/main.py");
  writeFileSync(main, readFileSync(main, "utf8").replace('post("/items"', 'post("/goods"'));
  const routes = json("impact", "--since", "HEAD").changes.filter(({ node }) => node.kind === "route");
  expect(routes.map(({ status, node }) => `${status} ${node.name}`)).toEqual([
    "added POST /goods",
    "removed POST /items",
  ]);
});
