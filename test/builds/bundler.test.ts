import { expect, test } from "vitest";
import { described } from "./described.ts";

const gemspec = (name, ...lines) => [`Gem::Specification.new("${name}") do |s|`, ...lines, "end"].join("\n");
const LOAD = 'require "./#{ARGV.shift}" until ARGV.empty?';
const MINITEST = `-e require "minitest/autorun"; ${LOAD}`;

test("a gem lists what it needs, and its Gemfile is only for working on it", async () => {
  const map = await described(`
//- shop.gemspec
NAME = "shop"
Gem::Specification.new do |spec|
  spec.name = NAME
  spec.bindir = "exe"
  spec.executables = spec.files.grep(%r{^exe/}) { |file| File.basename(file) }
  spec.add_dependency "money", [">= 6", "< 7"]
  spec.add_runtime_dependency(%q<json>.freeze); spec.add_development_dependency "rake"
=begin
  spec.add_dependency "commented"
=end
end
//- Gemfile
gemspec
%w[core mocks].each { |part| gem "rspec-#{part}", "~> 3.0" }
//- exe/shop
//- bin/console
//- lib/shop.rb
//- rakelib/release.rake
//- lib/generators/templates/Gemfile
gemspec
//- spec/shop_spec.rb
//- spec/spec_helper.rb
//- spec/fixtures/app/Gemfile
//- spec/fixtures/app/spec/sample_spec.rb
`);
  expect(map.components).toEqual(["shop executable shop.gemspec:3"]);
  expect(map.node("component", "shop").sources).toEqual(["exe/shop", "lib/shop.rb"]);
  expect(map.packages).toEqual([
    "shop: json - runtime shop.gemspec:7",
    "shop: money >= 6, < 7 runtime shop.gemspec:6",
    "shop: rake - test shop.gemspec:7",
    "shop: rspec-core ~> 3.0 test Gemfile:2",
    "shop: rspec-mocks ~> 3.0 test Gemfile:2",
  ]);
  expect(map.tests).toEqual(["spec/shop_spec.rb (rspec) of shop: .$ bundle exec rspec spec/shop_spec.rb"]);
  expect(map.commands).toEqual([
    "bundler configure .$ bundle install",
    "bundler build .$ gem build shop.gemspec",
    "bundler test .$ bundle exec rspec",
  ]);
  expect([map.problems, map.partial]).toEqual([[], []]);
});

test("a Rails application depends on the engines that its Gemfiles give a path for", async () => {
  const map = await described(`
//- Gemfile
gem "rails"
gem "billing", path: File.expand_path("engines/billing", __dir__)
path "gems" do
  gem "tax"
end
gem "ledger"
group :development, :test do
  eval_gemfile "gemfiles/tools.rb"
end
//- gemfiles/tools.rb
gem "fakes", :path => "../gems/fakes"
gem "debug"
//- config/application.rb
module Shop
  class Application < Rails::Application; end
end
//- bin/rails
require "rails/commands"
//- app/models/ab_test.rb
//- db/migrate/1_create_ab_test.rb
//- test/test_helper.rb
require "rails/test_help"
//- test/models/cart_test.rb
require "test_helper"
//- test/models/[id]/odd_test.rb
require "test_helper"
//- test/system/checkout_test.rb
require "test_helper"
//- engines/billing/billing.gemspec
${gemspec("billing", 's.add_dependency "tax"')}
//- engines/billing/app/models/bill.rb
//- engines/billing/test/bill_test.rb
class BillTest < ActiveSupport::TestCase; end
//- gems/tax/tax.gemspec
${gemspec("tax")}
//- gems/tax/.rspec
//- gems/tax/spec/tax_spec.rb
//- gems/fakes/fakes.gemspec
${gemspec("fakes")}
//- gems/ledger/ledger.gemspec
${gemspec("ledger")}
`);
  expect(map.components).toContain("Shop interpreted Gemfile:1");
  expect(map.node("component", "billing").sources).toEqual(["engines/billing/app/models/bill.rb"]);
  expect(map.edges).toEqual([
    "Shop -> billing Gemfile:2",
    "Shop -> tax Gemfile:4",
    "billing -> tax engines/billing/billing.gemspec:2",
  ]);
  expect(map.testEdges).toContain("test/models/cart_test.rb -> fakes gemfiles/tools.rb:1");
  expect(map.packages).toEqual([
    "Shop: debug - test gemfiles/tools.rb:2",
    "Shop: ledger - runtime Gemfile:6",
    "Shop: rails - runtime Gemfile:1",
  ]);
  expect(map.tests).toEqual([
    "engines/billing/test/bill_test.rb (minitest) of billing: .$ bin/rails test engines/billing/test/bill_test.rb",
    "gems/tax/spec/tax_spec.rb (rspec) of tax: gems/tax$ bundle exec rspec spec/tax_spec.rb",
    `test/models/[id]/odd_test.rb (minitest) of Shop: .$ bundle exec ruby -Ilib -Itest ${MINITEST} test/models/[id]/odd_test.rb`,
    "test/models/cart_test.rb (minitest) of Shop: .$ bin/rails test test/models/cart_test.rb",
    "test/system/checkout_test.rb (minitest) of Shop: .$ bin/rails test test/system/checkout_test.rb",
  ]);
  const wholeOf = (name) => map.node("test", name).selector.whole?.words.join(" ");
  expect(
    ["test/models/cart_test.rb", "test/system/checkout_test.rb", "engines/billing/test/bill_test.rb"].map(wholeOf),
  ).toEqual(["bin/rails test", "bin/rails test:system", undefined]);
});

