import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

const MANIFEST = `//- Cargo.toml
[package]
name = "shop"
version = "0.1.0"
edition = "2021"
[dependencies]
aide = "0.14"
axum = "0.8"
other = "1"
reqwest = "0.12"
tower = "0.5"
tower-http = "0.6"
utoipa = "5"
utoipa-axum = "0.2"
`;

test("routers, method routers and layers", async () => {
  const { routes, gaps } = await wiring(`${MANIFEST}//- src/main.rs
use axum::{middleware, routing::{get, on, MethodFilter}, Router};
use tower_http::{services::ServeDir, trace::TraceLayer};
mod items;
const VERSION: &str = "v1";
async fn auth() {}
async fn audit() {}
async fn health() {}
async fn main() {
    let _decoy = other::Router::new().route("/decoy", get(health));
    let mut api = Router::new().nest("/items", items::router()).route_layer(middleware::from_fn(auth));
    for path in ["/live", "/ready"] {
        api = api.route(path, on(MethodFilter::GET.or(MethodFilter::PUT), health));
    }
    let app = Router::new()
        .nest(&format!("/api/{VERSION}"), api)
        .layer(middleware::from_fn_with_state(1, audit))
        .layer(tower::ServiceBuilder::new().layer(TraceLayer::new_for_http().on_request(())))
        .route("/", get(|| async {}))
        .nest_service("/assets", ServeDir::new("assets"))
        .with_state(1);
    let app = if base.is_empty() { app } else { Router::new().nest(base, app) };
    axum::serve(listener, app.into_make_service()).await.unwrap();
}
//- src/items.rs
use axum::{middleware::from_fn, routing::{delete, get}, Router};
async fn list() {}
async fn create() {}
async fn remove() {}
async fn admin() {}
pub fn router() -> Router {
    let one = Router::new().route("/:id/*rest", delete(remove).layer(from_fn(admin)).get(list));
    Router::new().route("/", get(list).post(create)).merge(one)
}
#[cfg(test)]
mod tests {
    fn app() { axum::Router::new().route("/test", axum::routing::get(super::list)); }
}`);
  expect(routes).toEqual([
    "ANY /assets/{path}",
    "DELETE /api/v1/items/{id}/{rest} -> remove [TraceLayer, audit, auth, admin]",
    "GET /",
    "GET /api/v1/items -> list [TraceLayer, audit, auth]",
    "GET /api/v1/items/{id}/{rest} -> list [TraceLayer, audit, auth]",
    "GET /api/v1/live -> health [TraceLayer, audit]",
    "GET /api/v1/ready -> health [TraceLayer, audit]",
    "POST /api/v1/items -> create [TraceLayer, audit, auth]",
    "PUT /api/v1/live -> health [TraceLayer, audit]",
    "PUT /api/v1/ready -> health [TraceLayer, audit]",
  ]);
  expect(gaps).toEqual([]);
});

test("the routers of aide and utoipa", async () => {
  const { routes } = await wiring(`${MANIFEST}//- src/lib.rs
use aide::axum::{routing::get_with, ApiRouter};
use utoipa_axum::{router::OpenApiRouter, routes};
async fn list() {}
#[utoipa::path(
    put,
    path = "/users/{id}",
    responses((status = 200, description = "to put, get, or not"))
)]
async fn update() {}
pub fn app() -> axum::Router {
    let (users, _) = OpenApiRouter::new().routes(routes!(update)).split_for_parts();
    ApiRouter::new().api_route("/items", get_with(list, |op| op)).finish_api(&mut api).nest("/v2", users)
}`);
  expect(routes).toEqual(["GET /items -> list", "PUT /v2/users/{id} -> update"]);
});

test("requests by reqwest and by oneshot", async () => {
  const { wired } = await wiring(`${MANIFEST}//- src/lib.rs
use axum::{routing::get, Router};
async fn show() {}
pub fn app() -> Router { Router::new().route("/items/{id}", get(show).put(show)) }
async fn foreign() { reqwest::get("https://example.com/items/1").await; }
//- tests/api.rs
use axum::http::{Method, Request};
struct Api { base: String, client: reqwest::Client }
impl Api {
    async fn put(&self, path: &str) { self.client.put(format!("{}{path}", self.base)).send().await; }
}
async fn puts(api: Api) { api.put("/items/1").await; }
async fn gets() {
    let request = Request::builder().method(Method::GET).uri("/items/1").body(()).unwrap();
    shop::app().oneshot(request).await;
}`);
  expect(wired("requests")).toEqual(["gets -> GET /items/{id}", "puts -> PUT /items/{id}"]);
});

test("a long chain of calls on an unknown value is looked at once, and not once for each way down it", async () => {
  const { routes } = await wiring(`${MANIFEST}//- src/main.rs
use axum::{routing::get, Router};
async fn health() {}
async fn main() {
    other::run(other::builder()${".field(1)".repeat(60)});
    let _app = Router::new().route("/health", get(health));
}
`);
  expect(routes).toHaveLength(1);
});
