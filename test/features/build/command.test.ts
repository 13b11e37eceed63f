import { expect, test } from "vitest";
import { git, write } from "../../scan/folder.ts";
import { project } from "../../support/portolan.ts";

const SHOP = `
//- go.mod
module example.com/shop

require github.com/lib/pq v1.0.0
//- cmd/till/main.go
package main

import _ "example.com/shop/cart"
//- cart/cart.go
package cart

import _ "example.com/shop/store"
//- store/store.go
package store

import _ "github.com/lib/pq"
//- store/store_test.go
package store
`;

test("the summary gives the commands and the components", () => {
  expect(project(SHOP).text("build")).toMatchInlineSnapshot(`
    "3 components, 1 test (go test), 1 outside package (go)

    go  go.mod:1
      build    go build ./...
      test     go test ./...
      install  go install ./...

    Components:
      cmd/till  go executable  cmd/till/main.go:1  1 file, needs 1
      cart      go library     cart/cart.go:1      1 file, needs 1, needed by 1
      store     go library     store/store.go:1    1 file, needed by 1, 1 test
    "
  `);
});

test("dependents of an outside package form a tree, with evidence", () => {
  expect(project(SHOP).text("build", "dependents", "pq", "--transitive")).toMatchInlineSnapshot(`
    "go package github.com/lib/pq  3 dependents
      store         go library     at go.mod:3
        cart        go library     at cart/cart.go:3
          cmd/till  go executable  at cmd/till/main.go:3

    And 1 test:
      store  go test  store/store_test.go:1
    "
  `);
});

test("validate fails only when asked to", () => {
  const { run, root } = project(SHOP);
  write(root, { "store/loop.go": 'package store\n\nimport _ "example.com/shop/cart"\n' });
  expect(run("build", "validate").status).toBe(0);
  const { status, stdout } = run("build", "validate", "--fail-on", "warning");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^\w+\/\w+\.go:3: error: (cart → store → cart|store → cart → store) \[circular_dependency]\n {2}\w/,
  );
});

test("diff compares the work tree with a revision", () => {
  const { text, root } = project(SHOP);
  git(root, "init");
  git(root, "add", "--all");
  git(root, "commit", "-m", "Start");
  write(root, {
    "go.mod": "module example.com/shop\n\nrequire github.com/lib/pq v1.2.0\n",
    "cart/cart.go": 'package cart\n\nimport _ "example.com/shop/tax"\n',
    "tax/tax.go": "package tax\n",
  });
  expect(text("build", "diff", "HEAD")).toMatchInlineSnapshot(`
    "Added:
      tax  go library  tax/tax.go:1

    Changed:
      cart  - dependency store
            + dependency tax

    Outside packages:
      ~ go/github.com/lib/pq v1.0.0 → v1.2.0
    "
  `);
});

test.each([
  [["build", "lst"], /unknown command 'lst'/],
  [["build", "diff", "HEAD", "--configure"], /without --configure/],
  [["build", "list", "--configure", "--build-dir", "out"], /cannot be given with an existing one/],
])("%j is refused", (args, message) => {
  expect(project({}).run(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("the library asks the same questions", async () => {
  const { build, rig } = await project(SHOP).open();
  const names = (nodes) => nodes.map(({ name }) => name);
  expect((await build.order()).stages.map(names)).toEqual([["store"], ["cart"], ["cmd/till"]]);
  expect(names((await build.list({ type: "executable", timeLimit: 5 })).nodes)).toEqual(["cmd/till"]);
  expect(names((await rig({ focus: "cart" })).components)).toEqual(["cart", "store"]);
  await expect(build.roots({ confgure: true })).rejects.toThrow(/confgure/);
});

test("a list is grouped by workspace, unless it is ranked", () => {
  const { text } = project({
    "api/go.mod": "module api",
    "api/a/a.go": "package a",
    "api/z/z.go": "package z",
    "api-client/go.mod": "module client",
    "api-client/client.go": "package client",
  });
  const names = (...args) => text("build", "list", ...args).replace(/^ +(\S+).*/gm, "$1");
  expect(names()).toBe("3 components\n\ngo in api/:\napi/a\napi/z\n\nIn other builds:\napi-client\n");
  expect(names("--sort", "sources")).toBe("3 components\napi-client\napi/a\napi/z\n");
});
