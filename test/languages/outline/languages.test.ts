/** Each sample has a function that is called, and a parameter, field or argument of the same name that is not it. */
import { expect, test } from "vitest";
import { OUTLINES } from "../../faults/samples.ts";
import { chart } from "../../support/chart.ts";
import { OUTLINE_LANGUAGES } from "../../support/languages.ts";

const EXPECTED = {
  scala: {
    symbols: `class Clock, class Tide, enum Phase, field Phase.Ebb, field Phase.Flood, field Tide.height,
      function Tide[object].apply, function Tide[object].calm, function Tide[object].floor, function Tide[object].floor~2,
      interface Level, method Clock.now, method Level.read, method Tide.fall, method Tide.limit, method Tide.read,
      method Tide.rise, module Tide[object]`,
    calls: `Tide.limit -> Tide[object].floor~2, Tide.rise -> Clock.now, Tide.rise -> Tide.limit,
      Tide[object].apply -> Tide, Tide[object].calm -> Tide[object].apply`,
    unresolved: "Tide.fall -> limit, Tide.read -> floor, Tide.rise -> +, Tide[object].floor~2 -> max",
    imports: "Tide.scala -> Clock.scala",
    documented: "Tide 4-10",
  },
  elixir: {
    symbols: `function Port.Clock.now, function Port.Tide.fall, function Port.Tide.limit, function Port.Tide.limit~2,
      function Port.Tide.rise, macro Port.Clock.later, module Port.Clock, module Port.Tide, type Port.Clock.t`,
    calls: "Port.Tide.fall -> Port.Tide.limit, Port.Tide.rise -> Port.Clock.now, Port.Tide.rise -> Port.Tide.limit~2",
    unresolved: "Port.Clock.later -> now, Port.Tide.fall -> map, Port.Tide.fall -> now, Port.Tide.limit~2 -> max",
    imports: "tide.ex -> clock.ex",
    documented: "Tide 1-13, rise 5-8",
  },
  lua: {
    symbols: "function now, function M.fall, function M.rise, function limit, variable M",
    calls: "M.rise -> limit",
    unresolved: "M.fall -> limit, M.rise -> now",
    imports: "tide.lua -> clock.lua",
    documented: "rise 6-7",
  },
  bash: {
    symbols: "function clock-now, function limit, function tide::rise",
    calls: "tide::rise -> clock-now, tide::rise -> limit",
    unresolved: "clock-now -> date, tide::rise -> trap",
    imports: "tide -> clock.sh",
    documented: "tide::rise 4-9",
  },
  "objective-c": {
    symbols: `class Tide, class Tide, enum Phase, field Phase.PhaseEbb, field Tide.height, function TideLimit,
      function TideLimit, method Tide.rise, method Tide.fall, method Tide.rise`,
    calls: "Tide.rise -> TideLimit",
    unresolved: "Tide.rise -> fall",
    imports: "Tide.m -> Tide.h",
    documented: "Tide 4-8",
  },
  groovy: {
    symbols: `class Bell, class Buoy, field Buoy.depths, interface Mark, method Bell.ring, method Buoy.falls with the tide,
      method Buoy.limit, method Buoy.rise`,
    calls: "Buoy.rise -> Bell.ring, Buoy.rise -> Buoy.limit",
    unresolved: "Bell.ring -> println, Buoy.falls with the tide -> limit, Buoy.rise -> each, Buoy.rise -> limit",
    imports: "Buoy.groovy -> Bell.groovy",
    documented: "Buoy 4-18",
  },
  zig: {
    symbols:
      "class Tide, field Tide.limit, function now, function limit, function rises, method Tide.fall, method Tide.rise",
    calls: "Tide.rise -> now, Tide.rise -> limit, rises -> Tide.rise",
    unresolved: "Tide.rise -> fall",
    imports: "tide.zig -> clock.zig",
    documented: "Tide 3-10",
  },
  haskell: {
    symbols: `class Show Tide, class Tide, field Tide.Ebb, field Tide.Flood, field Tide.Flood.height, function hidden,
      function now, function fall, function limit, function rise, function rise.step, method Show Tide.show`,
    calls: "rise -> now, rise -> limit, rise -> rise.step",
    unresolved: "Show Tide.show -> height, Show Tide.show -> show, fall -> limit, rise.step -> hidden",
    imports: "Tide.hs -> Clock.hs",
    documented: "rise 5-8",
  },
  ocaml: {
    symbols: `field phase.Ebb, field phase.Flood, function now, function now, function Gauge.read, function calm,
      function fall, function limit, function rise, module Gauge, type phase`,
    calls: "rise -> now, rise -> limit, rise -> rise",
    unresolved: "calm -> limit, fall -> limit, limit -> limit, rise -> +",
    imports: "tide.ml -> clock.ml",
    documented: "rise 3-4",
  },
  julia: {
    symbols: `class Tide.Level, field Tide.Level.height, function Tide.Base.show, function Tide.fall, function Tide.limit,
      function Tide.rise, function now, module Tide`,
    calls: "Tide.rise -> Tide.Level, Tide.rise -> Tide.limit",
    unresolved: "Tide.Base.show -> print, Tide.fall -> limit, Tide.rise -> now",
    imports: "Tide.jl -> clock.jl",
    documented: "rise 7-10",
  },
  r: {
    symbols: "class Gauge, function now, function fall, function limit, function tide.rise, method Gauge.read",
    calls: "tide.rise -> now, tide.rise -> limit",
    unresolved: "Gauge -> R6Class, Gauge -> list, fall -> limit, tide.rise -> limit",
    imports: "tide.R -> clock.R",
    documented: "tide.rise 3-6",
  },
  powershell: {
    symbols:
      "class Gauge, field Gauge.Height, function Get-Now, function Add-Tide, function Limit-Height, method Gauge.Read",
    calls: "Add-Tide -> Get-Now, Add-Tide -> Limit-Height",
    unresolved: "Add-Tide -> read",
    imports: "Tide.psm1 -> Clock.ps1",
    documented: "Add-Tide 3-8",
  },
  hcl: {
    symbols:
      "variable aws_vpc.harbour, variable local.names, variable module.quay, variable output.name, variable var.range",
    calls: "",
    unresolved: "",
    imports: "main.tf -> main.tf",
    documented: "harbour 1-5",
  },
  solidity: {
    symbols: `class Tide, function Clock.now, interface Level, method Level.read, method Tide.Rose, method Tide.calm,
      method Tide.limit, method Tide.limit~2, method Tide.rise, module Clock`,
    calls: "Tide.rise -> Clock.now, Tide.rise -> Tide.Rose, Tide.rise -> Tide.calm, Tide.rise -> Tide.limit~2",
    unresolved: "Tide.rise -> read",
    imports: "Tide.sol -> Clock.sol",
    documented: "Tide 3-14",
  },
};

