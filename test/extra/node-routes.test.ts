/** Compares our routes with those that Express, NestJS and Fastify list for the same small applications. */
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { AUTOLOAD, NEST } from "../frameworks/node-projects.ts";
import { project } from "../support/portolan.ts";
import { wiring } from "../support/wiring.ts";

/** Each prints a method and a path on every line. */
const LISTERS = {
  express: [
    `
//- app.mjs
import express from "express";
import { crud } from "./crud.mjs";
export const app = express();
const api = express.Router();
for (const name of ["items", "users"]) api.use("/" + name, crud());
app.use(process.env.BASE || "/api", api).get("/health", () => {});
//- crud.mjs
import { Router } from "express";
export function crud() {
  const router = Router();
  router.route("/:id").get(() => {}).delete(() => {});
  return router.post("/", () => {});
}`,
    `
import { Router } from "express";
// A layer does not keep the path that it was mounted at.
const { use } = Router.prototype;
Router.prototype.use = function (path, child) {
  child.prefix = path;
  return use.call(this, path, child);
};
const { app } = await import(process.cwd() + "/app.mjs");
const list = ({ stack }, prefix) => {
  for (const { route, handle } of stack) {
    if (!route) list(handle, prefix + handle.prefix);
    for (const method in route?.methods) console.log(method.toUpperCase(), prefix + route.path.replace(/\\/$/, ""));
  }
};
list(app.router, "");`,
  ],
  nestjs: [
    // Nest would list middleware as routes too.
    NEST.replace("configure(", "unused(").replace('import { Post } from "other";', "const Post = () => () => {};"),
    `
import { Logger } from "@nestjs/common";
import { start } from "./src/main";
Logger.overrideLogger(["error"]);
const app = await start();
// It would add a route that answers 404 at each excluded path.
app.getHttpAdapter().setNotFoundHandler = undefined;
await app.init();
for (const { route } of app.getHttpAdapter().getInstance().router.stack) {
  const methods = Object.keys(route?.methods ?? {});
  if (route) console.log(methods.length > 1 ? "ANY" : methods[0].toUpperCase(), route.path);
}`,
  ],
  fastify: [
    AUTOLOAD,
    `
import Fastify from "fastify";
const app = Fastify({ exposeHeadRoutes: false });
app.addHook("onRoute", ({ method, url }) => console.log(method, url));
await app.register(import(process.cwd() + "/app.js"));`,
  ],
};

test.each(Object.entries(LISTERS))("%s lists the routes that we do", async (_, [fixture, lister]) => {
  const modules = process.env.PORTOLAN_TEST_NODE_MODULES;
  if (!modules) throw new Error("Set PORTOLAN_TEST_NODE_MODULES as docs/adding-a-framework.md says.");
  const { root } = project(fixture);
  symlinkSync(modules, join(root, "node_modules"), "junction");
  buildSync({
    stdin: { contents: lister, resolveDir: root },
    outfile: join(root, "list.mjs"),
    bundle: true,
    format: "esm",
    packages: "external",
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
  });
  const listed = execFileSync(process.execPath, ["list.mjs"], {
    cwd: root,
    encoding: "utf8",
    env: { PATH: process.env.PATH },
  });
  const theirs = listed
    .trim()
    .replace(/:(\w+)/g, "{$1}")
    .split(/\r?\n/);
  const { graph } = await wiring(fixture);
  expect(
    graph
      .routes()
      .map(({ node }) => node.name)
      .sort(),
  ).toEqual(theirs.sort());
});
