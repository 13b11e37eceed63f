import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";
import { AUTOLOAD } from "./node-projects.ts";

test("a plug-in has its own prefix and hooks, unless fastify-plugin wraps it", async () => {
  const { routes, gaps, wired } = await wiring(`
//- app.ts
import Fastify from "fastify";
import fp from "fastify-plugin";
import cors from "@fastify/cors";
import items from "./items";
function home() {}
function session() {}
export const app = Fastify().withTypeProvider();
app.register(cors);
app.register(fp(async (own) => { own.addHook("onRequest", session); own.addHook("onSend", home); }), { prefix: "/no" });
app.register(async (api) => { api.register(items, { prefix: "/items" }); }, { prefix: "/api" });
app.register(import("./late"), { prefix: "/late" });
app.register(require(name));
app.get("/", { schema: {} }, home);
//- items.ts
import type { FastifyInstance } from "fastify";
function show() {}
function staff() {}
function audit() {}
export default async function items(app: FastifyInstance) {
  app.get("/:id", { preHandler: [audit], handler: show });
  app.route({ method: ["PUT", "PATCH"], url: "/:id", handler: show });
  app.addHook("preHandler", staff);
}
//- late.ts
export default async (app) => { app.all("/*", async () => {}); };
//- app.test.ts
import { app } from "./app";
function puts() { app.inject({ method: "PUT", url: "/api/items/1" }); }
function gets() { app.inject().get("/api/items/1"); }
`);
  expect(routes).toEqual([
    "ANY /late/{path} [session]",
    "GET / -> home [session]",
    "GET /api/items/{id} -> show [session, staff, audit]",
    "PATCH /api/items/{id} -> show [session, staff]",
    "PUT /api/items/{id} -> show [session, staff]",
  ]);
  expect(gaps).toEqual(["app.ts:12 a plug-in that is registered here could not be followed"]);
  expect(wired("requests")).toEqual(["gets -> GET /api/items/{id}", "puts -> PUT /api/items/{id}"]);
});

test("autoload takes prefixes from folders, even where fastify-cli makes the application", async () => {
  const { routes, gaps } = await wiring(AUTOLOAD);
  expect(routes).toEqual(["GET /", "GET /new/a", "GET /users/{id}/posts [auth]"]);
  expect(gaps).toEqual([]);
});
