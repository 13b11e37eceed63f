/** A project whose routes and requests rest on values in other files. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are another program's interpolations
import { filesOf } from "../support/chart.ts";

export const MARKET = filesOf(`
//- port/settings.py
class Settings:
    PREFIX = "/api"
settings = Settings()
//- port/main.py
from fastapi import Depends, FastAPI
import crane
import quay
from settings import settings
def make():
    app = FastAPI()
    app.include_router(crane.router, prefix=settings.PREFIX, dependencies=[Depends(quay.weigh)])
    quay.add(app, "/quay")
    return app
//- port/crane.py
from fastapi import APIRouter
router = APIRouter(prefix="/crane")
@router.get("/{id}")
def lift(id): pass
@router.post("/")
def weigh(): pass
//- port/quay.py
def weigh(): pass
def add(app, path):
    app.add_api_route(path, weigh)
//- kit/package.json
{ "name": "kit" }
//- kit/base.ts
export const BASE = "/api";
export const send = (path, method) => fetch(BASE + path, { method });
//- kit/crane.ts
import { send } from "./base";
export function lift(id) { return send(\`/crane/\${id}\`, "GET"); }
export function weigh() { return send("/crane", "POST"); }
//- kit/server.ts
import express from "express";
import { lift } from "./crane";
import { ships } from "./ships";
const app = express();
app.use("/port", ships);
app.get("/kit", () => {
  lift(1);
});
//- kit/ships.ts
import { Router } from "express";
import { weigh } from "./crane";
export const ships = Router();
ships.get("/Ship", weigh);
`);
