import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";

const CRATES = ["tokio", "parking_lot", "futures", "other"].map((name) => `${name} = "1"\n`).join("");

/** Each line that ends in `// hit` must call the `ring` of `Bell`, and no other line may call any `ring`. */
async function checkRings(path, source) {
  const graph = await chart(`//- Cargo.toml\n[package]\nname = "a"\n[dependencies]\n${CRATES}//- ${path}${source}`);
  const expected = source
    .split("\n")
    .flatMap((line, index) => (line.endsWith("// hit") ? `${path}:${index} Bell` : []));
  const rings = graph.sites("calls").filter((site) => /#\w+\.ring/i.test(site));
  expect(rings.map((site) => site.replace(/-> .*#(\w+).*/, "$1"))).toEqual(expected.sort());
  return graph;
}

test("values come back out of Rust's locks, channels and tasks", () =>
  checkRings(
    "src/lib.rs",
    `
use std::sync::Arc;
use tokio::sync::{mpsc, oneshot, Mutex, RwLock};
struct Bell; impl Bell { fn ring(&self) {} }
struct Phone; impl Phone { fn ring(&self) {} }
async fn cast() -> Bell { Bell }
async fn run(a: Arc<Mutex<Bell>>, b: RwLock<Bell>, c: parking_lot::Mutex<Bell>, d: futures::lock::Mutex<Bell>, e: other::Mutex<Bell>) {
  a.lock().await.ring(); // hit
  b.read().await.ring(); // hit
  c.lock().ring(); // hit
  d.lock().await.ring(); // hit
  e.lock().ring();
  let (_, mut bells) = mpsc::channel::<Bell>(1);
  while let Some(bell) = bells.recv().await { bell.ring(); } // hit
  oneshot::channel::<Bell>().1.await.unwrap().ring(); // hit
  tokio::spawn(cast()).await.unwrap().ring(); // hit
}`,
  ));

test("entities flow through EF Core, mocks, rules and service collections", () =>
  checkRings(
    "App.cs",
    `
using Microsoft.EntityFrameworkCore; using Microsoft.Extensions.DependencyInjection; using Moq; using FluentValidation;
class Phone { public bool Ring() => true; }
class Tower { public List<Bell> Bells; public Bell Largest; public Phone Phone; }
class Bell { public bool Ring() => true; public Tower Tower; }
class Town : DbContext { public DbSet<Tower> Towers { get; set; } }
static class Own {
  public static Bell Top<T>(this IQueryable<T> query) => null;
  public static Bell Last(this IServiceCollection all) => null;
}
class Rules : AbstractValidator<Tower> {
  async Task Run(Town town, Mock<Bell> mock, IServiceCollection all) {
    (await town.Towers.AsNoTracking().Where(t => true).FirstOrDefaultAsync()).Largest.Ring(); // hit
    foreach (var bell in await town.Set<Bell>().OrderBy(b => b.Tower).ToListAsync()) bell.Ring(); // hit
    town.Towers.Include(t => t.Bells).ThenInclude(b => b.Ring()); // Only the body of the lambda tells the two overloads apart.
    town.Towers.Include(t => t.Largest).ThenInclude(b => b.Ring()); // hit
    town.Towers.Where(t => true).Skip(1).Top().Ring(); // hit
    mock.Setup(bell => bell.Ring()); // hit
    RuleFor(tower => tower.Largest).NotNull().Must(bell => bell.Ring()); // hit
    all.AddLogging().AddDbContext<Town>().Last().Ring(); // hit
  }
}`,
  ));

test("a Mockito mock counts as its type, and a matcher picks an overload", async () => {
  const graph = await chart(`
//- Bell.java
class Bell { void ring(String tune) {} void ring(long times) {} }
class Phone { void ring(String tune) {} }
//- BellTest.java
import static org.mockito.Mockito.*;
class BellTest { void run(Bell bell, org.mockito.ArgumentCaptor<Phone> phone) {
  verify(bell, times(2)).ring(any());
  doNothing().when(bell).ring(eq(1L));
  mock(Bell.class).ring(anyInt());
  org.mockito.BDDMockito.then(bell).should().ring(anyString());
  phone.getValue().ring("");
} }`);
  expect(graph.sites("calls")).toEqual([
    "BellTest.java:3 -> Bell.java#Bell.ring(String)",
    "BellTest.java:4 -> Bell.java#Bell.ring(long)",
    "BellTest.java:5 -> Bell.java#Bell.ring(long)",
    "BellTest.java:6 -> Bell.java#Bell.ring(String)",
    "BellTest.java:7 -> Bell.java#Phone.ring(String)",
  ]);
});

test("entities flow through Spring Data's pages", () =>
  checkRings(
    "App.java",
    `
import org.springframework.data.domain.*;
import org.springframework.data.jpa.repository.JpaRepository;
class Bell { Bell ring() { return this; } }
class Phone { void ring() {} }
interface Bells extends JpaRepository<Bell, Long> {}
class App {
  void run(Bells bells, Pageable page) {
    bells.findAll(page).getContent().get(0).ring(); // hit
    bells.findAll(Sort.by("size")).forEach(bell -> bell.ring()); // hit
    bells.findAll(PageRequest.of(0, 1)).map(bell -> bell.ring()); // hit
    for (var bell : bells.findAll()) bell.ring(); // hit
  }
}`,
  ));

test("a type refers to what serde's attributes name, and to nothing in other strings", async () => {
  const graph = await chart(`
//- Cargo.toml
[package]
name = "a"
//- src/lib.rs
fn eight() {} fn renamed() {} fn foreign() {} fn is_bare() {}
mod hex { pub fn serialize() {} pub fn deserialize() {} }
mod camp {
  struct Raw;
  #[serde(try_from = "Raw")]
  enum Tent {
    Dome { #[cfg_attr(feature = "x", serde(default = "super::eight", rename = "crate::renamed"))] pegs: u8 },
    Ridge(#[serde(with = "crate::hex")] #[other(default = "crate::foreign")] u8),
  }
}`);
  const targets = graph.edges("references").map((edge) => edge.replace("src/lib.rs#camp.Tent -> src/lib.rs#", ""));
  expect(targets).toEqual(["camp.Raw", "eight", "hex", "hex.deserialize", "hex.serialize"]);
});
