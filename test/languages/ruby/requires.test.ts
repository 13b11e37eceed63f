import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("require searches the load path, and require_relative the file's folder", async () => {
  const graph = await chart(`
//- lib/berth.rb
//- lib/port/berth.rb
//- lib/port/a.rb
require "berth"
//- lib/port/b.rb
require_relative "berth"
`);
  expect(graph.edges("imports")).toEqual(["lib/port/a.rb -> lib/berth.rb", "lib/port/b.rb -> lib/port/berth.rb"]);
});

test("a gemspec names its load path, which the other gems of the repository see", async () => {
  const graph = await chart(`
//- tugs/tugs.gemspec
Gem::Specification.new { |spec| spec.require_paths = %w[code ../../outside] }
//- tugs/code/tugs.rb
//- tugs/lib/tugs.rb
//- port/lib/port.rb
require "tugs"
`);
  expect(graph.edges("imports")).toEqual(["port/lib/port.rb -> tugs/code/tugs.rb"]);
});

test("a test finds the helper of its own suite", async () => {
  const graph = await chart(`
//- port/spec/spec_helper.rb
//- tugs/spec/spec_helper.rb
//- tugs/spec/unit/tug_spec.rb
require "spec_helper"
`);
  expect(graph.edges("imports")).toEqual(["tugs/spec/unit/tug_spec.rb -> tugs/spec/spec_helper.rb"]);
});

test.each([
  'require File.expand_path("../berth", __dir__)',
  'require File.expand_path("../../berth", __FILE__)',
  'require File.join(File.dirname(__FILE__), "..", "berth")',
  'require File.dirname(__FILE__) + "/../berth.rb"',
  'autoload :Berth, "#{__dir__}/../berth"',
])("a path built from the file's own place is followed: %s", async (code) => {
  const graph = await chart(`
//- berth.rb
//- bin/berth.rb
//- bin/run.rb
${code}
`);
  expect(graph.edges("imports")).toEqual(["bin/run.rb -> berth.rb"]);
});

test("a deep namesake does not hide a library, and a computed path is no import", async () => {
  const graph = await chart(`
//- lib/port/json.rb
//- lib/port/berth.rb
require "json"
require "port/#{name}"
require_relative "gone"
`);
  expect(graph.edges("imports")).toEqual([]);
  expect(graph.external("imports")).toEqual(["lib/port/berth.rb -> json"]);
  expect(graph.unresolved("imports")).toEqual(["lib/port/berth.rb -> gone"]);
});

test("only in a Rails application does a file import what it uses", async () => {
  const graph = await chart(`
//- site/config/application.rb
//- site/app/models/ship.rb
class Ship; end
//- site/app/jobs/launch.rb
Ship.new
//- tools/launch.rb
Ship.new
`);
  expect(graph.edges("imports")).toEqual(["site/app/jobs/launch.rb -> site/app/models/ship.rb"]);
});

test("a folder that a file adds to the load path is searched first", async () => {
  const graph = await chart(`
//- lib/rope.rb
//- ext/rope.rb
//- bin/a.rb
$LOAD_PATH.unshift File.expand_path("../ext", __dir__)
require "rope"
//- bin/b.rb
$: << "#{__dir__}/../ext"
require "rope"
`);
  expect(graph.edges("imports")).toEqual(["bin/a.rb -> ext/rope.rb", "bin/b.rb -> ext/rope.rb"]);
});
