import { expect, test } from "vitest";
import { filesOf } from "../support/chart.ts";
import { described } from "./described.ts";
import { items, project, properties, refers, SHOP, solution, uses } from "./dotnet.ts";

test("solutions group projects, whose references may come from the files that they import", async () => {
  const map = await described(SHOP);
  expect(map.edges).toEqual([
    "App -> Core build/core.props:2",
    "App -> Rules src/App/App.csproj:2",
    "Core.slnf -> Core filters/Core.slnf:2",
    "Forms -> Core build/core.props:2",
    "Rules -> Core build/core.props:2",
    "Shop.sln -> App Shop.sln:2",
    "Shop.sln -> Core Shop.sln:4",
    "Shop.sln -> Forms Shop.sln:8",
    "Shop.sln -> Rules Shop.sln:6",
    "Shop.slnx -> App Shop.slnx:2",
    "Shop.slnx -> Core Shop.slnx:3",
  ]);
  expect(map.commands).toEqual(["dotnet build .$ dotnet build Shop.sln"]);
  expect(map.packages).toEqual(["App: Json 3.1 runtime src/App/App.csproj:2"]);
  expect([...map.problems, ...map.partial]).toEqual([]);
});

test("a component has the type, assembly and sources that MSBuild gives it", async () => {
  const components = (await described(SHOP)).nodes.filter(({ kind }) => kind === "component");
  expect(components.map((each) => `${each.language} ${each.type} ${each.targetFrameworks} ${each.artifact}`)).toEqual([
    "csharp executable net8.0 src/App/bin/Debug/net8.0/Shop.App.dll",
    "csharp shared_library net8.0,netstandard2.0 src/Core/bin/Debug/net8.0/Shop.Core.dll",
    "vb executable net8.0 src/Forms/bin/Debug/net8.0/linux-x64/Shop.Forms.dll",
    "fsharp shared_library net8.0 out/Shop.Rules.dll",
  ]);
  expect(components.map(({ sources }) => sources)).toEqual([
    ["src/App/Program.cs"],
    ["src/Core/Cart (1).cs", "src/Core/Shims/Span.cs", "src/Shared/Guard.cs"],
    ["src/Forms/Main.vb"],
    ["src/Rules/Tax.fs"],
  ]);
});

test.each([
  [{ UseArtifactsOutput: true }, "artifacts/bin/A/debug/A.dll"],
  [{ BaseOutputPath: "..\\out", Platform: "x64" }, "out/x64/Debug/net8.0/A.dll"],
  // The folder is named after the machine that builds it.
  [{ OutputType: "Exe", SelfContained: true }, undefined],
])("with %j the assembly is %s", async (values, artifact) => {
  const map = await described(
    `//- Directory.Build.props\n<Project>${properties(values)}</Project>\n//- A/A.csproj\n${project()}`,
  );
  expect(map.node("component", "A").artifact).toBe(artifact);
});

test("files saved on Windows give the same map", async () => {
  const saved = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const files = new Map([...filesOf(SHOP)].map(([path, text]) => [path, saved(text)]));
  expect((await described(files)).nodes).toEqual((await described(SHOP)).nodes);
});

test("a project of the old style lists its files, and has its packages beside it", async () => {
  const map = await described(`
//- Tool/Tool.csproj
<?xml version="1.0" encoding="utf-8"?>
<Project ToolsVersion="15.0" xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <Import Project="$(MSBuildExtensionsPath)\\$(MSBuildToolsVersion)\\Microsoft.Common.props" />
  <Import Project="..\\packages\\Lint.1.0\\build\\Lint.props" />
  <PropertyGroup>
    <Configuration Condition=" '$(Configuration)' == '' ">Debug</Configuration><Platform>x86</Platform>
    <OutputType>WinExe</OutputType><AssemblyName>tool</AssemblyName><TargetFrameworkVersion>v4.7.2</TargetFrameworkVersion>
  </PropertyGroup>
  <PropertyGroup Condition=" '$(Configuration)|$(Platform)' == 'Debug|x86' "><OutputPath>bin\\Debug\\</OutputPath></PropertyGroup>
  ${items('<Compile Include="ui\\MAIN.cs;Lost.cs" />', '<EmbeddedResource Include="Ui\\Main.resx" />')}
  <Import Project="..\\Shared\\Shared.projitems" Label="Shared" />
  <Import Project="$(MSBuildToolsPath)\\Microsoft.CSharp.targets" />
</Project>
//- Tool/packages.config
<packages><package id="Log" version="2.0.1" /></packages>
//- Tool/Ui/Main.cs
//- Tool/Ui/Main.resx
//- Tool/Unlisted.cs
//- Shared/Shared.projitems
<Project>${items('<Compile Include="$(MSBuildThisFileDirectory)Guard.cs" />')}</Project>
//- Shared/Guard.cs
`);
  expect(map.node("component", "Tool")).toMatchObject({
    type: "executable",
    targetFrameworks: ["net472"],
    artifact: "Tool/bin/Debug/tool.exe",
    sources: ["Shared/Guard.cs", "Tool/Lost.cs", "Tool/Ui/Main.cs", "Tool/Ui/Main.resx"],
  });
  expect(map.packages).toEqual(["Tool: Log 2.0.1 runtime Tool/packages.config:1"]);
  expect(map.commands).toEqual(["dotnet build .$ msbuild Tool/Tool.csproj -restore -p:RestorePackagesConfig=true"]);
  expect(map.partial).toEqual([]);
});

