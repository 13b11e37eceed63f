/** Go's routers: `net/http`, Gin, Echo, chi and gorilla/mux. */
import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

const MODULE = `//- go.mod
module shop
require (
  github.com/gin-gonic/gin v1.10.0
  github.com/go-chi/chi/v5 v5.1.0
  github.com/gorilla/mux v1.8.1
  github.com/labstack/echo/v4 v4.12.0
  example.com/other v1.0.0
)
//- handlers.go
package main
import "net/http"
func list(w http.ResponseWriter, r *http.Request) {}
func show(w http.ResponseWriter, r *http.Request) {}
func auth(next http.Handler) http.Handler { return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {}) }
func logged(next http.Handler) http.Handler { return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {}) }
`;

test("net/http: patterns, the default mux, wrappers and muxes within muxes", async () => {
  const { routes, gaps } = await wiring(`${MODULE}//- main.go
package main
import ("fmt"; "net/http"; "os"; "shop/admin"; other "example.com/other/http")
const version = 2
type page struct{}
func (page) ServeHTTP(w http.ResponseWriter, r *http.Request) {}
type route struct { method, path string; handler http.HandlerFunc }
func file(name string, edit func(string) string) http.HandlerFunc { return nil }
func trim(s string) string { return s }
func main() {
  http.HandleFunc("/ping", show)
  other.HandleFunc("/decoy", show)
  mux := http.NewServeMux()
  mux.HandleFunc("GET /{$}", file("index.html", trim))
  mux.Handle("example.com/about", &page{})
  mux.Handle(http.MethodPost+" /files/{name...}", auth(http.HandlerFunc(show)))
  mux.Handle("/static/", http.FileServer(http.Dir(".")))
  mux.HandleFunc(os.Getenv("BASE")+"/health", show)
  for _, r := range []route{{"GET", "items", list}, {method: "PUT", path: "items/{id}", handler: show}} {
    mux.HandleFunc(fmt.Sprintf("%s /v%d/%s", r.method, version, r.path), r.handler)
  }
  inner, err := admin.New()
  if err != nil { return }
  mux.Handle("/admin/", http.StripPrefix("/admin", auth(inner)))
  server := &http.Server{Handler: logged(mux)}
  server.ListenAndServe()
}
//- admin/admin.go
package admin
import "net/http"
type Admin struct { mux *http.ServeMux }
func New() (a *Admin, err error) {
  a = &Admin{mux: http.NewServeMux()}
  a.routes()
  return
}
func (a *Admin) routes() { a.mux.HandleFunc("DELETE /users/{id}", a.remove) }
func (a *Admin) remove(w http.ResponseWriter, r *http.Request) {}
func (a *Admin) ServeHTTP(w http.ResponseWriter, r *http.Request) { a.mux.ServeHTTP(w, r) }`);
  expect(routes).toEqual([
    "ANY /about -> page.ServeHTTP [logged]",
    "ANY /health -> show [logged]",
    "ANY /ping -> show",
    "ANY /static/{path} [logged]",
    "DELETE /admin/users/{id} -> Admin.remove [logged, auth]",
    "GET / -> file [logged]",
    "GET /v2/items -> list [logged]",
    "POST /files/{name} -> show [logged, auth]",
    "PUT /v2/items/{id} -> show [logged]",
  ]);
  expect(gaps).toEqual([]);
});

test("Gin: groups, middleware in order, and a group that is passed on", async () => {
  const { routes } = await wiring(`${MODULE}//- main.go
package main
import ("github.com/gin-gonic/gin"; "shop/users")
type App struct { *gin.Engine }
func token(c *gin.Context) {}
func home(c *gin.Context) {}
func guarded(all ...gin.HandlerFunc) []gin.HandlerFunc {
  if isOpen() { return all }
  return append([]gin.HandlerFunc{token}, all...)
}
func main() {
  r := App{gin.New()}
  r.GET("/", home)
  r.Use(gin.Logger())
  r.Static("/assets", "./assets")
  r.Match([]string{"GET", "PUT"}, "ping", guarded(home)...)
  v1 := r.Group("/v1")
  users.Register(v1.Group("users", token))
}
//- users/users.go
package users
import "github.com/gin-gonic/gin"
func Show(c *gin.Context) {}
func Register(g *gin.RouterGroup) { g.GET("/:id/*rest", Show); g.Any("/", Show) }
func Unused(g gin.IRouter) { g.POST("/lost", Show) }`);
  expect(routes).toEqual([
    "ANY /v1/users/ -> Show [gin.Logger, token]",
    "GET / -> home",
    "GET /assets/{filepath} [gin.Logger]",
    "GET /ping -> home [gin.Logger, token]",
    "GET /v1/users/{id}/{rest} -> Show [gin.Logger, token]",
    "POST /{?}/lost -> Show",
    "PUT /ping -> home [gin.Logger, token]",
  ]);
});

