import { expect, test } from "vitest";
import { SnapshotProject } from "../../src/builds/manifests/snapshot-project.ts";
import { packagesOf } from "../../src/builds/systems/dotnet/packages.ts";
import { chart } from "../support/chart.ts";

async function declared(fixture, path = "App/App.csproj") {
  const { packages, unknown, problems } = packagesOf(new SnapshotProject((await chart(fixture)).snapshot), path);
  const at = ({ path, line }) => `${path}:${line}`;
  return [
    ...packages.map((use) => `${use.name} ${use.version ?? "?"} ${use.scope} ${at(use.versionEvidence)}`).sort(),
    ...unknown.map((place) => `unknown ${at(place)}`),
    ...problems.map((problem) => `broken ${at(problem)}`),
  ];
}

test("versions come from the reference, an override, the central file and later updates", async () => {
  const found = await declared(`
//- Directory.Packages.props
<Project>
  <PropertyGroup><Logs>2.$(Minor)</Logs></PropertyGroup>
  <ItemGroup>
    <PackageVersion Include="log" Version="$(Logs)" />
    <PackageVersion Include="Json" Version="1.0" />
    <PackageVersion Include="Unused" Version="1.0" />
    <GlobalPackageReference Include="Lint" Version="4.0" />
  </ItemGroup>
</Project>
//- Directory.Build.props
<Project><PropertyGroup><Minor>5</Minor></PropertyGroup>
  <ItemGroup><PackageReference Include="Dropped;Late" /></ItemGroup></Project>
//- Directory.Build.targets
<Project><ItemGroup><PackageReference Update="Late;Absent" Version="7.0" /></ItemGroup></Project>
//- App/App.csproj
<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>
  <PackageReference Include="Log" />
  <PackageReference Include="Json" VersionOverride="[1.1]" />
  <PackageReference Remove="dropped" />
  <PackageReference Include="Gen" PrivateAssets="All">
    <Version>3.0</Version>
  </PackageReference>
</ItemGroup></Project>
`);
  expect(found).toEqual([
    "Gen 3.0 build App/App.csproj:6",
    "Json [1.1] runtime App/App.csproj:3",
    "Late 7.0 runtime Directory.Build.targets:1",
    "Lint 4.0 build Directory.Packages.props:7",
    "Log 2.5 runtime Directory.Packages.props:4",
  ]);
});

test("the packages of every target framework, of Windows and of Release count, and no others", async () => {
  const found = await declared(`
//- App/App.csproj
<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>
  <PackageReference Include="Text" Version="8.0" Condition="'$(TargetFramework)' == 'net8.0'" />
  <PackageReference Include="Text" Version="4.0" Condition="'$(TargetFrameworkIdentifier)' == '.NETFramework'" />
  <PackageReference Include="Link" Version="1.0" Condition="'$(Configuration)' == 'Release'" />
  <PackageReference Include="Never" Version="1.0" Condition="'$(TargetFramework)' == 'net6.0' or '$(Flag)' != ''" />
</ItemGroup><PropertyGroup>
  <TargetFrameworks Condition="'$(OS)' == 'Windows_NT'">net48</TargetFrameworks>
  <TargetFrameworks>$(TargetFrameworks);net8.0</TargetFrameworks>
</PropertyGroup></Project>
`);
  expect(found).toEqual([
    "Link 1.0 runtime App/App.csproj:4",
    "Text 4.0 runtime App/App.csproj:3",
    "Text 8.0 runtime App/App.csproj:2",
  ]);
});

test("what only MSBuild could tell is unknown, and a broken file costs only itself", async () => {
  const found = await declared(`
//- Directory.Build.props
<Project>
  <ItemGroup>
</Project>
//- App/App.csproj
<Project Sdk="Microsoft.NET.Sdk">
  <Import Project="../../outside.props" />
  <PropertyGroup><V>1.0</V><V Condition="$(NETCoreSdkVersion.StartsWith('9'))">2.0</V></PropertyGroup>
  <ItemGroup>
    <PackageReference Include="Either" Version="$(V)" />
    <PackageReference Include="Native.$(NETCoreSdkRuntimeIdentifier)" Version="1.0" />
    <PackageReference Include="Maybe" Version="1.0" Condition="Exists('/opt/thing')" />
  </ItemGroup>
</Project>
//- App/packages.config
<packages>
  <package id="Old" version="1.2.3" />
  <package id="Tool" version="2.0.0" developmentDependency="true" />
</packages>
`);
  expect(found).toEqual([
    "Either ? runtime App/App.csproj:5",
    "Maybe 1.0 runtime App/App.csproj:7",
    "Old 1.2.3 runtime App/packages.config:2",
    "Tool 2.0.0 build App/packages.config:3",
    "unknown App/App.csproj:6",
    "unknown App/App.csproj:2",
    "broken Directory.Build.props:3",
  ]);
});
