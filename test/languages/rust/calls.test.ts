import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const SHIPS = `
struct Ship; impl Ship { fn sail(&self) {} }
struct Kite; impl Kite { fn sail(&self) {} }`;

/** What the function or method `run` calls in the repository. */
async function calledByRun(source) {
  const graph = await chart(`//- lib.rs\n${SHIPS}\n${source}`);
  expect(graph.diagnostics()).toEqual([]);
  return graph.edges("calls").flatMap((edge) => /[#.]run(?:\[.*\])? -> lib\.rs#(.*)/.exec(edge)?.[1] ?? []);
}

test.each([
  ["a reference", "fn run(s: &mut Ship) { s.sail() }"],
  ["the latest let", "fn run(s: Kite) { let s = Ship; s.sail() }"],
  ["a struct literal", "fn run() { Ship {}.sail() }"],
  ["a type alias", "type Boat = Ship; fn run(s: Boat) { s.sail() }"],
  ["smart pointers", "use std::sync::Arc; fn run(s: Arc<Box<Ship>>) { s.clone().sail() }"],
  ["a lock", "fn run(s: std::sync::Mutex<Ship>) { s.lock().unwrap().sail() }"],
  ["a raw pointer", "unsafe fn run(s: *mut Ship) { (*s).sail() }"],
  ["Deref", "struct W; impl std::ops::Deref for W { type Target = Ship; } fn run(w: W) { w.sail() }"],
  ["?", "fn run(s: std::io::Result<Ship>) { s?.sail() }"],
  ["await", "fn run(s: impl std::future::Future<Output = Ship>) { s.await.sail() }"],
  ["if let", "fn run(s: Kite, o: Option<Ship>) { if let Some(s) = o { s.sail() } }"],
  ["let else", "fn run(r: Result<Kite, Ship>) { let Err(s) = r else { return }; s.sail() }"],
  ["a tuple", "fn run(p: (Kite, Kite, Ship)) { let (_, k, s) = p; s.sail() }"],
  ["a tuple field", "struct P(Kite, Ship); fn run(p: P) { p.1.sail() }"],
  ["a tuple variant", "enum E<T> { A(Kite), B(T) } fn run(e: E<Ship>) { match e { E::B(s) => s.sail(), _ => {} } }"],
  ["a struct variant", "enum E { A { s: Kite }, B { s: Ship } } fn run() { if let E::B { s } = what() { s.sail() } }"],
  ["a loop", "fn run(v: Vec<Ship>) { for (i, s) in v.iter().enumerate() { s.sail() } }"],
  ["a map", "fn run(m: std::collections::HashMap<Kite, Ship>) { for (_, s) in &m { s.sail() } }"],
  ["an index", "fn run(v: &[Ship]) { v[1..][0].sail() }"],
  ["closures", "fn run(v: Vec<(Kite, Ship)>) { v.iter().map(|p| &p.1).for_each(|s| s.sail()) }"],
  ["an own iterator", "struct I; impl Iterator for I { type Item = Ship; } fn run(i: I) { for s in i { s.sail() } }"],
  ["a bound's item", "fn run<I>(i: I) where I: IntoIterator<Item = Ship> { for s in i { s.sail() } }"],
  ["a closure's result", "fn run(f: impl Fn() -> Ship) { f().sail() }"],
  ["a derived clone", "#[derive(Clone)] struct D { s: Ship } fn run(d: D) { d.clone().s.sail() }"],
  ["collect", "fn run(v: &[Ship]) { let all: Vec<_> = v.iter().collect(); all[0].sail() }"],
  ["a turbofish", "fn run(v: &[Ship]) { v.iter().collect::<Vec<_>>()[0].sail() }"],
  ["a later push", "fn run() { let mut all = Vec::new(); all.push(Ship); all[0].sail() }"],
  ["a later assignment", "fn run() { let mut s = None; s = Some(Ship); s.unwrap().sail() }"],
  ["pin projection", "struct F { s: Ship } fn run(f: std::pin::Pin<&mut F>) { f.project().s.sail() }"],

  ["vec!", "fn run() { vec![Ship; 2][0].sail() }"],
  ["thread_local!", "thread_local!(static S: Ship = Ship); fn run() { S.with(|s| s.sail()) }"],
  ["lazy_static!", "lazy_static! { static ref S: Ship = Ship; } fn run() { S.sail() }"],
  ["macro arguments", 'fn run(o: Option<Ship>) { assert!(o.is_some_and(|s| s.sail()), "}") }'],
  ["matches!", "fn run(o: Option<Ship>) { matches!(o, Some(s) if s.sail()); }"],
  ["a macro's own syntax", "fn run(s: Ship) { select! { done = s.sail() => {} } }"],
])("a receiver is typed through %s", async (_, source) => {
  expect(await calledByRun(source)).toEqual(["Ship.sail"]);
});

test("a closure's parameter is typed by the bound of the function that takes it", async () => {
  const source = "fn each<F>(f: F) where F: FnMut(Kite, Ship) {} fn run() { each(|_, s| s.sail()) }";
  expect(await calledByRun(source)).toEqual(["Ship.sail", "each"]);
});

test("a bound or trait object goes to the trait, and a known type to its impl or the default", async () => {
  const traits = `
trait Float { fn rise(&self); fn sink(&self) {} }
impl Float for Ship { fn rise(&self) {} }`;
  expect(await calledByRun(`${traits} fn run<T: Float>(a: T, b: Box<dyn Float>) { a.rise(); b.sink() }`)).toEqual([
    "Float.rise",
    "Float.sink",
  ]);
  expect(await calledByRun(`${traits} fn run(s: Ship) { s.rise(); s.sink() }`)).toEqual([
    "Float.sink",
    "Ship.rise[Float]",
  ]);
});

test("a type's own method wins over a trait's, unless the call names the trait", async () => {
  const traits = "trait Wind { fn sail(&self); } impl Wind for Ship { fn sail(&self) {} }";
  expect(await calledByRun(`${traits} fn run(s: Ship) { s.sail() }`)).toEqual(["Ship.sail"]);
  expect(await calledByRun(`${traits} fn run(s: Ship) { <Ship as Wind>::sail(&s) }`)).toEqual(["Wind.sail"]);
});

test("the argument picks among impls of one trait", async () => {
  const source = `
struct Toy;
impl From<Ship> for Toy { fn from(s: Ship) -> Self { Toy } }
impl From<Kite> for Toy { fn from(k: Kite) -> Self { Toy } }
fn run(k: Kite) { Toy::from(k); }`;
  expect(await calledByRun(source)).toEqual(["Toy.from[From<Kite>]"]);
});

test("Default::default goes to the type that is expected", async () => {
  const impls = ["Ship", "Kite"].map((name) => `impl Default for ${name} { fn default() -> Self { ${name} } }`);
  const source = `${impls.join("\n")} fn run() { let k: Kite = Default::default(); }`;
  expect(await calledByRun(source)).toEqual(["Kite.default[Default]"]);
});

test("a call on a pinned value goes to its type, not to an impl that forwards for Pin", async () => {
  const source = `
use std::pin::Pin;
trait Wind { fn fill(self: Pin<&mut Self>); }
impl<P> Wind for Pin<P> { fn fill(self: Pin<&mut Self>) {} }
impl Wind for Ship { fn fill(self: Pin<&mut Self>) {} }
fn run(mut s: Ship) { Pin::new(&mut s).fill() }`;
  expect(await calledByRun(source)).toEqual(["Ship.fill[Wind]"]);
});

test("a blanket impl applies to the types that meet its bound", async () => {
  const source = `
trait Float {} impl Float for Ship {}
trait Drift { fn drift(&self) {} } impl<T: Float> Drift for T {}
fn run(s: Ship) { s.drift() }`;
  expect(await calledByRun(source)).toEqual(["Drift.drift"]);
});

test("Self names the type of the impl, and tuple structs and variants are called", async () => {
  const source = `
struct Knots(u8);
enum Wind { Calm, Gale(Knots) }
impl Wind {
    fn new() -> Self { Self::Calm }
    fn blow(&self) {}
    fn run() { Self::new().blow(); Self::Gale(Knots(9)); }
}`;
  expect(await calledByRun(source)).toEqual(["Knots", "Wind.Gale", "Wind.blow", "Wind.new"]);
});

test("a variable hides a function, and a call into the standard library is no namesake's", async () => {
  const source = "fn len() {} fn hoist() {} fn run(v: Vec<Ship>) { let hoist = || (); hoist(); v.len(); }";
  expect(await calledByRun(source)).toEqual([]);
});

test("members give the structural edges", async () => {
  const graph = await chart(`
//- lib.rs
trait Float {}
trait Sail: Float { fn trim(&self, wind: Wind) -> Option<Course>; }
struct Wind;
struct Course;
struct Ship { log: Vec<Course> }
impl Sail for Ship { fn trim(&self, wind: Wind) -> Option<Course> { None } }
`);
  expect(graph.edges("inherits")).toEqual(["lib.rs#Sail -> lib.rs#Float"]);
  expect(graph.edges("implements")).toEqual(["lib.rs#Ship -> lib.rs#Sail"]);
  expect(graph.edges("field")).toEqual(["lib.rs#Ship -> lib.rs#Course"]);
  expect(graph.edges("parameter")).toEqual(["lib.rs#Sail -> lib.rs#Wind", "lib.rs#Ship -> lib.rs#Wind"]);
  expect(graph.edges("returns")).toEqual(["lib.rs#Sail -> lib.rs#Course", "lib.rs#Ship -> lib.rs#Course"]);
  expect(graph.edges("overrides")).toEqual(["lib.rs#Ship.trim[Sail] -> lib.rs#Sail.trim"]);
});

test("the fields of tuple structs and variants belong to their type", async () => {
  const graph = await chart(
    "//- lib.rs\nstruct Knots; struct Speed(Knots); enum Wind { Gale(Speed), Gust { of: Knots } }",
  );
  expect(graph.edges("field")).toEqual([
    "lib.rs#Speed -> lib.rs#Knots",
    "lib.rs#Wind -> lib.rs#Knots",
    "lib.rs#Wind -> lib.rs#Speed",
  ]);
});

test("a function's own item for another platform is called when it has no rival", async () => {
  expect(await calledByRun("fn imp() {} fn run() { #[cfg(windows)] fn imp() {} imp() }")).toEqual(["run.imp"]);
});

test("a symbol's range takes in its doc comment and attributes", async () => {
  const graph = await chart(`
//- lib.rs
/// Casts off.
#[inline]
fn leave(
) {
}
`);
  expect(graph.node("lib.rs#leave")).toMatchObject({
    line: 3,
    startLine: 1,
    endLine: 5,
    signature: { startLine: 2, endLine: 4 },
  });
});

test("what parsed of a broken file is kept", async () => {
  const graph = await chart("//- lib.rs\nfn tie() {}\nfn run() { tie(); let = ; }\nimpl {");
  expect(graph.edges("calls")).toEqual(["lib.rs#run -> lib.rs#tie"]);
  expect(graph.diagnostics()).toHaveLength(1);
});
