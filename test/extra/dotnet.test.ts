/** Compares the build map with the .NET SDK, and runs the commands of `impact`. It downloads nothing. */
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect } from "vitest";
import { described } from "../builds/described.ts";
import { cartWithTests, items, project, properties, refers, SHOP } from "../builds/dotnet.ts";
import { ofEdit } from "../features/impact/impact-of.ts";
import { folder, write } from "../scan/folder.ts";
import { filesOf } from "../support/chart.ts";
import { testWithTool } from "../support/tools.ts";

const env = {
  ...process.env,
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_NOLOGO: "1",
  MSBUILDDISABLENODEREUSE: "1",
  UseSharedCompilation: "false",
};
const dotnet = (cwd, ...args) => execFileSync("dotnet", args, { cwd, env, encoding: "utf8" });
const written = (fixture) => folder(Object.fromEntries(filesOf(fixture)));

testWithTool("dotnet", "members, references, sources and assemblies are those of dotnet", async () => {
  const root = written(SHOP);
  const { nodes } = await described(SHOP);
  const fileOf = (id) => nodes.find((node) => node.id === id).evidence[0].path;
  for (const node of nodes.filter(({ name }) => !name.endsWith(".slnf"))) {
    const [file, needs] = [fileOf(node.id), node.dependsOn.map(({ to }) => fileOf(to)).sort()];
    if (node.kind === "aggregator") {
      expect(needs).toEqual(
        dotnet(root, "sln", file, "list")
          .match(/^.+proj$/gm)
          .sort(),
      );
      continue;
    }
    const asked = ["-getProperty:TargetPath", "-getItem:Compile,ProjectReference"];
    const theirs = node.targetFrameworks.map((name) =>
      JSON.parse(dotnet(root, "msbuild", file, `-p:TargetFramework=${name}`, ...asked)),
    );
    const paths = (type) =>
      [...new Set(theirs.flatMap(({ Items }) => Items[type].map(({ FullPath }) => relative(root, FullPath))))].sort();
    expect([needs, node.sources, node.artifact]).toEqual([
      paths("ProjectReference"),
      paths("Compile"),
      relative(root, theirs[0].Properties.TargetPath),
    ]);
  }
});

/** Stands in for xUnit, which is not in the SDK. It names tests as xUnit does; filters and the exit status are VSTest's. */
const ADAPTER = `
//- nuget.config
<configuration><packageSources><clear/></packageSources></configuration>
//- Adapter/Small.TestAdapter.csproj
${project(items('<Reference Include="$(MSBuildToolsPath)/Microsoft.VisualStudio.TestPlatform.ObjectModel.dll" />'))}
//- Adapter/Runner.cs
using System; using System.Collections.Generic; using System.Linq; using System.Reflection;
using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;
namespace Xunit;
public class FactAttribute : Attribute {}
public static class Assert { public static void True(bool holds) { if (!holds) throw new Exception(); } }
[FileExtension(".dll"), DefaultExecutorUri("executor://small"), ExtensionUri("executor://small")]
public class Runner : ITestDiscoverer, ITestExecutor {
  public void DiscoverTests(IEnumerable<string> sources, IDiscoveryContext context, IMessageLogger log, ITestCaseDiscoverySink sink) {}
  public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) {}
  public void Cancel() {}
  public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle) {
    var filter = context.GetTestCaseFilter(new[] { "FullyQualifiedName" }, _ => TestCaseProperties.FullyQualifiedName);
    foreach (var source in sources)
    foreach (var type in Assembly.LoadFrom(source).GetTypes().Where(type => !type.IsAbstract))
    foreach (var method in type.GetMethods().Where(method => method.IsDefined(typeof(FactAttribute)))) {
      var test = new TestCase(type.FullName + "." + method.Name, new Uri("executor://small"), source);
      if (filter?.MatchTestCase(test, _ => test.FullyQualifiedName) == false) continue;
      var result = new TestResult(test) { Outcome = TestOutcome.Passed };
      try { method.Invoke(Activator.CreateInstance(type), null); } catch { result.Outcome = TestOutcome.Failed; }
      handle.RecordResult(result);
    }
  }
}
`;

testWithTool(
  "dotnet",
  "the command passes on sound code, and fails on broken code or when it finds no test",
  async () => {
    const setUp =
      properties({ IsTestProject: true, GenerateRuntimeConfigurationFiles: true }) +
      refers("../Adapter/Small.TestAdapter.csproj") +
      items('<Reference Include="$(MSBuildToolsPath)/testhost.dll" />');
    const sound = (cartWithTests(setUp) + ADAPTER).replaceAll(
      "net8.0",
      `net${parseInt(dotnet(".", "--version"), 10)}.0`,
    );
    const { commands } = await ofEdit(sound, "return 1", "return 2");
    expect(commands).toHaveLength(1);
    const cwd = written(sound);
    const run = (fixture) => {
      const isStale = ([path, text]) => readFileSync(join(cwd, path), "utf8") !== text;
      write(cwd, Object.fromEntries([...filesOf(fixture)].filter(isStale)));
      const [program, ...args] = commands[0].words;
      const { status, stdout } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
      return { status, failed: stdout.match(/(?<=Failed )Shop\S+/g)?.sort(), total: /Total: +(\d+)/.exec(stdout)?.[1] };
    };
    expect(run(sound)).toEqual({ status: 0, total: "4" });
    expect(run(sound.replace("return 1", "return 2"))).toEqual({
      status: 1,
      total: "4",
      failed: ["Shop.Tests.Heir.Holds", "Shop.Tests.Outer+Inner.Sums", "Shop.Tests.Split.Second"],
    });
    expect(run(sound.replaceAll("namespace Shop.Tests", "namespace Shop.Moved"))).toEqual({ status: 1 });
  },
);
