/** How values are followed to routes and requests. Express and FastAPI stand for all frameworks here. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are other programs' interpolations
import { describe, expect, test } from "vitest";
import { routePathOf, shownPath } from "../../src/link/wiring/paths.ts";
import { wiring } from "../support/wiring.ts";

const APP = 'import express from "express";\nconst app = express();\nfunction show() {}\n';
const routesOf = async (code, more = "") => (await wiring(`//- app.ts\n${APP}${code}\n${more}`)).routes;

describe("a path is worked out", () => {
  test.each([
    ["from a local", 'const base = "/a"; app.get(`${base}/b`, show);', ["/a/b"]],
    ["from a record", 'const paths = { a: { b: "/b" } }; const { a } = paths; app.get(a.b, show);', ["/b"]],
    ["from an enum", 'enum P { A = "/a" } app.get(P.A + "/b", show);', ["/a/b"]],
    ["from a static field", 'class P { static A = "/a"; } app.get(P.A, show);', ["/a"]],
    ["from a default", 'app.get((process.env.BASE || "/api") + "/a", show);', ["/api/a"]],
    ["through a function", 'const v = (p, n = 2) => `/v${n}${p}`; app.get(v("/a"), show);', ["/v2/a"]],
    [
      "through a superclass's constructor",
      'class A { p; constructor(p) { this.p = "/a" + p; } } class B extends A { constructor() { super("/b"); } } app.get(new B().p, show);',
      ["/a/b"],
    ],
    [
      "from a singleton",
      'class S { static one = null; p = "/a"; static get() { if (S.one == null) S.one = new S(); return S.one; } } app.get(S.get().p, show);',
      ["/a"],
    ],
    ["in a loop", 'for (const n of ["a", "b"]) app.get("/" + n, show);', ["/a", "/b"]],
    ["in a callback", "Object.entries({ a: 1, b: 2 }).forEach(([n]) => app.get(`/${n}`, show));", ["/a", "/b"]],
    [
      "from a list that grows",
      'const all = ["/a"]; all.push("/b"); app.get([...all, "/c"], show);',
      ["/a", "/b", "/c"],
    ],
    ["both ways", 'let p = "/a"; if (unknown) p = "/b"; app.get(p, show);', ["/a", "/b"]],
    ["one way", 'const isOld = false; app.get(isOld ? "/a" : "/b", show);', ["/b"]],
    ["under a setting that is off", 'const dev = false; if (dev) app.get("/a", show);', ["/a"]],
    ["as far as it can be", "app.get(`/a/${load()}/b`, show);", ["/a/{?load}/b"]],
    ["when it depends on itself", 'const a = b + "/a", b = a; app.get(a, show);', ["/{?b}/a"]],
    ["but not from a secret", 'const apiKey = "hunter2"; app.get("/" + apiKey, show);', ["/{?apiKey}"]],
    ["nor from a token", `app.get("/${"k3".repeat(12)}", show);`, ["/{?}"]],
  ])("%s", async (_, code, paths) => {
    expect(await routesOf(code)).toEqual(paths.map((path) => `GET ${path} -> show`));
  });

  test("from other files", async () => {
    const more = '//- a.ts\nexport const A = "/a";\n//- b.js\nmodule.exports = { b: { c: "/c" } };';
    const code = 'import { A } from "./a"; import settings from "./b"; app.get(A + settings.b.c, show);';
    expect(await routesOf(code, more)).toEqual(["GET /a/c -> show"]);
  });
});

describe("a router is followed", () => {
  const ITEMS = '//- items.ts\nimport { Router } from "express";\nfunction list() {}\n';

  test.each([
    [
      "under several prefixes",
      'app.use(["/v1", "/v2"], items);',
      'export const items = Router().get("/", list);',
      ["/v1", "/v2"],
    ],
    [
      "out of a function",
      'app.use("/a", items());',
      'export function items() { const r = Router(); r.get("/b", list); return r; }',
      ["/a/b"],
    ],
    [
      "into a function",
      'items(app, "/a"); items(app, "/b");',
      "export function items(r, p) { r.get(p, list); }",
      ["/a", "/b"],
    ],
    [
      "through a field",
      'for (const each of [new items("/b")]) app.use("/a", each.router);',
      "export class items { router = Router(); constructor(private path) { this.add(); } add() { this.router.get(this.path, list); } }",
      ["/a/b"],
    ],
    ["but never guessed to be mounted", "", 'export const items = Router().get("/b", list);', ["/{?}/b"]],
  ])("%s", async (_, code, items, paths) => {
    const routes = await routesOf(`import { items } from "./items"; ${code}`, ITEMS + items);
    expect(routes).toEqual(paths.map((path) => `GET ${path} -> list`));
  });

  test("round a cycle of mounts", async () => {
    const code =
      'const a = express.Router(), b = express.Router(); app.use("/a", a); a.use("/b", b); b.use("/c", a); b.get("/d", show);';
    expect(await routesOf(code)).toEqual(["GET /a/b/d -> show"]);
  });

  test("to a limit, when mounts double at every level", async () => {
    const levels = Array.from(
      { length: 30 },
      (_, at) => `const r${at + 1} = express.Router(); r${at}.use(["/a", "/b"], r${at + 1});`,
    );
    const { routes, gaps } = await wiring(
      `//- app.ts\n${APP}const r0 = app;\n${levels.join("\n")}\nr30.get("/", show);`,
    );
    expect(routes).toHaveLength(64);
    expect(gaps[0]).toMatch(/only 64 of the places/);
  });

  test("or reported as a gap", async () => {
    const { gaps } = await wiring(`//- app.ts\n${APP}app.use("/a", require(name));`);
    expect(gaps).toEqual(["app.ts:4 what is mounted at /a could not be followed"]);
  });
});

test("a namesake from another package gives nothing, and nor does a test", async () => {
  const { routes } = await wiring(`
//- a.py
from fastapi import FastAPI
from cache import APIRouter
router = APIRouter()
@router.get("/a")
def a(): pass
//- tests/test_a.py
from fastapi import FastAPI
app = FastAPI()
@app.get("/b")
def b(): pass
`);
  expect(routes).toEqual([]);
});

test("what an inline handler calls is called by its route", async () => {
  const { routes, wired } = await wiring(
    `//- app.ts\n${APP}app.get("/a", () => {\n show();\n});\napp.get("/b", () => {});`,
  );
  expect(routes).toEqual(["GET /a", "GET /b"]);
  expect(wired("calls")).toContain("GET /a -> show");
  expect(wired("calls")).not.toContain("GET /b -> show");
});

describe("a request", () => {
  const SERVER = `//- server/package.json\n{}\n//- server/app.ts\n${APP}
    app.get("/api/items", show); app.post("/api/items", show); app.get("/api/items/new", show);
    app.get("/api/items/:id", show); app.get("/files/*rest", show); app.get("*", show);\n`;

  test.each([
    ['fetch("/api/items?page=2")', "GET /api/items"],
    ['fetch("/api/items/", { method: "post" })', "POST /api/items"],
    ['fetch("/api/items", { method: require("verbs").Post })', "POST /api/items"],
    ['fetch("/api/items/new", { method: id })', "GET /api/items/new"],
    ['fetch("/api/items/new")', "GET /api/items/new"],
    ['fetch("/api/items/7")', "GET /api/items/{id}"],
    ["fetch(`/api/items/${id}`)", "GET /api/items/{id}"],
    ["fetch(`/api/items${query}`)", "GET /api/items"],
    ['fetch("/files/a/b")', "GET /files/{rest}"],
    ['fetch("http://localhost:3000/api/items")', "GET /api/items"],
    ["fetch(`${base}/api/items`)", "GET /api/items"],
    ["fetch(`${base}/items/new`)", "GET /api/items/new"],
  ])("%s is for %s", async (code, route) => {
    const { wired } = await wiring(`${SERVER}//- web.ts\nfunction load(id, query, base) { ${code}; }`);
    expect(wired("requests")).toEqual([`load -> ${route}`]);
  });

  test.each([
    ['fetch("https://example.com/api/items")', []],
    ['fetch("/api/items", { method: id })', ["load -> /api/items"]],
    ["fetch(id)", ["load -> GET {?}"]],
    ["fetch(`/${id}/${id}`)", ["load -> GET /{?}/{?}"]],
    ["fetch(`/api/${id}`)", ["load -> GET /api/{?}"]],
    ['fetch("/api/items", { method: "PUT" })', ["load -> PUT /api/items"]],
  ])("%s is for no route", async (code, unmatched) => {
    const charted = await wiring(`${SERVER}//- web.ts\nfunction load(id) { ${code}; }`);
    expect(charted.wired("requests")).toEqual([]);
    expect(charted.unmatched).toEqual(unmatched);
  });

  test("is told apart by a number, by the name of a hole, and by a slash at its end", async () => {
    const { wired } = await wiring(`
//- app.py
import flask, requests
app = flask.Flask("a")
@app.get("/a/<int:id>")
@app.get("/a/<name>")
@app.get("/a/<name>/")
def show(): pass
def load(): requests.get("http://localhost/a/word")
def load_by(user):
    key = user.id
    requests.get(f"http://localhost/a/{key}")
`);
    expect(wired("requests")).toEqual(["load -> GET /a/{name}", "load_by -> GET /a/{id}"]);
  });

  test("of the server itself, on an unknown base, is more likely for another", async () => {
    const { wired } = await wiring(`${SERVER}function sync(base) { fetch(base + "/api/items"); }`);
    expect(wired("requests")).toEqual([]);
  });

  test("through wrappers belongs to the function that knew its address", async () => {
    const { wired, unmatched } = await wiring(`${SERVER}
//- http.ts
const send = (method, path) => fetch("/api" + path, { method });
export const http = { post: (path) => send("POST", path) };
//- items.ts
import { http } from "./http";
export function create(folder) { return http.post("/items"); }
//- page.ts
import { create } from "./items";
function onClick() { create("/home/"); }
`);
    expect(wired("requests")).toEqual(["create -> POST /api/items"]);
    expect(unmatched).toEqual([]);
  });
});

test.each([
  ["/a/:id/:b?", "/a/{id}/{b}"],
  ["/a/:id(\\d+)/:n{[0-9]+}", "/a/{id}/{n}"],
  ["/a/<int:id>/<b>/<path:c>", "/a/{id}/{b}/{c}"],
  ["/{id:\\d{4}}/{b:int?}/{*c}/{d...}", "/{id}/{b}/{c}/{d}"],
  ["/top(/:length(/page/:page))(.:format)", "/top/{length}/page/{page}"],
  ["/a{/:id}", "/a/{id}"],
  ["/a/*", "/a/{path}"],
  ["/v1/items:batch/{$}", "/v1/items:batch/"],
])("the path %s is shown as %s", (written, shown) => {
  expect(shownPath(routePathOf(written))).toBe(shown);
});

test("a loop that stores under a record's keys does not double them, and a copy is apart from its original", async () => {
  const { graph } = await wiring(`
//- app.py
from fastapi import FastAPI
app = FastAPI()
def show(): pass
pages = {"/a": show}
more = pages.copy()
more["/b"] = show
${"for path, page in pages.items(): pages[path] = page\n".repeat(12)}
for path, page in pages.items(): app.add_api_route(path, page)
`);
  expect(graph.routes().map(({ node }) => node.name)).toEqual(["GET /a"]);
  expect(graph.wiringGaps()).toEqual([]);
});
