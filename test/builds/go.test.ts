import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { folder } from "../scan/folder.ts";
import { filesOf } from "../support/chart.ts";
import { testWithTool } from "../support/tools.ts";
import { described } from "./described.ts";

const SHOP = `
//- go.mod
module example.com/shop/v2

go 1.21
require (
  example.org/money v1.2.0
  example.org/check v0.3.0
  example.org/unused v1.0.0 // indirect
)
//- main.go
// import "example.com/shop/v2/fake"
package main

import (
  "fmt" // (for "printing")
  basket "example.com/shop/v2/cart"
)
//- cart/cart.go
package cart
import _ "embed"; import "example.org/money/rates"
//go:embed forms "terms *.txt"
var forms string
//- cart/forms/order.html
<p>
//- cart/forms/_draft.html
<p>
//- cart/terms 1.txt
none
//- cart/cart_windows.go
package cart
import "example.com/shop/v2/fake"
//- cart/generate.go
//go:build ignore

package main
import "example.org/unused"
//- cart/old.go
// +build darwin,cgo windows

package cart
//- cart/cart_test.go
package cart_test
import ("example.com/shop/v2/cart"; "example.com/shop/v2/fake"; "example.org/check")
//- fake/fake.go
package fake
import "example.com/shop/v2/cart"
func broken( {
//- smoke/smoke_test.go
package smoke
import "example.com/shop/v2/cart"
import "example.org/check"
//- cart/testdata/go.mod
module fixture
//- cart/testdata/a.go
package a
//- _attic/old.go
package old
`;

test("each package is a component, and only its own imports are edges", async () => {
  const map = await described(SHOP);
  expect(map.components).toEqual([
    "cart package_library cart/cart.go:1",
    "example.com/shop/v2 executable main.go:2",
    "fake package_library fake/fake.go:1",
  ]);
  expect(map.edges).toEqual(["example.com/shop/v2 -> cart main.go:6", "fake -> cart fake/fake.go:2"]);
  expect(map.packages).toEqual([
    "cart: example.org/check v0.3.0 test go.mod:6",
    "cart: example.org/money v1.2.0 runtime go.mod:5",
    "smoke: example.org/check v0.3.0 test go.mod:6",
  ]);
  expect(map.node("component", "example.com/shop/v2").artifact).toBe("shop");
  expect(map.problems).toEqual([]);
});

test("each package with test files is a test, which needs what they import", async () => {
  const map = await described(SHOP);
  expect(map.tests).toEqual([
    "cart (go test) of cart: .$ go test ./cart",
    "smoke (go test) of cart: .$ go test ./smoke",
  ]);
  expect(map.testEdges).toEqual([
    "cart -> cart cart/cart_test.go:1",
    "cart -> fake cart/cart_test.go:2",
    "smoke -> cart smoke/smoke_test.go:2",
  ]);
});

test("another module is built from the repository only through a workspace or a replacement", async () => {
  const user = (name, more) => `
//- ${name}/go.mod
module x.io/${name}
require x.io/lib v1.0.0
${more}
//- ${name}/a.go
package a
import "x.io/lib"`;
  const map =
    await described(`${user("member", "")}${user("replacer", "replace x.io/lib => ../lib")}${user("other", "")}
//- go.work
use (
  ./member
  ./lib
)
//- lib/go.mod
module x.io/lib
//- lib/lib.go
package lib
`);
  expect(map.edges).toEqual(["member -> lib member/a.go:2", "replacer -> lib replacer/a.go:2"]);
  expect(map.packages).toEqual(["other: x.io/lib v1.0.0 runtime other/go.mod:2"]);
  expect(map.commands).toContain("go test lib$ go test ./...");
});

test("a vendored package is still an outside one", async () => {
  const map = await described(`
//- go.mod
module app
require x.io/lib v1.0.0
//- a.go
package a
import "x.io/lib"
//- vendor/x.io/lib/lib.go
package lib
`);
  expect(map.names("component")).toEqual(["app"]);
  expect(map.packages).toEqual(["app: x.io/lib v1.0.0 runtime go.mod:2"]);
});

test("what is missing or malformed is named, and the rest is mapped", async () => {
  const map = await described(`
//- go.work
use .
use ./gone
//- go.mod
module app
replace x.io/far => ../far
require x.io/lib
require x.io/far v1.0.0
replace x.io/unneeded => ./gone
//- a.go
package a
import "app/generated"
`);
  expect(map.names("component")).toEqual(["app"]);
  expect(map.problems).toEqual([
    "a.go:2 broken_dependency: no Go files provide the package app/generated",
    'go.mod:2 broken_dependency: "../far" lies outside the repository and was not read',
    'go.mod:3 malformed_manifest: expected "require PATH VERSION"',
    'go.work:2 broken_dependency: "./gone" has no go.mod',
  ]);
});

testWithTool("go", "packages, files and imports are those of go list", async () => {
  const template = '{{.ImportPath}}|{{join .GoFiles ","}},{{join .EmbedFiles ","}}|{{join .Imports ","}}';
  const listing = execFileSync("go", ["list", "-e", "-f", template, "./..."], {
    cwd: folder(Object.fromEntries(filesOf(SHOP))),
    env: {
      ...process.env,
      GOOS: "linux",
      GOARCH: "amd64",
      GOPROXY: "off",
      GOFLAGS: "",
      GOWORK: "off",
      GOTOOLCHAIN: "local",
    },
    encoding: "utf8",
    stdio: "pipe",
  });
  const local = (importPath) => importPath.replace("example.com/shop/v2/", "");
  const listed = listing
    .trim()
    .split("\n")
    .map((line) => {
      const [importPath, files, imports] = line.split("|");
      const own = imports.split(",").filter((path) => path.startsWith("example.com/"));
      return { name: local(importPath), files: files.split(",").filter(Boolean).sort(), imports: own.map(local) };
    });

  const { nodes } = await described(SHOP);
  const mapped = nodes
    .filter(({ kind }) => kind === "component")
    .map(({ name, folder, sources, dependsOn }) => ({
      name,
      files: sources.map((path) => (folder ? path.slice(folder.length + 1) : path)),
      imports: dependsOn.map(({ to }) => nodes.find(({ id }) => id === to).name),
    }));
  expect(new Set(mapped)).toEqual(new Set(listed.filter(({ files }) => files.length > 0)));
});
