/** Writes .NET build files for tests. */
export const project = (body = "", sdk = "Microsoft.NET.Sdk") =>
  `<Project Sdk="${sdk}"><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup>\n${body}\n</Project>`;

export const properties = (values) =>
  `<PropertyGroup>${Object.entries(values)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join("")}</PropertyGroup>`;

export const items = (...lines) => `<ItemGroup>${lines.join("\n")}</ItemGroup>`;

export const refers = (...paths) => items(...paths.map((path) => `<ProjectReference Include="${path}" />`));

export const uses = (...names) => items(...names.map((name) => `<PackageReference Include="${name}" Version="1.0" />`));

export const solution = (...paths) =>
  [
    "Microsoft Visual Studio Solution File, Format Version 12.00",
    ...paths.map(
      (path, index) =>
        `Project("{9A19103F-16F7-4668-BE54-9A1E7A4F7556}") = "P${index}", "${path}", "{00000000-0000-0000-0000-00000000000${index}}"\nEndProject`,
    ),
  ].join("\n");

/** Most of what the map reads, in a form that the real tool accepts too. */
export const SHOP = `
//- Shop.sln
${solution("src\\App\\App.csproj", "src\\Core\\Core.csproj", "src\\Rules\\Rules.fsproj", "src\\Forms\\Forms.vbproj")}
//- Shop.slnx
<Solution>
  <Folder Name="/src/"><Project Path="src/App/App.csproj" /></Folder>
  <Project Path="src/Core/Core.csproj" />
</Solution>
//- filters/Core.slnf
{ "solution": { "path": "..\\\\Shop.sln",
  "projects": ["src\\\\Core\\\\Core.csproj"] } }
//- Directory.Build.props
<Project>${properties({ Top: "$(MSBuildThisFileDirectory)", AssemblyName: "Shop.$(MSBuildProjectName)" })}</Project>
//- src/Directory.Build.props
<Project>
  <Import Project="$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildThisFileDirectory)../'))" />
  <Import Project="$(Top)build/*.props" />
</Project>
//- build/core.props
<Project><ItemGroup Condition="!$(MSBuildProjectName.EndsWith('Core'))">
  <ProjectReference Include="$(Top)src\\Core\\Core.csproj" />
</ItemGroup></Project>
//- Directory.Packages.props
<Project>${properties({ ManagePackageVersionsCentrally: true })}${items('<PackageVersion Include="Json" Version="3.1" />')}</Project>
//- src/App/App.csproj
${project(refers("../Rules/Rules.fsproj") + items('<PackageReference Include="Json" />'), "Microsoft.NET.Sdk.Web")}
//- src/App/Program.cs
//- src/App/obj/Made.cs
//- src/App/.hidden/Note.cs
//- src/Core/Core.csproj
<Project Sdk="Microsoft.NET.Sdk">
  ${properties({ TargetFrameworks: "net8.0;netstandard2.0", DefaultItemExcludes: "$(DefaultItemExcludes);Drafts/**" })}
  ${items('<Compile Remove="Old\\**;Shims/*.cs" />', '<Compile Include="..\\Shared\\*.cs" Exclude="../Shared/Not*.cs" />')}
  <Choose>
    <When Condition="$([MSBuild]::IsTargetFrameworkCompatible('$(TargetFramework)', 'net6.0'))" />
    <Otherwise>${items('<Compile Include="Shims/Span.cs" />')}</Otherwise>
  </Choose>
</Project>
//- src/Core/Cart (1).cs
//- src/Core/Drafts/Idea.cs
//- src/Core/Old/Deep/Gone.cs
//- src/Core/Shims/Span.cs
//- src/Core/Shims/Unused.cs
//- src/Shared/Guard.cs
//- src/Shared/NotHere.cs
//- src/Rules/Rules.fsproj
${project(items('<Compile Include="Tax.fs" />') + properties({ OutputPath: "$(Top)out", AppendTargetFrameworkToOutputPath: false }))}
//- src/Rules/Tax.fs
//- src/Rules/Unlisted.fs
//- src/Forms/Forms.vbproj
${project(properties({ OutputType: "Exe", RuntimeIdentifier: "linux-x64" }))}
//- src/Forms/Main.vb
`;

/** Each kind of test class that a change to `Cart.Total` breaks, and one that it does not. */
export const cartWithTests = (setUp) => `
//- Lib/Lib.csproj
${project()}
//- Lib/Cart.cs
namespace Shop;
public class Cart {
  public int Total() { return 1; }
}
//- Lib.Tests/Lib.Tests.csproj
${project(refers("../Lib/Lib.csproj") + setUp)}
//- Lib.Tests/Contract.cs
namespace Shop.Tests;
public abstract class Contract { [Xunit.Fact] public void Holds() { Xunit.Assert.True(new Cart().Total() == 1); } }
//- Lib.Tests/Heir.cs
namespace Shop.Tests;
public class Heir : Contract {}
//- Lib.Tests/Outer.cs
namespace Shop.Tests;
public class Outer { public class Inner { [Xunit.Fact] public void Sums() { Xunit.Assert.True(new Cart().Total() == 1); } } }
//- Lib.Tests/Split.cs
namespace Shop.Tests;
public partial class Split { [Xunit.Fact] public void First() {} }
//- Lib.Tests/Split.More.cs
namespace Shop.Tests;
public partial class Split { [Xunit.Fact] public void Second() { Xunit.Assert.True(new Cart().Total() == 1); } }
//- Lib.Tests/Unrelated.cs
namespace Shop.Tests;
public class Unrelated { [Xunit.Fact] public void Passes() {} }
`;
