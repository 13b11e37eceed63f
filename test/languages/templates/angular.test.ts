import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const CORE = `import { Component, Directive, NgModule, Pipe } from "@angular/core";`;
const PARTS = (name) => `${CORE}
@Component({ selector: "app-flag", template: "" }) export class ${name}Flag {}
@Directive({ selector: "a[glow], [shine]" }) export class ${name}Glow {}
@Pipe({ name: "knots" }) export class ${name}Knots { transform(speed: number) {} }
`;

test("a template sees its own variables in their blocks, and its component's members elsewhere", async () => {
  const graph = await chart(`
//- fleet.ts
export class Ship { hail() {} }
export class Pier { hail() {} }
//- dock.ts
${CORE}
import { Pier, Ship } from "./fleet";
@Component({ templateUrl: "dock.html", host: { "(click)": "close()" } })
export default class Dock { ships: Ship[] = []; each = new Pier(); close() {} }
//- dock.html
<p title="close() {{ each.hail() }}">close() <!-- {{ close() }} --></p>
@for (each of ships; track each; let i = $index) { {{ each.hail() }} }
<li (click)="each.hail()" *ngFor="let each of ships; index as close">{{ close() }}</li>
@if (ships[0]; as first) { {{ first.hail() }} } @else { {{ each.hail() }} }
<input #field (keyup)="field.focus();
  close()">
`);
  expect(graph.sites("calls").filter((site) => !site.endsWith("#Pier"))).toEqual([
    "dock.html:1 -> fleet.ts#Pier.hail",
    "dock.html:2 -> fleet.ts#Ship.hail",
    "dock.html:3 -> fleet.ts#Ship.hail",
    "dock.html:4 -> fleet.ts#Pier.hail",
    "dock.html:4 -> fleet.ts#Ship.hail",
    "dock.html:6 -> dock.ts#Dock.close",
    "dock.ts:3 -> dock.ts#Dock.close",
  ]);
  expect(graph.unresolved("calls")).toEqual(["dock.html -> focus"]);
});

test("selectors and pipes are those that a standalone component imports", async () => {
  const graph = await chart(`
//- ours.ts
${PARTS("Our")}//- theirs.ts
${PARTS("Their")}//- dock.ts
${CORE}
import { OurFlag, OurGlow, OurKnots } from "./ours";
@Component({ imports: [OurFlag, OurGlow, OurKnots], template: \`
  <app-flag /> <b glow></b>
  <a [glow]="1 + 2 | knots: 3"></a>\` })
export class Dock {}
@Component({ imports: [], template: "<app-flag>{{ 1 | knots }}</app-flag>" })
export class Bare {}
`);
  expect(graph.sites("references").filter((site) => !site.startsWith("dock.ts:3"))).toEqual([
    "dock.ts:4 -> ours.ts#OurFlag",
    "dock.ts:5 -> ours.ts#OurGlow",
  ]);
  expect(graph.edges("calls")).toEqual(["dock.ts#Dock -> ours.ts#OurKnots.transform"]);
  expect(graph.unresolved("calls")).toEqual(["dock.ts#Bare -> knots"]);
});

test("a module's component sees what the module declares, and what those that it imports export", async () => {
  const graph = await chart(`
//- parts.ts
${PARTS("Our")}//- shared.module.ts
${CORE}
import { OurFlag, OurKnots } from "./parts";
const ALL = [OurFlag, OurKnots];
@NgModule({ declarations: [...ALL], exports: [OurFlag] }) export class Shared {}
//- app.module.ts
${CORE}
import { Shared } from "./shared.module";
import { OurGlow } from "./parts";
import { Dock } from "./dock";
@NgModule({ declarations: [Dock, OurGlow], imports: [Shared] }) export class App {}
//- dock.ts
${CORE}
@Component({ templateUrl: "./dock.html" }) export class Dock {}
//- dock.html
<app-flag shine>{{ 1 | knots }}</app-flag>
`);
  expect(graph.edges("references").filter((edge) => edge.startsWith("dock"))).toEqual([
    "dock.html -> parts.ts#OurFlag",
    "dock.html -> parts.ts#OurGlow",
  ]);
  expect(graph.unresolved("calls")).toEqual(["dock.html -> knots"]);
});

test("another package's Component has no template, and a plain page is text", async () => {
  const { graph, edges } = await chart(`
//- dock.ts
import { Component } from "./mine";
@Component({ template: "{{ close() }}" }) export class Dock { close() {} }
//- index.html
<!doctype html><app-root></app-root>
`);
  expect(edges("calls")).toEqual([]);
  expect(graph.file("index.html").language).toBeUndefined();
});
