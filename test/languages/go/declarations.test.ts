import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("a method belongs to its receiver, in whichever file that is declared", async () => {
  const graph = await chart(`
//- a.go
package p
// Hull floats.
type Hull struct {
  beam, _ int
}
var _, spare = 1, 2
//- b.go
package p
// Patch mends it.
func (h *Hull) Patch(
  size int,
) {
}
`);
  expect(graph.symbols()).toEqual([
    "class a.go#Hull",
    "field a.go#Hull.beam",
    "method b.go#Hull.Patch",
    "variable a.go#spare",
  ]);
  expect(graph.node("a.go#Hull")).toMatchObject({ line: 3, startLine: 2, endLine: 5 });
  expect(graph.node("b.go#Hull.Patch")).toMatchObject({
    doc: { startLine: 2, endLine: 2 },
    signature: { startLine: 3, endLine: 5 },
    endLine: 6,
  });
});

test("embedding inherits, and the types written in members give the other structural edges", async () => {
  const graph = await chart(`
//- a.go
package p
type Base struct{}
type Crew struct{}
type Port struct{}
type Log struct{}
type Ship struct { *Base; watches map[string][]struct{ crew Crew } }
func (s Ship) Dock(choose func(Port)) (*Log, error)
`);
  expect(graph.edges("inherits")).toEqual(["a.go#Ship -> a.go#Base"]);
  expect(graph.edges("field")).toEqual(["a.go#Ship -> a.go#Crew"]);
  expect(graph.edges("parameter")).toEqual(["a.go#Ship -> a.go#Port"]);
  expect(graph.edges("returns")).toEqual(["a.go#Ship -> a.go#Log"]);
});

test("a type implements the interfaces whose methods it has, promoted ones included", async () => {
  const graph = await chart(`
//- a.go
package p
import "io"
type Pump interface { io.Closer; Drain(litres int) }
type Valve struct{}
func (Valve) Close() error
type Bilge struct{ Valve }
func (Bilge) Drain(litres int)
type Bucket struct{}
func (Bucket) Drain(litres int)
type Sink struct{ Valve }
func (Sink) Drain(plug string)
type Copy Bilge
`);
  expect(graph.edges("implements")).toEqual(["a.go#Bilge -> a.go#Pump"]);
});

test("code around a syntax error is still linked", async () => {
  const graph = await chart(`
//- a.go
package p
func moor() {}
func broken() { x := := 1 }
func sail() { moor() }
`);
  expect(graph.edges("calls")).toEqual(["a.go#sail -> a.go#moor"]);
  expect(graph.diagnostics()).toEqual(["a.go:3 syntax not understood; the rest was read"]);
});
