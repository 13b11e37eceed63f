import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";

const storedIn = (graph, field) =>
  graph.edges("references").flatMap((edge) => (edge.split(" -> ")[0].endsWith(field) ? edge.split("#").at(-1) : []));

test("a C field leads to the functions stored in it, by name, position or assignment", async () => {
  const graph = await chart(`
//- verb.h
struct verb { const char *word; void (*act)(int); void (*undo)(int); };
//- verbs.def
{ "drop", drop }, /* unused */
//- verbs.c
#include "verb.h"
static void look(int n) {} static void take(int n) {} static void put(int n) {} static void drop(int n) {}
static void unused(int n) {} static void misfit(void) {}
struct verb plain = { .act = look };
struct verb all[] = { { "take", take, &put }, { HEAD, misfit },
#include "verbs.def"
};
void set(struct verb *v, void (*unused)(int)) { v->undo = look; v->act = unused; }
void obey(struct verb *v) { v->act(1); }
`);
  expect(storedIn(graph, "verb.act")).toEqual(["look", "take"]);
  expect(storedIn(graph, "verb.undo")).toEqual(["look", "put"]);
  expect(storedIn(graph, "#obey")).toContain("verb.act");
  expect(storedIn(graph, "verbs.c")).toContain("drop");
  expect(storedIn(graph, "verbs.c")).not.toContain("unused");
  expect(graph.external("calls")).toEqual([]);
});

test("so does a field in Go and in Rust", async () => {
  const graph = await chart(`
//- go.mod
module tea
//- tea.go
package tea
type Pot struct{}
func (*Pot) Pour() {}
func brew() {}
func steep() {}
type Command struct { Name string; Action func() }
var all = []Command{{Action: brew}, {"steep", steep}}
func wire(c *Command, p *Pot) { c.Action = p.Pour }
//- Cargo.toml
[package]
name = "a"
//- src/lib.rs
struct Verb { act: fn() }
fn look() {}
const LOOK: Verb = Verb { act: look };
`);
  expect(storedIn(graph, "Command.Action")).toEqual(["Pot.Pour", "brew", "steep"]);
  expect(storedIn(graph, "Verb.act")).toEqual(["look"]);
});
