import { expect, test } from "vitest";
import { formatCommand, joinSelectors } from "../../src/graph/commands.ts";
import { described } from "./described.ts";
import { items, project, properties, refers, uses } from "./dotnet.ts";

const XUNIT = uses("Microsoft.NET.Test.Sdk", "xunit");
const STRICT = "-- RunConfiguration.TreatNoTestsAsError=true";
const TWO_CLASSES = `
//- T.Tests/Two.cs
namespace N;
public class A { [Test] public void Works() {} }
public class B { [Test] public void Works() {} }
`;

const testsIn = async (fixture) => (await described(fixture)).nodes.filter(({ kind }) => kind === "test");
const linesOf = (tests) =>
  joinSelectors(tests.flatMap(({ selector }) => selector ?? [])).map((each) => formatCommand(each, { shell: "posix" }));

test("a test is an outermost class with tests of its own, nested, inherited or in another part", async () => {
  const tests = await testsIn(`
//- T.Tests/T.Tests.csproj
${project(XUNIT + refers("../Support/Support.csproj"))}
//- Support/Support.csproj
${project(uses("xunit.core"))}
//- Support/Contract.cs
namespace Support;
public abstract class Contract<T> { [Fact] public void Holds() {} }
public class OnLinuxAttribute : Xunit.FactAttribute {}
//- T.Tests/Kinds.cs
// namespace Decoy;
namespace Shop.Tests
{
    public class Helper { const string Code = "namespace Decoy;"; public void Help() {} }
    public class Heir : Support.Contract<int> {}
    public static class Outer { public class Inner { [Theory] public void Works(int n) {} } }
    public class Open<T> { [Fact] public void Works() {} }
    public class Skipping { [SkippableFact] public void Works() {} }
    public class Custom { [Support.OnLinux] public void Works() {} }
    public partial class Split { [Fact] public void Too() {} }
}
//- T.Tests/Split.cs
namespace Shop.Tests;
public partial class Split { [Fact] public void Works() {} }
//- T.Tests/Several.cs
namespace One {
  public class Unused {} }
public class Late { [Fact] public void Works() {} }
`);
  expect(tests.map(({ name, sources, selector }) => `${name} ${sources} ${selector.item}`)).toEqual([
    "Late T.Tests/Several.cs FullyQualifiedName~Late",
    "Shop.Tests.Custom T.Tests/Kinds.cs FullyQualifiedName~Shop.Tests.Custom",
    "Shop.Tests.Heir T.Tests/Kinds.cs FullyQualifiedName~Shop.Tests.Heir",
    "Shop.Tests.Outer T.Tests/Kinds.cs FullyQualifiedName~Shop.Tests.Outer",
    "Shop.Tests.Skipping T.Tests/Kinds.cs FullyQualifiedName~Shop.Tests.Skipping",
    "Shop.Tests.Split T.Tests/Kinds.cs,T.Tests/Split.cs FullyQualifiedName~Shop.Tests.Split",
  ]);
});

test("a class that a filter may not find runs with its whole project, and an explicit one is not run", async () => {
  const tests = await testsIn(`
//- T.Tests/T.Tests.csproj
${project(uses("Microsoft.NET.Test.Sdk", "NUnit") + items(`<Compile Remove="Windows.cs" Condition="'$(OS)' == 'Unix'" />`))}
//- T.Tests/Windows.cs
public class Windows { [Test] public void Works() {} }
//- T.Tests/Others.cs
public class Plain { [Test] public void Works() {} }
[TestFixture(TestName = "Other")] public class Renamed { [Test] public void Works() {} }
[Explicit] public class Manual { [Test] public void Works() {} }
public class Skipped { [Test, Ignore("slow")] public void Works() {} }
public class StoreTests : Package.StoreContract {}
public class Newer {
#if NET9_0
  [Test] public void Works() {}
#endif
}
`);
  expect(tests.map(({ name, selector }) => `${name} ${selector.item ?? "all"}`)).toEqual([
    "Newer all",
    "Plain FullyQualifiedName~Plain",
    "Renamed all",
    "Skipped all",
    "StoreTests all",
    "Windows all",
  ]);
  expect(linesOf(tests)).toEqual([`dotnet test T.Tests/T.Tests.csproj ${STRICT}`]);
});

