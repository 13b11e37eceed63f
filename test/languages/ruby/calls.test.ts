import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const FLEET = `
class Ship
  def moor; end
end
class Barge
  def moor; end
end
`;

/** Each line that ends in a comment must call the method of that class, and no other line may call one. */
async function checkMoorings(source) {
  const graph = await chart(`//- fleet.rb${FLEET}//- app.rb${source}`);
  const expected = source
    .split("\n")
    .flatMap((line, index) =>
      (line.match(/ # (\w.*)$/)?.[1].split(" ") ?? []).map((owner) => `app.rb:${index} -> fleet.rb#${owner}.moor`),
    );
  expect(
    graph
      .sites("calls")
      .filter((site) => site.endsWith(".moor"))
      .sort(),
  ).toEqual(expected.sort());
}

test("a local holds what the paths to it assigned, and a method does not see it", () =>
  checkMoorings(`
boat = Ship.new
boat.moor # Ship
unknown.each { |boat| boat.moor }
boat.moor # Ship
boat = Barge.new if wide
boat.moor # Ship Barge
def run = boat.moor
`));

test("values flow through instance variables, readers and results", () =>
  checkMoorings(`
class Tow
  attr_reader :tug
  def run
    tug.moor # Ship
    load.moor # Barge
    @tug&.moor # Ship
  end
  def initialize = @tug = Ship.new
  def load = @load ||= Barge.new
  def self.run = @tug.moor
  def swap
    @load = unknown
    @load.moor
  end
end
`));

test("elements flow through arrays and blocks", () =>
  checkMoorings(`
ships = [Ship.new].freeze
ships.each { |ship| ship.moor } # Ship
ships.select(&:ready?).first.moor # Ship
ships.map { Barge.new }.each(&:moor) # Barge
Ship.new.tap { _1.moor } # Ship
`));

test("class checks, patterns and rescue clauses give a type", () =>
  checkMoorings(`
def run(boat, other)
  boat.moor
  case other
  when Barge then other.moor # Barge
  end
  boat.moor if boat.is_a?(Ship) # Ship
rescue Barge => error
  error.send(:moor) # Barge
end
`));

test("associations, scopes, finders and factories lead to their model", () =>
  checkMoorings(`
class Port < ActiveRecord::Base
  has_many :ships
  belongs_to :tender, class_name: "Barge"
  belongs_to :barge, polymorphic: true
  scope :open, -> { where(open: true) }
  delegate :moor, to: :tender # Barge
end
port = Port.where(deep: true).open.first
port.ships.each { |ship| ship.moor } # Ship
port.tender.moor # Barge
port.barge.moor
create(:barge).moor # Barge
`));

test("YARD tags and Sorbet signatures type parameters and results", () =>
  checkMoorings(`
class Tow
  # @param [Ship, nil] tug
  # @param loads [Array<Barge>]
  def run(tug, loads, other)
    tug.moor # Ship
    loads.first.moor # Barge
    other.moor
  end
  sig { params(load: T.nilable(Barge)).returns(Ship) }
  def tug_for(load) = load.moor # Barge
  def later(tug) = tug.moor
  def swap = tug_for(nil).moor # Ship
end
`));

test("a module included at the top level serves the files that require the includer", async () => {
  const graph = await chart(`
//- port.rb
module Port
  class Gate; end
  def sign_in; end
end
//- spec/helper.rb
include Port
//- spec/a_spec.rb
require "helper"
describe("a") { sign_in Gate.new }
//- spec/b_spec.rb
describe("b") { sign_in Gate.new }
`);
  expect(graph.edges("calls")).toEqual([
    "spec/a_spec.rb -> port.rb#Port.Gate",
    "spec/a_spec.rb -> port.rb#Port.sign_in",
  ]);
});

test("a parameter holds what its own class passes, or what anyone passes to that class's new", () =>
  checkMoorings(`
class Tow
  def initialize(tug, load:)
    tug.moor # Ship
    secure(load)
  end
  def secure(boat) = boat.moor # Barge
end
module Canal
  class Tow; end
  def self.run = Tow.new(Barge.new)
end
class Port
  def run = Tow.new(Ship.new, load: Barge.new)
  def test_run = Tow.new(Barge.new)
  def other = secure(Ship.new)
end
`));

test("a block's parameter holds what the method yields", () =>
  checkMoorings(`
class Port
  def self.launch = yield(Ship.new)
  def launch = yield(Barge.new)
end
Port.launch { |boat| boat.moor } # Ship
Port.new.launch { |boat, other| other.moor }
Port.new.launch(&:moor) # Barge
`));

test("let and subject name what their blocks give", () =>
  checkMoorings(`
describe Ship do
  let(:barge) { Barge.new }
  it { barge.moor } # Barge
  it { subject.moor } # Ship
end
describe "other" do
  it { barge.moor }
end
`));

test("a constant is found in the modules around it, wherever they were opened", async () => {
  const graph = await chart(`
//- pilot.rb
class Pilot; end
//- port/pilot.rb
class Port::Pilot; end
//- port.rb
module Port
  def self.inner = Pilot.new
  def self.outer = ::Pilot.new
end
class Port::Gate
  def compact = Pilot.new
end
`);
  expect(graph.edges("calls")).toEqual([
    "port.rb#Port.Gate.compact -> pilot.rb#Pilot",
    "port.rb#Port.inner -> port/pilot.rb#Port.Pilot",
    "port.rb#Port.outer -> pilot.rb#Pilot",
  ]);
});

test("a reopened class is one symbol with the methods of all its parts", async () => {
  const graph = await chart(`
//- extras.rb
class Ship
  def sail = moor
end
//- ship.rb
class Ship
  def moor; end
end
`);
  expect(graph.symbols()).toEqual(["class ship.rb#Ship", "method extras.rb#Ship.sail", "method ship.rb#Ship.moor"]);
  expect(graph.edges("calls")).toEqual(["extras.rb#Ship.sail -> ship.rb#Ship.moor"]);
});

test("the last mixin comes first, then the superclass", async () => {
  const graph = await chart(`
//- app.rb
module Sails
  def go; end
end
module Motor
  def go; end
end
class Hull
  def initialize; end
  def go; end
end
class Yacht < Hull
  include Sails
  include Motor
  def initialize = super
  def go = super
end
`);
  expect(graph.edges("calls")).toEqual([
    "app.rb#Yacht.go -> app.rb#Motor.go",
    "app.rb#Yacht.initialize -> app.rb#Hull.initialize",
  ]);
  expect(graph.edges("inherits")).toEqual(["app.rb#Yacht -> app.rb#Hull"]);
  expect(graph.edges("implements")).toEqual(["app.rb#Yacht -> app.rb#Motor", "app.rb#Yacht -> app.rb#Sails"]);
});

test("singleton methods are apart from instance methods", async () => {
  const graph = await chart(`
//- app.rb
module Registry
  def find; end
end
module Named
  def self.named; end
  module ClassMethods
    def named; end
  end
end
class Ship
  extend Registry
  include Named
  named
  class << self
    def launch = find
  end
  def sail = launch
  def copy = self.class.launch
end
`);
  expect(graph.edges("calls")).toEqual([
    "app.rb#Ship -> app.rb#Named.ClassMethods.named",
    "app.rb#Ship.copy -> app.rb#Ship.launch",
    "app.rb#Ship.launch -> app.rb#Registry.find",
  ]);
});

test("a method of the module around a class is not in scope, but a function of the file is", async () => {
  const graph = await chart(`
//- app.rb
def log; end
module Port
  def open; end
  class Gate
    def run
      open
      log
    end
  end
end
`);
  expect(graph.edges("calls")).toEqual(["app.rb#Port.Gate.run -> app.rb#log"]);
});

test("writers, aliases, structs and defined methods can be called", async () => {
  const graph = await chart(`
//- app.rb
Ship = Struct.new(:name) do
  attr_writer :flag
  def moor; end
  alias dock moor
  define_method(:sail) { dock }
  def run
    self.flag = name
    sail
  end
end
`);
  expect(graph.edges("calls")).toEqual([
    "app.rb#Ship.run -> app.rb#Ship.flag=",
    "app.rb#Ship.run -> app.rb#Ship.name",
    "app.rb#Ship.run -> app.rb#Ship.sail",
    "app.rb#Ship.sail -> app.rb#Ship.moor",
  ]);
});

test("a method defined in a script or a block stays there", async () => {
  const graph = await chart(`
//- helpers.rb
def shared; end
//- script.rb
def get; end
get
//- a_spec.rb
describe "a" do
  it { helper; shared; get }
  def helper; end
end
//- b_spec.rb
describe("b") { helper }
`);
  expect(graph.edges("calls")).toEqual([
    "a_spec.rb -> a_spec.rb#helper",
    "a_spec.rb -> helpers.rb#shared",
    "script.rb -> script.rb#get",
  ]);
});

test("a callback refers to the method that its symbol names", async () => {
  const graph = await chart(`
//- app.rb
class Gate
  before_action :check, only: :show
  def check; end
  def show; end
end
`);
  expect(graph.edges("references")).toEqual(["app.rb#Gate -> app.rb#Gate.check"]);
});

test("super passes over a prepended module", async () => {
  const graph = await chart(`
//- a.rb
module Timed; def moor; end; end
class Ship; def moor; end; end
class Tug < Ship
  prepend Timed
  def moor; super; end
end
`);
  expect(graph.edges("calls")).toEqual(["a.rb#Tug.moor -> a.rb#Ship.moor"]);
});
