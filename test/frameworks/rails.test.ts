import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";

const HARBOUR = `
//- db/schema.rb
ActiveRecord::Schema[8.0].define(version: 1) do
  create_table "ships" do |t|
    t.string "flag"
    t.index ["flag"]
  end
  create_table "quays" do |t|
    t.string "flag"
  end
end
//- db/migrate/1_old.rb
class Old < ActiveRecord::Migration[7.0]
  def change = create_table("ships") { |t| t.string "gone" }
end
//- ship.rb
class Ship < ActiveRecord::Base
  def moor; end
end
//- berth.rb
class Berth < ActiveRecord::Base
  self.table_name = "quays"
  def moor; end
end
`;

const from = (path, edges) => edges.filter((edge) => edge.startsWith(path));

test("a model has the columns of its own table, with their types", async () => {
  const graph = await chart(`${HARBOUR}//- app.rb
Ship.first.flag.squish.upcase
Berth.new.flag = "x"
Ship.new.gone
`);
  expect(from("app.rb", graph.sites("references")).filter((site) => site.includes("schema"))).toEqual([
    "app.rb:1 -> db/schema.rb#ships.flag",
    "app.rb:2 -> db/schema.rb#quays.flag",
  ]);
  expect(graph.external("calls")).toEqual(
    expect.arrayContaining(["app.rb -> String.squish", "app.rb -> String.upcase"]),
  );
  expect(from("db/migrate", graph.unresolved("calls"))).toEqual([]);
  expect(graph.edges("implements")).toEqual([]);
});

test("macros generate methods and name them by symbol, and a written method wins", async () => {
  const graph = await chart(`${HARBOUR}//- port.rb
class Port < ActiveRecord::Base
  has_one :ship
  enum :tide, { high: 0, low: 1 }, prefix: true
  validates :depth, presence: true, if: [:open?]
  after_create :create_ship
  def depth; end
  def open?; end
  def create_ship; end
  def run = Port.tide_low.first.build_ship.moor
end
`);
  expect(from("port.rb#Port ", graph.edges("references"))).toEqual(
    ["create_ship", "depth", "open?"].map((name) => `port.rb#Port -> port.rb#Port.${name}`),
  );
  expect(from("port.rb", graph.edges("calls"))).toEqual(
    ["port.rb#Port.ship", "port.rb#Port.tide_low?", "ship.rb#Ship.moor"].map((to) => `port.rb#Port.run -> ${to}`),
  );
});

test("a mailer's actions are called on its class", async () => {
  const graph = await chart(`
//- mailer.rb
class TideMailer < ActionMailer::Base
  def warning = mail(to: "x")
end
TideMailer.with(a: 1).warning.deliver_later
`);
  expect(graph.edges("calls")).toEqual(["mailer.rb -> mailer.rb#TideMailer.warning"]);
  expect(graph.external("calls")).toContain("mailer.rb -> ActionMailer.MessageDelivery.deliver_later");
});

test("in examples the repository's helpers win over RSpec's names, and an unknown name stays unresolved", async () => {
  const graph = await chart(`${HARBOUR}//- config/routes.rb
//- spec/support/docking.rb
module Docking
  def visit(path); end
end
RSpec.configure { |config| config.include Docking }
RSpec::Matchers.define(:be_moored) { match { true } }
//- spec/factories.rb
FactoryBot.define do
  factory :tug, class: "Ship" do
    flag { "x" }
    after(:create) { |tug| tug.moor }
  end
end
//- spec/port_spec.rb
describe "a port" do
  before { tug.moor; post.title }
  let(:tug) { create(:tug) }
  it { visit "/"; expect(tug).to be_moored.and be_valid; mystery }
  context("inner") { let(:post) { 1 } }
end
`);
  expect(from("spec/port", graph.edges("calls")).map((edge) => edge.split("#")[1])).toEqual([
    "Ship.moor",
    "Docking.visit",
    "be_moored",
  ]);
  expect(from("spec/port", graph.unresolved("calls")).map((edge) => edge.split(" ")[2])).toEqual([
    "and",
    "mystery",
    "title",
  ]);
  expect(graph.external("calls")).toContain("spec/port_spec.rb -> RSpec.Matchers.be_valid");
  expect(graph.external("calls").join()).not.toContain(".post");
  expect(graph.edges("calls")).toContain("spec/factories.rb -> ship.rb#Ship.moor");
  expect(graph.edges("references")).toContain("spec/factories.rb -> db/schema.rb#ships.flag");
});

test("examples have Rails' words only in an application, and the helpers only of their own suite", async () => {
  const spec = 'describe("a") { it { get "/"; dock } }';
  const graph = await chart(`
//- site/config/routes.rb
//- site/spec/a_spec.rb
${spec}
//- site/spec/support/docking.rb
module Docking
  def dock; end
end
RSpec.configure { |config| config.include Docking }
//- gem/spec/a_spec.rb
${spec}
`);
  expect(graph.unresolved("calls")).toEqual(["gem/spec/a_spec.rb -> dock", "gem/spec/a_spec.rb -> get"]);
  expect(graph.external("calls")).toContain("site/spec/a_spec.rb -> ActionDispatch.Integration.RequestHelpers.get");
});

test("a reopened library class keeps its methods, but the library's own source does not get the stub's", async () => {
  const use = `//- a_test.rb
class ATest < ActionDispatch::IntegrationTest
  def test_a = sign_in && "a".strip.shout
end
`;
  const helper = "class ActiveSupport::TestCase\n  def sign_in; end\nend\nclass String\n  def shout; end\nend\n";
  expect((await chart(`${use}//- helper.rb\n${helper}`)).edges("calls")).toEqual([
    "a_test.rb#ATest.test_a -> helper.rb#ActiveSupport.TestCase.sign_in",
    "a_test.rb#ATest.test_a -> helper.rb#String.shout",
  ]);
  const own = await chart("//- lib/rails.rb\nmodule Rails\nend\nRails.root\n");
  expect(own.unresolved("calls")).toEqual(["lib/rails.rb -> root"]);
});

test("a loop over literal names defines a method for each", async () => {
  const graph = await chart(`
//- a.rb
class Tide
  %w[high low].each { |level| define_method("#{level}?") { measure } }
  def measure; end
end
Tide.new.low?
`);
  expect(graph.edges("calls")).toEqual([
    "a.rb -> a.rb#Tide",
    "a.rb -> a.rb#Tide.low?",
    "a.rb#Tide.high? -> a.rb#Tide.measure",
  ]);
  expect(graph.edges("references")).toContain("a.rb#Tide.low? -> a.rb#Tide.high?");
});