test("a Gemfile without code groups its gems, or else is left out", async () => {
  const map = await described(`
//- Gemfile
gemspec path: "a"
gemspec path: "b", name: "b-rails"
//- a/a.gemspec
${gemspec("a")}
//- b/b.gemspec
${gemspec("b")}
//- b/b-java.gemspec
${gemspec("b")}
//- b/b-rails.gemspec
${gemspec("b-rails", 's.add_dependency "b"')}
//- docs/Gemfile
gem "jekyll"
`);
  expect(map.names("aggregator")).toEqual(["root"]);
  expect(map.components.map((line) => line.split(" ")[2])).toEqual([
    "a/a.gemspec:1",
    "b/b.gemspec:1",
    "b/b-rails.gemspec:1",
  ]);
  expect(map.edges).toEqual(["b-rails -> b b/b-rails.gemspec:2", "root -> a Gemfile:1", "root -> b-rails Gemfile:2"]);
  expect(map.commands).toEqual(["bundler configure .$ bundle install"]);
});

test("a Rake task tells which files are tests, and how Ruby is started for them", async () => {
  const map = await described(`
//- Gemfile
//- lib/shop.rb
//- Rakefile
namespace :check do
  desc "Run the checks"
  Rake::TestTask.new(unit: :prepare) do |t|
    t.libs << "checks" << "support"
    t.ruby_opts = ["-r helper"]
    t.test_files = FileList["checks/**/*.rb"]
  end
end
Rake::TestTask.new(:most) { |t| t.test_files = FileList["test/*.rb"].exclude("test/slow_test.rb") }
task :hidden
//- checks/cart.rb
require "test/unit"
class CartCheck < Test::Unit::TestCase; end
//- checks/helper.rb
//- test/slow_test.rb
//- spec/cart_spec.rb
require "minitest/autorun"
`);
  expect(map.tests).toEqual([
    `checks/cart.rb (test-unit) of root: .$ bundle exec ruby -Ilib -Ichecks -Isupport -r helper -e require "test/unit"; ${LOAD} checks/cart.rb`,
    `spec/cart_spec.rb (minitest) of root: .$ bundle exec ruby -Ilib -Ispec ${MINITEST} spec/cart_spec.rb`,
    `test/slow_test.rb (UNKNOWN) of root: .$ bundle exec ruby -Ilib -Itest -e ${LOAD} test/slow_test.rb`,
  ]);
  expect(map.node("test", "checks/cart.rb").selector.whole.words).toEqual(["bundle", "exec", "rake", "check:unit"]);
  expect(map.node("test", "test/slow_test.rb").selector.whole).toBeUndefined();
  expect(map.names("runner")).toEqual(["check:unit"]);
});

test("a helper that configures RSpec outweighs its use of Minitest's assertions, in a folder of any name", async () => {
  const map = await described(`
//- Gemfile
//- spec/spec_helper.rb
require "minitest"
RSpec.configure { |config| config.expect_with :minitest }
//- spec/lib/templates/page_spec.rb
require "spec_helper"
//- guides/report_test.rb
require "bundler/inline"
class ReportTest < Minitest::Test; end
`);
  expect(map.tests).toEqual([
    "spec/lib/templates/page_spec.rb (rspec) of root: .$ bundle exec rspec spec/lib/templates/page_spec.rb",
  ]);
});

test("a native extension is compiled before its tests, and Cucumber's features are tests", async () => {
  const map = await described(`
//- fast.gemspec
${gemspec("fast", 's.extensions = ["ext/fast/extconf.rb"]', 's.add_development_dependency "cucumber"')}
//- Rakefile
Rake::ExtensionTask.new("fast")
//- ext/fast/extconf.rb
//- ext/fast/fast.c
//- features/speed.feature
`);
  expect(map.node("component", "fast").sources).toEqual(["ext/fast/extconf.rb", "ext/fast/fast.c"]);
  expect(map.tests).toEqual(["features/speed.feature (cucumber) of fast: .$ cucumber features/speed.feature"]);
  expect(map.node("test", "features/speed.feature").selector.command.before).toEqual([["rake", "compile"]]);
});

test("what is broken is named with its line, and the rest is mapped", async () => {
  const map = await described(`
//- Gemfile
gem "lost", path: "gems/lost"
gem "away", path: "../away"
gem "maybe", path: "../maybe" if ENV["MAYBE"]
eval_gemfile "Gemfile.shared"
eval_gemfile "Gemfile.local" if File.exist?("Gemfile.local")
gem "bad", path: "gems/bad"
//- app.rb
//- gems/bad/bad.gemspec
${gemspec("bad", 's.add_dependency "json"', "s.version = = )")}
`);
  expect(map.problems).toEqual([
    'Gemfile:1 broken_dependency: "gems/lost" has no gemspec for lost',
    'Gemfile:2 broken_dependency: "../away" lies outside the repository and was not read',
    "Gemfile:4 broken_dependency: Gemfile.shared is not in the repository",
    "gems/bad/bad.gemspec:3 malformed_manifest: syntax not understood; the rest was read",
  ]);
  expect(map.edges).toEqual(["root -> bad Gemfile:6"]);
  expect(map.packages).toContain("bad: json - runtime gems/bad/bad.gemspec:2");
});

test("gems that a script computes make the map partial, and no script can make it grow without end", async () => {
  const loops = `${"%w[a b c d e f g h].each { |x| ".repeat(12)}gem "deep-#{x}"${" }".repeat(12)}`;
  const map = await described(
    `//- app.rb\n//- Gemfile\ngem ENV["DB"]\na = "a"\n${"a = a + a\n".repeat(60)}gem a\n${loops}\n`,
  );
  expect(map.partial).toEqual([expect.stringContaining("Gemfile:1 adds gems that no literal names")]);
  expect(map.packages).toHaveLength(8);
});
