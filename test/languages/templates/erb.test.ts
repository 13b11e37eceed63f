import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const APPLICATION = `
//- config/routes.rb
//- config/initializers/inflections.rb
ActiveSupport::Inflector.inflections { |inflect|
  inflect.acronym "GPS"
}
//- app/models/fleet.rb
class Ship
  def name; end
end
class Pier
  def name; end
end
//- app/helpers/gps_helper.rb
module GPSHelper
  def bearing(ship); end
end
//- app/controllers/application_controller.rb
class ApplicationController < ActionController::Base
  helper_method :captain
  def captain; end
end
//- app/controllers/ships_controller.rb
class ShipsController < ApplicationController
  def show
    @moored = Ship.new
  end
  def scuttle; end
end
//- app/controllers/piers_controller.rb
class PiersController < ApplicationController
  def show
    @moored = Pier.new
  end
end
`;

const inViews = (list) => list.filter((each) => each.includes(".erb"));

test("a view sees helpers, and its own controller's helper methods and instance variables", async () => {
  const graph = await chart(`${APPLICATION}//- app/views/ships/show.html.erb
<h1>bearing(1) <%= @moored.name %></h1>
<% if captain # on board %><%= link_to bearing(
  @moored) -%>
<% end %>
<%# captain %> <%% captain %>
<%= scuttle %> <%= form_with do |form| %><%= form.submit %><% end %>
`);
  expect(inViews(graph.sites("calls"))).toEqual([
    "app/views/ships/show.html.erb:1 -> app/models/fleet.rb#Ship.name",
    "app/views/ships/show.html.erb:2 -> app/controllers/application_controller.rb#ApplicationController.captain",
    "app/views/ships/show.html.erb:2 -> app/helpers/gps_helper.rb#GPSHelper.bearing",
  ]);
  expect(inViews(graph.edges("references"))).toEqual([
    "app/views/ships/show.html.erb -> app/controllers/ships_controller.rb#ShipsController.@moored",
  ]);
  expect(inViews(graph.unresolved("calls"))).toEqual(["app/views/ships/show.html.erb -> scuttle"]);
  expect(graph.diagnostics()).toEqual([]);
});

test("a partial's declared locals are no calls, and what they are sent stays unresolved", async () => {
  const graph = await chart(`${APPLICATION}//- app/views/shared/_flag.html.erb
<%# locals: (captain:, size: 1) -%>
<%= captain.name * size %><%= @moored.hull %>
`);
  expect(inViews(graph.edges("calls"))).toEqual([]);
  expect(inViews(graph.unresolved("calls"))).toEqual([
    "app/views/shared/_flag.html.erb -> hull",
    "app/views/shared/_flag.html.erb -> name",
  ]);
});

test("a component's template runs in its class, and a template outside an application sees only constants", async () => {
  const graph = await chart(`${APPLICATION}//- app/components/buoy_component.rb
class BuoyComponent
  def colour; end
end
//- app/components/buoy_component.html.erb
<%= colour %>
//- deploy/site.conf.erb
<%= colour %> <%= Pier.new.name %>
`);
  expect(inViews(graph.edges("calls"))).toEqual([
    "app/components/buoy_component.html.erb -> app/components/buoy_component.rb#BuoyComponent.colour",
    "deploy/site.conf.erb -> app/models/fleet.rb#Pier",
    "deploy/site.conf.erb -> app/models/fleet.rb#Pier.name",
  ]);
  expect(inViews(graph.unresolved("calls"))).toEqual(["deploy/site.conf.erb -> colour"]);
});