test("Echo: middleware follows the handler, and that of the instance covers all", async () => {
  const { routes } = await wiring(`${MODULE}//- main.go
package main
import ("github.com/labstack/echo/v4"; "github.com/labstack/echo/v4/middleware")
func token(next echo.HandlerFunc) echo.HandlerFunc { return next }
func home(c echo.Context) error { return nil }
func main() {
  e := echo.New()
  e.GET("/", home, token)
  g := e.Group("/api")
  g.Add(echo.POST, "/open", home)
  g.Use(token)
  g.PUT("/items/:id", home)
  e.Use(middleware.Recover())
}`);
  expect(routes).toEqual([
    "GET / -> home [middleware.Recover, token]",
    "POST /api/open -> home [middleware.Recover]",
    "PUT /api/items/{id} -> home [middleware.Recover, token]",
  ]);
});

const CHI = `${MODULE}//- items.go
package main
import "github.com/go-chi/chi/v5"
func items() chi.Router {
  r := chi.NewRouter()
  r.Get("/", list)
  r.Route("/{id:[0-9]+}", func(r chi.Router) { r.With(auth).Delete("/", show) })
  return r
}
//- main.go
package main
import ("net/http"; "github.com/go-chi/chi/v5")
`;

test("chi: a router that is not seen to be served is an application", async () => {
  const { routes, gaps } = await wiring(`${CHI}func app() http.Handler {
  r := chi.NewRouter()
  r.Use(logged)
  r.Group(func(r chi.Router) { r.Use(auth); r.Method("PUT", "/me", http.HandlerFunc(show)) })
  r.Mount("/items", items())
  return r
}`);
  expect(routes).toEqual([
    "DELETE /items/{id} -> show [logged, auth]",
    "GET /items -> list [logged]",
    "PUT /me -> show [logged, auth]",
  ]);
  expect(gaps).toEqual([]);
});

test("chi: unless it may be what a lost mount mounts", async () => {
  const { routes, gaps } = await wiring(`${CHI}func app(injected http.Handler) {
  r := chi.NewRouter()
  r.Get("/me", show)
  r.Mount("/items", injected)
}`);
  expect(routes).toEqual(["DELETE /{?}/{id} -> show [auth]", "GET /me -> show", "GET /{?} -> list"]);
  expect(gaps).toEqual(["main.go:6 what is mounted at /items could not be followed"]);
});

test("a router that is mounted with and without an unknown base path is listed once", async () => {
  const { routes } = await wiring(`${CHI}func app(base string) {
  r, inner := chi.NewRouter(), items()
  if base != "" { r.Mount(base, inner) } else { r.Mount("/", inner) }
}`);
  expect(routes).toEqual(["DELETE /{id} -> show [auth]", "GET / -> list"]);
});

test("gorilla/mux: a route is built in any order", async () => {
  const { routes } = await wiring(`${MODULE}//- main.go
package main
import ("net/http"; "github.com/gorilla/mux")
type timed struct { next http.Handler }
func (t timed) ServeHTTP(w http.ResponseWriter, r *http.Request) {}
func main() {
  r := mux.NewRouter().StrictSlash(true)
  r.HandleFunc("/items", list).Name("items").Methods("GET", http.MethodPost)
  api := r.PathPrefix("/api").Subrouter()
  api.Methods("PUT").Path("/items/{id:[0-9]+}").HandlerFunc(show)
  api.Use(auth)
  r.Methods("DELETE").Subrouter().HandleFunc("/all", show)
  r.PathPrefix("/static/").Handler(http.FileServer(http.Dir(".")))
  http.ListenAndServe(":80", timed{next: r})
}`);
  expect(routes).toEqual([
    "ANY /static/{path} [timed]",
    "DELETE /all -> show [timed]",
    "GET /items -> list [timed]",
    "POST /items -> list [timed]",
    "PUT /api/items/{id} -> show [timed, auth]",
  ]);
});

