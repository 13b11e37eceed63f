import { expect, test } from "vitest";
import { pathsOfPattern } from "../../src/frameworks/django/patterns.ts";
import { wiring } from "../support/wiring.ts";
import { DJANGO } from "./python-projects.ts";

test("views, view sets and includes give routes with guards and templates", async () => {
  const decoy = '//- other.py\nfrom files import path\nurlpatterns = []\npath("/decoy", print)';
  const { routes, gaps, wired } = await wiring(DJANGO + decoy);
  expect(routes).toEqual([
    "ANY /archive/{year}/{arg}.html -> home [Tenant]",
    "ANY /shop/ -> home [Tenant, cache_page, login_required]",
    "ANY /{language}/about/ -> about [Tenant, require_GET]",
    "DELETE /api/v1/orders/{code}/pay-now/ -> OrderSet.refund [Tenant, IsAdminUser, IsOwner]",
    "GET /api/v1/me -> Me [Tenant, IsAuthenticated]",
    "GET /api/v1/orders/ -> Base.list [Tenant, IsAuthenticated]",
    "GET /api/v1/orders/{code}/ -> OrderSet [Tenant, IsAuthenticated]",
    "GET /shop/help/ [Tenant]",
    "GET /shop/orders/ -> Orders [Tenant, LoginRequiredMixin]",
    "GET /shop/orders/{pk}/ -> Edit [Tenant, StaffOnly]",
    "PATCH /api/v1/me -> Me [Tenant, IsAuthenticated]",
    "POST /api/v1/orders/{code}/pay-now/ -> OrderSet.pay [Tenant, IsAdminUser, IsOwner]",
    "POST /api/v1/ping -> ping [Tenant]",
    "POST /shop/orders/ -> Orders.post [Tenant, never_cache, LoginRequiredMixin]",
    "POST /shop/orders/{pk}/ -> Edit [Tenant, StaffOnly]",
    "PUT /api/v1/me -> Me [Tenant, IsAuthenticated]",
  ]);
  expect(gaps).toEqual([
    "conf/urls.py:8 the routes of rest_framework.urls at auth/ are not in the repository, and are not listed",
  ]);
  expect(wired("renders")).toEqual([
    "Edit -> shop/templates/shop/edit.html",
    "GET /shop/help/ -> shop/templates/shop/help.html",
    "Orders -> shop/templates/shop/order_list.html",
    "home -> shop/templates/shop/home.html",
  ]);
  expect(wired("triggers")).toEqual(["GET /api/v1/orders/ -> OrderSet"]);
});

test("patterns that are made from a registry are a gap", async () => {
  const { gaps } = await wiring(`
//- urls.py
from django.urls import include, path
from django.utils.module_loading import import_string
def patterns(registry): return [path(each.path, each.view) for each in registry]
urlpatterns = [*patterns(REGISTRY), path("a/", include(import_string(NAME)))]
`);
  expect(gaps).toEqual([
    "urls.py:3 a view could not be followed, so this may stand for more routes than are listed",
    "urls.py:4 what is mounted at a/ could not be followed",
  ]);
});

test("test clients and names reach routes", async () => {
  const { wired, unmatched } = await wiring(`${DJANGO}
//- shop/tests/base.py
from django.test import Client, TestCase
class Base(TestCase):
    def setUp(self):
        self.strict = Client(enforce_csrf_checks=True)
        self.url = f"/shop/orders/{self.order.pk}/"
//- shop/tests/test_shop.py
from django.urls import reverse
from rest_framework.test import APITestCase
from .base import Base
class Shop(Base):
    def test_inherited(self): self.strict.post(self.url)
    def test_named(self): self.client.post(reverse("eu:orders") + "?page=2")
    def get(self, version=1): self.client.get(f"/api/v{version}/me")
    def test_helper(self): self.get()
    def test_decoy(self): self.cache.get("/shop/")
class Api(APITestCase):
    @classmethod
    def setUpTestData(cls): cls.orders = reverse("api:order-list")
    def test_beneath(self): self.client.delete(f"{self.orders}{self.code}/pay-now/")
def test_fixture(admin_client): admin_client.get("/shop/help/")
`);
  expect(wired("requests")).toEqual([
    "Api.setUpTestData -> GET /api/v1/orders/",
    "Api.test_beneath -> DELETE /api/v1/orders/{code}/pay-now/",
    "Shop.test_helper -> GET /api/v1/me",
    "Shop.test_inherited -> POST /shop/orders/{pk}/",
    "Shop.test_named -> POST /shop/orders/",
    "about -> GET /shop/orders/",
    "test_fixture -> GET /shop/help/",
  ]);
  expect(unmatched).toEqual([]);
});

test.each([
  ["^a/(?P<id>[^/.]+)/?$", ["a/{id}/"]],
  [String.raw`^a/(?:page-(?P<n>\d+)/)?$`, ["a/", "a/page-{n}/"]],
  [String.raw`^(?:a|b)/(x|y)/[a-z]+\d{2}$`, ["a/{arg}/{arg}", "b/{arg}/{arg}"]],
  [String.raw`^(?!api)files/(?P<rest>.+)\.zip$`, ["files/{*rest}.zip"]],
  ["^{?base}/.*", ["{?base}/{*arg}"]],
])("the pattern %s is %j", (pattern, paths) => {
  expect(pathsOfPattern(pattern)).toEqual(paths);
});
