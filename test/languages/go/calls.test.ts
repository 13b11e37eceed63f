import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const BOATS = `
//- boats.go
package p
type Raft struct{}
type Yawl struct{}
func (Raft) Go() {}
func (*Yawl) Go() {}
`;

/** The type whose `Go` each line of the source calls, in order. */
async function receivers(source: string) {
  const graph = await chart(`//- use.go\npackage p\n${source}${BOATS}`);
  const sites = graph.sites("calls").flatMap((site) => [...site.matchAll(/^use\.go:(\d+) -> .*#(\w+)\.Go$/g)]);
  return sites.sort((a, b) => Number(a[1]) - Number(b[1])).map((site) => site[2]);
}

test.each([
  [
    "each result of a call has its own type",
    `func both() (Raft, *Yawl)
    func f() { a, b := both()
      b.Go()
      a.Go() }`,
    ["Yawl", "Raft"],
  ],
  [
    "elements come out of slices, maps and channels",
    `func f(list []Raft, byRaft map[Raft]*Yawl, queue chan Raft, rest ...Yawl) {
      list[1:][0].Go()
      for k, v := range byRaft { k.Go()
        v.Go() }
      if v, ok := byRaft[Raft{}]; ok { v.Go() }
      select { case r := <-queue: r.Go() }
      for _, y := range rest { y.Go() } }`,
    ["Raft", "Raft", "Yawl", "Yawl", "Raft", "Yawl"],
  ],
  [
    "new, make, append and conversions give their types",
    `func f(x any) {
      new(Yawl).Go()
      append(make([]Raft, 0), Raft{})[0].Go()
      (*Yawl)(nil).Go()
      x.(Raft).Go() }`,
    ["Yawl", "Raft", "Yawl", "Raft"],
  ],
  [
    "a defined type has the elements, fields or result of its underlying type",
    `type Fleet []Raft
    type Maker func() *Yawl
    type Dock struct{ boat Raft }
    type Pier Dock
    func f(fleet Fleet, build Maker, pier Pier) {
      for _, r := range fleet { r.Go() }
      build().Go()
      pier.boat.Go() }`,
    ["Raft", "Yawl", "Raft"],
  ],
  [
    "a type switch narrows only in a case of one type",
    `type Goer interface{ Go() }
    func f(g Goer) { switch v := g.(type) {
      case *Yawl: v.Go()
      case Raft, nil: v.Go()
      default: v.Go() } }`,
    ["Yawl", "Goer", "Goer"],
  ],
  [
    "a short declaration hides a name of an outer scope, but assigns to one of its own",
    `type Goer interface{ Go() }
    func f(g Goer) {
      g, n := Raft{}, 1
      if g := (&Yawl{}); n > 0 { g.Go() }
      g.Go() }`,
    ["Yawl", "Goer"],
  ],
  [
    "type arguments flow through functions, receivers and constraints",
    `type Box[T any] struct{ item T }
    func (b *Box[U]) Get() U { return b.item }
    func Head[T any](list []T) T
    func Zero[T any](n int) T
    type Goer interface{ Go() }
    func f[G Goer](box Box[Raft], yawls []*Yawl, g G) {
      box.Get().Go()
      Head(yawls).Go()
      Zero[Raft](1).Go()
      g.Go() }`,
    ["Raft", "Yawl", "Raft", "Goer"],
  ],
  [
    "an indexed function is no generic call",
    `func f(makers map[string]func(int) Raft, Yawl string) { makers[Yawl](1).Go() }`,
    ["Raft"],
  ],
  [
    "rows of an anonymous struct keep their fields",
    `func f() { for _, row := range []struct{ Raft; build func() *Yawl }{} {
      row.build().Go()
      row.Go() } }`,
    ["Yawl", "Raft"],
  ],
  [
    "range follows iterator functions",
    `import ("iter"; "maps"; "slices")
    func f(all iter.Seq2[int, Raft], byName map[string]*Yawl) {
      for _, r := range all { r.Go() }
      slices.Collect(maps.Values(byName))[0].Go() }`,
    ["Raft", "Yawl"],
  ],
  [
    "an embedded field can be named, and an alias is its target",
    `type Skiff = Raft
    type Tow struct{ Skiff; *Yawl }
    func f(t Tow) { t.Yawl.Go()
      t.Skiff.Go()
      Raft.Go(t.Skiff) }`,
    ["Yawl", "Raft", "Raft"],
  ],
  [
    "constants repeat the type above them",
    `type Tack int
    func (Tack) Go() {}
    const ( Port Tack = iota; Starboard )
    func f() { Starboard.Go()
      (2 * Port).Go() }`,
    ["Tack", "Tack"],
  ],
])("%s", async (_, source, expected) => {
  expect(await receivers(source)).toEqual(expected);
});

test("locals hide functions, and neither they nor conversions are calls", async () => {
  const graph = await chart(`
//- a.go
package p
type Knots int
func sail() {}
func min(a, b int) int { return a }
var hook = func() { sail() }
func f(sail func()) { sail(); _ = Knots(min(1, 2)); defer func() { hook() }() }
`);
  expect(graph.edges("calls")).toEqual(["a.go#f -> a.go#hook", "a.go#f -> a.go#min", "a.go#hook -> a.go#sail"]);
});

test("keys of a struct literal are fields, and those of a map are values", async () => {
  const graph = await chart(`
//- a.go
package p
const Size, Depth = 1, 2
type Hull struct{ Size, Depth int }
func f() { _ = []Hull{{Size: 1}}; _ = map[int]int{Depth: 1} }
`);
  expect(graph.edges("references")).toEqual([
    "a.go#f -> a.go#Depth",
    "a.go#f -> a.go#Hull",
    "a.go#f -> a.go#Hull.Size",
  ]);
});

test("of the variants for several platforms, a call takes its own file's, else the one for Linux", async () => {
  const graph = await chart(`
//- main.go
package p
func run() { open(); lock() }
//- fs_darwin.go
package p
func open() {}
func probe() { open() }
//- fs_linux.go
package p
func open() {}
//- lock_a.go
//go:build !(linux || darwin) && go1.20

package p
func lock() {}
//- lock_b.go
//go:build unix && !plan9

package p
func lock() {}
`);
  expect(graph.edges("calls")).toEqual([
    "fs_darwin.go#probe -> fs_darwin.go#open",
    "main.go#run -> fs_linux.go#open",
    "main.go#run -> lock_b.go#lock",
  ]);
});

test("a method of a standard type is external, even where the repository has a namesake", async () => {
  const graph = await chart(`
//- a.go
package p
import "context"
type Task struct{}
func (Task) Done() {}
func f(parent context.Context) { ctx, _ := context.WithCancel(parent); <-ctx.Done() }
`);
  expect(graph.edges("calls")).toEqual([]);
  expect(graph.external("calls")).toEqual(["a.go#f -> context.Context.Done", "a.go#f -> context.WithCancel"]);
});
