import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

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
