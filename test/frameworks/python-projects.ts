/** Small applications that really run. `test/extra/python-routes.test.ts` compares their routes with the frameworks' own lists. */

export const DJANGO = String.raw`
//- manage.py
import os
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "conf.settings")
//- conf/__init__.py
//- conf/settings.py
ROOT_URLCONF = "conf.urls"
API = "api/v1/"
LANGUAGE_CODE = "en"
INSTALLED_APPS = ["django.contrib.auth", "django.contrib.contenttypes", "shop"]
MIDDLEWARE = ["django.middleware.common.CommonMiddleware", "shop.guards.Tenant"]
REST_FRAMEWORK = {"DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"]}
//- conf/urls.py
from django.conf import settings
from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path, re_path
from shop import api, views
urlpatterns = [
    path("shop/", include("shop.urls", namespace="eu")),
    path(settings.API, include((api, "api"))),
    path("auth/", include("rest_framework.urls")),
    re_path(r"^archive/(?P<year>[0-9]{4})/", include([re_path(r"^(\d+)\.html$", views.home)])),
]
urlpatterns += i18n_patterns(path("about/", views.about, name="about"))
//- shop/__init__.py
//- shop/guards.py
class Tenant: pass
class StaffOnly:
    def dispatch(self, request): pass
class IsOwner: pass
//- shop/models.py
from django.db import models
class Order(models.Model): pass
//- shop/urls.py
from django.contrib.auth.decorators import login_required
from django.urls import path
from django.views.decorators.cache import cache_page
from django.views.generic import TemplateView
from . import views
app_name = "shop"
urlpatterns = [
    path("", cache_page(60)(login_required(views.home)), name="home"),
    path("orders/", views.Orders.as_view(), name="orders"),
    path("orders/<int:pk>/", views.edit, name="edit"),
    path("help/", TemplateView.as_view(template_name="shop/help.html")),
]
//- shop/views.py
from django.contrib.auth.mixins import LoginRequiredMixin
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views import generic
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET
from .guards import StaffOnly
from .models import Order
def home(request): return render(request, "shop/home.html")
@require_GET
def about(request): return redirect("shop:orders")
@method_decorator(never_cache, name="post")
class Orders(LoginRequiredMixin, generic.ListView):
    model = Order
    def post(self, request): pass
class Edit(StaffOnly, generic.UpdateView):
    http_method_names = ["get", "post"]
    template_name = "shop/edit.html"
edit = Edit.as_view()
//- shop/api.py
from typing import Any, NamedTuple
from django.urls import path
from rest_framework import generics, mixins, permissions, routers, viewsets
from rest_framework.decorators import action, api_view, permission_classes
from .guards import IsOwner
from .models import Order
class Base(mixins.RetrieveModelMixin, viewsets.GenericViewSet):
    def list(self, request): pass
class OrderSet(Base):
    queryset = Order.objects.all()
    lookup_field = "code"
    @action(detail=True, methods=["post"], url_path="pay-now", permission_classes=[permissions.IsAdminUser | IsOwner])
    def pay(self, request): pass
    @pay.mapping.delete
    def refund(self, request): pass
class Me(generics.RetrieveUpdateAPIView): pass
@api_view(["POST"])
@permission_classes([])
def ping(request): pass
class Extra(NamedTuple):
    name: str
    pattern: Any
class Router(routers.SimpleRouter):
    def __init__(self):
        super().__init__()
        self.extras = []
    def add(self, name, *args):
        self.extras = self.extras or []
        self.extras.append(Extra(name, path(name, *args)))
    @property
    def urls(self):
        return super().urls + [extra.pattern for extra in self.extras]
router = Router()
router.register("orders", OrderSet)
router.add("me", Me.as_view())
router.add("ping", ping)
urlpatterns = router.urls
//- shop/templates/shop/home.html
//- shop/templates/shop/help.html
//- shop/templates/shop/edit.html
//- shop/templates/shop/order_list.html
`;

export const FLASK = `
//- main.py
from flask import Flask
from flask_restful import Api
import api, shop
class Config:
    SHOP = "/store"
def create_app():
    app = Flask(__name__, static_folder=None)
    app.config.from_object(Config)
    app.register_blueprint(shop.shop, url_prefix=app.config["SHOP"])
    Api(app, prefix="/rest").add_resource(api.Todo, "/todos", "/todos/<int:id>")
    app.register_blueprint(api.blueprint)
    return app
//- shop.py
from flask import Blueprint, redirect, render_template, url_for
from flask.views import MethodView
def login(view): return view
def too_late(view): return view
shop = Blueprint("shop", __name__, url_prefix="/shop")
admin = Blueprint("admin", __name__, url_prefix="/admin")
shop.register_blueprint(admin)
@shop.before_app_request
def locale(): pass
@admin.before_request
def staff(): pass
@too_late
@shop.route("/", methods=["GET", "POST", "OPTIONS"])
@login
def index(): return render_template("index.html")
@shop.get("/old/<path:rest>")
def old(rest): return redirect(url_for(".index"))
class Item(MethodView):
    decorators = [login]
    def get(self, id): pass
    def delete(self, id): return url_for("shop.admin.stats")
def stats(): pass
admin.add_url_rule("/items/<int:id>", view_func=Item.as_view("item"))
admin.route("/stats")(stats)
//- api.py
import flask_restful
from flask import Blueprint
from flask_restx import Api, Namespace, Resource
class Todo(flask_restful.Resource):
    def put(self): pass
cats = Namespace("cats")
@cats.route("/<id>")
class Cat(Resource):
    @cats.doc("a cat")
    def get(self, id): pass
blueprint = Blueprint("api", __name__, url_prefix="/api")
Api(blueprint, doc=False, add_specs=False).add_namespace(cats)
//- templates/index.html
`;

export const STARLETTE = `
//- main.py
from fastapi import APIRouter, Depends, FastAPI
from starlette.endpoints import HTTPEndpoint
from starlette.middleware import Middleware
from starlette.routing import Mount, Route
from starlette.templating import Jinja2Templates
from deps import User, log
class Timing: pass
templates = Jinja2Templates(directory="templates")
def home(request): return templates.TemplateResponse(request, "home.html", {"other": "other.html"})
class Users(HTTPEndpoint):
    def get(self, request): pass
    def post(self, request): pass
class LoggedRouter(APIRouter):
    def __init__(self, prefix):
        super().__init__(prefix=prefix, dependencies=[Depends(log)])
items = LoggedRouter("/items")
@items.get("/{id}")
def item(id: int, user: User): pass
class Page: pass
def create(page: Page = Depends()): pass
items.post("")(create)
app = FastAPI(
    openapi_url=None,
    routes=[Route("/", home), Mount("/v1", routes=[Route("/users", Users)])],
    middleware=[Middleware(Timing)],
)
app.include_router(items, prefix="/api")
//- deps.py
from typing import Annotated, TypeAlias
from fastapi import Depends
class Log: pass
def log() -> Log: pass
def user(): pass
User: TypeAlias = Annotated[str, Depends(user)]
//- templates/home.html
//- templates/other.html
`;
