import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";

const INN = String.raw`
//- models.php
<?php
namespace App;
use Illuminate\Database\Eloquent\{Builder, Model, Relations\HasMany, Factories\Factory, Factories\HasFactory};
class Room extends Model {
  use HasFactory;
  function air() {}
  function delete() {}
  function scopeFree($query) { return $query->quiet(); }
  #[Scope] protected function quiet(Builder $query): void {}
  function host() { return $this->belongsTo(Host::class); }
  function getDoorSignAttribute(): Porter {}
}
class Host extends \Illuminate\Foundation\Auth\User {
  function air() {}
  function rooms(): HasMany { return $this->hasMany(Room::class); }
}
class RoomFactory extends Factory { function grand(): static {} }
class Porter { function air() {} }
/** @method static void air() */
class Porters extends \Illuminate\Support\Facades\Facade {
  static function getFacadeAccessor() { return Porter::class; }
}
class Keyed extends \Illuminate\Support\Facades\Facade {
  static function getFacadeAccessor() { return "porter"; }
}
`;

/** A line's comment lists all that it calls or reads in the models, but for the classes themselves. */
async function check(source) {
  const graph = await chart(`${INN}//- app.php\n<?php namespace App;${source}`);
  const expected = source
    .split("\n")
    .flatMap((line, index) =>
      (line.split(" // ")[1]?.split(" ") ?? []).map((to) => `app.php:${index + 1} -> models.php#${to}`),
    );
  const sites = [...graph.sites("calls"), ...graph.sites("references")].filter((site) => /^app.*#\w+\./.test(site));
  expect(sites.sort()).toEqual(expected.sort());
  return graph;
}

test("queries, scopes, relations and accessors lead to their model", async () => {
  const graph = await check(`
Room::where("a", 1)->free()->firstOrFail()->air(); // Room.scopeFree Room.air
Room::free()->get()->each(fn ($room) => $room->host->air()); // Room.scopeFree Room.host Host.air
foreach (Host::find(1)->rooms as $room) $room->door_sign->air(); // Host.rooms Room.getDoorSignAttribute Porter.air
Host::first()->rooms()->quiet()->delete(); // Host.rooms Room.quiet
Room::query()->mystery();
Room::first()->unlisted->air();`);
  expect(graph.edges("calls")).toContain("models.php#Room.scopeFree -> models.php#Room.quiet");
  expect(graph.unresolved("calls")).toEqual(["app.php -> air", "app.php -> mystery"]);
});

test("the container, facades, factories and the guard give the repository's classes", async () => {
  const graph = await check(`
app(Porter::class)->air(); // Porter.air
app()->make(Porter::class)->air(); // Porter.air
Porters::air(); // Porter.air
Keyed::air();
Room::factory()->count(1)->grand()->create()->air(); // RoomFactory.grand Room.air
auth()->user()->air(); // Host.air`);
  expect(graph.unresolved("calls")).toEqual(["app.php -> air"]);
  expect(graph.edges("implements")).toEqual([]);
});
