import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

/** A tilde stands for a backslash. */
const php = (path, code) => `//- ${path}.php\n<?php ${code.replaceAll("~", "\\")}\n`;
const ROUTE = "use Illuminate~Support~Facades~Route; use App~Photos;";
const boot = (routing, middleware = "") =>
  php(
    "bootstrap/app",
    `return Illuminate~Foundation~Application::configure()->withRouting(${routing})
      ->withMiddleware(function (Illuminate~Foundation~Configuration~Middleware $middleware) { ${middleware} })->create();`,
  );
const WEB = boot("web: __DIR__.'/../routes/web.php'");
const PHOTOS = php(
  "app/Photos",
  "namespace App; class Photos { function index() {} function show() {} function update() {} function __invoke() {} }",
);
const APP =
  WEB +
  PHOTOS +
  php("routes/web", `${ROUTE} Route::resource('photos', Photos::class)->only('index', 'show', 'update');`);

test("routes are worked out through groups, resources, settings and required files", async () => {
  const { routes, gaps } = await wiring(
    boot("web: __DIR__.'/../routes/web.php', api: __DIR__.'/../routes/api.php', apiPrefix: 'v1', health: '/up'") +
      PHOTOS +
      php("config/shop", "return ['admin' => ['path' => env('ADMIN', 'staff')]];") +
      php(
        "routes/web",
        `${ROUTE}
        Route::get('/', Photos::class);
        Route::controller(Photos::class)->prefix(config('shop.admin.path'))->group(function () {
          foreach (['a' => 'index', 'b' => 'show'] as $path => $action) Route::get("$path/{id?}", $action);
          require __DIR__.'/more.php';
        });
        Route::group(['namespace' => 'App'], fn ($router) => $router->match(['put'], 'old', ['uses' => 'Photos@update']));
        Route::redirect('here', '/');
        Route::prefix('x')->group(base_path(Modules::file()));
        Other~Route::get('decoy', Photos::class);`,
      ) +
      php("routes/more", `${ROUTE} Route::post('more', function () {});`) +
      php("routes/unused", `${ROUTE} Route::get('lost', Photos::class);`) +
      php(
        "routes/api",
        `${ROUTE}
        Route::apiResource('albums.photos', Photos::class)->shallow()->except(['store', 'update', 'destroy']);
        Route::singleton('me/avatar', Photos::class)->destroyable()->only(['show', 'destroy', 'store']);
        Route::fallback([Photos::class, 'index']);`,
      ),
  );
  expect(routes).toEqual([
    "ANY /here [web]",
    "DELETE /v1/me/avatar [api]",
    "GET / -> Photos.__invoke [web]",
    "GET /staff/a/{id} -> Photos.index [web]",
    "GET /staff/b/{id} -> Photos.show [web]",
    "GET /up",
    "GET /v1/albums/{album}/photos -> Photos.index [api]",
    "GET /v1/me/avatar -> Photos.show [api]",
    "GET /v1/photos/{photo} -> Photos.show [api]",
    "GET /v1/{fallback} -> Photos.index [api]",
    "GET /{?}/lost -> Photos.__invoke",
    "POST /staff/more [web]",
    "PUT /old -> Photos.update [web]",
  ]);
  expect(gaps).toEqual(["routes/web.php:9 a file of routes that is loaded here could not be found"]);
});

test("middleware guards routes, by its name or its class", async () => {
  const { routes, wired } = await wiring(
    boot(
      "web: __DIR__.'/../routes/web.php'",
      "$middleware->web(append: [Locale::class])->alias(['role' => Role::class]);",
    ) +
      php(
        "app/all",
        "class Locale { function handle() {} } class Role { function handle() {} } class Audit { function handle() {} }",
      ) +
      php(
        "app/Controllers",
        `class Old extends Illuminate~Routing~Controller {
          function __construct() { $this->middleware('signed')->only('a'); $this->middleware('guest', ['except' => ['a']]); }
          function a() {}
        }
        class Fresh {
          static function middleware() { return ['verified', new Illuminate~Routing~Controllers~Middleware('log', only: ['c'])]; }
          function b() {}
        }`,
      ) +
      php(
        "routes/web",
        `Route::middleware(['auth', 'role:admin'])->group(function () {
          Route::get('a', [Old::class, 'a'])->withoutMiddleware('auth')->can('view', 'post');
          Route::get('b', [Fresh::class, 'b'])->middleware(Audit::class)->withoutMiddleware(['web', 'role:admin']);
        });`,
      ),
  );
  expect(routes).toEqual([
    "GET /a -> Old.a [web, role:admin, can:view,post, signed]",
    "GET /b -> Fresh.b [auth, Audit, verified]",
  ]);
  expect(wired("guards")).toEqual([
    "GET /a -> Locale.handle",
    "GET /a -> Role.handle",
    "GET /b -> Audit",
    "GET /b -> Audit.handle",
  ]);
});

