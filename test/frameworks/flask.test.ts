import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";
import { FLASK } from "./python-projects.ts";

test("flask-smorest registers blueprints of classes", async () => {
  const { routes } = await wiring(`
//- app.py
from flask import Flask
from flask.views import MethodView
from flask_smorest import Api, Blueprint
pets = Blueprint("pets", __name__, url_prefix="/pets")
@pets.route("/<id>")
class Pet(MethodView):
    @pets.response(200)
    def get(self, id): pass
Api(Flask(__name__)).register_blueprint(pets)
`);
  expect(routes).toEqual(["GET /pets/{id} -> Pet.get"]);
});

test("blueprints, views and resources give routes, which names and test clients reach", async () => {
  const { routes, wired, unmatched, gaps } = await wiring(`${FLASK}
//- decoy.py
from bottle import Blueprint
@Blueprint("a").route("/decoy")
def decoy(): pass
//- tests/conftest.py
import pytest
from main import create_app
@pytest.fixture
def app(): yield create_app()
@pytest.fixture(name="web")
def make_client(app):
    with app.test_client() as client:
        yield client
//- tests/test_shop.py
import unittest
from main import create_app
def test_fixture(web): web.delete("/store/admin/items/1")
class Shop(unittest.TestCase):
    def setUp(self): self.client = create_app().test_client()
    def test_open(self): self.client.open("/store/", method="POST")
`);
  expect(routes).toEqual([
    "DELETE /store/admin/items/{id} -> Item.delete [locale, staff, login]",
    "GET /api/cats/{id} -> Cat.get [locale]",
    "GET /store/ -> index [locale, login]",
    "GET /store/admin/items/{id} -> Item.get [locale, staff, login]",
    "GET /store/admin/stats -> stats [locale, staff]",
    "GET /store/old/{rest} -> old [locale]",
    "POST /store/ -> index [locale, login]",
    "PUT /rest/todos -> Todo.put [locale]",
    "PUT /rest/todos/{id} -> Todo.put [locale]",
  ]);
  expect(wired("requests")).toEqual([
    "Item.delete -> GET /store/admin/stats",
    "Shop.test_open -> POST /store/",
    "old -> GET /store/",
    "test_fixture -> DELETE /store/admin/items/{id}",
  ]);
  expect(wired("renders")).toEqual(["index -> templates/index.html"]);
  expect([...unmatched, ...gaps]).toEqual([]);
});
