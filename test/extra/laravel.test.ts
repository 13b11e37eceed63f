/** Compares routes with those of Laravel's own router. On Debian: `apt-get install php-cli php-laravel-framework`. */
import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { testWithTool } from "../support/tools.ts";
import { wiring } from "../support/wiring.ts";

const ROUTES = `
  Route::get('/', 'C@a')->name('home');
  Route::resource('photos', 'C')->names(['create' => 'photos.build'])->middleware('auth');
  Route::prefix('admin/{team}')->name('admin.')->middleware(['auth', 'can:x'])->group(function () {
    Route::apiResource('blog-posts.comments', 'C')->shallow()->parameters(['comments' => 'note']);
    Route::resource('shop/categories', 'C', ['only' => ['show', 'edit'], 'as' => 'shop']);
    Route::group(['prefix' => 'x', 'as' => 'x.'], fn () => Route::match(['get', 'post'], 'y/{z?}', ['as' => 'y', 'uses' => 'C@a']));
    Route::middleware('signed')->name('sign')->put('sign', 'C@a');
  });
  Route::apiResources(['people' => 'C', 'boxes' => 'C'], ['except' => ['update']]);
  Route::prefix('ignored')->middleware('guest')->resource('tags', 'C')->only('index')->name('index', 'labels');
  Route::delete('a', 'C@a')->prefix('b')->name('c.')->name('d')->middleware('e', 'f');
  foreach (['one', 'two'] as $word) Route::view("pages/$word", 'page')->name("pages.$word");
`;

const LIST = String.raw`
  require "Illuminate/autoload.php";
  use Illuminate\Support\Facades\Route;
  Route::swap(new Illuminate\Routing\Router(new Illuminate\Events\Dispatcher));
  ${ROUTES}
  foreach (Route::getRoutes() as $route)
    foreach (array_diff($route->methods(), ["HEAD"]) as $method)
      echo implode(" ", [$method, "/" . trim(str_replace("?", "", $route->uri()), "/"), $route->getName(), ...$route->middleware()]), "\n";
`;

testWithTool("php", "routes, with their names and middleware, are those of Laravel", async () => {
  const theirs = execFileSync("php", ["-r", LIST], { encoding: "utf8" }).trim().split("\n");
  const { graph } = await wiring(
    `//- app/Provider.php\n<?php use Illuminate\\Support\\Facades\\Route;\nclass Provider { function boot() { ${ROUTES} } }`,
  );
  const ours = graph
    .routes()
    .map(({ node, names, guards }) => [node.name, ...names, ...guards.map(({ name }) => name)].join(" "));
  expect(ours.sort()).toEqual(theirs.sort());
});
