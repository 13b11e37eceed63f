import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("a class is named by its use, else by the namespace, and never falls back to the global one", async () => {
  const graph = await chart(`
//- app.php
<?php
namespace App;
use Port\\{Ship as Boat, Gear};
function run() { new Boat; new Gear\\Rope; new Dock; new Crane; new \\Tide; }
//- dock.php
<?php namespace App; class Dock {}
//- ship.php
<?php namespace Port { class Ship {} class Dock {} } namespace Port\\Gear { class Rope {} }
//- global.php
<?php class Crane {} class Tide {} class Boat {}
`);
  expect(graph.edges("calls")).toEqual([
    "app.php#run -> dock.php#Dock",
    "app.php#run -> global.php#Tide",
    "app.php#run -> ship.php#Rope",
    "app.php#run -> ship.php#Ship",
  ]);
  expect(graph.external("calls")).toEqual(["app.php#run -> App.Crane"]);
  expect(graph.edges("imports")).toEqual(["app.php -> dock.php", "app.php -> global.php", "app.php -> ship.php"]);
});

test("a class does not hide the namespace of its name", async () => {
  const graph = await chart(`
//- ship.php
<?php namespace Port; class Ship {} function run() { new Ship\\Mast; }
//- mast.php
<?php namespace Port\\Ship; class Mast {}
`);
  expect(graph.edges("calls")).toEqual(["ship.php#run -> mast.php#Mast"]);
});

test("a vendored copy of a class loses to the project's own, however near it is", async () => {
  const graph = await chart(`
//- src/ship.php
<?php class Ship {}
//- tests/vendor/ship.php
<?php class Ship {}
//- tests/run.php
<?php new Ship;
`);
  expect(graph.edges("calls")).toEqual(["tests/run.php -> src/ship.php#Ship"]);
});

test("of two classes with one name, that which Composer would load wins, unless the other lies beside the use", async () => {
  const graph = await chart(`
//- apps/web/composer.json
{ "require": { "acme/shop": "*" } }
//- apps/web/run.php
<?php new Ship;
//- apps/old/composer.json
{ "name": "acme/old", "autoload": { "classmap": ["."] } }
//- apps/old/ship.php
<?php class Ship {}
//- shop/composer.json
{ "name": "acme/shop", "require": { "acme/fleet": "*" } }
//- fleet/composer.json
{ "name": "acme/fleet", "autoload": { "psr-4": { "": "src" } } }
//- fleet/src/Ship.php
<?php class Ship {}
//- fleet/bin/run.php
<?php new Ship;
//- fleet/legacy/ship.php
<?php class Ship {}
//- fleet/legacy/run.php
<?php new Ship;
`);
  expect(graph.edges("calls")).toEqual([
    "apps/web/run.php -> fleet/src/Ship.php#Ship",
    "fleet/bin/run.php -> fleet/src/Ship.php#Ship",
    "fleet/legacy/run.php -> fleet/legacy/ship.php#Ship",
  ]);
});

test("a function is sought in the imports, the namespace and then the global one", async () => {
  const graph = await chart(`
//- app.php
<?php
namespace App;
use function Port\\moor;
function run() { moor(); hail(); sail(); strlen(""); isset($x); }
//- helpers.php
<?php namespace App; function hail() {}
//- port.php
<?php namespace Port; function moor() {} function strlen() {}
//- global.php
<?php function moor() {} function hail() {}
if (!function_exists("sail")) { function sail() {} }
`);
  expect(graph.edges("calls")).toEqual([
    "app.php#run -> global.php#sail",
    "app.php#run -> helpers.php#hail",
    "app.php#run -> port.php#moor",
  ]);
  expect(graph.external("calls")).toEqual(["app.php#run -> strlen", "global.php -> function_exists"]);
});

test("an include is followed when its path can be worked out", async () => {
  const graph = await chart(`
//- web/admin/index.php
<?php
require __DIR__ . "/../boot.php";
require_once dirname(__DIR__, 2) . DIRECTORY_SEPARATOR . "config.php";
include "menu.php";
include ROOT . "/lib/db.php";
include $folder . "/page.php";
require __DIR__ . "/../../vendor/autoload.php";
require __DIR__ . "/../../../config.php";
//- web/admin/menu.php
//- web/admin/page.php
//- web/boot.php
//- boot.php
//- menu.php
//- config.php
//- lib/db.php
`);
  expect(graph.edges("imports")).toEqual(
    ["config.php", "lib/db.php", "web/admin/menu.php", "web/boot.php"].map((path) => `web/admin/index.php -> ${path}`),
  );
  expect(graph.unresolved("imports")).toEqual(["web/admin/index.php -> ../../../config.php"]);
});

test("members give the structural edges, by their docblocks too", async () => {
  const graph = await chart(`
//- a.php
<?php
interface Floats { function trim(Wind $wind); }
class Hull {} class Wind {} class Crew {} class Course {}
class Ship extends Hull implements Floats {
    function __construct(private ?Crew $crew) {}
    /** @return list<Course> */
    function trim(Wind $wind): array {}
}
`);
  expect(graph.edges("inherits")).toEqual(["a.php#Ship -> a.php#Hull"]);
  expect(graph.edges("implements")).toEqual(["a.php#Ship -> a.php#Floats"]);
  expect(graph.edges("field")).toEqual(["a.php#Ship -> a.php#Crew"]);
  expect(graph.edges("parameter")).toEqual([
    "a.php#Floats -> a.php#Wind",
    "a.php#Ship -> a.php#Crew",
    "a.php#Ship -> a.php#Wind",
  ]);
  expect(graph.edges("returns")).toEqual(["a.php#Ship -> a.php#Course"]);
  expect(graph.edges("overrides")).toEqual(["a.php#Ship.trim -> a.php#Floats.trim"]);
});

test("a callable names a method without calling it", async () => {
  const graph = await chart(`
//- a.php
<?php class Ship {
    function sail() {} function moor() {}
    function run() { $a = [$this, "sail"]; $b = $this->moor(...); }
}
`);
  expect(graph.edges("calls")).toEqual([]);
  expect(graph.edges("references")).toEqual(["a.php#Ship.run -> a.php#Ship.moor", "a.php#Ship.run -> a.php#Ship.sail"]);
});

test("code between HTML is read, and so is what parsed of a broken file", async () => {
  const graph = await chart(`
//- page.phtml
<h1><?= title() ?></h1>
//- a.php
<?php
/** @return array<int, array{((( */
function title() {}
function run() { title(); $x = ; }
`);
  expect(graph.edges("calls")).toEqual(["a.php#run -> a.php#title", "page.phtml -> a.php#title"]);
  expect(graph.diagnostics()).toHaveLength(1);
});