const FILTER = "'--filter=FullyQualifiedName~N.A|FullyQualifiedName~N.B'";
const RUN = "dotnet run --project T.Tests/T.csproj";
const PLATFORM = '//- global.json\n{ "test": { "runner": "Microsoft.Testing.Platform" } }';

test.each([
  ["xUnit", project(XUNIT), `dotnet test T.Tests/T.csproj ${FILTER} ${STRICT}`],
  ["MSTest", project(uses("MSTest")), `dotnet test T.Tests/T.csproj ${FILTER} ${STRICT}`],
  ["MSTest", project("", "MSTest.Sdk/3.6.0"), `${RUN} -- ${FILTER}`],
  ["NUnit", project(uses("NUnit") + properties({ EnableNUnitRunner: true })), `${RUN} -- ${FILTER}`],
  ["TUnit", `${project(uses("TUnit"))}\n${PLATFORM}`, "dotnet test --project T.Tests/T.csproj"],
  ["xUnit", project(uses("xunit.v3")), `${RUN} --`],
  [
    "xUnit",
    `${project(uses("xunit.v3"))}\n${PLATFORM}`,
    "dotnet test --project T.Tests/T.csproj --filter-class '*N.A*' '*N.B*'",
  ],
  [
    "MSTest",
    project(properties({ TestingPlatformCommandLineArguments: "--ignore-exit-code 8" }), "MSTest.Sdk"),
    `${RUN} --`,
  ],
  [
    "TUnit",
    project(uses("TUnit") + properties({ TargetFramework: "", TargetFrameworks: "net48;net10.0;net9.0" })),
    `${RUN} --framework net10.0 --`,
  ],
  [
    "NUnit",
    `<Project>${properties({ OutputType: "Library", OutputPath: "bin" })}
      ${items('<Compile Include="Two.cs" /><Reference Include="nunit.framework, Version=3.0" />')}</Project>`,
    "msbuild T.Tests/T.csproj -restore -p:RestorePackagesConfig=true && vstest.console ./T.Tests/bin/T.dll " +
      `'--TestCaseFilter:FullyQualifiedName~N.A|FullyQualifiedName~N.B' ${STRICT}`,
  ],
  // `dotnet test` would pass over these in silence.
  ["NUnit", project(uses("NUnit")), undefined],
  ["xUnit", project(XUNIT + properties({ IsTestProject: false })), undefined],
])("%s, set-up %#, has its runner's command", async (framework, manifest, command) => {
  const tests = await testsIn(`//- T.Tests/T.csproj\n${manifest}${TWO_CLASSES}`);
  expect(tests.map((each) => each.framework)).toEqual([framework, framework]);
  expect(linesOf(tests)).toEqual(command ? [command] : []);
});

test("tests that the graph cannot see are one test, and a project without any has none", async () => {
  const map = await described(`
//- Lib/Lib.csproj
${project()}
//- F/F.fsproj
${project(XUNIT + refers("../Lib/Lib.csproj"))}
//- Stories/Stories.csproj
${project(XUNIT)}
//- Stories/Login.feature
Feature: Login
//- Benchmarks/Benchmarks.csproj
${project(XUNIT)}
`);
  expect(map.tests).toEqual([
    "F (xUnit) of Lib: .$ dotnet test F/F.fsproj",
    "Stories (xUnit) of : .$ dotnet test Stories/Stories.csproj",
  ]);
});

test("a test covers the projects whose code it uses, and its packages are for tests", async () => {
  const map = await described(`
//- Core/Core.csproj
${project()}
//- Core/Cart.cs
public class Cart {}
//- App/App.csproj
${project(refers("../Core/Core.csproj"))}
//- T.Tests/T.csproj
${project(XUNIT + refers("../App/App.csproj"))}
//- T.Tests/CartTests.cs
public class CartTests { [Fact] public void Works() { new Cart(); } }
//- T.Tests/SmokeTests.cs
public class SmokeTests { [Fact] public void Works() {} }
`);
  expect(map.tests.map((line) => line.replace(/:.*/, ""))).toEqual([
    "CartTests (xUnit) of Core",
    "SmokeTests (xUnit) of App",
  ]);
  expect(map.packages).toEqual([
    "T: Microsoft.NET.Test.Sdk 1.0 test T.Tests/T.csproj:2",
    "T: xunit 1.0 test T.Tests/T.csproj:3",
  ]);
});
