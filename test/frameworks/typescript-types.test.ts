import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";
import { checkMarkedCalls } from "../support/marked-calls.ts";

const FLEET = `
//- fleet.ts
export class Ship { moor() {} }
export class Barge { moor() {} }`;

test("a Pinia store has its actions and state, in either style", async () => {
  const graph = await checkMarkedCalls(`${FLEET}
//- stores.ts
import { defineStore } from "pinia";
import { ref } from "vue";
import { Barge, Ship } from "./fleet";
export const usePond = defineStore("pond", { state: () => ({ boat: new Ship() }), actions: { drain() {} } });
export const useTank = defineStore("tank", () => {
  function drain() {}
  return { drain, boat: ref(new Barge()) };
});
//- page.ts
import { usePond, useTank } from "./stores";
usePond().drain(); // -> usePond.drain
usePond().boat.moor(); // -> Ship.moor
const { drain, boat } = useTank();
drain(); // -> useTank.drain
boat.moor(); // -> Barge.moor
usePond().moor();
`);
  expect(graph.unresolved("calls")).toEqual(["page.ts -> moor"]);
});

test("a Zustand store has its state, through selectors and middleware", () =>
  checkMarkedCalls(`${FLEET}
//- stores.ts
import { create } from "zustand";
import { combine, persist } from "zustand/middleware";
import { Barge, Ship } from "./fleet";
const useQuay = create(persist(combine({ boat: new Ship() }, () => ({ empty() {} })), {}));
const useDock = create<{ boat: Barge }>()((set, get) => ({
  boat: get().boat.moor(), // -> Barge.moor
}));
useQuay().empty(); // -> useQuay.empty
useQuay.getState().boat.moor(); // -> Ship.moor
useDock((state) => state.boat).moor(); // -> Barge.moor
`));

test("a Redux slice's actions lead to its reducers, and the store has its state", () =>
  checkMarkedCalls(`${FLEET}
//- store.ts
import { configureStore, createSlice } from "@reduxjs/toolkit";
import { useSelector } from "react-redux";
import { Ship } from "./fleet";
const quay = createSlice({ name: "quay", initialState: { boat: new Ship() }, reducers: { empty() {} } });
export const { empty } = quay.actions;
const store = configureStore({ reducer: { quay: quay.reducer } });
export const useAppSelector = useSelector.withTypes<ReturnType<typeof store.getState>>();
store.dispatch(quay.actions.empty()); // -> quay.empty
//- page.ts
import { empty, useAppSelector } from "./store";
empty(); // -> quay.empty
useAppSelector((state) => state.quay.boat).moor(); // -> Ship.moor
`));

test("a query's data is what its function fetches or selects", () =>
  checkMarkedCalls(`${FLEET}
//- page.ts
import { useMutation, useQuery } from "@tanstack/react-query";
import { Barge, Ship } from "./fleet";
const queryFn = async () => new Ship();
useQuery({ queryFn }).data.moor(); // -> Ship.moor
useQuery({ queryFn, select: () => new Barge() }).data.moor(); // -> Barge.moor
useMutation({ mutationFn: queryFn }).mutateAsync().then((ship) => ship.moor()); // -> Ship.moor
`));

test("a Svelte store's value is read with a dollar sign, but only in a component", async () => {
  const graph = await checkMarkedCalls(`${FLEET}
//- stores.ts
import { derived, writable } from "svelte/store";
import { Barge, Ship } from "./fleet";
export const ship = writable(new Ship());
export const barge = derived(ship, () => new Barge());
$ship.moor();
//- Quay.svelte
<script>
  import { barge, ship } from "./stores";
  $ship.moor(); // -> Ship.moor
</script>
{$barge.moor()} // -> Barge.moor
`);
  expect(graph.sites("references")).toContain("Quay.svelte:5 -> stores.ts#barge");
});

test("a default export that wraps a component is that component", async () => {
  const graph = await chart(`
//- Meter.tsx
import { forwardRef, memo } from "react";
function Meter() {}
export default memo(forwardRef(Meter));
//- Desk.tsx
import Level from "./Meter";
export const Desk = () => <Level />;
`);
  expect(graph.edges("references")).toContain("Desk.tsx#Desk -> Meter.tsx#Meter");
});

test("Nuxt imports from its folders, for its own files and each side alone", async () => {
  const graph = await chart(`
//- site/nuxt.config.ts
export default { imports: { dirs: ["./extra"] } };
//- site/app/extra/flags.ts
export function hoist() {}
//- site/app/components/tide/Chart.vue
//- site/app/components/tide/TideTable.client.vue
//- site/app/components/base/button/index.vue
//- site/app/composables/tide.ts
export function useTide() {}
export function shadowed() {}
function hidden() {}
//- site/app/composables/deep/nested.ts
export function nested() {}
//- site/app/utils/to-feet.ts
export default function () {}
//- site/app/pages/index.vue
<script setup>
function shadowed() {}
useTide(); toFeet(); hoist(); shadowed(); hidden(); nested(); sound(); ref();
</script>
<template><TideChart /><lazy-tide-table /><BaseButton /><Chart /></template>
//- site/server/utils/sea/sound.ts
export function sound() {}
//- site/server/api/depth.ts
sound(); useTide();
//- tools/run.ts
useTide();
`);
  const short = (edges) => edges.map((edge) => edge.replace(/site\/\w+\//g, ""));
  expect(short(graph.edges("calls"))).toEqual([
    "pages/index.vue -> composables/tide.ts#useTide",
    "pages/index.vue -> extra/flags.ts#hoist",
    "pages/index.vue -> pages/index.vue#shadowed",
    "pages/index.vue -> utils/to-feet.ts#default",
    "api/depth.ts -> utils/sea/sound.ts#sound",
  ]);
  expect(short(graph.edges("imports"))).toEqual([
    "pages/index.vue -> components/base/button/index.vue",
    "pages/index.vue -> components/tide/Chart.vue",
    "pages/index.vue -> components/tide/TideTable.client.vue",
    "pages/index.vue -> composables/tide.ts",
    "pages/index.vue -> extra/flags.ts",
    "pages/index.vue -> utils/to-feet.ts",
    "api/depth.ts -> utils/sea/sound.ts",
  ]);
  expect(short(graph.external("calls"))).toContain("pages/index.vue -> vue.ref");
});

test("a glob imports every file that it matches, and a slow expression none", async () => {
  const graph = await chart(`
//- src/pages/a.vue
//- src/pages/b.ts
//- src/pages/deep/c.vue
//- src/pages/deep/skip.vue
//- src/vite.ts
import.meta.glob<string>(["./pages/**/*.vue", "!**/skip.vue"]);
//- src/lib/aliased.ts
import.meta.glob("@/pages/*.{ts,js}");
import.meta.glob("../pages/a.vue");
//- src/webpack.js
require.context("./pages", false, /\\.vue$/);
require.context("./pages", true, /(.*)*x$/);
`);
  expect(graph.edges("imports").map((edge) => edge.replace(/src\/(?:pages\/)?/g, ""))).toEqual([
    "lib/aliased.ts -> a.vue",
    "lib/aliased.ts -> b.ts",
    "vite.ts -> a.vue",
    "vite.ts -> deep/c.vue",
    "webpack.js -> a.vue",
  ]);
  expect(graph.unresolved("imports")).toEqual(["src/webpack.js -> ./pages, true, (.*)*x$"]);
});
