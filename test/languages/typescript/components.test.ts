import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("the script blocks of a Vue file are one module, on their own lines", async () => {
  const graph = await chart(`
//- Cart.vue
<template>
  <script>total()</script>
</template>
<!--
<script>total()</script>
-->
<script lang="ts">
import { total } from "./sums";
</script>
<script setup lang="ts"
  generic="T extends Array<string>">
const pay = (tip: T) => total();
</script>
//- sums.ts
import Cart from "./Cart.vue";
export function total() {}
`);
  expect(graph.sites("calls")).toEqual(["Cart.vue:12 -> sums.ts#total"]);
  expect(graph.edges("imports")).toEqual(["Cart.vue -> sums.ts", "sums.ts -> Cart.vue"]);
  expect(graph.diagnostics()).toEqual([]);
});

test("the methods of an options object share one this", async () => {
  const graph = await chart(`
//- Form.vue
<script>
function send() {}
export default { mounted() { this.send(); }, methods: { send() {} } };
</script>
`);
  expect(graph.edges("calls")).toEqual(["Form.vue#default.mounted -> Form.vue#default.send"]);
});

test("a script kept in another file is imported", async () => {
  const graph = await chart(`
//- Form.vue
<script src="./form.js"></script>
//- form.js
`);
  expect(graph.edges("imports")).toEqual(["Form.vue -> form.js"]);
});

test("a Svelte file exports from its module script, and its reactive statements call", async () => {
  const graph = await chart(`
//- Clock.svelte
<script context="module">
  export function reset() {}
</script>
<script>
  $: shown = reset();
</script>
<p>{shown}</p>
//- main.js
import { reset } from "./Clock.svelte";
reset();
`);
  expect(graph.sites("calls")).toEqual(["Clock.svelte:5 -> Clock.svelte#reset", "main.js:2 -> Clock.svelte#reset"]);
});
