/** Pastes `impact`'s commands for Rails and Cucumber. On Debian: `apt-get install ruby-railties cucumber`. */
import { expect } from "vitest";
import { checkPasted } from "../builds/pasted/paste.ts";
import { asCase, checkFolders, gemfile, noted, SHOP } from "../builds/pasted/ruby.ts";
import { testWithTool } from "../support/tools.ts";

const RAILS = {
  Gemfile: gemfile("railties"),
  "bin/rails": `#!/usr/bin/env ruby
APP_PATH = File.expand_path("../config/application", __dir__)
require "bundler/setup"
require "rails/commands"
`,
  Rakefile: 'require_relative "config/application"\nRails.application.load_tasks\n',
  "config/application.rb": `require "rails"
require "rails/test_unit/railtie"
module Store
  class Application < Rails::Application
    config.eager_load = false
  end
end
`,
  "config.ru": "",
  "config/environment.rb": 'require_relative "application"\nRails.application.initialize!\n',
  "test/test_helper.rb": 'require_relative "../config/environment"\nrequire "rails/test_help"\n',
};

function checkRails(folders, files) {
  const declare = asCase("ActiveSupport::TestCase", 'require "test_helper"\nrequire "shop"');
  return checkFolders(folders, { ...RAILS, ...files }, (name) => `test/${name}/it_test.rb`, declare, {
    prepare: "chmod +x bin/rails",
  });
}

testWithTool("rails", "Rails runs the files that it is given, and those that it would take for globs", () => {
  const idle = { "test/idle_test.rb": `require "test_helper"\n${noted("idle")}\n` };
  expect(checkRails(["models", "a b", "[id]", "system"], idle)).toContain("bin/rails test ");
});

testWithTool("rails", "Rails' whole suite leaves system tests to their own task", () => {
  expect(checkRails(["models", "jobs", "system/a", "system/b"])).toContain("bin/rails test:system");
});

testWithTool("cucumber", "Cucumber", () => {
  const { script, ran } = checkPasted(
    {
      Gemfile: gemfile("cucumber"),
      "lib/shop.rb": SHOP,
      "features/a b/shop.feature": "Feature: Shop\n  Scenario: It\n    Then it answers\n",
      "features/steps/shop.rb": `require "./lib/shop"\nThen("it answers") { ${noted("it")}; raise if Shop.answer != 42 }\n`,
    },
    "lib/shop.rb",
  );
  expect(ran, script).toEqual(["it"]);
});
