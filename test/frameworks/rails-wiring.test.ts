import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

const draw = (routes) => `//- config/routes.rb\nRails.application.routes.draw do\n${routes}\nend\n`;
const controller = (path, name, body) => `//- app/controllers/${path}_controller.rb\nclass ${name}\n${body}\nend\n`;
const BASE = controller("application", "ApplicationController < ActionController::Base", "");
const STORIES = controller(
  "stories",
  "StoriesController < ApplicationController",
  "def index; end\ndef show; end\ndef create; end\ndef destroy; end",
);
const APP =
  draw('resources :stories, only: %i[index show create destroy]\nget "(:locale)/about", to: "stories#index"') +
  BASE +
  STORIES;

test("routes are worked out through resources, scopes, concerns, loops and other files", async () => {
  const { routes, gaps } = await wiring(`${draw(`
    root "stories#index"
    concern(:votable) { |options| resource :vote, only: options[:only] }
    resources :stories, only: :show, param: :slug, shallow: true do
      get :index, on: :collection, path: "all"
      patch "destroy"
      resources :notes, only: %i[index edit]
      concerns :votable, only: :create
    end
    match "password" => "stories#create", via: %i[get post]
    [%w[a show], %w[b index]].each { |path, action| get path, to: "stories##{action}" }
    get "old/:slug", to: redirect("/stories/%{slug}")
    get "ping", to: proc { [200, {}, []] }
    namespace(:admin, path: ENV.fetch("ADMIN", "staff")) { draw :admin }
    draw :missing
    mount Blog::Engine => "/blog"
    mount Other::Web, at: "/other"
    get "/#{Setting.secret}/x" => "stories#index"`)}${BASE}${STORIES}
//- config/routes/admin.rb
get "api_keys/list"
${controller("admin/api_keys", "Admin::APIKeysController < ApplicationController", "def list; end")}
//- blog/lib/blog/engine.rb
module Blog
  class Engine < Rails::Engine
    isolate_namespace Blog
  end
end
//- blog/config/routes.rb
Blog::Engine.routes.draw { resources :posts, only: :index }
//- blog/app/controllers/blog/posts_controller.rb
class Blog::PostsController < ApplicationController
  def index; end
end
//- lib/map.rb
Map.routes.draw { get "decoy" => "stories#index" }
`);
  expect(routes).toEqual([
    "GET / -> StoriesController.index",
    "GET /a -> StoriesController.show",
    "GET /b -> StoriesController.index",
    "GET /blog/posts -> Blog.PostsController.index",
    "GET /notes/{id}/edit",
    "GET /old/{slug}",
    "GET /password -> StoriesController.create",
    "GET /ping",
    "GET /staff/api_keys/list -> Admin.APIKeysController.list",
    "GET /stories/all -> StoriesController.index",
    "GET /stories/{slug} -> StoriesController.show",
    "GET /stories/{story_slug}/notes",
    "GET /{?secret}/x -> StoriesController.index",
    "PATCH /stories/{story_slug}/destroy -> StoriesController.destroy",
    "POST /password -> StoriesController.create",
    "POST /stories/{story_slug}/vote",
  ]);
  expect(gaps).toEqual([
    'config/routes.rb:16 the file of routes "missing" was not found',
    "config/routes.rb:18 the routes that are mounted at /other lie outside the repository",
  ]);
});

test("callbacks guard the actions that they apply to, in the order in which they run", async () => {
  const { routes } =
    await wiring(`${draw("constraints(Staff.new) { resources :stories, only: %i[index show destroy] }")}
//- lib/staff.rb
class Staff; end
//- app/controllers/concerns/session.rb
module Session
  included { before_action :sign_in }
  class_methods do
    def open_to_all(**options) = skip_before_action(:sign_in, **options)
  end
  def sign_in; end
end
${controller("application", "ApplicationController < ActionController::Base", "include Session\naround_action :time\nafter_action :log")}
${controller(
  "stories",
  "StoriesController < ApplicationController",
  `OPEN = %i[index show].freeze
  skip_before_action :sign_in, only: :index
  open_to_all only: OPEN
  before_action :find, except: :index
  before_action :permit, if: :devise_controller?
  prepend_before_action -> { audit }, only: [:destroy]
  def index; end; def show; end; def destroy; end`,
)}`);
  expect(routes).toEqual([
    "DELETE /stories/{id} -> StoriesController.destroy [Staff, (inline), sign_in, time, find]",
    "GET /stories -> StoriesController.index [Staff, time]",
    "GET /stories/{id} -> StoriesController.show [Staff, time, find]",
  ]);
});

