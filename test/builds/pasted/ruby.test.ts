import { expect } from "vitest";
import { project } from "../../support/portolan.ts";
import { testWithTool } from "../../support/tools.ts";
import { checkPasted, paste } from "./paste.ts";
import { asCase, asSpec, checkFolders, gemfile, noted, SHOP } from "./ruby.ts";

const FOLDERS = ["[id]", "{a,b}", "a b", "$x", "#{x}", "plain"];
const asMinitest = asCase("Minitest::Test", 'require "shop"');

testWithTool(["bundle", "rspec"], "RSpec, for a gem that its Gemfile takes in", () => {
  const files = {
    Gemfile: `gemspec\n${gemfile("rspec")}`,
    "shop.gemspec": 'Gem::Specification.new("shop", "1") { |s| s.summary = "Shop"; s.authors = ["Shop"] }\n',
    "spec/idle_spec.rb": `RSpec.describe("idle") { it("is") { ${noted("idle")} } }\n`,
  };
  checkFolders(FOLDERS, files, (name) => `spec/${name}/it_spec.rb`, asSpec);
});

testWithTool(["bundle", "rspec"], "a spec outside the usual folder is still named when the whole suite runs", () => {
  const script = checkFolders(
    ["spec/a", "spec/b", "checks"],
    { Gemfile: gemfile("rspec") },
    (name) => `${name}/it_spec.rb`,
    asSpec,
  );
  expect(script).toBe("bundle exec rspec &&\nbundle exec rspec checks/it_spec.rb");
});

testWithTool(["bundle", "rspec"], "a spec that the project excludes whole is asked for by its tag", () => {
  const spec = (name, tag) =>
    `require "shop"\nRSpec.describe("${name}", ${tag}) { it("is") { ${noted(name)}; expect(Shop.answer).to eq(42) } }\n`;
  const { script, ran } = checkPasted(
    {
      Gemfile: gemfile("rspec"),
      ".rspec": "--require spec_helper\n--tag ~slow\n",
      "lib/shop.rb": SHOP,
      "spec/spec_helper.rb": "RSpec.configure { |config| config.filter_run_excluding type: :system }\n",
      "spec/a_spec.rb": spec("a", ":slow"),
      "spec/b_spec.rb": spec("b", "type: :system"),
    },
    "lib/shop.rb",
  );
  expect(ran, script).toEqual(["a", "b"]);
});

testWithTool("bundle", "Minitest, though no file requires its autorun", () => {
  const files = { Gemfile: gemfile("minitest"), "test/idle_test.rb": `${noted("idle")}\n` };
  checkFolders(FOLDERS, files, (name) => `test/${name}/it_test.rb`, asMinitest);
});

testWithTool("bundle", "test-unit", () => {
  const declare = asCase("Test::Unit::TestCase", 'require "test/unit"\nrequire "shop"');
  checkFolders(["-d", "test"], { Gemfile: gemfile("test-unit") }, (name) => `${name}/test_it.rb`, declare);
});

testWithTool(["bundle", "rake"], "a Rake task runs its whole suite, and what it does not load is named", () => {
  const files = {
    Gemfile: gemfile("rake", "minitest"),
    Rakefile: 'require "rake/testtask"\nRake::TestTask.new { |t| t.pattern = "test/unit/**/*_test.rb" }\n',
  };
  const declare = asCase("Minitest::Test", 'require "minitest/autorun"\nrequire "shop"');
  const script = checkFolders(["unit/a", "unit/b", "other"], files, (name) => `test/${name}/it_test.rb`, declare);
  expect(script).toContain("bundle exec rake test");
});

testWithTool("bundle", "the build's own command finds the tests that no task loads", () => {
  const failing = (name) => `class ${name} < Minitest::Test\n  def test_it = flunk\nend\n`;
  const { root, json } = project({
    Gemfile: gemfile("minitest"),
    "test/a_test.rb": failing("A"),
    "test/deep/test_b.rb": failing("B"),
  });
  expect(paste(json("build").roots[0].commands.test, root).output).toContain("2 runs, 2 assertions, 2 failures");
});
