/** Joins views to the templates that they render. */

import type { Declaration } from "../../syntax/facts/facts.ts";
import { renders } from "../jinja/renders.ts";
import type { CallRule, Run } from "../wiring/rules.ts";
import { text } from "../wiring/value.ts";
import { attributeOf, memberNamed } from "../wiring/views.ts";
import { labelOfApp, modelBehind } from "./model-values.ts";

const SUFFIXES: Readonly<Record<string, string>> = {
  ListView: "_list",
  DetailView: "_detail",
  CreateView: "_form",
  UpdateView: "_form",
  DeleteView: "_confirm_delete",
};

export const templateCalls: Readonly<Record<string, CallRule>> = {
  "django.{shortcuts.render,template.response.TemplateResponse}": (call, run) =>
    renders(call.arg(1, "template_name", "template"), run),
  "django.template.{loader.render_to_string,loader.get_template,loader.select_template,response.SimpleTemplateResponse}":
    (call, run) => renders(call.arg(0, "template_name", "template_name_list", "template"), run),
};

/** Views, forms and widgets name a template in `template_name`. A generic view has one by its model. */
export function linkTemplateOf(type: Declaration, run: Run): void {
  const member = memberNamed(type, "template_name", run);
  const outside = run.supertypesOf(type).flatMap(({ name, declaration }) => (declaration ? [] : name));
  if (!outside.some((name) => /^(?:django|rest_framework)|View$/.test(name))) return;
  const from = { from: type, site: run.siteOf(member?.parent === type ? member : type) };
  if (member) {
    renders(attributeOf(type, "template_name", run), run, from);
    return;
  }
  const [usual] = outside.flatMap((name) => SUFFIXES[/^django\.views\..*\.(\w+View)$/.exec(name)?.[1] ?? ""] ?? []);
  if (!usual || memberNamed(type, "get_template_names", run)) return;
  const model = modelBehind(attributeOf(type, "model", run)) ?? modelBehind(attributeOf(type, "queryset", run));
  const suffix = attributeOf(type, "template_name_suffix", run).literal ?? usual;
  if (model)
    renders(text(`${labelOfApp(run.siteOf(model).path)}/${model.name.toLowerCase()}${suffix}.html`), run, from);
}