test("a route's name is requested with the method of what it is handed to", async () => {
  const { sites, unmatched } = await wiring(`${APP}
//- app/views/stories/show.html.erb
<%= link_to "Back", stories_path %>
<%= button_to "Remove", story_path(@story), method: :delete %>
<%= form_with url: stories_url do |form| %><% end %>
//- app/views/stories/index.html.erb
<a href="<%= story_url(1) %>"><%= image_path("a.png") %><%= upload.story_path.to_s + Upload.story_path %></a>
//- app/views/stories/_menu.html.erb
<%= menu.item(href: story_path(1), method: :delete) %>
//- app/models/feed.rb
class Feed
  def link = Rails.application.routes.url_helpers.stories_url
  def own = story_path
  def story_path; end
end
`);
  expect(sites("requests")).toEqual([
    "app/models/feed.rb:2 -> config/routes.rb#GET /stories",
    "app/views/stories/_menu.html.erb:1 -> config/routes.rb#DELETE /stories/{id}",
    "app/views/stories/index.html.erb:1 -> config/routes.rb#GET /stories/{id}",
    "app/views/stories/show.html.erb:1 -> config/routes.rb#GET /stories",
    "app/views/stories/show.html.erb:2 -> config/routes.rb#DELETE /stories/{id}",
    "app/views/stories/show.html.erb:3 -> config/routes.rb#POST /stories",
  ]);
  expect(unmatched).toEqual([]);
});

test("tests request routes by path, by name and by action", async () => {
  const { sites, unmatched } = await wiring(`${APP}
//- spec/stories_spec.rb
RSpec.describe StoriesController do
  let(:path) { story_path(1) }
  context "gone" do
    it("a") { delete path }
    it("b") { post :create }
    it("c") { visit "/about"; cache.get "/stories" }
    it("e") { get(case :list when :one then "/stories/1" when :list then "/stories" end) }
    it("d") { get "/nothing/#{id}" }
  end
end
//- test/stories_controller_test.rb
class StoriesControllerTest < ActionController::TestCase
  test("a") { get :show }
  def test_b = get("/stories.json")
  test("c") { get :index, params: { locale: "de" } }
end
`);
  expect(sites("requests")).toEqual([
    "spec/stories_spec.rb:4 -> config/routes.rb#DELETE /stories/{id}",
    "spec/stories_spec.rb:5 -> config/routes.rb#POST /stories",
    "spec/stories_spec.rb:6 -> config/routes.rb#GET /{locale}/about",
    "spec/stories_spec.rb:7 -> config/routes.rb#GET /stories",
    "test/stories_controller_test.rb:2 -> config/routes.rb#GET /stories/{id}",
    "test/stories_controller_test.rb:3 -> config/routes.rb#GET /stories",
    "test/stories_controller_test.rb:4 -> config/routes.rb#GET /{locale}/about",
  ]);
  expect(unmatched).toEqual(["spec/stories_spec.rb -> GET /nothing/{?}"]);
});

test("jobs and mail trigger their code", async () => {
  const { wired } = await wiring(`
//- app/jobs.rb
class ApplicationJob < ActiveJob::Base; end
class Tidy < ApplicationJob; def perform; end; end
class Sweep; include Sidekiq::Job; def perform; end; end
class Decoy; def perform; end; end
class NewsMailer < ActionMailer::Base; def weekly; end; end
//- app/clock.rb
def a = Tidy.set(wait: 5).perform_later(1)
def b = Sweep.perform_in(5)
def c = Sidekiq::Client.push("class" => Sweep)
def d = NewsMailer.with(to: 1).weekly.deliver_later
def e
  mail = NewsMailer.weekly
  mail.deliver_now
end
def f = [Decoy.perform_later, Decoy.perform_async]
`);
  expect(wired("triggers")).toEqual([
    "a -> Tidy.perform",
    "b -> Sweep.perform",
    "c -> Sweep.perform",
    "d -> NewsMailer.weekly",
    "e -> NewsMailer.weekly",
  ]);
});

test("actions, views and helpers render templates", async () => {
  const views =
    "stories/index.html stories/edit.html stories/edit.js stories/new.html stories/_story.html stories/_form.html stories/hidden.html application/_flash.html layouts/application.html layouts/wide.html";
  const { wired } = await wiring(`${draw("resources :stories, only: :new")}${BASE}${controller(
    "stories",
    "StoriesController < ApplicationController",
    'layout "wide"\ndef index; end\ndef update = respond_to { |format| format.html { render :edit } }\ndef show = render(json: "index")\nprivate\ndef hidden; end',
  )}
//- app/models/story.rb
class Story < ActiveRecord::Base; end
//- app/helpers/stories_helper.rb
module StoriesHelper
  def first_story = render(Story.new)
  def text = Markdown.render("stories/index")
end
${views.replace(/(\S+) ?/g, "//- app/views/$1.erb\n<p>\n")}//- app/views/stories/preview.html.erb
<%= render "form" %><%= render partial: "flash" %><%= render "stories/#{kind}" %>
`);
  expect(wired("renders").map((edge) => edge.replace(/app\/views\/|\.html\.erb/g, ""))).toEqual([
    "ApplicationController -> layouts/application",
    "GET /stories/new -> stories/new",
    "StoriesController -> layouts/wide",
    "StoriesController.index -> stories/index",
    "StoriesController.update -> stories/edit",
    "StoriesHelper.first_story -> stories/_story",
    "stories/preview -> application/_flash",
    "stories/preview -> stories/_form",
  ]);
});
