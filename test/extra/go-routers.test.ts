/** Compares routes with those that Gin, Echo, chi and gorilla/mux list themselves. `go` downloads them. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { filesOf } from "../support/chart.ts";
import { testWithTool } from "../support/tools.ts";
import { wiring } from "../support/wiring.ts";

const PROJECT = `//- go.mod
module shop
go 1.22
require (
  github.com/gin-gonic/gin v1.10.0
  github.com/go-chi/chi/v5 v5.1.0
  github.com/gorilla/mux v1.8.1
  github.com/labstack/echo/v4 v4.12.0
)
//- main.go
package main
import ("fmt"; "net/http"; "github.com/gin-gonic/gin"; "github.com/go-chi/chi/v5"; "github.com/gorilla/mux"; "github.com/labstack/echo/v4")
func main() {
  gin.SetMode(gin.ReleaseMode)
  g, onGin := gin.New(), func(*gin.Context) {}
  for _, version := range []string{"v1", "v2/"} {
    items := g.Group("gin").Group(version)
    items.GET("", onGin)
    items.Match([]string{"PUT", http.MethodPatch}, "/items/:id/*rest", onGin)
  }
  for _, r := range g.Routes() { fmt.Println(r.Method, r.Path) }

  e, onEcho := echo.New(), func(echo.Context) error { return nil }
  users := e.Group("/echo").Group("/users")
  users.POST("/", onEcho)
  users.Add(echo.DELETE, "/:id", onEcho)
  for _, r := range e.Routes() { fmt.Println(r.Method, r.Path) }

  c, inner := chi.NewRouter(), chi.NewRouter()
  inner.Route("/{id}", func(r chi.Router) { r.With().Get("/tags", http.NotFound) })
  c.Group(func(r chi.Router) { r.Mount("/chi", inner) })
  chi.Walk(c, func(method, path string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
    fmt.Println(method, path)
    return nil
  })

  m := mux.NewRouter()
  api := m.PathPrefix("/mux").Subrouter()
  api.HandleFunc("/a/{id}", http.NotFound).Methods("GET", "PUT")
  api.Methods("POST").Path("/b/").HandlerFunc(http.NotFound)
  m.Walk(func(r *mux.Route, _ *mux.Router, _ []*mux.Route) error {
    path, _ := r.GetPathTemplate()
    methods, _ := r.GetMethods()
    for _, method := range methods { fmt.Println(method, path) }
    return nil
  })
}
`;

testWithTool("go", "routes are those of the frameworks", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "portolan-go-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of filesOf(PROJECT)) writeFileSync(join(cwd, path), text);
  const listed = execFileSync("go", ["run", "-mod=mod", "."], { cwd, encoding: "utf8" });
  const theirs = listed
    .replace(/[:*](\w+)/g, "{$1}")
    .trim()
    .split("\n");
  const { graph } = await wiring(PROJECT);
  expect(
    graph
      .routes()
      .map(({ node }) => node.name)
      .sort(),
  ).toEqual(theirs.sort());
});
