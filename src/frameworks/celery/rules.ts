/** Celery: what enqueues a task, by the task itself or by its name, triggers it. */
import { foldersAbove, pathIn, ROOT, relativePath } from "../../base/paths.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "../wiring/call.ts";
import type { CallRule, Rules, Run, Texts } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";
import { attributeOf, callBehind, memberNamed } from "../wiring/views.ts";

const APP = "celery.{Celery,app.Celery,app.base.Celery,current_app}";
const DECORATOR = /^celery\.(?:[\w.]+\.)?(?:shared_task|task|periodic_task)$/;
const TASK_CLASS = /^celery\.(?:[\w.]+\.)?Task$/;
const SCHEDULES = ["CELERY_BEAT_SCHEDULE", "CELERYBEAT_SCHEDULE", "beat_schedule"];

const declare: CallRule = (call, run) => {
  const task = call.target ?? call.arg(0).declaration;
  if (task) run.provide(keyOf(call.option("name").literal ?? usualName(task, run)), task);
};

const enqueue: CallRule = (call, run) => {
  const task = taskOf(call.receiver, run);
  if (task) run.link("triggers", task);
};

const enqueueNamed: CallRule = (call, run) => run.ask("triggers", keysOf(call.arg(0, "name")));

export const rules: Rules = {
  calls: {
    "celery.{,app.,app.base.}Celery": (_, run) => run.make("celery.Celery"),
    "celery.{,app.}shared_task": declare,
    [`${APP}.task`]: declare,
    "*.{delay,delay_on_commit,apply_async,apply_async_on_commit,apply,s,si,signature,subtask,starmap,chunks}": enqueue,
    [`${APP}.{send_task,signature}`]: enqueueNamed,
    "celery.{signature,canvas.signature,execute.send_task}": enqueueNamed,
    [`${APP}.conf.update`]: (call, run) => schedule(call.option(...SCHEDULES), run),
  },
  onType(type, run) {
    const code = runOf(type, run);
    if (code) run.provide(keyOf(attributeOf(type, "name", run).literal ?? usualName(type, run)), code);
  },
  onFile(run) {
    for (const each of run.declarationsIn(run.path)) {
      if (SCHEDULES.includes(each.name)) schedule(run.valueOf(each), run);
      // `app.conf.beat_schedule = …` leaves it on the application.
      else if (each.parent?.kind === "file" && each.kind === "variable" && isApp(run.valueOf(each)))
        schedule(run.member(run.valueOf(each), "conf").field("beat_schedule"), run);
    }
  },
};

/** The code that runs, if the value is a task. */
function taskOf(value: Value, run: Run): Declaration | undefined {
  const { declaration, shape } = value;
  if (declaration && shape.kind !== "function") return runOf(declaration, run);
  if (declaration) return run.annotationsOf(declaration).some(isDecorator) ? declaration : undefined;
  const made = callBehind(value);
  if (made?.word === "register_task" && made.name.startsWith("celery.")) return taskOf(made.arg(0), run);
  return made && isDecorator(made) ? made.arg(0).declaration : undefined;
}

function isDecorator({ name }: Call): boolean {
  return DECORATOR.test(name);
}

function isApp(value: Value): boolean {
  return callBehind(value)?.word === "Celery" && value.name.startsWith("celery.");
}

function runOf(type: Declaration, run: Run): Declaration | undefined {
  const method = memberNamed(type, "run", run);
  return method && run.supertypesOf(type).some(({ name }) => TASK_CLASS.test(name)) ? method : undefined;
}

function schedule(entries: Value, run: Run): void {
  for (const entry of entries.isCollection ? entries.items() : []) {
    const task = entry.field("task");
    run.ask("triggers", keysOf(task), { site: task.shape.kind === "text" ? task.shape.at : undefined });
  }
}

/** The module's dotted path from above its outermost package, and the task's own name. */
function usualName(task: Declaration, run: Run): string {
  const { path } = run.siteOf(task);
  const root = foldersAbove(path).find((folder) => !run.project.hasFile(pathIn(folder, "__init__.py"))) ?? ROOT;
  return `${relativePath(root, path)
    .replace(/(?:\/__init__)?\.py$/, "")
    .replaceAll("/", ".")}.${task.name}`;
}

function keysOf(names: Value): Texts {
  return names.texts().map(keyOf);
}

function keyOf(name: string): string {
  return `celery task ${name}`;
}
