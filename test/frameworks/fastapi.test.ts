import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";
import { STARLETTE } from "./python-projects.ts";

test("routers take prefixes from settings, and dependencies guard them", async () => {
  const { routes } = await wiring(`
//- settings.py
class Settings:
    PREFIX: str = "/api"
settings = Settings()
//- main.py
from fastapi import Depends, FastAPI
import items
from settings import settings
def log(): pass
def create_app():
    app = FastAPI()
    for version in ("v1", "v2"):
        app.include_router(items.router, prefix=f"{settings.PREFIX}/{version}", dependencies=[Depends(log)])
    return app
//- items.py
from typing import Annotated
from fastapi import APIRouter, Depends
def user(): pass
def db(): pass
User = Annotated[str, Depends(user)]
router = APIRouter(prefix="/items")
@router.post("/")
def create(who: User, session=Depends(db)): pass
`);
  expect(routes).toEqual([
    "POST /api/v1/items/ -> create [log, user, db]",
    "POST /api/v2/items/ -> create [log, user, db]",
  ]);
});

test("Starlette's routes and subclasses of routers are reached by clients with base URLs", async () => {
  const { routes, wired, unmatched } = await wiring(`${STARLETTE}
//- tests/test_app.py
import httpx, pytest
from fastapi.testclient import TestClient
from main import app
from records import Item
client = TestClient(app)
@pytest.fixture
async def api():
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://example.com/api") as made:
        yield made
def test_record(item: Item): client.get(f"/api/items/{item.slug}")
def test_module(): client.post("/v1/users")
def test_named(): client.get(app.url_path_for("home"))
async def test_base(api): await api.get("items/1")
//- records.py
class Item:
    slug: str = ""
//- cli.py
import requests
class Shop:
    def __init__(self, base="http://localhost:8000"):
        self.base, self.session = base, requests.Session()
    def send(self, method, path): return self.session.request(method, f"{self.base}/api{path}")
def create(): Shop().send("POST", "/items")
def elsewhere(): requests.get("https://example.com/v1/users")
`);
  expect(routes).toEqual([
    "GET / -> home [Timing]",
    "GET /api/items/{id} -> item [Timing, log, user]",
    "GET /v1/users -> Users.get [Timing]",
    "POST /api/items -> create [Timing, log, Page]",
    "POST /v1/users -> Users.post [Timing]",
  ]);
  expect(wired("requests")).toEqual([
    "create -> POST /api/items",
    "test_base -> GET /api/items/{id}",
    "test_module -> POST /v1/users",
    "test_named -> GET /",
    "test_record -> GET /api/items/{id}",
  ]);
  expect(wired("renders")).toEqual(["home -> templates/home.html"]);
  expect(unmatched).toEqual([]);
});
