import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

test("a Jinja or Django template renders those that it names, from the nearest folder of templates", async () => {
  const { sites, unmatched } = await wiring(`
//- shop/templates/base.html
//- blog/templates/base.html
//- shop/templates/parts/row.html
//- shop/templates/parts/none.html
//- shop/templates/cart.html
{% extends "base.html" %}
{% include "parts/row.html" with row=a %} {% include "parts/" ~ name %} {# {% include "parts/none.html" %} #}
{% macro rows() %}{% include "parts/row.html" if kind == "base.html" else "parts/none.html" %}{% endmacro %}
{% url "shop:pay" cart.id %} {{ url_for("cart.show") }} {{ url_for("static", filename="a.css") }} {% url name %}
//- shop/templatetags/rows.py
from django import template
register = template.Library()
@register.inclusion_tag("parts/row.html")
def row(): pass
`);
  expect(sites("renders")).toEqual([
    "shop/templates/cart.html:1 -> shop/templates/base.html",
    "shop/templates/cart.html:2 -> shop/templates/parts/row.html",
    "shop/templates/cart.html:3 -> shop/templates/parts/none.html",
    "shop/templates/cart.html:3 -> shop/templates/parts/row.html",
    "shop/templatetags/rows.py:3 -> shop/templates/parts/row.html",
  ]);
  expect(unmatched.sort()).toEqual(["shop/templates/cart.html -> cart.show", "shop/templates/cart.html -> shop:pay"]);
});

test("a filter or global runs the function that Flask or Jinja was given under its name", async () => {
  const { wired } = await wiring(`
//- app.py
from flask import Flask
from jinja2 import Environment
import mine
app = Flask(__name__)
@app.template_filter("feet")
def to_feet(value): pass
@mine.template_filter("knots")
def decoy(value): pass
def to_knots(value): pass
def tide(): pass
def wind(): pass
app.add_template_global(tide)
app.jinja_env.filters["knots"] = to_knots
Environment().globals.update(gust=wind)
//- templates/dock.html
{{ tide() | feet }} {{ gust() | knots }} {{ 1 | to_feet }}
`);
  expect(wired("triggers").map((edge) => edge.split(" ")[2])).toEqual(["tide", "to_feet", "to_knots", "wind"]);
});

test("Thymeleaf's fragments are rendered, and its links and forms are requests", async () => {
  const { sites, unmatched } = await wiring(`
//- templates/parts/layout.html
//- templates/parts/menu.html
//- templates/dock.html
<html th:replace="~{parts/layout :: page(~{::body})}">
<nav th:insert="parts/menu :: top"></nav> <link th:href="@{/css/site.css}">
<a th:href="@{/docks/{id}/edit(id=\${dock.id})}"></a> <a th:href="@{'/ships/' + \${id} + '?page=1'}"></a>
<form method="post" th:action="@{/docks/__\${dock.id}__}"></form> <a th:href="@{edit}"></a>
`);
  expect(sites("renders")).toEqual([
    "templates/dock.html:1 -> templates/parts/layout.html",
    "templates/dock.html:2 -> templates/parts/menu.html",
  ]);
  expect(unmatched.map((each) => each.split(" -> ")[1]).sort()).toEqual([
    "GET /docks/{?}/edit",
    "GET /ships/{?}",
    "POST /docks/{?}",
  ]);
});

test("Blade renders views, and components by their class or else their view", async () => {
  const { sites, unmatched } = await wiring(`
//- app/View/Components/TideGauge.php
<?php namespace App\\View\\Components; class TideGauge {}
//- resources/views/components/tide-gauge.blade.php
//- resources/views/components/forms/input.blade.php
//- resources/views/layouts/app.blade.php
//- resources/views/row.blade.php
//- resources/views/dock.blade.php
@extends('layouts.app', ['title' => 'row'])
@includeWhen(has('a', 'layouts.app'), 'row') @include('row' . $n)
<x-tide-gauge /> <x-forms.input :to="route('docks.show', $dock)" /> {{ $request->route('id') }}
`);
  expect(sites("renders").map((site) => site.replaceAll("resources/views/", ""))).toEqual([
    "dock.blade.php:1 -> layouts/app.blade.php",
    "dock.blade.php:2 -> row.blade.php",
    "dock.blade.php:3 -> app/View/Components/TideGauge.php#TideGauge",
    "dock.blade.php:3 -> components/forms/input.blade.php",
  ]);
  expect(unmatched).toEqual(["resources/views/dock.blade.php -> docks.show"]);
});

test("Razor renders components, layouts and partial views, and an Angular component its template", async () => {
  const { edges } = await wiring(`
//- Port.csproj
<Project />
//- Dock.razor
<Gauge />
//- Gauge.razor
//- Views/Shared/_Layout.cshtml
//- Views/Shared/_Row.cshtml
//- Views/Home/_Row.cshtml
//- Views/Home/Index.cshtml
@{ Layout = "_Layout"; }
<partial name="_Row" /> @* <partial name="~/Views/Shared/_Row.cshtml" /> *@
//- web/dock.html
//- web/dock.ts
import { Component } from "@angular/core";
@Component({ templateUrl: "./dock.html" }) export class Dock {}
`);
  expect(edges("renders")).toEqual([
    "Dock.razor -> Gauge.razor",
    "Views/Home/Index.cshtml -> Views/Home/_Row.cshtml",
    "Views/Home/Index.cshtml -> Views/Shared/_Layout.cshtml",
    "web/dock.ts#Dock -> web/dock.html",
  ]);
});

test("a link, a form and a route's name each request their route", async () => {
  const { wired } = await wiring(`
//- app.py
from fastapi import FastAPI
app = FastAPI()
@app.get("/docks/{id}")
def show(id): pass
@app.post("/docks/{id}")
def save(id): pass
@app.api_route("/login", methods=["GET", "POST"])
def login(): pass
//- templates/by-link.html
<a href="{{ url_for('login') }}">
//- templates/by-form.html
<form action="{% url 'login' %}" method="post">
//- templates/link.html
<a th:href="@{/docks/{id}(id=1)}"></a>
//- templates/form.html
<form th:action="@{/docks/1}" method="post"></form>
//- templates/named.html
{{ url_for("save", id=1) }}
`);
  expect(wired("requests").map((edge) => edge.replace(/ -> .*?(GET|POST)/, " $1"))).toEqual([
    "templates/by-form.html POST /login",
    "templates/by-link.html GET /login",
    "templates/form.html POST /docks/{id}",
    "templates/link.html GET /docks/{id}",
    "templates/named.html POST /docks/{id}",
  ]);
});
