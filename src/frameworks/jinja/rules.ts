/** Joins a template to those that it extends and includes, to routes, and to the functions that its engine was given. */
import { FILTERS, FUNCTIONS } from "../../languages/jinja/built-in.ts";
import { jinja } from "../../languages/jinja/index.ts";
import { templateNamed } from "../../languages/jinja/modules.ts";
import { parse } from "../../languages/jinja/parse.ts";
import { nodesUnder, stringsIn } from "../../languages/markup/tree.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { CallRule, Rules, Run } from "../wiring/rules.ts";
import { at, methodAt, textIn } from "../wiring/templates.ts";

const ENVIRONMENT = "{jinja2.Environment,jinja2.sandbox.SandboxedEnvironment,flask.Flask.jinja_env}";
/** No rule sees an assignment, so `env.filters["name"] = function` is read as text. */
const ASSIGNED = /^[ \t]*[\w.]{0,100}env(?:ironment)?\.(filters|globals)\[["'](\w+)["']\] ?= ?([\w.]+)[ \t]*$/gm;

export const rules: Rules = {
  calls: {
    "flask.{Flask.,Blueprint.app_}template_filter": decorates("filters"),
    "flask.{Flask.,Blueprint.app_}template_global": decorates("globals"),
    "flask.{Flask.add_,Blueprint.add_app_}template_filter": adds("filters"),
    "flask.{Flask.add_,Blueprint.add_app_}template_global": adds("globals"),
    [`${ENVIRONMENT}.filters.update`]: updates("filters"),
    [`${ENVIRONMENT}.globals.update`]: updates("globals"),
  },
  onFile(run) {
    if (run.path.endsWith(".py")) return provideAssigned(run);
    const text = textIn(run, jinja);
    if (text !== undefined) for (const node of nodesUnder(parse(text))) visit(run, node, text);
  },
};

function visit(run: Run, node: SyntaxNode, text: string): void {
  const [head, first] = node.children;
  const name = head?.text ?? "";
  const ask = (table: string): void =>
    run.ask("triggers", keyOf(table, name), { ...at(run, head ?? node), nearest: true });
  if (node.type === "tag" && (name === "extends" || name === "include")) {
    for (const file of stringsIn(first).flatMap((each) => templateNamed(each, run.path, run.project) ?? []))
      run.link("renders", { file }, at(run, node));
  } else if (node.type === "call" && /^(?:request\.)?url_for$/.test(name)) {
    // A name that starts with a dot is in the blueprint that serves the request, which a template does not tell.
    const names = stringsIn(first).filter((each) => !/^\.|(?:^|\.)static$/.test(each));
    run.requestNamed(names, methodAt(text, node.start), at(run, node));
  } else if (node.type === "filter" && !FILTERS.has(name)) ask("filters");
  else if (node.type === "call" && head?.type === "name" && !FUNCTIONS.has(name)) ask("globals");
}

function provideAssigned(run: Run): void {
  for (const [, table = "", name = "", code = ""] of (run.project.text(run.path) ?? "").matchAll(ASSIGNED))
    run.provide(
      keyOf(table, name),
      code.split(".").reduce((of, word) => run.member(of, word), run.moduleAt(run.path)),
    );
}

function decorates(table: string): CallRule {
  return (call, run) => {
    if (call.target) run.provide(keyOf(table, call.arg(0, "name").literal ?? call.target.name), call.target);
  };
}

function adds(table: string): CallRule {
  return (call, run) => {
    const code = call.arg(0, "f");
    run.provide(keyOf(table, call.arg(1, "name").literal ?? code.declaration?.name ?? ""), code);
  };
}

function updates(table: string): CallRule {
  return (call, run) => {
    for (const { name, value } of [...call.all.entries(), ...call.arg(0).entries()])
      if (name) run.provide(keyOf(table, name), value);
  };
}

function keyOf(table: string, name: string): string {
  return `jinja ${table} ${name}`;
}
