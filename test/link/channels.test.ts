import { expect, test } from "vitest";
import { refresh } from "../../src/indexing/refresh.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { chart, filesOf, snapshotOf } from "../support/chart.ts";

const PROJECT = `
//- go.mod
module chat
//- hub/hub.go
package hub
type Hub struct { join, leave chan int; Events chan string }
type Other struct { join chan int }
var jobs = make(chan int)
func (h *Hub) Join() { h.join <- 1 }
func (h *Hub) Leave() { out := h.leave; select { case out <- 1: default: } }
func (h *Hub) Emit() { go func() { h.Events <- "" }() }
func Enqueue() { jobs <- 1 }
func shadowed(jobs chan int) { jobs <- <-jobs }
//- hub/run.go
package hub
func (h *Hub) run() { select { case <-h.join: case n := <-h.leave: print(n) } }
func (o *Other) run() { <-o.join }
func work() { for range jobs {} }
//- main.go
package main
import "chat/hub"
func listen(h *hub.Hub) { for event := range h.Events { print(event) } }
`;

test("a send triggers those that receive from the same field or variable", async () => {
  expect((await chart(PROJECT)).edges("triggers")).toEqual([
    "hub/hub.go#Enqueue -> hub/run.go#work",
    "hub/hub.go#Hub.Emit -> main.go#listen",
    "hub/hub.go#Hub.Join -> hub/run.go#Hub.run",
    "hub/hub.go#Hub.Leave -> hub/run.go#Hub.run",
  ]);
});

test("an edit of a receiver's body reaches the sender", async () => {
  const { store } = await chart(PROJECT);
  const edited = PROJECT.replace("{ <-o.join }", "{ <-jobs }").replace("for range jobs {}", "");
  await refresh(store, snapshotOf(filesOf(edited)));
  const edges = new StoredGraph(store.db).edgesFrom("hub/hub.go#Enqueue", ["triggers"]);
  expect(edges.map(({ to }) => to)).toEqual(["hub/run.go#Other.run"]);
});
