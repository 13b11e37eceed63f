import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { folder } from "../scan/folder.ts";
import { filesOf } from "../support/chart.ts";
import { testWithTool } from "../support/tools.ts";
import { described } from "./described.ts";

const SHOP = `
//- package.json
{ "name": "shop", "private": true,
  "workspaces": ["./packages/*", "!packages/attic", "tests/kit"],
  "scripts": { "prelint": "echo", "lint": "eslint ." },
  "devDependencies": { "jest": "^29" } }
//- packages/cart/package.json
{ "name": "@shop/cart", "version": "1.0.0", "main": "dist/index.js",
  "scripts": { "build": "tsc", "test": "node --test" },
  "dependencies": {
    "constructor": "^2"
  },
  "devDependencies": { "kit": "*", "constructor": "2.1.0" } }
//- packages/cart/src/index.ts
//- packages/cart/src/index.test.ts
import test from "node:test";
//- packages/cart/template/package.json
{ "name": "starter", "dependencies": { "left-pad": "1" } }
//- packages/till/package.json
{ "name": "till", "version": "1.0.0", "bin": { "till": "cli.js" },
  "peerDependencies": { "@shop/cart": "^1" } }
//- packages/till/cli.js
//- packages/till/cli.spec.js
//- packages/till/test/fixtures/app/package.json
{ "name": "app" }
//- packages/till/test/fixtures/app/app.test.js
//- packages/all/package.json
{ "name": "all", "version": "1.0.0", "scripts": { "start": "till" }, "dependencies": { "till": "file:../till" } }
//- packages/attic/package.json
{ "name": "attic" }
//- tests/kit/package.json
{ "name": "kit", "version": "1.0.0", "optionalDependencies": { "@shop/cart": "*" } }
//- tests/kit/index.js
`;

test("each member is a component, and one with nothing but scripts an aggregator", async () => {
  const map = await described(SHOP);
  expect(map.components).toEqual([
    "@shop/cart package_library packages/cart/package.json:1",
    "kit interpreted tests/kit/package.json:1",
    "till executable packages/till/package.json:1",
  ]);
  expect(map.names("aggregator")).toEqual(["all", "shop"]);
  expect(map.names("runner")).toEqual(["lint"]);
  expect(map.edges.filter((edge) => !edge.startsWith("shop "))).toEqual([
    "all -> till packages/all/package.json:1",
    "kit -> @shop/cart tests/kit/package.json:1",
    "till -> @shop/cart packages/till/package.json:2",
  ]);
  expect(map.packages).toEqual([
    "@shop/cart: constructor ^2 runtime packages/cart/package.json:4",
    "shop: jest ^29 test package.json:4",
  ]);
  expect(map.node("component", "@shop/cart")).toMatchObject({
    language: "typescript",
    artifact: "packages/cart/dist/index.js",
    sources: ["packages/cart/src/index.ts"],
  });
  expect(map.commands).toContain("npm build .$ npm run build --workspaces --if-present");
  expect(map.problems).toEqual([]);
});

test("a test runs where its framework is set up, and needs the members that only tests do", async () => {
  const map = await described(SHOP);
  expect(map.tests).toEqual([
    "packages/cart/src/index.test.ts (node:test) of @shop/cart: packages/cart$ npm run test -- src/index.test.ts",
    "packages/till/cli.spec.js (jest) of till: .$ npx jest --runTestsByPath packages/till/cli.spec.js",
  ]);
  expect(map.testEdges).toContain("packages/cart/src/index.test.ts -> kit packages/cart/package.json:6");
});

test.each([
  ["vitest", "npm run test -- --run"],
  ["tsc && vitest run", "npm run test -- --run"],
  ["vitest --project unit --globals && eslint .", "npx vitest --globals --run"],
  ["jest | tee log", "npx jest --runTestsByPath"],
  ["jest --watchAll --passWithNoTests --ci", "npx jest --ci --runTestsByPath"],
  ["node --experimental-vm-modules node_modules/jest/bin/jest.js", "npm run test -- --runTestsByPath"],
  ["cross-env A=1 mocha -r ./hook.js 'test/**'", "npx cross-env A=1 mocha -r ./hook.js"],
  ["mocha 'test/**'", "npx mocha"],
  ["mocha --grep @slow --invert --exit", "npx mocha --exit"],
  ["env-cmd -f .env mocha -f slow -i", "npx env-cmd -f .env mocha"],
  ["jest -i -t unit", "npx jest -i --runTestsByPath"],
  ["node --test --test-skip-pattern=slow", "node"],
  ["NODE_ENV=test jest --config=ci.json", "npm run test -- --runTestsByPath"],
])("with the test script %j one file is run by %j", async (script, command) => {
  const map = await described(
    `//- package.json\n${JSON.stringify({ name: "a", scripts: { test: script } })}\n//- -a.test.js\n`,
  );
  expect(map.tests.map((line) => line.split("$ ")[1])).toEqual([`${command} ./-a.test.js`]);
});

test.each([
  ["tsc && mocha && eslint .", "mocha"],
  ["jest -c a.json && jest -c b.json", "jest"],
  ["karma start", "karma"],
  ["./run-tests", "UNKNOWN"],
])("the test script %j cannot be given a file, so it is run whole", async (test, framework) => {
  const map = await described(`//- package.json\n${JSON.stringify({ name: "a", scripts: { test } })}\n//- a.test.js\n`);
  expect(map.tests).toEqual([`a.test.js (${framework}) of a: .$ npm run test`]);
});