test("a broken file or link is named with its line, and costs nothing else", async () => {
  const map = await described(`
//- All.sln
${solution("A/A.csproj", "B/B.csproj", "Gone/Gone.csproj")}
Project("{9A19103F}") = "Half
//- Bad.slnx
<Solution>
<Project Path="A/A.csproj">
</Solution>
//- Bad.slnf
{ "solution":
  [ }
//- Empty.slnf
{}
//- A/A.csproj
${project(refers("../b/b.csproj", "../../Out/Out.csproj"))}
//- B/B.csproj
<Project Sdk="Microsoft.NET.Sdk">
  <ItemGroup>
</Project>
//- C/C.csproj
<Wrong />
`);
  expect(map.problems.map((problem) => problem.replace(/(invalid (XML|JSON)).*/, "$1"))).toEqual([
    'A/A.csproj:3 broken_dependency: "../../Out/Out.csproj" lies outside the repository and was not read',
    'All.sln:6 broken_dependency: "Gone/Gone.csproj" has no project file',
    "All.sln:8 malformed_manifest: invalid solution: a project without a name and path",
    "B/B.csproj:3 malformed_manifest: invalid XML",
    "Bad.slnf:2 malformed_manifest: invalid JSON",
    "Bad.slnx:3 malformed_manifest: invalid XML",
    "C/C.csproj:1 malformed_manifest: it has no <Project> element",
    "Empty.slnf:1 malformed_manifest: it names no solution",
  ]);
  expect(map.edges).toEqual(["A -> B A/A.csproj:2", "All.sln -> A All.sln:2", "All.sln -> B All.sln:4"]);
  expect(map.components).toEqual(["A shared_library A/A.csproj:1", "B UNKNOWN B/B.csproj:1", "C UNKNOWN C/C.csproj:1"]);
});

test("what only MSBuild could tell makes the map partial", async () => {
  const map = await described(`
//- A/A.csproj
${project(
  items(
    '<ProjectReference Include="$([System.Environment]::GetEnvironmentVariable(`LIB`))" />',
    '<ProjectReference Include="../B/B.csproj" Condition="Exists(\'/opt/b\')" />',
    '<ProjectReference Include="../Native/Native.vcxproj" />',
  ),
)}
//- B/B.csproj
${project("", "Acme.Sdk/1.0")}
//- Native/Native.vcxproj
//- Native/Native.sln
${solution("Native.vcxproj")}
`);
  expect(map.edges).toEqual(["A -> B A/A.csproj:3"]);
  expect(map.partial).toEqual([
    "computed references are left out (A/A.csproj:2); references under unknown conditions are kept (A/A.csproj:3); " +
      "projects of other kinds are left out (A/A.csproj:4); what SDKs from NuGet add is left out (B/B.csproj:1). " +
      "`dotnet msbuild -preprocess PROJECT` shows what the build tool makes of them.",
  ]);
});

test("samples for tests and templates are no part of the build", async () => {
  const map = await described(`
//- A/A.csproj
${project()}
//- test/TestAssets/Sample/Sample.csproj
<Broken
//- templates/web/.template.config/template.json
//- templates/web/Web.csproj
${project()}
`);
  expect([map.names("component"), map.problems]).toEqual([["A"], []]);
});

