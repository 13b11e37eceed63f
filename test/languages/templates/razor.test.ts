import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const PROJECT = `
//- Quay.csproj
<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><RootNamespace>Port</RootNamespace></PropertyGroup></Project>
//- Cranes.cs
namespace Port.Gear { public class Crane { public Crane Next; public int Load; public void Lift() {} public Crane[] Spares() => null; } }
namespace Port.Birds { public class Crane { public int Load; public void Lift() {} } }
`;

test("a component sees its code, its code-behind and what is injected, and the code-behind sees those too", async () => {
  const graph = await chart(`${PROJECT}//- _Imports.razor
@using Port.Gear
//- Pages/Dock.razor
@page "/dock"
@inject Crane Hoist
<p>Lift() mail@Close.org @@Close @* @Close() *@</p>
<button @onclick="Close" @onblur="() => Open("a")">Don't</button>
@foreach (var spare in Hoist.Spares())
{
    <div><div>if (x) {</div><br>@spare.Load.</div>
    spare.Lift();
}
@code {
    // }
    void Open(string how) { Close(); }
}
//- Pages/Dock.razor.cs
namespace Port.Pages;
public partial class Dock { void Close() { Hoist.Lift(); } }
//- Other/Dock.razor.cs
namespace Port.Other;
public partial class Dock { void Close() {} }
`);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.sites("calls")).toEqual([
    "Pages/Dock.razor.cs:2 -> Cranes.cs#Crane.Lift()",
    "Pages/Dock.razor:12 -> Pages/Dock.razor.cs#Dock.Close()",
    "Pages/Dock.razor:4 -> Pages/Dock.razor#Open(string)",
    "Pages/Dock.razor:5 -> Cranes.cs#Crane.Spares()",
    "Pages/Dock.razor:8 -> Cranes.cs#Crane.Lift()",
  ]);
  expect(graph.sites("references").filter((site) => site.startsWith("Pages/Dock.razor:"))).toEqual([
    "Pages/Dock.razor:2 -> Cranes.cs#Crane",
    "Pages/Dock.razor:4 -> Pages/Dock.razor.cs#Dock.Close()",
    "Pages/Dock.razor:5 -> Pages/Dock.razor#Hoist",
    "Pages/Dock.razor:7 -> Cranes.cs#Crane.Load",
  ]);
  expect(graph.node("Pages/Dock.razor#Open(string)")).toMatchObject({ kind: "method", line: 12 });
});

test("a tag names the component whose namespace is in scope", async () => {
  const graph = await chart(`${PROJECT}//- Shared/Gauge.razor
//- Unused/Gauge.razor
//- Pages/Dock.razor
@using Port.Shared
<Gauge Title="Tip" OnFull="Stop" /><EditForm />
@code { void Stop() {} string Tip; }
`);
  expect(graph.edges("imports")).toEqual(["Pages/Dock.razor -> Shared/Gauge.razor"]);
  expect(graph.edges("references")).toEqual(["Pages/Dock.razor -> Pages/Dock.razor#Stop()"]);
  expect(graph.unresolved("imports")).toEqual([]);
});

test("a view sees its model, in tag helpers and lambdas too, and what its imports inject", async () => {
  const graph = await chart(`${PROJECT}//- Views/_ViewImports.cshtml
@using Port.Gear
@inject Port.Birds.Crane Bird
//- Flags.cs
using Microsoft.AspNetCore.Mvc.Rendering;
public static class Flags { public static string Flag(this IHtmlHelper html) => ""; }
//- Views/Home/Index.cshtml
@model Crane
@{ var next = Model.Next; }
<input asp-for="Load" />
@Html.DisplayFor(m => m.Load) @Html.Flag()
@section Foot {
  @if (next != null) { @:Up @next.Spares()
  } else { <text>@Bird.Load</text> }
}
`);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.sites("calls")).toEqual([
    "Views/Home/Index.cshtml:4 -> Flags.cs#Flags.Flag(IHtmlHelper)",
    "Views/Home/Index.cshtml:6 -> Cranes.cs#Crane.Spares()",
  ]);
  expect(graph.sites("references").filter((site) => /Index.*Load/.test(site))).toEqual([
    "Views/Home/Index.cshtml:3 -> Cranes.cs#Crane.Load",
    "Views/Home/Index.cshtml:4 -> Cranes.cs#Crane.Load",
    "Views/Home/Index.cshtml:7 -> Cranes.cs#Crane~2.Load",
  ]);
});
