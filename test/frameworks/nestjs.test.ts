import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";
import { NEST } from "./node-projects.ts";

test("a route has the global prefix, its version and its module's path, and every guard above it", async () => {
  const { routes, gaps } = await wiring(NEST);
  expect(routes).toEqual([
    "ANY /health/live -> Health.check [Log, Session, Limit]",
    "ANY /health/ready -> Health.check [Log, Session, Limit]",
    "DELETE /v1/admin/cats/{id} -> Cats.remove [Session, Limit, Roles, Owner]",
    "GET /api/admin/cats/{id} -> Cats.show [Session, Limit, Roles]",
    "GET /api/v1/admin/cats -> Crud.list [Session, Limit, Roles]",
    "GET /api/v2/admin/cats/{id} -> Cats.show [Session, Limit, Roles]",
  ]);
  expect(gaps).toEqual([]);
});

test("each application of a workspace has its own prefix, and one from the environment is a hole", async () => {
  const app = (name, setting) => `
//- apps/${name}/main.ts
import { Controller, Get } from "@nestjs/common";
import { ConfigService } from "@nestjs/config";
import { NestFactory } from "@nestjs/core";
@Controller("${name}") class Home { @Get() show() {} }
const app = await NestFactory.create(Root);
${setting}`;
  const { routes } = await wiring(app("a", 'app.setGlobalPrefix(app.get(ConfigService).get("BASE"));') + app("b", ""));
  expect(routes).toEqual(["GET /b -> Home.show", "GET /{?BASE}/a -> Home.show"]);
});