test("commands run where global.json is, and give a project the SolutionDir that it reads", async () => {
  const map = await described(`
//- server/global.json
{}
//- server/src/All.sln
${solution("A/A.csproj", "B/B.csproj")}
//- server/src/A/A.csproj
${project(refers("$(SolutionDir)B/B.csproj"))}
//- server/src/B/B.csproj
${project()}
//- server/src/C/C.csproj
${project(items('<AdditionalFiles Include="$(SolutionDir)style.json" />'))}
`);
  expect(map.node("component", "A")).toMatchObject({
    command: { folder: "server", words: ["dotnet", "build", "src/A/A.csproj", "-p:SolutionDir=../"] },
    dependsOn: [{ to: "component:dotnet:server/src/B:B" }],
  });
  expect(["B", "C"].map((name) => map.node("component", name).command.words.at(-1))).toEqual([
    "src/B/B.csproj",
    "-p:SolutionDir=../",
  ]);
});

test("a target that builds a front end depends on it, and a script that builds a project on that", async () => {
  const map = await described(`
//- Web/Web.csproj
${project(`${properties({ Spa: "..\\ui\\" })}<Target Name="Ui"><Exec WorkingDirectory="$(Spa)" Command="npm ci &amp;&amp; npm run build" /></Target>`)}
//- ui/package.json
{ "name": "ui", "scripts": { "build": "vite build" } }
//- shell/package.json
{ "name": "shell", "scripts": { "build": "dotnet publish -c Release ../Web/Web.csproj" } }
`);
  expect(map.edges.filter((edge) => !edge.includes(":build"))).toEqual([
    "Web -> ui Web/Web.csproj:2",
    "shell -> Web shell/package.json:1",
  ]);
});

test.each([
  ["'$(Name)' == 'shop.core'", true],
  ["$(Name.StartsWith('Shop')) and !$(Name.Contains('.Test'))", true],
  ["'$(Name.Replace('.', '').ToUpperInvariant().Substring(4))' != 'CORE'", false],
  ["('$(Unset)' != '' Or '$(On)') AND '$(On)' == 'yes'", true],
  ["'$(Level)' &gt;= '10' or $(Level) &lt; 9.0.1", false],
  ["$([MSBuild]::VersionGreaterThan('10.0', '$(Level)'))", true],
  ["Exists('../B') and !Exists('$(Unset)') and HasTrailingSlash('$(MSBuildThisFileDirectory)')", true],
  ["$([MSBuild]::IsOSPlatform('Windows'))", true],
  ["$([MSBuild]::IsTargetFrameworkCompatible('net472', 'netstandard2.1'))", false],
  ["'$([System.IO.Path]::GetFileName($(MSBuildProjectDirectory)))' == 'A'", true],
  ["$(UsingMicrosoftNETSdk) and '$(UsingMicrosoftNETSdkWeb)' == '' and Exists('$(ProjectDir)/A.csproj')", true],
  ["'$(NETCoreSdkVersion)' == '9' and false", false],
  ["'$(NETCoreSdkVersion)' == '9'", "unknown"],
  ["'$(Name)' == ", "unknown"],
  [`${"(".repeat(200)}true${")".repeat(200)}`, "unknown"],
])("condition %# is decided as MSBuild does, or not at all", async (condition, expected) => {
  const values = properties({ Name: "Shop.Core", On: "true", Level: "9.1" });
  const map = await described(`
//- A/A.csproj
${project(values + items(`<ProjectReference Include="../B/B.csproj" Condition="${condition}" />`))}
//- B/B.csproj
${project()}
`);
  expect([map.edges.length, map.partial.length]).toEqual(expected === "unknown" ? [1, 1] : [Number(expected), 0]);
});

test("values that double and files that import each other end", async () => {
  const doubling = properties({ V: "$(V)$(V)" }).repeat(80) + items('<Lib Include="@(Lib);@(Lib)" />').repeat(80);
  const map = await described(`
//- A.csproj
${project(`<Import Project="a.props" />${uses("Log").replace("1.0", "$(V)")}${refers("@(Lib)")}`)}
//- a.props
<Project><Import Project="A.csproj;a.props" />${properties({ V: "1" })}${items('<Lib Include="B/B.csproj" />')}${doubling}</Project>
//- B/B.csproj
${project()}
`);
  expect([map.packages, map.edges]).toEqual([["A: Log - runtime A.csproj:2"], ["A -> B A.csproj:2"]]);
});