test("names and HTTP tests request routes", async () => {
  const { sites, unmatched } = await wiring(
    APP +
      php(
        "app/links",
        "\n$a = route('photos.show', 1);\nto_route('photos.index');\nredirect()->route('photos.index');\n$request->route('photo');",
      ) +
      php(
        "tests/PhotosTest",
        `class PhotosTest extends Illuminate~Foundation~Testing~TestCase { function test_it() {
          $this->actingAs($user)->withCookie('a', 'b')->putJson(route('photos.update', 1));
          $this->getJson("photos/{$photo->id}");
          $this->json('PATCH', '/photos/1');
          $this->cache->get('/photos'); Cache::get('/photos');
          $this->get('/none');
        } }`,
      ) +
      php(
        "tests/PestTest",
        "use function Pest~Laravel~get;\nit('a', fn () => get('/photos'));\nit('b', function () { $this->get('/photos/1'); });",
      ),
  );
  expect(sites("requests").map((site) => site.replace("routes/web.php#", ""))).toEqual([
    "app/links.php:2 -> GET /photos/{photo}",
    "app/links.php:3 -> GET /photos",
    "app/links.php:4 -> GET /photos",
    "tests/PestTest.php:2 -> GET /photos",
    "tests/PestTest.php:3 -> GET /photos/{photo}",
    "tests/PhotosTest.php:2 -> PUT /photos/{photo}",
    "tests/PhotosTest.php:3 -> GET /photos/{photo}",
    "tests/PhotosTest.php:4 -> PATCH /photos/{photo}",
  ]);
  expect(unmatched).toEqual(["PhotosTest.test_it -> GET /none"]);
});

test("a path that is put together finds the route that shares most of its words", async () => {
  const { wired, unmatched } = await wiring(
    WEB +
      php(
        "routes/web",
        "Route::get('rest/album{format?}'); Route::get('rest/albums{format?}'); Route::get('b/{b}'); Route::get('b/{b}/edit');",
      ) +
      php(
        "app/Book",
        "class Book { function link($path) { return url('/b/' . implode('/', [$this->slug, trim($path, '/')])); } }",
      ) +
      php(
        "tests/LinksTest",
        `class LinksTest extends Illuminate~Foundation~Testing~TestCase {
          function a() { $this->get('/rest/albums.view'); }
          function b(Book $book) { $this->get($book->link('/edit')); }
          function d() { $this->get($this->at('edit')); $this->get(match (2) { 1 => '/b/1', default => '/rest/albums' . 'x' }); }
          function at($kind) { switch ($kind) { case 'edit': $url = '/b/1/edit'; break; default: $url = '/b/1'; } return $url; }
          function c($name) { $this->get("/rest/$name"); $this->get($name . '/b/1'); }
        }`,
      ),
  );
  expect(wired("requests")).toEqual([
    "LinksTest.a -> GET /rest/albums{format}",
    "LinksTest.b -> GET /b/{b}/edit",
    "LinksTest.d -> GET /b/{b}/edit",
    "LinksTest.d -> GET /rest/albums{format}",
  ]);
  expect(unmatched).toEqual(["LinksTest.c -> GET /rest/{?}", "LinksTest.c -> GET /{?}/b/1"]);
});

test("jobs and events trigger their handlers, and views are rendered", async () => {
  const { wired } = await wiring(
    php(
      "app/all",
      `use Illuminate~Foundation~{Bus, Events};
      class Resize { use Illuminate~Foundation~Bus~Dispatchable; function handle() {} }
      class Decoy { static function dispatch() {} function handle() {} }
      class Paid { use Events~Dispatchable; } class Sent {}
      class Thank { function handle() {} function later() {} }
      class Receipt extends Illuminate~Mail~Mailable { function build() { return $this->subject('a')->markdown('mail.receipt'); } }
      function a() { Resize::dispatch(1)->onQueue('x'); Decoy::dispatch(); }
      function b() { dispatch((new Resize)->onQueue('x')); }
      function c() { Illuminate~Support~Facades~Bus::chain([new Resize])->dispatch(); }
      function d() { Paid::dispatch(); }
      function e() { $sent = new Sent; event($sent); }
      function f($page) { $page->view('mail.receipt'); return view('photos.index'); }
      Event::listen(Sent::class, [Thank::class, 'later']);`,
    ) +
      php(
        "app/EventServiceProvider",
        "class P extends Illuminate~Foundation~Support~Providers~EventServiceProvider { protected $listen = [Paid::class => [Thank::class]]; }",
      ) +
      php("app/Listeners/Log", "class Log { function handle(Paid|Sent $event) {} }") +
      "//- resources/views/photos/index.blade.php\n<p>\n//- resources/views/mail/receipt.blade.php\n<p>\n",
  );
  expect(wired("triggers")).toEqual([
    "a -> Resize.handle",
    "b -> Resize.handle",
    "c -> Resize.handle",
    "d -> Log.handle",
    "d -> Thank.handle",
    "e -> Log.handle",
    "e -> Thank.later",
  ]);
  expect(wired("renders")).toEqual([
    "Receipt.build -> resources/views/mail/receipt.blade.php",
    "f -> resources/views/photos/index.blade.php",
  ]);
});
