import { describe, expect, test } from "vitest";
import { stockOf } from "./stock.ts";

const MANIFEST = `
//- package.json
{
  "dependencies": {
    "@sea/mast": "^1.0.0",
    "cord": "npm:rope@^2.0.0",
    "flag": "github:sea/flag",
    "deck": "file:./deck"
  },
  "devDependencies": { "rope": "^3.0.0" }
}
//- deck/package.json
{ "name": "deck" }
`;

const LOCKS = {
  Bun: `//- bun.lock
{ "lockfileVersion": 1, "workspaces": { "": {} }, "packages": {
  "@sea/mast": ["@sea/mast@1.2.0", "", { "dependencies": { "rope": "^1.0.0" } }, "sha512-a"],
  "@sea/mast/rope": ["rope@1.0.0", "", {}, "sha512-a"],
  "cord": ["rope@2.0.0", "", {}, "sha512-a"],
  "deck": ["deck@file:deck", {}],
  "flag": ["flag@github:sea/flag#abc", {}, "sea-flag-abc"],
  "rope": ["rope@3.0.0", "", {}, "sha512-a"],
} }`,
  "npm 1": `//- package-lock.json
{ "lockfileVersion": 1, "dependencies": {
  "@sea/mast": { "version": "1.2.0", "requires": { "rope": "1" }, "dependencies": { "rope": { "version": "1.0.0" } } },
  "cord": { "version": "npm:rope@2.0.0" },
  "deck": { "version": "file:deck" },
  "flag": { "version": "github:sea/flag#abc" },
  "rope": { "version": "3.0.0", "dev": true } } }`,
  "npm 3": `//- package-lock.json
{ "lockfileVersion": 3, "packages": {
  "": {},
  "deck": { "version": "0.1.0" },
  "node_modules/@sea/mast": { "version": "1.2.0", "dependencies": { "rope": "1" } },
  "node_modules/@sea/mast/node_modules/rope": { "version": "1.0.0" },
  "node_modules/cord": { "name": "rope", "version": "2.0.0" },
  "node_modules/deck": { "resolved": "deck", "link": true },
  "node_modules/flag": { "version": "1.0.0", "resolved": "git+ssh://git@example.com/sea/flag.git#abc" },
  "node_modules/rope": { "version": "3.0.0", "dev": true } } }`,
  "pnpm 5": `//- pnpm-lock.yaml
lockfileVersion: 5.4
dependencies:
  '@sea/mast': 1.2.0_rope@3.0.0
  cord: /rope/2.0.0
  deck: link:deck
  flag: example.com/sea/flag/abc
devDependencies:
  rope: 3.0.0
packages:
  /@sea/mast/1.2.0_rope@3.0.0:
    dependencies:
      rope: mirror.example.com/rope/1.0.0
  mirror.example.com/rope/1.0.0: {}
  /rope/2.0.0: {}
  /rope/3.0.0: {}
  example.com/sea/flag/abc:
    resolution: {type: git, repo: x, commit: abc}
    name: flag
    version: 1.0.0`,
  "pnpm 6": `//- pnpm-lock.yaml
lockfileVersion: '6.0'
dependencies:
  '@sea/mast': {version: 1.2.0(rope@3.0.0)}
  cord: {version: /rope@2.0.0}
  deck: {version: link:deck}
  flag: {version: example.com/sea/flag/abc}
devDependencies:
  rope: {version: 3.0.0}
packages:
  /@sea/mast@1.2.0(rope@3.0.0):
    dependencies:
      rope: 1.0.0
  /rope@1.0.0: {}
  /rope@2.0.0: {}
  /rope@3.0.0: {}
  example.com/sea/flag/abc:
    resolution: {type: git, repo: x, commit: abc}
    name: flag
    version: 1.0.0`,
  "pnpm 9, after a document of its own plugins": `//- pnpm-lock.yaml
---
lockfileVersion: '9.0'
packages: {}
---
lockfileVersion: '9.0'
importers:
  .:
    dependencies:
      '@sea/mast': {version: 1.2.0(rope@3.0.0)}
      cord: {version: rope@2.0.0}
      deck: {version: file:deck}
      flag: {version: git+https://example.com/flag#abc}
    devDependencies:
      rope: {version: 3.0.0}
packages:
  '@sea/mast@1.2.0': {}
  deck@file:deck:
    resolution: {directory: deck, type: directory}
  flag@git+https://example.com/flag#abc:
    resolution: {type: git, repo: x, commit: abc}
    version: 1.0.0
snapshots:
  '@sea/mast@1.2.0(rope@3.0.0)':
    dependencies:
      rope: 1.0.0
  deck@file:deck: {}
  flag@git+https://example.com/flag#abc: {}
  rope@1.0.0: {}
  rope@2.0.0: {}
  rope@3.0.0: {}`,
  "Yarn classic": `//- yarn.lock
# yarn lockfile v1

"@sea/mast@^1.0.0":
  version "1.2.0"
  dependencies:
    rope "~1.0.0"

"cord@npm:rope@^2.0.0":
  version "2.0.0"

"deck@file:./deck":
  version "0.1.0"

"flag@github:sea/flag":
  version "1.0.0"
  resolved "git+https://example.com/sea/flag.git#abc"

rope@1, rope@~1.0.0:
  version "1.0.0"

rope@^3.0.0:
  version "3.0.0"
`,
  "Yarn Berry": `//- yarn.lock
__metadata:
  version: 8
"@sea/mast@npm:^1.0.0":
  version: 1.2.0
  resolution: "@sea/mast@npm:1.2.0"
  dependencies:
    rope: "npm:~1.0.0"
"app@workspace:.":
  version: 0.0.0-use.local
  resolution: "app@workspace:."
"cord@npm:rope@^2.0.0":
  version: 2.0.0
  resolution: "rope@npm:2.0.0"
"deck@file:./deck::locator=app%40workspace%3A.":
  version: 0.1.0
  resolution: "deck@file:./deck#./deck::hash=1&locator=app%40workspace%3A."
"flag@github:sea/flag":
  version: 1.0.0
  resolution: "flag@https://example.com/sea/flag.git#commit=abc"
"rope@npm:1, rope@npm:~1.0.0":
  version: 1.0.0
  resolution: "rope@npm:1.0.0"
"rope@npm:^3.0.0":
  version: 3.0.0
  resolution: "rope@npm:3.0.0"`,
};

