import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

async function checkImports(fixture, expected) {
  expect((await chart(fixture)).edges("imports")).toEqual(expected);
}

test("every form of import names its module", () =>
  checkImports(
    `
//- main.ts
import "./a";
import type { B } from "./b";
export type * from "./c";
import d = require("./d");
const later = () => import(\`./e\`);
let f: import("./f").F<B>;
const text = 'import "./decoy"';
//- a.ts
//- b.ts
//- c.ts
//- d.ts
//- e.ts
//- f.ts
//- decoy.ts
`,
    ["a", "b", "c", "d", "e", "f"].map((name) => `main.ts -> ${name}.ts`),
  ));

test("a file wins over a folder, unless the specifier ends in a slash", () =>
  checkImports(
    `
//- one.ts
import "./store";
//- two.ts
import "./store/";
//- store.ts
//- store/index.ts
`,
    ["one.ts -> store.ts", "two.ts -> store/index.ts"],
  ));

test("TypeScript sees a declaration file where JavaScript sees the code", () =>
  checkImports(
    `
//- typed.ts
import "./lib.js";
import "./view.js";
//- plain.js
import "./lib.js";
//- lib.js
//- lib.d.ts
//- view.tsx
`,
    ["plain.js -> lib.js", "typed.ts -> lib.d.ts", "typed.ts -> view.tsx"],
  ));

test("the longest pattern in paths wins, and its targets are tried in order under baseUrl", () =>
  checkImports(
    `
//- tsconfig.json
{ "compilerOptions": { "baseUrl": "src", "paths": { "app/*": ["wide/*"], "app/ui/*": ["gone/*", "ui/*"] } } }
//- src/main.ts
import "app/ui/button";
import "wide/plain";
//- src/ui/button.ts
//- src/wide/ui/button.ts
//- src/wide/plain.ts
`,
    ["src/main.ts -> src/ui/button.ts", "src/main.ts -> src/wide/plain.ts"],
  ));

test("a file is governed by the referenced config that includes it", () =>
  checkImports(
    `
//- tsconfig.json
{ "files": [], "references": [{ "path": "./tsconfig.tools.json" }, { "path": "./tsconfig.app.json" }] }
//- tsconfig.tools.json
{ "include": ["tools"], "compilerOptions": { "paths": { "env": ["./tools/env.ts"] } } }
//- tsconfig.app.json
{ "include": ["web/**/*"], "compilerOptions": { "paths": { "env": ["./web/env.ts"] } } }
//- web/main.ts
import "env";
//- web/env.ts
//- tools/env.ts
`,
    ["web/main.ts -> web/env.ts"],
  ));

test("a config extends a workspace package, later bases override earlier ones, and a loop ends", () =>
  checkImports(
    `
//- package.json
{ "workspaces": ["*"] }
//- shared/package.json
{ "name": "@x/config" }
//- shared/base.json
{ "extends": "../app/tsconfig.json", "compilerOptions": { "paths": { "lib/*": ["\${configDir}/parts/*"] } } }
//- app/first.json
{ "compilerOptions": { "paths": { "lib/*": ["./old/*"] } } }
//- app/tsconfig.json
{ "extends": ["./first", "@x/config/base.json"] }
//- app/main.ts
import "lib/a";
//- app/parts/a.ts
//- app/old/a.ts
//- shared/parts/a.ts
`,
    ["app/main.ts -> app/parts/a.ts"],
  ));

test("rootDirs are one folder", () =>
  checkImports(
    `
//- tsconfig.json
{ "compilerOptions": { "rootDirs": ["src", "made"] } }
//- src/page/view.ts
import "./types";
//- made/page/types.ts
//- made/types.ts
`,
    ["src/page/view.ts -> made/page/types.ts"],
  ));

test("exports follow the importer's condition, and hide what they do not list", async () => {
  const graph = await chart(`
//- package.json
{ "workspaces": { "packages": ["libs/*"] } }
//- libs/kit/package.json
{ "name": "kit", "exports": { ".": { "import": "./modern.js", "require": "./classic.js" } } }
//- libs/kit/modern.js
//- libs/kit/classic.js
//- a.mjs
import "kit";
import "kit/classic.js";
//- b.cjs
require("kit");
`);
  expect(graph.edges("imports")).toEqual(["a.mjs -> libs/kit/modern.js", "b.cjs -> libs/kit/classic.js"]);
  expect(graph.unresolved("imports")).toEqual(["a.mjs -> kit/classic.js"]);
});

test("a package reaches itself by its name and by its imports", () =>
  checkImports(
    `
//- package.json
{ "name": "self", "exports": { "./api": "./src/api.js" }, "imports": { "#db/*": "./src/stores/*.js" } }
//- src/main.ts
import "self/api";
import "#db/users";
//- src/api.ts
//- src/stores/users.ts
`,
    ["src/main.ts -> src/api.ts", "src/main.ts -> src/stores/users.ts"],
  ));

