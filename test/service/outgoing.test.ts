/** Asks every operation of every front end about a repository with made-up secrets wherever an answer could pick one up. */
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { PortolanError } from "../../src/base/errors.ts";
import { OPERATIONS as EXPLORER } from "../../src/http/operations.ts";
import { OPERATIONS as EDITOR } from "../../src/lsp/operations.ts";
import { OPERATIONS as AGENT } from "../../src/mcp/operations.ts";
import { Runner } from "../../src/service/runner.ts";
import { commit, folder, git, write } from "../scan/folder.ts";
import { modelServer, useModel } from "../support/model-server.ts";
import { advisory, osvServer } from "../support/osv-server.ts";
import { project } from "../support/portolan.ts";

const TOKEN = `ghp_MadeUp${"7".repeat(30)}`;
const copy = (name, password) => `export function ${name}(host, password = "MadeUpDefault1") {
  const link = dial(host, { password: "${password}" });
  if (!link) throw new Error(host);
  link.count = link.count + 1;
  link.greet(host, password);
  link.flush(host, link.count);
  return link;
}`;
const manifest = (version) => ({
  name: "shop",
  scripts: { build: "PGPASSWORD=MadeUpScript1 seed --api-key MadeUpFlag1 && make -C native", test: "vitest" },
  dependencies: { rope: "1.0.0", own: `git+https://x:${TOKEN}@git.example/own.git#${version}` },
  devDependencies: { vitest: "1.0.0", other: "https://a:MadeUpUrl1@files.example/other.tgz" },
});
const FILES = {
  "package.json": JSON.stringify(manifest("v1")),
  "CMakeLists.txt": "project(native)\nadd_custom_target(seed COMMAND seed --password MadeUpWord1)\n",
  "bad/pyproject.toml": `[project\ntoken = "${TOKEN}"`,
  "portolan.json": `{ "exclude": ["${TOKEN}"] }`,
  "compose.yml": "database:\n  password: MadeUpYaml1\n",
  "db.js": `import rope from "rope"; import x from "https://a:MadeUpImport1@files.example/x.js";
export function dial(host) { return rope(host, { password: "MadeUpCall1" }); }
export class Database { password = "MadeUpField1"; }
${copy("connect", "MadeUpCopy1")}
${copy("reconnect", "MadeUpCopy2")}`,
  "server.js": `const app = require("express")(); const secret = "MadeUpHook1";
app.get("/a", () => fetch("/b?password=MadeUpFlow1"));
app.post("/hook/" + secret, dial); app.get("/bot/${TOKEN}", dial); fetch("/login?password=MadeUpQuery1");`,
  "db.test.js": 'import { connect } from "./db.js"; connect("h", { password: "MadeUpTest1" });',
};
const QUESTION = `database password, or is it password=MadeUpAsked1 or ${TOKEN}?`;
const [DIAL, AT_DIAL] = ["db.js#dial", { path: "db.js", position: { line: 1, character: 17 } }];

/** By the name of the operation. A new one fails the test until it is given a request here. */
const requests = (clone, route) => ({
  ...each("overview routes rig batches clones vulns cycles index status export about knownAdvisories programCalls", {}),
  ...each("summary list roots leaves order chain crossLanguage complexity validate", {}, "build."),
  ...each("show deps dependents", { node: "shop" }, "build."),
  "build.diff": { revision: "HEAD" },
  ...each("context ask askPrompt", { question: QUESTION }),
  ...each("show callers callees explain explainPrompt generate locate", { target: "connect" }),
  ...each("deps dependents", { target: "db.js" }),
  ...each("showClone explainClone", { id: clone }),
  ...each("complete suggest", { file: "db.js", line: 7 }),
  ...each("source functionsIn", { path: "db.js" }),
  links: { path: "server.js", all: true },
  definitions: { ids: ["db.js#connect", "db.js#Database.password"] },
  uses: { id: DIAL },
  versions: { paths: ["db.js"] },
  follow: { path: "db.js", version: "0", lines: { startLine: 1, endLine: 2 } },
  text: { text: "password" },
  ...each("callablesAt typesAt", AT_DIAL),
  ...each("incomingCalls outgoingCalls", { id: DIAL }),
  ...each("find symbolsLike", { query: "password" }),
  flow: { id: route, depth: 3 },
  "http.diff": { id: DIAL, since: "HEAD" },
  "http.showClone": { id: clone, members: ["db.js#connect", "db.js#reconnect"] },
  exportCsv: { out: folder() },
  impact: { since: "HEAD" },
  path: { from: "connect", to: "dial" },
  ...each("map warnings", { view: "build" }),
  proof: { map: { view: "files", tests: true }, from: "db.test.js", to: "db.js" },
  search: { pattern: "password" },
  "http.search": { view: "files", tests: true, query: "password" },
  unused: { application: true, heldBack: true },
  details: { view: "files", tests: true, id: "db.js" },
  relatedTypes: { id: "db.js#Database", direction: "up" },
  testsReaching: { ids: [DIAL] },
  problemsIn: { paths: ["db.js", "package.json"], clones: true, advisories: true },
  "mcp.show": { targets: ["connect", "compose.yml", "package.json"], calleeCode: true },
  "mcp.find": { text: "password" },
  "mcp.trace": { to: "dial" },
  "mcp.overview": { build: "shop" },
  "mcp.rig": null,
  "mcp.readAhead": { files: 0, lines: 0 },
});

