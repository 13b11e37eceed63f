import { expect, test } from "vitest";
import { checkMarkedCalls } from "../support/marked-calls.ts";

test("Django's managers and querysets give their model", async () => {
  const graph = await checkMarkedCalls(`
//- cellar/__init__.py
//- cellar/models.py
from django.db import models
class BaseManager(models.Manager):
    def ripe(self):
        return self.filter(age=3)
class CaskManager(BaseManager): ...
class WheelQuerySet(models.QuerySet):
    def ripe(self):
        return self.exclude(age=0)
class WheelManager(models.Manager.from_queryset(WheelQuerySet)): ...
NamedManager = models.Manager.from_queryset(WheelQuerySet)
class Cask(models.Model):
    objects = CaskManager()
    def turn(self): ...
class Wheel(models.Model):
    objects = WheelQuerySet.as_manager()
    direct = models.Manager.from_queryset(WheelQuerySet)()
    derived = WheelManager()
    named = NamedManager()
    def turn(self): ...
def make_manager():
    return BaseManager()
class Jar(models.Model):
    made = make_manager()
    def turn(self): ...
//- cellar/views.py
from django.shortcuts import get_object_or_404
from .models import Cask, Jar, Wheel
def run():
    casks = Cask.objects.ripe()  # -> BaseManager.ripe
    casks.first().turn()  # -> Cask.turn
    wheels = Wheel.objects.filter(id=1).ripe()  # -> WheelQuerySet.ripe
    wheels[0].turn()  # -> Wheel.turn
    Wheel.direct.all().ripe()  # -> WheelQuerySet.ripe
    Wheel.derived.get().turn()  # -> Wheel.turn
    Wheel.named.ripe()  # -> WheelQuerySet.ripe
    for jar in Jar.objects.order_by("id")[:3]:
        jar.turn()  # -> Jar.turn
    jar, _ = Jar.objects.get_or_create(id=1)
    jar.turn()  # -> Jar.turn
    get_object_or_404(Jar, id=1).turn()  # -> Jar.turn
    get_object_or_404(casks, id=1).turn()  # -> Cask.turn
    Jar.objects.values("id")[0].turn()
    Jar.objects.all().ripe()
    Jar.made.ripe()  # -> BaseManager.ripe
    jar.save()
`);
  expect(graph.unresolved("calls")).toEqual(["cellar/views.py#run -> ripe"]);
  expect(graph.external("calls")).toContain("cellar/views.py#run -> django.db.models.Model.save");
});

test("Django's relations lead both ways, by class, by label and to the user model", async () => {
  const graph = await checkMarkedCalls(`
//- settings.py
AUTH_USER_MODEL = "crew.Sailor"
//- crew/__init__.py
//- crew/models.py
from django.contrib.auth.models import AbstractUser
class Sailor(AbstractUser):
    def hail(self): ...
class Port:
    def hail(self): ...
//- fleet/__init__.py
//- fleet/models.py
from django.conf import settings
from django.db import models
class Ship(models.Model):
    port = models.ForeignKey("Port", models.CASCADE)
    captain = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)
    hands = models.ManyToManyField(to="crew.Sailor", related_name="berths")
    tug = models.ForeignKey("self", models.CASCADE, related_name="+")
    def hail(self): ...
class Port(models.Model):
    flagship = models.ForeignKey(Ship, models.CASCADE)
    def hail(self): ...
//- fleet/views.py
from django.contrib.auth import get_user_model
from .models import Ship
def run(ship: Ship):
    ship.port.hail()  # -> Port.hail
    ship.port.ship_set.first().hail()  # -> Ship.hail
    ship.port_set.get().flagship.tug.hail()  # -> Ship.hail
    ship.captain.hail()  # -> Sailor.hail
    ship.hands.first().berths.last().hail()  # -> Ship.hail
    get_user_model().objects.create_user("a").ship.hail()  # -> Ship.hail
`);
  expect(graph.sites("calls")).toContain("fleet/views.py:4 -> fleet/models.py#Port.hail");
  expect(graph.sites("references")).toContain("fleet/views.py:6 -> fleet/models.py#Port.flagship");
  expect(graph.symbols().join()).not.toMatch(/_set|berths|_UserModel/);
});

test("SQLAlchemy's sessions, queries and relationships give their entities", () =>
  checkMarkedCalls(`
//- models.py
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy.orm import Mapped, WriteOnlyMapped, relationship
db = SQLAlchemy()
class Ship(db.Model):
    hands = db.relationship("Sailor", backref="ship")
    guests = relationship("Sailor", lazy="dynamic")
    cooks: Mapped[list["Sailor"]] = relationship()
    mates: WriteOnlyMapped["Sailor"] = relationship()
    def hail(self): ...
class Sailor(db.Model):
    def hail(self): ...
//- app.py
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import sessionmaker
from models import Sailor, Ship, db
Session = sessionmaker()
async def run(later: AsyncSession):
    ship = Ship.query.filter_by(id=1).first_or_404()
    ship.hail()  # -> Ship.hail
    ship.hands[0].ship.hail()  # -> Ship.hail
    ship.guests.first().hail()  # -> Sailor.hail
    ship.cooks[0].hail()  # -> Sailor.hail
    db.session.scalar(ship.mates.select()).hail()  # -> Sailor.hail
    db.session.get(Sailor, 1).hail()  # -> Sailor.hail
    db.paginate(db.select(Ship)).items[0].hail()  # -> Ship.hail
    with Session() as session:
        session.query(Sailor).join(Ship).one().hail()  # -> Sailor.hail
        session.query(Sailor, Ship).one().hail()
    result = await later.execute(sa.select(Ship).where(Ship.id == 1))
    for each in result.scalars().all():
        each.hail()  # -> Ship.hail
`));

test("Pydantic, SQLModel and FastAPI's dependencies keep their types", () =>
  checkMarkedCalls(`
//- app.py
from typing import Annotated
from fastapi import Depends
from pydantic import BaseModel, TypeAdapter
from sqlmodel import Session, SQLModel, select
class Order(BaseModel):
    def total(self): ...
class Item(SQLModel, table=True):
    def total(self): ...
def open_session():
    with Session() as session:
        yield session
async def latest() -> Order: ...
Latest = Annotated[Order, Depends(latest)]
def run(noted: Latest, order=Depends(latest), session=Depends(open_session)):
    noted.total()  # -> Order.total
    order.model_copy().total()  # -> Order.total
    Item.model_validate(order).total()  # -> Item.total
    TypeAdapter(Order).validate_json("").total()  # -> Order.total
    session.exec(select(Item).limit(1)).one().total()  # -> Item.total
    session.get(Item, 1).total()  # -> Item.total
`));

test("pytest's own fixtures have their types, unless the repository replaces them", async () => {
  const graph = await checkMarkedCalls(`
//- test_a.py
import pytest
class Log:
    def clear(self): ...
@pytest.fixture
def caplog():
    return Log()
def test_a(caplog, monkeypatch):
    caplog.clear()  # -> Log.clear
    monkeypatch.setenv("A", "b")
`);
  expect(graph.external("calls")).toContain("test_a.py#test_a -> pytest.MonkeyPatch.setenv");
});
