import { Hono } from "hono";
import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

const APP = `
function show() {}
function log() {}
function staff() {}
function only() {}
const items = new Hono().basePath("/items").get("/:id", show).delete(staff, show);
const app = new Hono().basePath("/api");
app.get("/open", show);
app.use(log);
app.use("/v1/*", staff);
app.use("/v1", only);
app.get("/v1", show);
app.on(["PUT", "PURGE"], ["/a", "/b/:n{[0-9]+}"], show);
app.route("/v1", items);
`;

test("routes are those that Hono lists, behind the middleware that was added before them", async () => {
  const { routes, wired } = await wiring(`
//- app.ts
import { Hono } from "hono";
import { hc } from "hono/client";
${APP}
new Map().get("/decoy", show);
function asks() { app.request("/api/a", { method: "PUT" }); }
function calls() { hc("/").api.v1.items[":id"].$delete(); }
`);
  expect(routes).toEqual([
    "DELETE /api/v1/items/{id} -> show [log, staff]",
    "GET /api/open -> show",
    "GET /api/v1 -> show [log, staff, only]",
    "GET /api/v1/items/{id} -> show [log, staff]",
    "PURGE /api/a -> show [log]",
    "PURGE /api/b/{n} -> show [log]",
    "PUT /api/a -> show [log]",
    "PUT /api/b/{n} -> show [log]",
  ]);
  expect(wired("requests")).toEqual(["asks -> PUT /api/a", "calls -> DELETE /api/v1/items/{id}"]);

  const real = new Function("Hono", `${APP} return app.routes;`)(Hono).filter(({ handler }) => handler.name === "show");
  const listed = real.map(({ method, path }) => `${method} ${path.replace(/:(\w+)(?:\{.*\})?/, "{$1}")}`);
  expect(routes.map((route) => route.split(" ->")[0])).toEqual(listed.sort());
});

test("a route may be described for OpenAPI", async () => {
  const { routes } = await wiring(`
//- app.ts
import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
function show() {}
function auth() {}
new OpenAPIHono().openapi(createRoute({ method: "get", path: "/items/{id}", middleware: [auth] }), show);
`);
  expect(routes).toEqual(["GET /items/{id} -> show [auth]"]);
});
