import { expect, test } from "vitest";
import { stockOf } from "./stock.ts";

const project = (items, properties = "") =>
  `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net8.0</TargetFramework>${properties}</PropertyGroup><ItemGroup>\n${items.join("\n")}\n</ItemGroup></Project>`;
const reference = (name, version, rest = "") =>
  `<PackageReference Include="${name}" ${version ? `Version="${version}"` : ""} ${rest}/>`;
const direct = (version, dependencies) => ({
  type: "Direct",
  requested: `[${version}, )`,
  resolved: version,
  dependencies,
});
const lock = (dependencies) => JSON.stringify({ version: 1, dependencies });

test("a lockfile gives each framework's versions and chains, in its own spelling", async () => {
  const { chains, doubts, gaps } = await stockOf(`
//- App.csproj
${project([reference("sea.mast", "1.0"), reference("Sea.Lint", "2.*", 'PrivateAssets="all"')])}
//- packages.lock.json
${lock({
  "net8.0": {
    "Sea.Mast": direct("1.0.0", { "sea.rope": "2.0.0" }),
    "Sea.Lint": { type: "Direct", requested: "[2.*, )", resolved: "2.4.0" },
    "Sea.Rope": { type: "Transitive", resolved: "2.1.0" },
    "Sea.Flag": { type: "CentralTransitive", requested: "[5.0.0, )", resolved: "5.0.0" },
    core: { type: "Project", dependencies: { "Sea.Flag": "[5.0.0, )" } },
  },
  net48: {
    "Sea.Mast": direct("1.0.0", { "Sea.Rope": "1.0.0" }),
    "Sea.Rope": { type: "Transitive", resolved: "1.0.0" },
  },
})}`);
  expect(chains).toEqual([
    "App.csproj:2 runtime Sea.Mast@1.0.0",
    "App.csproj:2 runtime Sea.Mast@1.0.0 > Sea.Rope@1.0.0",
    "App.csproj:2 runtime Sea.Mast@1.0.0 > Sea.Rope@2.1.0",
    "App.csproj:3 build Sea.Lint@2.4.0",
    "packages.lock.json:1 runtime core@?",
    "packages.lock.json:1 runtime core@? > Sea.Flag@5.0.0",
  ]);
  expect([doubts, gaps]).toEqual([[], []]);
});

test("a lockfile is out of date once a version is raised, lowered or added, unless only Windows needs it", async () => {
  const forWindows = reference("Win", "1.0.0", `Condition="'$(OS)' == 'Windows_NT'"`);
  const { doubts, packages } = await stockOf(`
//- App.csproj
${project([reference("Up", "3.0.0"), reference("Down", "1.0.0"), reference("New", "1.0.0"), forWindows])}
//- packages.lock.json
${lock({ "net8.0": { Up: direct("2.0.0"), Down: direct("2.0.0") } })}`);
  expect(doubts).toEqual([
    "Down: packages.lock.json is out of date: it has 2.0.0, where 1.0.0 is asked for",
    "New: it is not in packages.lock.json, which may be out of date",
    "Up: packages.lock.json is out of date: it has 2.0.0, where 3.0.0 is asked for",
  ]);
  expect(packages).toContain("Win@1.0.0 App.csproj:5");
});

test("without a lockfile, versions are a project's own or central, and ranges are unknown", async () => {
  const central = (name, version) => `<PackageVersion Include="${name}" Version="${version}"/>`;
  const { chains, packages, gaps } = await stockOf(`
//- Directory.Packages.props
<Project><PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally></PropertyGroup>
<ItemGroup>${central("Mast", "1.5.0")}${central("Deep", "7.0.0")}${central("Moving", "1.*")}</ItemGroup></Project>
//- app/App.csproj
${project([reference("Mast"), reference("Moving"), reference("Lost")], "<CentralPackageTransitivePinningEnabled>true</CentralPackageTransitivePinningEnabled>")}
//- checks/Checks.fsproj
${project([reference("mast", "", 'VersionOverride="[1.0.0]"')], "<IsTestProject>true</IsTestProject>")}`);
  expect(chains).toEqual([
    "app/App.csproj:2 runtime Mast@1.5.0",
    "app/App.csproj:3 runtime Moving@?",
    "app/App.csproj:4 runtime Lost@?",
    "checks/Checks.fsproj:2 test Mast@1.0.0",
  ]);
  expect(packages).toContain("Deep@7.0.0 Directory.Packages.props:2");
  expect(gaps).toEqual(
    ["app/App.csproj:1", "checks/Checks.fsproj:1"].map((at) => expect.stringMatching(`^${at} .*--use-lock-file`)),
  );
});

test.each([
  ["packages.config", '<packages><package id="Rope" version="1.0.0"/></packages>'],
  [
    "Directory.Packages.props",
    '<Project><ItemGroup><PackageVersion Include="Rope" Version="1.0.0"/></ItemGroup></Project>',
  ],
  ["Db.sqlproj", project([reference("Rope", "1.0.0")])],
  ["App.csproj", '<Project Sdk="Rope/1.0.0"></Project>'],
  [".config/dotnet-tools.json", '{ "tools": { "Rope": { "version": "1.0.0" } } }'],
  [
    "App.deps.json",
    JSON.stringify({
      targets: { net8: { "App/1.0.0": { dependencies: { Rope: "1.0.0" } }, "Rope/1.0.0": {} } },
      libraries: { "App/1.0.0": { type: "project" }, "Rope/1.0.0": { type: "Package" } },
    }),
  ],
])("%s is read by itself", async (path, text) => {
  const { packages, unread } = await stockOf(`//- ${path}\n${text}`);
  expect(packages.filter((each) => !each.includes("@?")).map((each) => each.replace(/:\d+$/, ""))).toEqual([
    `Rope@1.0.0 ${path}`,
  ]);
  expect(unread).toEqual([]);
});

test.each([
  ["App.csproj", "<Project>"],
  ["App.csproj", "<html></html>"],
  ["App.csproj", project([reference("$([Sea]::Name())", "1.0.0")])],
  ["packages.config", "<packages"],
  ["Directory.Packages.props", "<Project>"],
  ["packages.lock.json", "{}"],
  ["dotnet-tools.json", "{}"],
])("%s is unknown when it holds %j", async (path, text) => {
  const { unread } = await stockOf(`//- ${path}\n${text}`);
  expect(unread).toEqual([expect.stringMatching(`^${path}:`)]);
});
