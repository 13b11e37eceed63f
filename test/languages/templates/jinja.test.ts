import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("Django's tags and filters are those of the libraries that a template loads", async () => {
  const graph = await chart(`
//- port/templatetags/tides.py
from django import template
register = template.Library()
@register.filter(name="feet")
def to_feet(value): pass
@register.inclusion_tag("gauge.html", takes_context=True)
def gauge(context): pass
def shout(value): pass
register.filter("upper", shout)
def unregistered(value): pass
//- port/templatetags/winds.py
from django import template
register = template.Library()
@register.filter
def feet(value): pass
@register.simple_tag
def gust(): pass
//- port/templates/dock.html
{% load i18n tides %}{% load gust from winds %}
{% if tide.height|feet:2 > 1 and not forloop.last %}{% gauge %}{% endif %}
{# {% gauge %} #}{% comment %}{% gauge %}{% endcomment %}
{{ name|upper|lower|unregistered }} {% gust as wind %}
`);
  expect(graph.sites("calls")).toEqual([
    "port/templates/dock.html:2 -> port/templatetags/tides.py#gauge",
    "port/templates/dock.html:2 -> port/templatetags/tides.py#to_feet",
    "port/templates/dock.html:4 -> port/templatetags/tides.py#shout",
    "port/templates/dock.html:4 -> port/templatetags/winds.py#gust",
  ]);
  expect(graph.unresolved("calls")).toEqual([
    "port/templates/dock.html -> height",
    "port/templates/dock.html -> unregistered",
  ]);
  expect(graph.unresolved("imports")).toEqual([]);
});

test("Jinja's macros are functions, which other templates import", async () => {
  const graph = await chart(`
//- templates/forms.html
{% macro label(text) %}{{ text }}{% endmacro %}
{% macro field(name,
    size=1) -%}
  {{ label(name) }}
{%- endmacro %}
//- other/forms.html
{% macro field(name) %}{% endmacro %}
//- templates/auth/login.html
{% import "forms.html" as forms %}
{% from "forms.html" import label as caption with context %}
{{ forms.field("a") }} {{ caption(user.name()) }}
{% raw %}{{ caption() }}{% endraw %} {{ field() }}
`);
  expect(graph.sites("calls")).toEqual([
    "templates/auth/login.html:3 -> templates/forms.html#field",
    "templates/auth/login.html:3 -> templates/forms.html#label",
    "templates/forms.html:4 -> templates/forms.html#label",
  ]);
  expect(graph.unresolved("calls")).toEqual([
    "templates/auth/login.html -> field",
    "templates/auth/login.html -> name",
  ]);
  expect(graph.node("templates/forms.html#field")).toMatchObject({ line: 2, endLine: 5, signature: { endLine: 3 } });
});
