import { expect, test } from "vitest";
import { cartWithTests, items, project, uses } from "../../builds/dotnet.ts";
import { ofEdit } from "./impact-of.ts";

const XUNIT = uses("Microsoft.NET.Test.Sdk", "xunit");
const STRICT = "RunConfiguration.TreatNoTestsAsError=true";
const CART = `${cartWithTests(XUNIT + items('<None Include="../data/*.json" CopyToOutputDirectory="Always" />'))}
//- data/prices.json
{ "tea": 2 }
//- Directory.Packages.props
<Project>${items('<PackageVersion Include="Log" Version="2.0" />')}</Project>
//- Other.Tests/Directory.Build.props
<Project><!-- own --></Project>
//- Other.Tests/Other.Tests.csproj
${project(XUNIT)}
//- Other.Tests/OtherTests.cs
public class OtherTests { [Xunit.Fact] public void Passes() {} }
`;

const runs = async (old, replacement) =>
  (await ofEdit(CART, old, replacement)).commands.map(({ words }) => words.slice(2).join(" "));

test("a change to code runs the classes that reach it, be their tests inherited, nested or in another part", async () => {
  const [line, ...others] = await runs("return 1", "return 2");
  const [, filter] = /^Lib.Tests\/Lib.Tests.csproj --filter=(\S+) -- RunConfiguration\S+$/.exec(line);
  expect(filter.split("|").sort()).toEqual(
    ["Heir", "Outer", "Split"].map((name) => `FullyQualifiedName~Shop.Tests.${name}`),
  );
  expect(others).toEqual([]);
});

test("a change to an imported file or to copied data runs the tests of the projects that take it in", async () => {
  const lib = `Lib.Tests/Lib.Tests.csproj -- ${STRICT}`;
  const other = `Other.Tests/Other.Tests.csproj --filter=FullyQualifiedName~OtherTests -- ${STRICT}`;
  expect((await runs('Version="2.0"', 'Version="3.0"')).sort()).toEqual([lib, other]);
  expect(await runs("<!-- own -->", "<ItemGroup />")).toEqual([other]);
  expect(await runs('"tea": 2', '"tea": 3')).toEqual([lib]);
});