test("a file that tsx would take for a glob is run by Node alone", async () => {
  const map = await described(`
//- package.json
{ "name": "a", "scripts": { "test": "cross-env A=1 tsx --test 'app/**/*.test.ts'" } }
//- app/[id]/a.test.ts
import test from "node:test";
`);
  expect(map.tests).toEqual(["app/[id]/a.test.ts (node:test) of a: .$ env A=1 node --import tsx app/[id]/a.test.ts"]);
});

test("node:test is told from a package called test, and has names of its own for tests", async () => {
  const map = await described(`
//- package.json
{ "name": "a" }
//- a.test.js
import test from "test";
//- b_test.mjs
import { it } from "node:test";
//- test/helper.js
`);
  expect(map.tests).toEqual(["a.test.js (UNKNOWN) of a: -", "b_test.mjs (node:test) of a: .$ node --test b_test.mjs"]);
});

test("a package is built before those of its own tests that name its output", async () => {
  const map = await described(`
//- package.json
{ "name": "a", "main": "dist/index.js", "scripts": { "build": "tsc", "test": "vitest" } }
//- src/index.ts
//- test/built.test.ts
import "../dist/index.js";
//- test/named.test.ts
import "a";
//- test/source.test.ts
import "../src/index.ts";
`);
  const building = map.nodes.filter(({ selector }) => selector?.loadsBuilt);
  expect(building.map(({ name }) => name)).toEqual(["test/built.test.ts", "test/named.test.ts"]);
});

test("between two declared frameworks only an import decides", async () => {
  const map = await described(`
//- package.json
{ "name": "a", "devDependencies": { "mocha": "10", "karma": "6" } }
//- a.spec.js
//- b.spec.js
import { it } from "mocha";
`);
  expect(map.tests).toEqual(["a.spec.js (UNKNOWN) of a: -", "b.spec.js (mocha) of a: .$ npx mocha b.spec.js"]);
});

test("a pnpm workspace needs no package.json at the top, and its catalogs give versions", async () => {
  const map = await described(`
//- pnpm-workspace.yaml
catalog: { vue: ^3.5.0 }
packages:
  - apps/**
catalogs: { old: { react: ^17 } }
//- apps/web/package.json
{ "name": "web", "dependencies": { "vue": "catalog:", "react": "catalog:old", "look": "workspace:ui@*" } }
//- apps/shared/ui/package.json
{ "name": "ui" }
`);
  expect(map.edges).toEqual([
    "root -> ui pnpm-workspace.yaml:2",
    "root -> web pnpm-workspace.yaml:2",
    "web -> ui apps/web/package.json:1",
  ]);
  expect(map.packages).toEqual([
    "web: react ^17 runtime apps/web/package.json:1",
    "web: vue ^3.5.0 runtime apps/web/package.json:1",
  ]);
});

test("Yarn's commands follow its version", async () => {
  const commandsWith = async (manager) => {
    const top = JSON.stringify({ packageManager: manager, workspaces: { packages: ["a"] } });
    return (await described(`//- package.json\n${top}\n//- a/package.json\n{ "scripts": { "build": "tsc" } }`))
      .commands;
  };
  expect(await commandsWith("yarn@1.22.0")).toContain("yarn build .$ yarn workspaces run build");
  expect(await commandsWith("yarn@4.1.0")).toContain(
    "yarn build .$ yarn workspaces foreach --all --topological-dev run build",
  );
});

test("a package.json that only sets a module type is no project", async () => {
  const map = await described(`
//- package.json
{ "name": "a" }
//- esm/package.json
{ "type": "module" }
//- esm/a.js
//- test/package.json
{ "type": "module" }
//- test/a.test.js
`);
  expect(map.names("component")).toEqual(["a"]);
  expect(map.node("component", "a").sources).toEqual(["esm/a.js"]);
  expect(map.tests).toEqual(["test/a.test.js (UNKNOWN) of a: -"]);
});

test("what is missing or malformed is named, and the rest is mapped", async () => {
  const map = await described(`
//- package.json
{ "workspaces": ["a", "b",
  "gone",
  "../far/*"] }
//- a/package.json
{ "name": "a", "dependencies": { "c": "workspace:*",
  "d": "link:../../d" } }
//- b/package.json
{ "name": "b"
  "main": "b.js" }
`);
  expect(map.names("component")).toEqual(["a", "b"]);
  expect(map.problems).toEqual([
    "a/package.json:1 broken_dependency: the workspace has no package named c",
    'a/package.json:2 broken_dependency: "../../d" lies outside the repository and was not read',
    "b/package.json:2 malformed_manifest: invalid JSON: comma expected",
    'package.json:2 broken_dependency: "gone" has no package.json',
    'package.json:3 broken_dependency: "../far/*" lies outside the repository and was not read',
  ]);
});

testWithTool("npm", "the members and what they ask for are those that npm reports", async () => {
  const output = execSync("npm pkg get --workspaces --json --offline --no-update-notifier", {
    cwd: folder(Object.fromEntries(filesOf(SHOP))),
    encoding: "utf8",
    stdio: "pipe",
  });
  const listed = Object.entries(JSON.parse(output)).map(([name, manifest]) => ({
    name,
    needs: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.optionalDependencies }),
  }));

  const { nodes, node } = await described(SHOP);
  const byId = (id) => nodes.find((candidate) => candidate.id === id);
  const mapped = node("aggregator", "shop").dependsOn.map(({ to }) => {
    const { name, dependsOn, packages } = byId(to);
    return { name, needs: [...dependsOn.map((edge) => byId(edge.to)), ...packages].map((needed) => needed.name) };
  });
  expect(new Set(mapped)).toEqual(new Set(listed));
});
