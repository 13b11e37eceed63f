import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

test("middleware guards what is added after it, beneath its path", async () => {
  const { routes } = await wiring(`
//- app.js
const express = require("express");
const items = require("./items");
const app = express();
const role = (name) => (req, res, next) => next();
function auth() {}
function home() {}
app.get("view engine");
app.all("/", home);
app.use(express.json());
app.use("/admin", auth);
app.get("/about", home);
app.use("/admin/items", role("staff"), items);
//- items.js
const controller = require("./controller");
const router = require("express").Router();
router.route("/:id").get(controller.show).delete([audit], controller.remove);
function audit() {}
module.exports = router;
//- controller.js
const caught = (handler) => handler;
const show = caught(async () => {});
module.exports = { show, remove() {} };
`);
  expect(routes).toEqual([
    "ANY / -> home",
    "DELETE /admin/items/{id} -> remove [json, auth, role, audit]",
    "GET /about -> home [json]",
    "GET /admin/items/{id} -> show [json, auth, role]",
  ]);
});

test("an error handler guards nothing, an unknown router is a gap, and a view is rendered", async () => {
  const { routes, gaps, wired } = await wiring(`
//- app.js
const express = require("express");
const path = require("path");
const app = express();
app.set("view engine", "pug").set("views", path.join(__dirname, "pages"));
function onError(error, req, res, next) {}
function home(req, res) { res.status(200).render("account/home"); }
function decoy(chart) { chart.render("account/home"); }
app.use(onError);
app.use("/extra", require(name));
app.route("/any").all(home);
app.get("/", home, onError);
function auth(req, res, next) {}
app.all("/own/*", auth).get("/own", home).get("/own/a", home);
//- pages/account/home.pug
p Home
//- views/account/home.pug
p Decoy
`);
  expect(routes).toEqual(["ANY /any -> home", "GET / -> home", "GET /own -> home", "GET /own/a -> home [auth]"]);
  expect(gaps).toEqual(["app.js:9 what is mounted at /extra could not be followed"]);
  expect(wired("renders")).toEqual(["home -> pages/account/home.pug"]);
});

test("routers in classes are mounted by a file that imports nothing of Express", async () => {
  const { routes } = await wiring(`
//- main.ts
import { App, Items } from "./app";
new App([new Items()]);
//- app.ts
import express from "express";
export class App {
  constructor(parts) { this.app = express(); parts.forEach((part) => this.app.use("/api", part.router)); }
}
export class Items {
  router = express.Router();
  constructor() { this.router.get("/items", this.list); }
  list = () => {};
}
`);
  expect(routes).toEqual(["GET /api/items -> Items.list"]);
});
