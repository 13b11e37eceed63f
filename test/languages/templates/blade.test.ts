import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("echoes, directives and a component's bound attributes are code, and nothing else is", async () => {
  const graph = await chart(`
//- Tide.php
<?php
namespace App;
class Tide { static function now(): Tide {} function height() {} }
class Tower { function height() {} }
//- page.blade.php
@use('App\\Tide')
@inject('tower', 'App\\Tower')
{{-- {{ Tide::now() }} --}} @{{ Tide::now() }} me@if(Tide::now())
@php $tide = Tide::now(); // high @endphp {{ $tide->height() }}
@if ($tower->height() > count([")"]))
  <x-gauge :level="$tide->height()" /> <a :href="Tide::now()">
  @foreach ($ships as $ship) {!! $ship->height() !!} @endforeach
@endif
<style>@media (min-width: 1px) {}</style>
@verbatim {{ Tide::now() }} @endverbatim
`);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.sites("calls")).toEqual([
    "page.blade.php:4 -> Tide.php#Tide.height",
    "page.blade.php:4 -> Tide.php#Tide.now",
    "page.blade.php:5 -> Tide.php#Tower.height",
    "page.blade.php:6 -> Tide.php#Tide.height",
  ]);
  expect(graph.unresolved("calls")).toEqual(["page.blade.php -> height"]);
});