test("an entry in a build's output maps back to its source", () =>
  checkImports(
    `
//- pnpm-workspace.yaml
packages: ["./libs/*"]
//- libs/compiled/package.json
{ "name": "compiled", "main": "output/start.js" }
//- libs/compiled/tsconfig.build.json
{ "compilerOptions": { "rootDir": "code", "outDir": "output" } }
//- libs/compiled/code/start.ts
//- libs/compiled/output/start.js
//- libs/bundled/package.json
{ "name": "bundled", "exports": { ".": "./dist/bundled.min.js", "./extra": "./dist/esm/more/extra.mjs" } }
//- libs/bundled/src/index.ts
//- libs/bundled/src/more/extra.tsx
//- main.ts
import "compiled";
import "bundled";
import "bundled/extra";
`,
    [
      "main.ts -> libs/bundled/src/index.ts",
      "main.ts -> libs/bundled/src/more/extra.tsx",
      "main.ts -> libs/compiled/code/start.ts",
    ],
  ));

test("only members of the workspace and linked folders are local packages", async () => {
  const graph = await chart(`
//- package.json
{ "workspaces": ["libs/*", "!libs/old"], "dependencies": { "near": "file:./other/near", "mine": "npm:theirs@1" } }
//- libs/old/package.json
{ "name": "old" }
//- libs/old/index.js
//- libs/mine/package.json
{ "name": "mine" }
//- libs/mine/index.js
//- samples/react/package.json
{ "name": "react" }
//- samples/react/index.js
//- other/near/package.json
{ "name": "anything" }
//- other/near/index.js
//- main.js
import "old";
import "mine";
import "react";
import "near";
import "node:fs";
`);
  expect(graph.edges("imports")).toEqual(["main.js -> other/near/index.js"]);
  expect(graph.external("imports")).toEqual(["main.js -> fs", "main.js -> mine", "main.js -> old", "main.js -> react"]);
});

test("installed packages are never read", async () => {
  const graph = await chart(`
//- tsconfig.json
{ "compilerOptions": { "paths": { "*": ["./node_modules/*"] } } }
//- node_modules/left/index.js
//- main.ts
import "left";
`);
  expect(graph.edges("imports")).toEqual([]);
  expect(graph.external("imports")).toEqual(["main.ts -> left"]);
});

test("the aliases of project templates work without a config, and other aliases stay unresolved", async () => {
  const graph = await chart(`
//- package.json
{}
//- src/main.js
import "@/parts/a?raw";
import "$lib/b";
import "parts/a";
import "../../outside";
//- src/parts/a.js
//- src/lib/b.js
`);
  expect(graph.edges("imports")).toEqual(["src/main.js -> src/lib/b.js", "src/main.js -> src/parts/a.js"]);
  expect(graph.unresolved("imports")).toEqual(["src/main.js -> ../../outside", "src/main.js -> parts/a"]);
});

test("a broken manifest is reported with its line, and values of the wrong type are passed over", async () => {
  const graph = await chart(`
//- package.json
{ "name": 3, "workspaces": [7, ""], "imports": { "#a": 5 }, "dependencies": [] }
//- pnpm-workspace.yaml
packages:
  - "libs/*
//- tsconfig.json
{ "extends": {}, "references": [null], "compilerOptions": { "paths": { "a": ["./a.ts"], "b": 1 } }
  "include": 4 }
//- main.ts
import "a";
import "#a";
//- a.ts
`);
  expect(graph.edges("imports")).toEqual(["main.ts -> a.ts"]);
  expect(graph.diagnostics()).toEqual([
    expect.stringMatching(/^pnpm-workspace.yaml:\d invalid YAML/),
    "tsconfig.json:2 invalid JSON: comma expected",
  ]);
});

test("export * leaves out the default, and Object.assign adds exports", async () => {
  const graph = await chart(`
//- a.js
export default function hidden() {}
//- barrel.js
export * from "./a";
//- b.js
function shown() {}
Object.assign(module.exports, { shown });
//- main.js
import hidden from "./barrel";
import { shown } from "./b";
hidden(); shown();
`);
  expect(graph.edges("calls")).toEqual(["main.js -> b.js#shown"]);
});

test("the literal aliases in a bundler's config apply to its package", async () => {
  const graph = await chart(`
//- vite.config.js
export default { resolve: { alias: { "@": path.resolve(__dirname, "client"), react: "preact" } } };
//- webpack.dev.js
module.exports = { resolve: { alias: [{ find: "ui", replacement: fileURLToPath(new URL("./kit", import.meta.url)) }] } };
//- main.js
import "@/a"; import "ui/b"; import "react";
//- client/a.js
//- src/a.js
//- kit/b.js
//- preact.js
`);
  expect(graph.edges("imports")).toEqual(["main.js -> client/a.js", "main.js -> kit/b.js"]);
});

test("built paths, workers, reference directives and platform files are imports", async () => {
  const graph = await chart(`
//- app/main.ts
/// <reference path="a.d.ts" />
require(path.join(__dirname, "..", "b"));
require(path.join(elsewhere, "e"));
new Worker(new URL("c.js", import.meta.url));
import "./d";
//- app/a.d.ts
//- b.js
//- app/c.js
//- app/d.ios.js
//- app/e.js
`);
  expect(graph.edges("imports")).toEqual([
    "app/main.ts -> app/a.d.ts",
    "app/main.ts -> app/c.js",
    "app/main.ts -> app/d.ios.js",
    "app/main.ts -> b.js",
  ]);
});
