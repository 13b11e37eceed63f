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
