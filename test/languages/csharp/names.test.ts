import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const TWO_BELLS = `
//- lib/Deck.cs
namespace Sea.Deck;
public class Bell { public static void Ring() {} }
//- lib/Tower.cs
namespace Land { namespace Tower { public class Bell { public static void Ring() {} } } }
`;

test("a using imports the files whose types are used, not the whole namespace", async () => {
  const graph = await chart(`
//- App.cs
using Sea.Deck;
class App { void Run() => Bell.Ring(); }
//- lib/Unused.cs
namespace Sea.Deck;
class Unused {}
${TWO_BELLS}`);
  expect(graph.edges("imports")).toEqual(["App.cs -> lib/Deck.cs"]);
  expect(graph.edges("calls")).toEqual(["App.cs#App.Run() -> lib/Deck.cs#Bell.Ring()"]);
});

test.each([
  ["an enclosing namespace", "using Land.Tower; namespace Sea.Deck.Aft; class A { void F() => Bell.Ring(); }"],
  ["a partly qualified name", "namespace Sea.Hold; class A { void F() => Deck.Bell.Ring(); }"],
  ["a using relative to its namespace", "namespace Sea.Hold { using Deck; class A { void F() => Bell.Ring(); } }"],
  ["an alias", "using Land.Tower; using Bell = Sea.Deck.Bell; class A { void F() => Bell.Ring(); }"],
  ["using static", "using static Sea.Deck.Bell; class A { void F() => Ring(); }"],
  ["global::", "class A { int Sea; void F() => global::Sea.Deck.Bell.Ring(); }"],
])("a type is found through %s", async (_, source) => {
  const graph = await chart(`//- A.cs\n${source}${TWO_BELLS}`);
  expect(graph.edges("calls")).toEqual(["A.cs#A.F() -> lib/Deck.cs#Bell.Ring()"]);
});

test("global usings reach their own project, from source and from build files", async () => {
  const graph = await chart(`
//- one/One.csproj
<Project />
//- one/Usings.cs
global using Sea.Deck;
//- one/sub/A.cs
class A { void F() => Bell.Ring(); }
//- more/Directory.Build.props
<Project><Import Project="$(MSBuildThisFileDirectory)eng\\Shared.props" /></Project>
//- more/eng/Shared.props
<Project><ItemGroup><Using Include="Land.Tower" /><Using Include="Sea.Deck" /></ItemGroup></Project>
//- more/two/Two.csproj
<Project><ItemGroup><Using Remove="Sea.Deck" /><Using Include="Sea.Deck.Bell" Alias="Gong" /></ItemGroup></Project>
//- more/two/B.cs
class B { void F() => Bell.Ring(); void G() => Gong.Ring(); }
//- three/Three.csproj
<Project />
//- three/C.cs
class C { void F() => Bell.Ring(); }
${TWO_BELLS}`);
  expect(graph.edges("calls")).toEqual([
    "more/two/B.cs#B.F() -> lib/Tower.cs#Bell.Ring()",
    "more/two/B.cs#B.G() -> lib/Deck.cs#Bell.Ring()",
    "one/sub/A.cs#A.F() -> lib/Deck.cs#Bell.Ring()",
  ]);
});

test("a broken project file is reported by line", async () => {
  const graph = await chart("//- A.csproj\n<Project>\n<ItemGroup>\n</Project>\n");
  expect(graph.diagnostics()).toEqual([expect.stringMatching(/^A\.csproj:3 invalid XML: /)]);
});

test("the parts of a partial class share their members and bases", async () => {
  const graph = await chart(`
//- A.cs
partial class Ship : Hull { void Sail() { Trim(); Float(); } }
class Hull { protected void Float() {} }
//- B.cs
partial class Ship { void Trim() { Sail(); } }
namespace Other { partial class Ship { void Trim() {} } }
`);
  expect(graph.sites("calls")).toEqual([
    "A.cs:1 -> A.cs#Hull.Float()",
    "A.cs:1 -> B.cs#Ship.Trim()",
    "B.cs:1 -> A.cs#Ship.Sail()",
  ]);
});

