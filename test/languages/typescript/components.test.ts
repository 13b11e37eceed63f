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

test("a Vue template uses the names of its script, unless it binds them itself", async () => {
  const graph = await chart(`
//- kit.ts
export function PriceTag() {}
export function money() {}
export function row() {}
//- Bill.vue
  <script setup>import { PriceTag, money, row } from "./kit";</script>
<template>
  <price-tag title="money()" :a="'money()'" :b="{ money: 1 }">money()</price-tag>
  <p v-for="(row, i) in rows" :a="row()">
    {{ money(i) }}</p>
</template>
//- Form.vue
<template><a @click="send()" /></template>
<script>export default { methods: { send() {} } };</script>
`);
  expect(graph.sites("calls")).toEqual(["Bill.vue:5 -> kit.ts#money", "Form.vue:1 -> Form.vue#default.send"]);
  expect(graph.sites("references")).toEqual(["Bill.vue:3 -> kit.ts#PriceTag"]);
});

test("so does Svelte markup", async () => {
  const graph = await chart(`
//- Bill.svelte
<script>function money() {} function row() {}</script>
{#each rows as row}{row()} money(){/each}
<p title={money({ a: 1 })}></p>
<style>p { width: money(1) }</style>
`);
  expect(graph.sites("calls")).toEqual(["Bill.svelte:3 -> Bill.svelte#money"]);
});
