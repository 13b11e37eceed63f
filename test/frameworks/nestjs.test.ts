import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

test("a route has the global prefix, its version and its module's path, and every guard above it", async () => {
  const { routes, gaps } = await wiring(`
//- src/main.ts
import { RequestMethod, VersioningType } from "@nestjs/common";
import { ConfigService } from "@nestjs/config";
import { NestFactory } from "@nestjs/core";
import { AppModule } from "./app";
import { Limit } from "./guards";
async function start() {
  const app = await NestFactory.create(AppModule);
  const exclude = ["health{/*rest}", { path: "admin/cats/:id", method: RequestMethod.DELETE }];
  app.setGlobalPrefix(app.get(ConfigService<object>).getOrThrow("http.prefix", { infer: true }), { exclude });
  app.enableVersioning({ type: VersioningType.URI, defaultVersion: "1" });
  app.useGlobalGuards(new Limit());
}
//- src/app.ts
import { forwardRef, Module } from "@nestjs/common";
import { ConfigModule, registerAs } from "@nestjs/config";
import { APP_GUARD, RouterModule } from "@nestjs/core";
import { Cats, Health } from "./controllers";
import { Log, Session } from "./guards";
const http = registerAs("http", () => ({ prefix: process.env.PREFIX || "api" }));
@Module({ controllers: [Cats] })
class CatsModule {}
@Module({})
class HealthModule {
  static register() { return { module: HealthModule, controllers: [Health] }; }
}
@Module({
  imports: [
    ConfigModule.forRoot({ load: [http] }),
    forwardRef(() => CatsModule),
    HealthModule.register(),
    RouterModule.register([{ path: "admin", children: [CatsModule] }]),
  ],
  providers: [{ provide: APP_GUARD, useClass: Session }],
})
export class AppModule {
  configure(consumer) { consumer.apply(Log).forRoutes("health"); }
}
//- src/guards.ts
import { applyDecorators, SetMetadata, UseGuards } from "@nestjs/common";
export class Limit {}
export class Session {}
export class Roles {}
export class Owner {}
export class Log {}
export const Staff = (role) => applyDecorators(SetMetadata("role", role), UseGuards(Roles));
//- src/controllers.ts
import { All, Controller, Delete, Get, UseGuards, VERSION_NEUTRAL, Version } from "@nestjs/common";
import { Post } from "other";
import { Owner, Staff } from "./guards";
abstract class Crud {
  @Get() list() {}
  @Get("old") old() {}
}
@Staff("vet")
@Controller("cats")
export class Cats extends Crud {
  old() {}
  @Version(["2", VERSION_NEUTRAL]) @Get(":id") show() {}
  @UseGuards(Owner) @Delete(":id") remove() {}
  @Post() decoy() {}
}
@Controller({ path: "health", version: VERSION_NEUTRAL })
export class Health {
  @All(["live", "ready"]) check() {}
}
`);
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
