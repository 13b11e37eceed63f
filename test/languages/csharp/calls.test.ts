import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const BOATS = `
//- Boats.cs
class Raft { public Yawl Tender { get; set; } public bool Go() => true; }
class Yawl { public Raft Tow => null; public bool Go() => true; }
`;

/** The targets of the calls in the source, without their files, in the order of its lines. */
async function targets(source: string) {
  const graph = await chart(`//- Use.cs\n${source}${BOATS}`);
  const sites = graph.sites("calls").flatMap((site) => [...site.matchAll(/^Use\.cs:(\d+) -> .*#(.*)$/g)]);
  return sites.sort((a, b) => Number(a[1]) - Number(b[1])).map((site) => site[2]);
}

test.each([
  [
    "properties, indexers and null-conditional access",
    `class A { Yawl this[int i] => null;
      void F(Raft r, Raft[] all, bool ok) { r.Tender.Go();
        _ = ok && r?.Tender!.Tow?.Go() == true;
        this[0].Go();
        all?[0].Go(); } }`,
    ["Yawl", "Raft", "Yawl", "Raft"],
  ],
  [
    "loops, dictionaries and out variables",
    `class A { void F(List<Raft> list, Dictionary<Raft, Yawl> map) {
      foreach (var r in list) r.Go();
      foreach (var (key, value) in map) value.Go();
      if (!map.TryGetValue(null, out var found)) return;
      found.Go(); } }`,
    ["Raft", "Yawl", "Yawl"],
  ],
  [
    "LINQ methods",
    `class A { void F(Raft[] all) { all
      .Where(r => r.Go())
      .Select(r => r.Tender).ToList().First().Go();
      all.ToList().Count(r => r.Go());
      foreach (var group in all.GroupBy(r => r.Tender)) group.Key.Go(); } }`,
    ["Raft", "Yawl", "Raft", "Yawl"],
  ],
  [
    "query expressions and anonymous objects",
    `class A { void F(Raft[] all) {
      var pairs = from r in all let y = r.Tender where y.Go() select new { Boat = r, r.Tender };
      pairs.First().Boat.Go();
      pairs.First().Tender.Go(); } }`,
    ["Yawl", "Raft", "Yawl"],
  ],
  [
    "await",
    `class A { async Task F(Task<Raft> task, ValueTask<Yawl> quick, IAsyncEnumerable<Raft> stream) {
      (await task.ConfigureAwait(false)).Go();
      (await quick).Go();
      await foreach (var r in stream) r.Go(); } }`,
    ["Raft", "Yawl", "Raft"],
  ],
  [
    "patterns",
    `record Pair(Raft Left, Yawl Right);
    class A { void F(object o) {
      if (o is Raft { Tender: { } tender } raft) tender.Go();
      _ = o switch { Pair(var b, _) => b.Go(),
        Yawl b => b.Go() };
      switch (o) { case Raft r when r.Go(): break; } } }`,
    ["Yawl", "Raft", "Yawl", "Raft"],
  ],
  [
    "tuples, delegates and casts",
    `delegate Yawl Maker(Raft from);
    class A { void F((Raft First, Yawl) pair, Func<int, Raft> make, object o) {
      var (_, second) = pair; second.Go();
      pair.First.Go();
      Maker maker = r => { r.Go(); return null; };
      maker(null).Go();
      make.Invoke(1).Go();
      (o as Yawl).Go(); } }`,
    ["Yawl", "Raft", "Raft", "Yawl", "Raft", "Yawl"],
  ],
  [
    "constraints, primary constructors and nullable structs",
    `struct Buoy { public void Go() {} }
    class A<T>(Yawl yawl) where T : Raft { void F(T t, Buoy? buoy) { t.Go();
      yawl.Go();
      buoy.Value.Go(); } }`,
    ["Raft", "Yawl", "Buoy"],
  ],
  [
    "top-level statements, whose locals the types below do not see",
    `Raft boat = null; boat.Go();
    class A { Yawl boat; void F() => boat.Go(); }`,
    ["Raft", "Yawl"],
  ],
])("types flow through %s", async (_, source, owners) => {
  const calls = (await targets(source)).filter((target) => target?.endsWith(".Go()"));
  expect(calls).toEqual(owners.map((owner) => `${owner}.Go()`));
});

test("overloads are told apart by types, labels, defaults and type arguments", async () => {
  const calls = await targets(`class A {
    void Log(long n) {} void Log(string s, int level = 0) {} void Log(object o) {} void Log<T>(T a, T b, T c) {}
    void Log(Func<int, int> map) {} void Log(Raft r, params Yawl[] rest) {}
    void F(Raft r, Yawl y) {
      Log(1);
      Log($"{r}", level: 2);
      Log(y);
      Log(r, y, y, y);
      Log<int>(1, 2, 3);
      Log(n => n); } }`);
  expect(calls).toEqual([
    "A.Log(long)",
    "A.Log(string,int)",
    "A.Log(object)",
    "A.Log(Raft,Yawl[])",
    "A.Log<T>(T,T,T)",
    "A.Log(Func<int,int>)",
  ]);
});

test("an extension method needs its namespace, and yields to an instance method that fits", async () => {
  const calls = await targets(`using Near;
    namespace Near { static class Rig { public static Yawl Go(this Raft r, int knots = 0) => null; } }
    namespace Far { static class Decoy { public static void Go(this Raft r, int knots) {} } }
    static class Modern { extension(Yawl y) { public void Reef() {} } }
    class A { void F(Raft r) {
      r.Go();
      r.Go(3)
        .Reef();
      Rig.Go(r); } }`);
  expect(calls).toEqual(["Raft.Go()", "Rig.Go(Raft,int)", "Modern.Reef()", "Rig.Go(Raft,int)"]);
});

test("construction goes to the constructor, or to the type that declares none", async () => {
  const calls = await targets(`class Hull { public Hull(int beam) {} public Hull(string name) {} }
    record Fix(int Depth);
    class A : Hull { A() : this(1) {}
      A(int n) : base("a") {}
      Hull hull = new(2);
      Fix F() { return new(1); }
      void G(Yawl y) { G(
        new()); } }`);
  expect(calls).toEqual(["A.A(int)", "Hull.Hull(string)", "Hull.Hull(int)", "Fix", "A.G(Yawl)", "Yawl"]);
});

test("a local function hides a method from the start of its block, and base skips the override", async () => {
  const calls = await targets(`class Hull { public virtual void Trim() {} }
    class A : Hull { public override void Trim() => base.Trim();
      void F() { Trim();
        this.Trim(); void Trim() {} } }`);
  expect(calls).toEqual(["Hull.Trim()", expect.stringMatching(/^A\.F.*\.Trim\(\)$/), "A.Trim()"]);
});

test("an inferred type parameter fits exactly, but an array passed whole for params fits as well", async () => {
  const calls = await targets(`class A {
    void Log<T>(T one) {} void Log(params object[] all) {} void Log(Raft r, int n = 0) {}
    class Skiff : Raft {}
    void F(object[] all, Skiff skiff, Raft raft) {
      Log(all);
      Log(skiff);
      Log(raft);
      Log(r: raft, 1); } }`);
  expect(calls).toEqual(["A.Log(object[])", "A.Log<T>(T)", "A.Log(Raft,int)", "A.Log(Raft,int)"]);
});

test("a lambda or method group picks an overload by what it returns", async () => {
  const calls = await targets(`class A {
    void Run(Action a) {} void Run<T>(Func<T> f) {} void Run(Func<Task> f) {} void Idle() {}
    void F() {
      Run(() => { });
      Run(() => 1);
      Run(async () => { });
      Run(Idle); } }`);
  expect(calls).toEqual(["A.Run(Action)", "A.Run<T>(Func<T>)", "A.Run(Func<Task>)", "A.Run(Action)"]);
});

test("no overload is chosen when the choice hangs on an unknown type", async () => {
  const graph = await chart(`
//- A.cs
class A { void Log(string s) {} void Log(int n) {} void F(Outside o) => Log(o.Fetch()); }
`);
  expect(graph.edges("calls")).toEqual([]);
  expect(graph.unresolved("calls")).toEqual(["A.cs#A.F(Outside) -> Log"]);
});

test("extension methods are found on what the host's callbacks and builders give", async () => {
  const graph = await chart(`
//- Web.csproj
<Project Sdk="Microsoft.NET.Sdk.Web" />
//- Program.cs
var builder = WebApplication.CreateBuilder(args);
builder.Host.ConfigureServices(services => services.Tune());
builder.Configuration.GetSection("a").Tune();
builder.Environment.Tune();
builder.Build().MapGroup("a").RequireAuthorization(policy => policy.Tune());
builder.Services.AddCors(options => options.Tune());
//- Setup.cs
using Microsoft.AspNetCore.Cors.Infrastructure;
static class Setup {
  public static void Tune(this IServiceCollection services) {}
  public static void Tune(this IConfiguration settings) {}
  public static void Tune(this IHostEnvironment environment) {}
  public static void Tune(this Microsoft.AspNetCore.Authorization.AuthorizationPolicyBuilder policy) {}
  public static void Tune(this CorsOptions options) {}
}
`);
  expect(graph.sites("calls")).toEqual([
    "Program.cs:2 -> Setup.cs#Setup.Tune(IServiceCollection)",
    "Program.cs:3 -> Setup.cs#Setup.Tune(IConfiguration)",
    "Program.cs:4 -> Setup.cs#Setup.Tune(IHostEnvironment)",
    "Program.cs:5 -> Setup.cs#Setup.Tune(AuthorizationPolicyBuilder)",
    "Program.cs:6 -> Setup.cs#Setup.Tune(CorsOptions)",
  ]);
});

test("a call on a library's value is not external where an extension in scope may take it", async () => {
  const graph = await chart(`
//- Main.cs
static class Guards { public static void Empty(this Far.IClause clause) {} }
class Main {
  void Property() { Far.Guard.Against.Empty(); }
  void Subtype(Far.Clause clause) { clause.Blank(); }
  void Other() { Far.Guard.Against.Null(); }
  void Static() { Regex.Empty(); }
}
class Step : Far.Migration { void Inherited() { Create.Empty(); } }
//- More.cs
static class More { public static void Blank(this Far.IClause clause) {} }
`);
  expect(graph.edges("calls")).toEqual([]);
  expect(graph.unresolved("calls")).toEqual([
    "Main.cs#Main.Property() -> Empty",
    "Main.cs#Main.Subtype(Clause) -> Blank",
    "Main.cs#Step.Inherited() -> Empty",
  ]);
});

test("a web project's extension methods are found on the host's builders", async () => {
  const graph = await chart(`
//- Web.csproj
<Project Sdk="Microsoft.NET.Sdk.Web" />
//- Program.cs
var builder = WebApplication.CreateBuilder(args);
builder.Services.AddScoped<Setup>().AddCharts();
builder.Build().AddCharts();
//- Setup.cs
static class Setup {
  public static void AddCharts(this IServiceCollection services) {}
  public static void AddCharts(this IApplicationBuilder app) {}
}
`);
  expect(graph.sites("calls")).toEqual([
    "Program.cs:2 -> Setup.cs#Setup.AddCharts(IServiceCollection)",
    "Program.cs:3 -> Setup.cs#Setup.AddCharts(IApplicationBuilder)",
  ]);
});
