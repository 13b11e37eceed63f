import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

/** A file's name, what makes it one of its language, and pieces that open something. */
const OPENERS = [
  ["a.erb", "", ["<% if a %>", "<% ", '<% "', "<%= f( %>"]],
  ["a.razor", "", ["@if (a) { <p> ", "@( ", "@* ", '<A OnX=" ', "@{ ", "@a.b ", "@if ( "]],
  ["a.blade.php", "", ["@if ( ", "{{ ", "<x-a ", "@php ", "@if(a) "]],
  ["a.j2", "", ["{% macro a() %} ", "{{ f( ", "{{ a.b | c }} ", "{% load a %}{% b %} ", "{% raw %} "]],
  ["a.html", "{{ a", [" .b", " | c", " ( ", " ! "]],
  ["a.html", "<a-b>", ["<p> ", "@if (a; as b) { ", '<p a=" ', "@let ", "<!-- "]],
  ["a.html", '<p th:text="', ["${ f( ", "@{ ", "~{ a ", '"><p th:if="${a.b} ']],
  ["a.ipynb", "", ['{"cells": [ ']],
];

test("templates that open thousands of things and close none are read without a fault", async () => {
  const files = OPENERS.flatMap(([name, start, pieces], row) =>
    pieces.map((piece, column) => [`${row}/${column}/${name}`, start + `${piece}\n`.repeat(1000)]),
  );
  const { graph, diagnostics } = await chart(new Map(files));
  expect(files.filter(([path]) => !graph.file(path)?.language)).toEqual([]);
  expect(diagnostics().filter((message) => /partly read|not linked/.test(message))).toEqual([]);
}, 60_000);