function each(names, request, prefix = "") {
  return Object.fromEntries(names.split(" ").map((name) => [prefix + name, request]));
}

function runnerOf({ root, cache }) {
  const runner = new Runner(root, cache);
  onTestFinished(() => runner.close());
  return runner;
}

test("no operation of any front end or the library lets a secret out, to its caller or to a model", async () => {
  const [model, osv] = [await modelServer("OK"), await osvServer([advisory({ id: "GHSA-1", name: "rope" })])];
  const shop = useModel(project(FILES), model, { osvUrl: osv.url, embeddingModel: "compatible/stand-in" });
  git(shop.root, "init");
  commit(shop.root, {});
  write(shop.root, {
    "package.json": JSON.stringify(manifest("v2")),
    "db.js": FILES["db.js"].replace("Call1", "Call2"),
  });
  const [library, runner] = [await shop.open(), runnerOf(shop)];
  const { root, close, build, ...methods } = library;
  const ofTable = (table, prefix) =>
    Object.entries(table).map(([name, operation]) => [prefix + name, (...given) => runner.run(operation, ...given)]);
  const calls = [
    ...Object.entries(methods),
    ...Object.entries(build).map(([name, method]) => [`build.${name}`, method]),
    ...[ofTable(EXPLORER, "http."), ofTable(EDITOR, "lsp."), ofTable(AGENT, "mcp.")].flat(),
  ];
  const inputs = requests((await library.clones()).groups[0].id, (await library.routes()).routes[0].id);
  const said = {};
  for (const [name, call] of calls) {
    const key = name in inputs ? name : name.replace(/^\w+\./, "");
    expect(Object.keys(inputs)).toContain(key);
    const heard = [];
    const hear = (message) => heard.push(message);
    hear(await call(inputs[key], { onText: hear, onNotice: hear, onSources: hear, onWarnings: hear }));
    said[name] = JSON.stringify(heard);
  }
  said.model = JSON.stringify(model.requests.map(({ body }) => body));
  const tables = JSON.parse(said.exportCsv).at(-1).tables;
  said.tables = tables.map(({ file }) => readFileSync(file, "utf8")).join("");
  said.osv = JSON.stringify(osv.requests);
  expect(Object.entries(said).flatMap(([name, text]) => (/madeup/i.test(text) ? `${name}: ${text}` : []))).toEqual([]);
  for (const name of [
    "rig",
    "build.diff",
    "clones",
    "status",
    "mcp.find",
    "http.source",
    "http.diff",
    "model",
    "tables",
  ])
    expect(said[name], name).toContain("***");
});

test("the command line masks its warnings and errors too", () => {
  const { stderr } = project(FILES).run("show", TOKEN);
  expect(stderr).toMatch(/^warning: portolan.json:1: "\*{40}".*error: .*\*{40}/s);
  expect(stderr).not.toContain("MadeUp");
});

test("an operation that masks nothing itself is masked, even where a secret arrives in pieces", async () => {
  const [runner, heard] = [runnerOf(project({})), []];
  const careless = (finish) => ({
    input: z.unknown(),
    async perform(_, { onText }) {
      for (const piece of `It is ${TOKEN}, or ${TOKEN}`.match(/.{1,3}/g)) onText(piece);
      return finish();
    },
  });
  const [stars, controls] = ["*".repeat(TOKEN.length), { onText: (text) => heard.push(text) }];
  const result = await runner.run(
    careless(() => [{ TOKEN }]),
    {},
    controls,
  );
  expect(result).toEqual([{ TOKEN: stars }]);
  expect(heard.join("")).toMatch(/^It is ghp\*{37}, or ghp\*{37}$/);
  const failing = careless(() => Promise.reject(new PortolanError(TOKEN)));
  await expect(runner.run(failing, {}, controls)).rejects.toEqual(new PortolanError(stars));
});
