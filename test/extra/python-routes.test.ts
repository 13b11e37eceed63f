/** Compares our routes with those that Django, Flask and FastAPI list for the same small applications. */
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { DJANGO, FLASK, STARLETTE } from "../frameworks/python-projects.ts";
import { project } from "../support/portolan.ts";
import { wiring } from "../support/wiring.ts";

const NEEDS = "django djangorestframework flask flask-restful flask-restx fastapi";

/** Each prints a method and a path on every line. What a library adds of its own is left out. */
const LISTERS = {
  django: [
    DJANGO,
    `
import manage, django
django.setup()
from django.contrib.admindocs.views import simplify_regex
from django.urls import get_resolver
def walk(patterns, prefix):
    for each in patterns:
        path = prefix + str(each.pattern).removeprefix("^")
        if hasattr(each, "url_patterns"):
            if each.namespace != "rest_framework": walk(each.url_patterns, path)
            continue
        view = getattr(each.callback, "view_class", None)
        verbs = getattr(each.callback, "actions", None) or (view()._allowed_methods() if view else ["ANY"])
        for verb in verbs: print(verb.upper(), simplify_regex(path).replace("/en/", "/<language>/").replace(chr(92), ""))
walk(get_resolver().url_patterns, "")`,
  ],
  flask: [
    FLASK,
    `
from main import create_app
for rule in create_app().url_map.iter_rules():
    if rule.endpoint not in ("api.root", "api.doc", "api.specs") and not rule.endpoint.startswith("restx_doc"):
        for verb in rule.methods: print(verb, rule.rule)`,
  ],
  fastapi: [
    STARLETTE,
    `
from main import app
from starlette.routing import Mount, Route
from fastapi.routing import APIRoute
def walk(routes, prefix):
    for each in routes:
        if isinstance(each, Mount): walk(each.routes, prefix + each.path)
        elif isinstance(each, Route) and not isinstance(each, APIRoute):
            for verb in each.methods or [name for name in ("get", "post", "put") if hasattr(each.endpoint, name)]:
                print(verb.upper(), prefix + each.path)
walk(app.routes, "")
for path, verbs in app.openapi()["paths"].items():
    for verb in verbs: print(verb.upper(), path)`,
  ],
};

const shapesOf = (lines) =>
  lines
    .map((line) =>
      line
        .split(" ", 2)
        .join(" ")
        .replace(/<[^>]*>|\{[^}]*\}/g, "{}"),
    )
    .sort();

test.each(Object.entries(LISTERS))("%s lists the routes that we do", async (_, [fixture, lister]) => {
  const python = process.env.PORTOLAN_TEST_PYTHON;
  if (!python) throw new Error(`Set PORTOLAN_TEST_PYTHON to a Python that has these packages: ${NEEDS}.`);
  const listed = execFileSync(python, ["-B", "-c", lister], { cwd: project(fixture).root, encoding: "utf8" });
  const theirs = listed.split(/\r?\n/).filter((line) => line && !/^(?:HEAD|OPTIONS) /.test(line));
  expect(shapesOf((await wiring(fixture)).routes)).toEqual(shapesOf(theirs));
});
