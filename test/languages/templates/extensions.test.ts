import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("a file whose extension several formats share is read by what it holds", async () => {
  const { graph, edges } = await chart(`
//- ferry.module
<?php function ferry_cron() { ferry_fare(); }
//- fares.inc
<?php function ferry_fare() {}
//- table.inc
#define ROWS 2
static int row(void) { return ROWS; }
//- main.c
#include "table.inc"
int main(void) { return row(); }
//- rules.inc
# include the rules
all: ; row()
//- debian/ferry.install
usr/bin
`);
  expect(edges("calls")).toEqual(["ferry.module#ferry_cron -> fares.inc#ferry_fare", "main.c#main -> table.inc#row"]);
  expect(["rules.inc", "debian/ferry.install"].map((path) => graph.file(path).language)).toEqual([
    undefined,
    undefined,
  ]);
});

test("launching a CUDA kernel calls it", async () => {
  const graph = await chart(`
//- sum.cu
__global__ void add(int n) {}
void run() { add<<<1, 256>>>(2); }
`);
  expect(graph.edges("calls")).toEqual(["sum.cu#run() -> sum.cu#add(int)"]);
});

test("Svelte's `$name` reads a store, in the script and in the markup", async () => {
  const graph = await chart(`
//- stores.ts
export class Boat { sail() {} }
export const boat = { subscribe(run: (value: Boat) => void) {} };
export const state = 1;
//- Dock.svelte
<script>
  import { boat, state } from "./stores";
  let n = $state(0);
  function go() { $boat.sail(); }
</script>
{$boat.sail()}
`);
  expect(graph.sites("calls")).toEqual([
    "Dock.svelte:4 -> stores.ts#Boat.sail",
    "Dock.svelte:6 -> stores.ts#Boat.sail",
  ]);
  expect(graph.edges("references").filter((edge) => edge.startsWith("Dock"))).toEqual([
    "Dock.svelte -> stores.ts#boat",
    "Dock.svelte#go -> stores.ts#boat",
  ]);
});
