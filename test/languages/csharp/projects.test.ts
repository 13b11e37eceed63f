import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const project = (items = "", rest = "") =>
  `<Project Sdk="Microsoft.NET.Sdk">${rest}<ItemGroup>${items}</ItemGroup></Project>`;

/** The projects whose `Tune` the application calls. Two declare one that fits, so seeing both is a tie. */
async function tunedBy(app, more = "") {
  const graph = await chart(`
//- App/App.csproj
${app}
//- App/Main.cs
class Main { void Run() { "".Tune(); } }
//- Core/Core.csproj
${project("", "<PropertyGroup><PackageId>Radio.Core</PackageId></PropertyGroup>")}
//- Core/Text/Tuning.cs
public static class Tuning { public static void Tune(this string text) {} }
//- Middle/Middle.csproj
${project('<ProjectReference Include="../Core/Core.csproj" /><ProjectReference Include="../App/App.csproj" />')}
//- Tool/Tool.csproj
${project()}
//- Tool/Dial.cs
public static class Dial { public static void Tune(this string text) {} }
${more}`);
  if (graph.unresolved("calls").length > 0) return "a tie";
  return graph.sites("calls").map((site) => /-> (\w+)/.exec(site)[1]);
}

test.each([
  ['<ProjectReference Include="..\\Core\\Core.csproj" />', ["Core"]],
  ['<ProjectReference Include="../Middle/Middle.csproj" />', ["Core"]],
  ['<ProjectReference Include="$(Root)/Tool/Tool.csproj" />', ["Tool"]],
  ['<PackageReference Include="radio.core" />', ["Core"]],
  ['<Reference Include="Tool, Version=1.0" />', ["Tool"]],
  ['<Compile Include="../Tool/Dial.cs" />', ["Tool"]],
  ['<Compile Include="..\\Core\\**\\*.cs" />', ["Core"]],
  ['<PackageReference Include="Far" />', []],
  ['<ProjectReference Include="$(Libraries)" />', "a tie"],
  ['<Compile Include="$(Shared)/Dial.cs" />', "a tie"],
])("a project with %s sees %j", async (items, expected) => expect(await tunedBy(project(items))).toEqual(expected));

test("references count in every branch, and in the files that a project imports", async () => {
  const group = '<ItemGroup><ProjectReference Include="../Core/Core.csproj" /></ItemGroup>';
  expect(await tunedBy(project("", `<Choose><When Condition="a">${group}</When></Choose>`))).toEqual(["Core"]);
  expect(await tunedBy(project(), `//- Directory.Build.props\n<Project>${group}</Project>`)).toEqual(["Core"]);
});

test("a project whose build files cannot be read sees all code", async () => {
  expect(await tunedBy(project("", '<Import Project="$(Root)/Common.props" />'))).toBe("a tie");
  expect(await tunedBy("<Project><ItemGroup>")).toBe("a tie");
});

test("a type of another project does not hide a namespace of its name", async () => {
  const graph = await chart(`
//- Api/Api.csproj
${project()}
//- Api/Todo.cs
public class Todo {}
//- Web/Web.csproj
${project()}
//- Web/Main.cs
using Todo.Web;
class Main { void Run() { "".Tune(); } }
//- Web/Tuning.cs
namespace Todo.Web;
static class Tuning { public static void Tune(this string text) {} }`);
  expect(graph.sites("calls")).toEqual(["Web/Main.cs:2 -> Web/Tuning.cs#Tuning.Tune(string)"]);
});
