/** Small applications that the real frameworks can run too. */

export const NEST = `
//- src/main.ts
import { RequestMethod, VersioningType } from "@nestjs/common";
import { ConfigService } from "@nestjs/config";
import { NestFactory } from "@nestjs/core";
import { AppModule } from "./app";
import { Limit } from "./guards";
export async function start() {
  const app = await NestFactory.create(AppModule);
  const exclude = ["health{/*rest}", { path: "admin/cats/:id", method: RequestMethod.DELETE }];
  app.setGlobalPrefix(app.get(ConfigService<object>).getOrThrow("http.prefix", { infer: true }), { exclude });
  app.enableVersioning({ type: VersioningType.URI, defaultVersion: "1" });
  app.useGlobalGuards(new Limit());
  return app;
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
export class Limit { canActivate() {} }
export class Session { canActivate() {} }
export class Roles { canActivate() {} }
export class Owner { canActivate() {} }
export class Log { use() {} }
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
`;

const plugin = (path) => `module.exports = async function (app) { app.get("${path}", async () => {}); };`;

export const AUTOLOAD = `
//- app.js
const path = require("node:path");
const AutoLoad = require("@fastify/autoload");
module.exports = async function (fastify) {
  fastify.register(AutoLoad, { dir: path.join(__dirname, "routes"), autoHooks: true, cascadeHooks: true, routeParams: true });
};
//- routes/root.js
${plugin("/")}
//- routes/users/autohooks.js
function auth() {}
module.exports = async function (app) { app.addHook("onRequest", auth); };
//- routes/users/_id/index.js
${plugin("/posts")}
//- routes/users/_id/unused.js
${plugin("/decoy")}
//- routes/old/moved.mjs
export const autoPrefix = "/new";
export default async function (app) { app.get("/a", async () => {}); }
`;
