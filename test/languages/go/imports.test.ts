import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("an import reaches each file of the package, but no test, script or ignored file", async () => {
  const graph = await chart(`
//- go.mod
module sea.dev/ship
//- main.go
package main
import "sea.dev/ship/deck"
//- deck/a.go
package deck
//- deck/b.go
package deck
//- deck/_draft.go
package deck
//- deck/a_test.go
package deck
//- deck/gen.go
//go:build ignore
package main
`);
  expect(graph.edges("imports")).toEqual(["main.go -> deck/a.go", "main.go -> deck/b.go"]);
});

test("a package goes by its clause, an alias or a dot, never by its folder", async () => {
  const graph = await chart(`
//- go.mod
module sea.dev/ship
//- main.go
package main
import (
  "sea.dev/ship/rope.v2"
  canvas "sea.dev/ship/sail"
  . "sea.dev/ship/helm"
  _ "sea.dev/ship/knot"
)
func main() { knot.Tie(); canvas.Tie(); Steer() }
//- rope.v2/a.go
package knot
func Tie() {}
//- knot/a.go
package knot
func Tie() {}
//- sail/a.go
package sail
func Tie() {}
//- helm/a.go
package helm
func Steer() {}
`);
  expect(graph.edges("calls")).toEqual([
    "main.go#main -> helm/a.go#Steer",
    "main.go#main -> rope.v2/a.go#Tie",
    "main.go#main -> sail/a.go#Tie",
  ]);
});

test("the standard library and required modules are external, whatever the folders are called", async () => {
  const graph = await chart(`
//- go.mod
module sea.dev/ship
require (
  far.dev/go-chart/v3 v3.0.0 // indirect
  sea.dev/ship/log v1.0.0
)
//- main.go
package main
import ("log"; "far.dev/go-chart/v3"; "sea.dev/ship/gone"; "nowhere.dev/x")
func main() { log.Print(); chart.Draw() }
//- log/a.go
package log
func Print() {}
//- chart/a.go
package chart
func Draw() {}
`);
  expect(graph.edges("calls")).toEqual([]);
  expect(graph.external("calls")).toEqual(["main.go#main -> far.dev/go-chart/v3.Draw", "main.go#main -> log.Print"]);
  expect(graph.unresolved("imports")).toEqual(["main.go -> nowhere.dev/x", "main.go -> sea.dev/ship/gone"]);
});

test("a workspace's replacement wins over a module's, and neither leads out of the repository", async () => {
  const graph = await chart(`
//- go.work
use ./app
replace far.dev/oar => ./forks/new
//- app/go.mod
module sea.dev/app
replace (
  far.dev/oar v1.0.0 => ../forks/old
  "far.dev/mast" => "../forks/mast"
  far.dev/keel => ../../forks/mast
)
//- app/main.go
package main
import ("far.dev/oar"; "far.dev/mast"; "far.dev/keel")
//- forks/old/a.go
package oar
//- forks/new/a.go
package oar
//- forks/mast/a.go
package mast
`);
  expect(graph.edges("imports")).toEqual(["app/main.go -> forks/mast/a.go", "app/main.go -> forks/new/a.go"]);
  expect(graph.external("imports")).toEqual(["app/main.go -> far.dev/keel"]);
});

test("a required module is found in the repository or its vendor folder, but not in test data", async () => {
  const graph = await chart(`
//- go.mod
module sea.dev/ship
require sea.dev/ship/api/v2 v2.1.0
require far.dev/oar v1.0.0
require far.dev/mast v1.0.0
//- main.go
package main
import ("sea.dev/ship/api/v2"; "far.dev/oar"; "far.dev/mast")
//- api/go.mod
module sea.dev/ship/api/v2
//- api/a.go
package api
//- vendor/far.dev/oar/a.go
package oar
//- testdata/mast/go.mod
module far.dev/mast
//- testdata/mast/a.go
package mast
`);
  expect(graph.edges("imports")).toEqual(["main.go -> api/a.go", "main.go -> vendor/far.dev/oar/a.go"]);
});

test("without go.mod, imports start at an enclosing src folder or are relative", async () => {
  const graph = await chart(`
//- src/ship/main.go
package main
import ("ship/deck"; "./hold")
//- src/ship/deck/a.go
package deck
//- src/ship/hold/a.go
package hold
`);
  expect(graph.edges("imports")).toEqual([
    "src/ship/main.go -> src/ship/deck/a.go",
    "src/ship/main.go -> src/ship/hold/a.go",
  ]);
});

test("an external test package is apart from the package, yet sees what its tests export", async () => {
  const graph = await chart(`
//- go.mod
module ship
//- a.go
package ship
func setUp() {}
func Sail() { Expose() }
//- export_test.go
package ship
func Expose() {}
//- a_test.go
package ship_test
import "ship"
func setUp() {}
func TestSail() { setUp(); ship.Expose() }
`);
  expect(graph.edges("calls")).toEqual([
    "a_test.go#TestSail -> a_test.go#setUp",
    "a_test.go#TestSail -> export_test.go#Expose",
  ]);
});

test("a broken go.mod is reported by line, and the rest of it still counts", async () => {
  const graph = await chart(`
//- go.mod
module ship
replace far.dev/oar ../oar
require "far.dev/mast v1
require (
//- main.go
package main
import "ship/deck"
//- deck/a.go
package deck
`);
  expect(graph.diagnostics()).toEqual([
    'go.mod:2 expected "replace PATH [VERSION] => PATH [VERSION]"',
    "go.mod:3 a string is not closed",
    "go.mod:4 the require block is not closed",
  ]);
  expect(graph.edges("imports")).toEqual(["main.go -> deck/a.go"]);
});
