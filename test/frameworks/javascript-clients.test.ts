// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are other programs' interpolations
import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

const SERVER = `
//- server/package.json
{}
//- server/app.js
const app = require("express")();
app.get("/api/items", () => {}).post("/api/items", () => {}).delete("/api/items/:id", () => {});
app.get("/items", () => {});
`;
const [LIST, ADD, REMOVE] = ["list -> GET /api/items", "add -> POST /api/items", "remove -> DELETE /api/items/{id}"];

/** Each client has a `list`, an `add` and a `remove`, and anything else in it must give no edge. */
const CLIENTS = {
  fetch: `
const send = (path, init) => fetch("/api" + path, init);
function list() { new EventSource("/api/items"); }
function add() { fetch(new Request("/api/items", { method: "POST" })); }
function remove(id) { send(\`/items/\${id}\`, { method: "DELETE" }); }
function decoy() { fetch("https://example.com/api/items"); }`,
  "axios instances": `
import { api, late } from "./api";
function list() { api.get("items"); }
function add() { late({ method: "post", url: "/items" }); }
function remove(id) { api.request({ method: "delete", url: "/api/items/" + id, baseURL: "/" }); }
function decoy(cache) { cache.get("/api/items"); }
//- web/api.ts
import axios from "axios";
export const api = axios.create({ baseURL: "/api/" });
export const late = axios.create();
late.defaults.baseURL = "http://localhost:3000/api";`,
  "axios defaults": `
import axios from "axios";
function list() { axios("/items"); }
function add() { axios.postForm("/items", {}); }
function remove(id) { axios.delete(\`/items/\${id}\`); }
//- web/main.ts
import axios from "axios";
function start() { axios.defaults.baseURL = "/api"; }`,
  "a mutator, as Orval has": `
import axios from "axios";
const instance = axios.create({ baseURL: "/api" });
const custom = (config, options) => instance({ ...config, ...options }).then(({ data }) => data);
const urlOf = (id) => \`/api/items/\${id}\`;
const list = (options) => custom({ url: "/items", method: "GET" }, options);
const add = (data) => custom({ url: "/items", method: "POST", data });
const remove = (id, options) => fetch(urlOf(id), { ...options, method: "DELETE" });`,
  "a hook": `
import { useApi } from "./hook";
function list() { useApi().load("/items"); }
function add() { const { save } = useApi(); save("/items"); }
function remove(id) { useApi().drop(\`/items/\${id}\`); }
//- web/hook.ts
import { useCallback } from "react";
const send = (method, url) => fetch(url.startsWith("http") ? url : "/api" + url, { method });
export function useApi() {
  return { load: useCallback((url) => send("GET", url), []), save: (url) => send("POST", url), drop: (url) => send("DELETE", url) };
}`,
  "a base that is set at run time": `
import axios from "axios";
const settings = { base: "unset" };
function set(key, value) { settings[key] = value; }
const get = (key) => settings[key];
function list() { axios.get(get("base") + "api/items"); }
function add() { axios.post(get("base") + "items"); }
const current = { id: null };
function remove() { axios.delete(\`\${get("base")}items/\${current.id}\`); }`,
  Angular: `
import { HttpClient, httpResource } from "@angular/common/http";
import { inject } from "@angular/core";
function list() { httpResource(() => ({ url: "api/items" })); }
class A { http = inject(HttpClient); url = "/api/items"; add() { this.http.post(this.url, {}); } }
class B { constructor(private http: HttpClient) {} remove(id) { this.http.request("delete", \`/items/\${id}\`); } }`,
  Ky: `
import ky from "ky";
const api = ky.create({ prefixUrl: "/api" }).extend({ retry: 1 });
function list() { api.get("items").json(); }
function add() { api("items", { method: "post" }); }
function remove(id) { ky.delete(\`/api/items/\${id}\`); }`,
  ofetch: `
import { ofetch } from "ofetch";
function list() { useFetch(() => "/api/items"); }
function add() { $fetch("/api/items", { method: "POST" }); }
function remove(id) { ofetch.create({ baseURL: "/api" })(\`/items/\${id}\`, { method: "DELETE" }); }`,
  jQuery: `
function send(options) { options.url = "/api" + options.url; $.ajax(options); }
function list() { $.getJSON("/api/items"); }
function add() { send({ url: "/items", type: "POST" }); }
function remove(id) { jQuery.ajax("/api/items/" + id, { method: "DELETE" }); }`,
  SWR: `
import useSWR from "swr";
import useSWRMutation from "swr/mutation";
const post = (url) => fetch(url, { method: "POST" });
function list(isOn) { useSWR(isOn ? "/api/items" : null); }
function add() { useSWRMutation("/api/items", post); }
function remove(id) { useSWRMutation(["/api/items", id], ([url, id]) => fetch(\`\${url}/\${id}\`, { method: "DELETE" })); }
function decoy() { useSWR("/api/items", null); }`,
  SuperTest: `
import request from "supertest";
function list(app) { request(app).get("/api/items").expect(200); }
function add() { request("http://localhost/api").post("/items"); }
function remove(app) { request.agent(app).del("/api/items/1"); }`,
  "Hey API": `// This file is auto-generated by @hey-api/openapi-ts
import { client } from "./client.gen";
import { request as __request } from "./core/request";
const OpenAPI = { BASE: "/api" };
const list = (options) => (options.client ?? client).get({ url: "/items", ...options });
const add = (options) => client.post({ url: "/items", ...options });
const remove = (id) => __request(OpenAPI, { method: "DELETE", url: "/items/{id}", path: { id } });
//- web/client.gen.ts
// This file is auto-generated by @hey-api/openapi-ts
export const client = createClient(createConfig({ baseUrl: "/api" }));
//- web/decoy.ts
function decoy(client) { client.post({ url: "/api/items" }); }`,
  "OpenAPI Generator": `// NOTE: This class is auto generated by OpenAPI Generator
const DUMMY_BASE_URL = "https://example.com";
export const ItemsApiAxiosParamCreator = function (configuration) {
  return {
    remove: async (id, options = {}) => {
      const path = \`/items/{id}\`.replace(\`{\${"id"}}\`, encodeURIComponent(String(id)));
      const url = new URL(path, DUMMY_BASE_URL);
      return { url: toPathString(url), options: { method: "DELETE", ...options } };
    },
  };
};
export class ItemsApi { remove(id) { return ItemsApiFp().remove(id); } }
export class FetchApi extends runtime.BaseAPI {
  list() { return this.request({ path: \`/api/items\`, method: "GET" }); }
  add() { let path = \`/items\`; return this.request({ path, method: "POST" }); }
}`,
  "openapi-fetch": `
import createFetchClient from "openapi-fetch";
import createClient from "openapi-react-query";
const client = createFetchClient({ baseUrl: "/api" });
function list() { createClient(client).useQuery("get", "/items"); }
function add() { client.POST("/items"); }
function remove() { client.DELETE("/items/{id}"); }`,
  Zodios: `
import { makeApi, Zodios } from "@zodios/core";
const api = new Zodios("/api", makeApi([
  { method: "get", path: "/items", alias: "getItems" },
  { method: "delete", path: "/items/:id", alias: "deleteItem" },
]));
function list() { api.getItems(); }
function add() { api.post("/items"); }
function remove() { api.deleteItem(); }`,
};

