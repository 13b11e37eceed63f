import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

test("a signal triggers the receivers of its sender", async () => {
  const { wired } = await wiring(`
//- shop/models.py
from django.db import models
class Order(models.Model): pass
class Item(models.Model): pass
class Draft:
    def save(self): pass
//- shop/signals.py
from django.contrib.auth.models import User
from django.db.models.signals import post_delete, post_save
from django.dispatch import Signal, receiver
from .models import Item, Order
paid, shipped = Signal(), Signal()
@receiver([post_save, post_delete], sender=Order)
def on_order(): pass
@receiver(post_save, sender="shop.Item")
def on_item(): pass
@receiver(post_save, sender=User)
def on_user(): pass
def on_any_delete(): pass
def on_paid(): pass
def ready():
    post_delete.connect(on_any_delete)
    paid.connect(on_paid, sender=Order)
@receiver(shipped)
def on_shipped(): pass
//- shop/views.py
from django.contrib.auth.models import User
from .models import Draft, Item, Order
from .signals import paid
def save(pk): Order.objects.get(pk=pk).save()
def create(): Item.objects.create()
def purge(): Item.objects.filter(old=True).delete()
def rename(user: User): user.save()
def pay(): paid.send(sender=Order)
def pay_item(): paid.send(Item)
def decoy(): Draft().save()
`);
  expect(wired("triggers")).toEqual([
    "create -> on_item",
    "pay -> on_paid",
    "purge -> on_any_delete",
    "rename -> on_user",
    "save -> on_order",
  ]);
});