test("requests, by the client and in tests", async () => {
  const { wired } = await wiring(`${MODULE}//- main.go
package main
import "net/http"
func app() http.Handler {
  mux := http.NewServeMux()
  mux.HandleFunc("GET /{$}", list)
  mux.HandleFunc("GET /items", list)
  mux.HandleFunc("PUT /items/{id}", show)
  return mux
}
func foreign() { http.Get("https://example.com/items") }
//- main_test.go
package main
import ("net/http"; "net/http/httptest"; "testing")
func TestRecorded(t *testing.T) { httptest.NewRequest(http.MethodPut, "/items/1?a=b", nil) }
func TestAnyPath(t *testing.T) { httptest.NewRequest("GET", "/", nil); http.Get(httptest.NewServer(one).URL) }
func TestServed(t *testing.T) { s := httptest.NewServer(app()); s.Client().Get(s.URL + "/items") }
func TestFake(t *testing.T) { s := httptest.NewServer(http.HandlerFunc(show)); http.Get(s.URL + "/items") }
//- client/go.mod
module client
//- client/client.go
package client
import ("context"; "fmt"; "net/http"; "net/url")
type Client struct { base string; http *http.Client }
func (c *Client) do(ctx context.Context, method, path string) { http.NewRequestWithContext(ctx, method, c.base+path, nil) }
func (c *Client) Put(ctx context.Context, id int) { c.do(ctx, "PUT", fmt.Sprintf("/items/%d", id)) }
func (c *Client) List() { u, _ := url.JoinPath(c.base, "items"); c.http.Get(u) }`);
  expect(wired("requests")).toEqual([
    "Client.List -> GET /items",
    "Client.Put -> PUT /items/{id}",
    "TestRecorded -> PUT /items/{id}",
    "TestServed -> GET /items",
  ]);
});

test("a template is rendered if it is among the files that were parsed", async () => {
  const { wired } = await wiring(`${MODULE}//- main.go
package main
import ("html/template"; "net/http"; "github.com/gin-gonic/gin")
var pages = template.Must(template.New("").Funcs(nil).ParseGlob("pages/*.html"))
func home(w http.ResponseWriter, r *http.Request) { pages.ExecuteTemplate(w, "home", nil) }
func cart(w http.ResponseWriter, r *http.Request) { pages.ExecuteTemplate(w, "cart.html", nil) }
func about(c *gin.Context) { c.HTML(200, "about.html", nil); c.HTML(200, "cart.html", nil) }
func main() { gin.New().LoadHTMLGlob("views/**/*.html") }
//- pages/index.html
{{ define "home" }}<p>{{ end }}
//- pages/cart.html
<p>
//- old/cart.html
<p>
//- views/site/about.html
<p>`);
  expect(wired("renders")).toEqual([
    "about -> views/site/about.html",
    "cart -> pages/cart.html",
    "home -> pages/index.html",
  ]);
});

test("a server that is passed everywhere is not followed down every chain of calls", async () => {
  const steps = Array.from({ length: 15 }, (_, n) => `func (s *Server) f${n}() { ${`s.f${n + 1}();`.repeat(4)} }`);
  const { routes, gaps } = await wiring(`${MODULE}//- main.go
package main
import "net/http"
type Server struct { mux *http.ServeMux }
func (s *Server) start() { s.f0(); s.mux.HandleFunc("/a", show) }
${steps.join("\n")}`);
  expect(routes).toEqual(["ANY /a -> show"]);
  expect(gaps).toEqual([]);
});

test("the methods of a gRPC service do not turn the rules for HTTP clients on", async () => {
  const { unmatched } = await wiring(`//- go.mod
module tool
//- api.proto
syntax = "proto3";
message Empty {}
service Api { rpc Ping(Empty) returns (Empty); }
//- main.go
package main
import "net/http"
func main() { http.Get("http://localhost/items") }`);
  expect(unmatched).toEqual([]);
});