test.each(Object.entries(CLIENTS))("requests are joined to routes through %s", async (_, client) => {
  const { wired } = await wiring(`${SERVER}//- web/client.ts\n${client}`);
  expect(
    wired("requests")
      .map((edge) => edge.replace(/^\w+\./, ""))
      .sort(),
  ).toEqual([ADD, LIST, REMOVE]);
});

test("a request in an inline handler is not made by the file that registers its module", async () => {
  const { wired } = await wiring(`
//- app.js
const app = require("express")();
require("./routes")(app);
//- routes.js
module.exports = (app) => {
  app.get("/a", () => {});
  app.get("/b", () => fetch("/a"));
};
`);
  expect(wired("requests")).toEqual(["GET /b -> GET /a", "default -> GET /a"]);
});

test("a page's own origin is the server's, even in the same package", async () => {
  const { wired } = await wiring(`
//- app.js
require("express")().get("/a", () => {});
function own() { fetch(window.location.origin + "/a"); }
function other() { fetch(process.env.BASE + "/a"); }
`);
  expect(wired("requests")).toEqual(["own -> GET /a"]);
});

test("Ziggy's addresses are those of Laravel's routes", async () => {
  const { wired, unmatched } = await wiring(`
//- app/Provider.php
<?php use Illuminate\\Support\\Facades\\Route;
class Provider {
  function boot() {
    Route::get("items", fn () => 1)->name("items.index");
    Route::post("items", fn () => 1)->name("items.store");
  }
}
//- resources/js/app.js
import axios from "axios";
function list() { return route("items.index"); }
function add() { axios.post(route("items.store")); }
function decoy(route) { route("items.index"); }
`);
  expect(wired("requests")).toEqual(["add -> POST /items", "list -> GET /items"]);
  expect(unmatched).toEqual([]);
});