test("types of one name differ by their number of type parameters", async () => {
  const graph = await chart(`
//- A.cs
partial class Result { public static void Fail() {} }
partial class Result<T> : Result { public static new void Fail() {} }
class A { void F() => Result.Fail(); void G() => Result<int>.Fail(); }
`);
  expect(graph.edges("inherits")).toEqual(["A.cs#Result<T> -> A.cs#Result"]);
  expect(graph.edges("calls")).toEqual(["A.cs#A.F() -> A.cs#Result.Fail()", "A.cs#A.G() -> A.cs#Result<T>.Fail()"]);
});

test("a base is inherited or implemented by what it is, though one list holds both", async () => {
  const graph = await chart(`
//- A.cs
interface Floats { void Bob(); }
class Spar {}
class Raft : Floats { void Floats.Bob() {} }
class Mast : Spar {}
`);
  expect(graph.edges("implements")).toEqual(["A.cs#Raft -> A.cs#Floats"]);
  expect(graph.edges("inherits")).toEqual(["A.cs#Mast -> A.cs#Spar"]);
  expect(graph.edges("overrides")).toEqual(["A.cs#Raft.Bob[Floats]() -> A.cs#Floats.Bob()"]);
});

test("an attribute names the class with the suffix", async () => {
  const graph = await chart("//- A.cs\nclass Tag {} class TagAttribute {} [Tag] class A {}");
  expect(graph.edges("references")).toEqual(["A.cs#A -> A.cs#TagAttribute"]);
});

test("every branch of #if is read, unless the branches are halves of one construct", async () => {
  const graph = await chart(`
//- A.cs
class A {
#region Rigging
#if MODERN
  void F(int size) {
#else
  void F(long size) {
#endif
#if DEBUG
    Loud();
#else
    Quiet();
#endif
  }
#endregion
  void Loud() {} void Quiet() {}
}
`);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.sites("calls")).toEqual(["A.cs:11 -> A.cs#A.Quiet()", "A.cs:9 -> A.cs#A.Loud()"]);
});

test("each kind of member is a symbol", async () => {
  const graph = await chart(`
//- A.cs
record Fix(int Depth) {
  static Fix() {}
  int Plain { get; set; }
  int Coded => 1;
  int this[string key] => 1;
  event System.Action Moved;
  public static Fix operator +(Fix a, Fix b) => a;
  T Read<T>(System.Collections.Generic.List<T> from, params int[] at) => default;
}
enum Tide { Ebb }
delegate void Hail();
`);
  expect(graph.symbols()).toEqual([
    "class A.cs#Fix",
    "enum A.cs#Tide",
    "field A.cs#Fix.Depth",
    "field A.cs#Fix.Moved",
    "field A.cs#Fix.Plain",
    "field A.cs#Tide.Ebb",
    "method A.cs#Fix.Coded",
    "method A.cs#Fix.Read<T>(List<T>,int[])",
    "method A.cs#Fix.operator+(Fix,Fix)",
    "method A.cs#Fix.static()",
    "method A.cs#Fix.this[](string)",
    "type A.cs#Hail",
  ]);
});

test("neither an extension method nor an inner namespace hides its namesake", async () => {
  const graph = await chart(`
//- A.cs
using Sea;
using Sea.Bell;
class A { void F() => Bell.Ring(); }
//- Sea.cs
namespace Sea { static class Rig { static void Bell(this int n) {} } }
namespace Sea.Bell { class Bell { public static void Ring() {} } }
`);
  expect(graph.edges("calls")).toEqual(["A.cs#A.F() -> Sea.cs#Bell.Ring()"]);
});

test("a base class that is named like an interface is inherited", async () => {
  const graph = await chart(`
//- A.cs
class IPhone {}
class Pro : IPhone {}
`);
  expect(graph.edges("inherits")).toEqual(["A.cs#Pro -> A.cs#IPhone"]);
  expect(graph.edges("implements")).toEqual([]);
});