describe.each(Object.entries(LOCKS))("%s", (_, lock) => {
  test("gives the same chains, through aliases, nested versions, git and folders", async () => {
    const { chains, packages, doubts, unread, gaps } = await stockOf(MANIFEST + lock);
    expect(chains).toEqual([
      "package.json:3 runtime @sea/mast@1.2.0",
      "package.json:3 runtime @sea/mast@1.2.0 > rope@1.0.0",
      "package.json:4 runtime rope@2.0.0",
      "package.json:5 runtime flag@?",
      "package.json:8 test rope@3.0.0",
    ]);
    expect(packages).toHaveLength(5);
    expect(doubts).toEqual(["flag: it comes from git, not from the public registry"]);
    expect([...unread, ...gaps]).toEqual([]);
    const line = Number(packages[0].split(":").at(-1));
    expect(lock.split("\n")[line]).toMatch(/@sea\/mast.*(1\.2\.0|\^1\.0\.0":$)/);
  });
});

test("a member's dependencies start at its own manifest, and one that the lockfile lacks is unknown", async () => {
  const { chains, doubts } = await stockOf(`
//- package.json
{ "workspaces": ["apps/*"] }
//- apps/web/package.json
{ "name": "web", "dependencies": { "rope": "1", "api": "*", "new": "1.0.0" }, "peerDependencies": { "host": "*" } }
//- apps/api/package.json
{ "name": "api", "dependencies": { "rope": "2" } }
//- package-lock.json
{ "packages": {
  "apps/web": {}, "apps/api": {}, "node_modules/api": { "link": true },
  "node_modules/rope": { "version": "2.0.0" }, "apps/web/node_modules/rope": { "version": "1.0.0" } } }`);
  expect(chains).toEqual([
    "apps/api/package.json:1 runtime rope@2.0.0",
    "apps/web/package.json:1 runtime new@?",
    "apps/web/package.json:1 runtime rope@1.0.0",
  ]);
  expect(doubts).toEqual(["new: it is not in package-lock.json, which may be out of date"]);
});

test("a workspace range that classic Yarn resolved at the registry is a package", async () => {
  const lock = '"rope@workspace:^":\n  version "1.0.0"\n  resolved "https://example.com/rope-1.0.0.tgz"';
  expect((await stockOf(`//- yarn.lock\n${lock}`)).packages).toEqual(["rope@1.0.0 yarn.lock:1"]);
});

test("without a lockfile only exact versions count", async () => {
  const { packages, gaps } = await stockOf(`
//- package.json
{ "dependencies": { "a": "1.0.0", "b": "^1.0.0", "c": "npm:d@2.0.0", "constructor": "=3.0.0" } }`);
  expect(packages.map((each) => each.split(" ")[0])).toEqual(["a@1.0.0", "b@?", "constructor@3.0.0", "d@2.0.0"]);
  expect(gaps).toEqual([expect.stringContaining("transitive dependencies are not visible")]);
});

test("a lockfile that cannot be read is named with its line, and spares the others", async () => {
  const { packages, unread } = await stockOf(`
//- a/package-lock.json
{ "packages": {
  "node_modules/x": { "version" } } }
//- b/yarn.lock
x@1:
<<<<<<< HEAD
  version "1.0.0"
//- c/pnpm-lock.yaml
//- c/yarn.lock
//- d/yarn.lock
x@1:${" "}
  version "1.0.0"
//- e/yarn.lock
x@1:
  version "1.0.0"
  }{
//- conan.lock
{}`);
  expect(packages).toEqual(["x@1.0.0 d/yarn.lock:1"]);
  expect(unread).toEqual([
    "a/package-lock.json:2 invalid JSON: colon expected",
    "b/yarn.lock:2 it has a merge conflict",
    "c/pnpm-lock.yaml:1 it is empty, or not in a known lockfile format",
    "c/yarn.lock:1 it is empty, or not in a known lockfile format",
    "conan.lock:1 ConanCenter packages are not supported",
    expect.stringMatching(/^e\/yarn.lock:3 invalid syntax/),
  ]);
});

const DENO_PACKAGES = (dependencies) => `{
  "@sea/mast@1.2.0_rope@1.0.0": { "dependencies": ${dependencies} }, "rope@1.0.0": {}, "rope@2.0.0": {} }`;

test.each([
  [2, `"npm": { "packages": ${DENO_PACKAGES('{ "line": "rope@1.0.0" }')} }`],
  [3, `"packages": { "npm": ${DENO_PACKAGES('{ "rope": "rope@1.0.0" }')} }`],
  [4, `"npm": ${DENO_PACKAGES('["line@npm:rope@1.0.0"]')}`],
  [5, `"npm": ${DENO_PACKAGES('["rope@1.0.0"]')}`],
])("deno.lock %i is joined to the import map", async (version, body) => {
  const { chains, unread, doubts } = await stockOf(`
//- deno.jsonc
{ "imports": { "mast/": "npm:/@sea/mast@^1/parts/", "rope": "npm:rope@2", "@/": "./" } }
//- deno.lock
{ "version": "${version}", ${body} }`);
  expect(chains).toEqual([
    "deno.jsonc:1 runtime @sea/mast@1.2.0",
    "deno.jsonc:1 runtime @sea/mast@1.2.0 > rope@1.0.0",
    "deno.jsonc:1 runtime rope@2.0.0",
  ]);
  expect([...unread, ...doubts]).toEqual([]);
});

test("what Deno takes from JSR or a URL is unknown, and so is a lockfile of a later version", async () => {
  const { unread } = await stockOf(`
//- a/deno.lock
{ "https://example.com/mod.ts": "abc" }
//- b/deno.lock
{ "version": "5", "jsr": { "@sea/rope@1.0.0": {} } }
//- c/deno.lock
{ "version": "6" }`);
  expect(unread).toEqual([
    "a/deno.lock:1 it locks 1 URL, which cannot be looked up",
    "b/deno.lock:1 it locks 1 JSR package, which cannot be looked up",
    "c/deno.lock:1 it is empty, or not in a known lockfile format",
  ]);
});