const withoutPaths = (list) => list.map((each) => each.replace(/\S+#|\S*\//g, "")).join(", ");
const sampleOf = (language) => [...OUTLINES].filter(([path]) => path.startsWith(`${language}/`));

async function outlineOf(files) {
  const { graph, symbols, edges, unresolved, diagnostics } = await chart(new Map(files));
  const documented = graph.files().flatMap(({ path }) => graph.symbolsIn(path).filter(({ doc }) => doc));
  expect(diagnostics()).toEqual([]);
  return {
    symbols: withoutPaths(symbols()),
    calls: withoutPaths(edges("calls")),
    unresolved: withoutPaths(unresolved("calls")),
    imports: withoutPaths(edges("imports")),
    documented: documented.map(({ name, startLine, endLine }) => `${name} ${startLine}-${endLine}`).join(", "),
  };
}

test.each(OUTLINE_LANGUAGES.map(({ name }) => name))("%s has its outline, however it is saved", async (language) => {
  const expected = Object.fromEntries(
    Object.entries(EXPECTED[language]).map(([key, list]) => [key, list.replace(/\n\s+/g, " ")]),
  );
  const files = sampleOf(language);
  expect(await outlineOf(files)).toEqual(expected);
  const fromWindows = files.map(([path, text]) => [path, `\ufeff${text.trimEnd().replaceAll("\n", "\r\n")}`]);
  expect(await outlineOf(fromWindows)).toEqual(expected);
});

test("Terraform's names are those of a folder, unless a loop binds them", async () => {
  const { sites } = await chart(new Map(sampleOf("hcl")));
  expect(sites("references")).toEqual([
    "hcl/main.tf:10 -> hcl/main.tf#module.quay",
    "hcl/main.tf:3 -> hcl/variables.tf#var.range",
    "hcl/main.tf:4 -> hcl/main.tf#local.names",
    "hcl/main.tf:8 -> hcl/main.tf#aws_vpc.harbour",
  ]);
});
