import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

test("a task is triggered through itself, by its name and by a schedule", async () => {
  const { wired } = await wiring(`
//- src/farm/__init__.py
//- src/farm/app.py
from celery import Celery
app = Celery("farm")
app.conf.beat_schedule = {"nightly": {"task": "farm.tasks.shear"}}
//- src/farm/settings.py
CELERY_BEAT_SCHEDULE = {"hourly": {"task": "feed"}}
//- src/farm/tasks.py
from celery import Task, shared_task
from rq import task
from .app import app
@shared_task
def shear(): pass
@app.task(name="feed", bind=True)
def give_hay(self): pass
class Milk(Task):
    def run(self): pass
milk = app.register_task(Milk())
@task
def decoy(): pass
//- src/farm/views.py
from celery import chain
from . import tasks
from .app import app
def soon(): tasks.shear.delay()
def chained(): chain(tasks.shear.si() | tasks.give_hay.s()).apply_async()
def named(): app.send_task("feed"); app.send_task("farm.tasks.give_hay")
def of_class(): tasks.milk.apply_async()
def other(): tasks.decoy.delay()
`);
  expect(wired("triggers")).toEqual([
    "chained -> give_hay",
    "chained -> shear",
    "named -> give_hay",
    "of_class -> Milk.run",
    "soon -> shear",
    "src/farm/app.py -> shear",
    "src/farm/settings.py -> give_hay",
  ]);
});
