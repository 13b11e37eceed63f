import { expect, test } from "vitest";
import { refresh } from "../../../src/indexing/refresh.ts";
import { StoredGraph } from "../../../src/store/stored-graph.ts";
import { chart, filesOf, snapshotOf } from "../../support/chart.ts";

const PROJECT = filesOf(`
//- config/routes.rb
//- app/helpers/tides_helper.rb
module TidesHelper; def rise; end; end
//- app/controllers/ships_controller.rb
class ShipsController; helper_method :captain; def captain; end; end
//- app/views/ships/show.html.erb
<%= rise %><%= captain %>
//- web/flag.ts
import { Component } from "@angular/core";
@Component({ selector: "app-flag", template: "" }) export class Flag {}
//- web/dock.module.ts
import { NgModule } from "@angular/core";
import { Dock } from "./dock";
import { Flag } from "./flag";
@NgModule({ declarations: [Dock, Flag] }) export class Docks {}
//- web/dock.ts
import { Component } from "@angular/core";
@Component({ templateUrl: "./dock.html" }) export class Dock { moor() {} }
//- web/dock.html
<app-flag (click)="moor()" />
//- Port.csproj
<Project />
//- _Imports.razor
@using Port.Parts
//- Parts/Gauge.razor
//- Dock.razor
<Gauge />
//- port/templatetags/tides.py
register = Library()
@register.filter("feet")
def to_feet(value): pass
//- port/templates/base.html
//- port/templates/dock.html
{% extends "base.html" %}{% load tides %}{{ 1|feet }}
`);

function edgesOf(graph) {
  const edges = graph.files().flatMap(({ path }) => graph.edgesIn(path));
  return edges.map(({ kind, from, to }) => `${kind} ${from} ${to}`).sort();
}

test.each([
  ["app/helpers/tides_helper.rb", "module TidesHelper", "module Tides"],
  ["app/controllers/ships_controller.rb", ":captain", ":mate"],
  ["web/flag.ts", "app-flag", "app-pennant"],
  ["web/dock.module.ts", "[Dock, Flag]", "[Flag]"],
  ["web/dock.ts", "./dock.html", "./pier.html"],
  ["web/dock.html", "<app-flag", "<html><app-flag"],
  ["_Imports.razor", "Parts", "Spares"],
  [
    "Port.csproj",
    "<Project />",
    "<Project><PropertyGroup><RootNamespace>Bay</RootNamespace></PropertyGroup></Project>",
  ],
  ["port/templatetags/tides.py", '"feet"', '"fathoms"'],
])("an edit of %s, and its undoing, reach the template that depends on it", async (path, old, fresh) => {
  const edited = new Map([...PROJECT, [path, PROJECT.get(path).replace(old, fresh)]]);
  const { store, graph } = await chart(PROJECT);
  const [before, after] = [edgesOf(graph), edgesOf((await chart(edited)).graph)];
  expect(after).not.toEqual(before);
  await refresh(store, snapshotOf(edited));
  expect(edgesOf(new StoredGraph(store.db))).toEqual(after);
  await refresh(store, snapshotOf(PROJECT));
  expect(edgesOf(new StoredGraph(store.db))).toEqual(before);
});
