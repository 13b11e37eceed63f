/** Compares routes with those of Rails' own router. On Debian: `apt-get install ruby-actionpack`. */
import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { testWithTool } from "../support/tools.ts";
import { wiring } from "../support/wiring.ts";

const ROUTES = `
  root "pages#home"
  concern(:commentable) { resources :comments, only: %i[index create] }
  resources :people, :news, concerns: :commentable
  resource :profile do
    get :preview
    post "publish", on: :collection
    resources :keys, param: :name, path: "ssh-keys", as: :credentials, controller: "secrets", except: :destroy
  end
  namespace :admin do
    root to: "home#index"
    get "reports/daily"
    post "ping"
    resources :authors, shallow: true, path_names: { new: "make", edit: "change" } do
      root to: "authors#top"
      get :search, on: :collection
      get :draft, on: :new
      member { put "mark-read"; get "x/:y", action: :other; get "show" }
      post :ban
      resources(:books) { resources :pages, only: %i[index show]; resource :cover, only: :update }
      namespace(:stats) { resources :views, only: %i[index show] }
      scope(module: :authors) { resources :awards, only: %i[create destroy] }
    end
    resources :tags, only: :index, controller: "/labels"
  end
  scope "(:locale)", as: :local, module: "site", only: :show do
    resources :articles
    resources :topics, only: :index, module: "forum"
    get "about-us", to: "pages#about"
  end
  scope(shallow_path: "s", shallow_prefix: "p") { shallow { resources(:lists, only: []) { resources :items } } }
  controller(:pages) { get "terms"; get "legal" => :imprint; match "contact", action: "write", via: %i[get post] }
  constraints(subdomain: "api") { defaults(format: :json) { get "files/*rest", to: "files#show", as: :file } }
  %w[a b].each { |version| namespace(version) { resource :status, only: :show } }
`;

const LIST = `
  require "action_controller"
  set = ActionDispatch::Routing::RouteSet.new
  set.draw { instance_eval($stdin.read) }
  set.routes.each do |route|
    path = route.path.spec.to_s.sub("(.:format)", "").delete("()").gsub(/[:*](\\w+)/, '{\\1}')
    names = [route.name, route.defaults.values_at(:controller, :action).join("#")].compact
    route.verb.split("|").each { |verb| puts [verb, path, *names].join(" ") }
  end
`;

testWithTool("ruby", "routes, with their names and actions, are those of Rails", async () => {
  const theirs = execFileSync("ruby", ["-e", LIST], { input: ROUTES, encoding: "utf8" }).trim().split("\n");
  const { graph } = await wiring(`//- config/routes.rb\nRails.application.routes.draw do\n${ROUTES}\nend`);
  const ours = graph.routes().map(({ node, names }) => [node.name, ...names].join(" "));
  // Only the first of the two has the name in Rails.
  const alike = (lines) => lines.map((line) => line.replace(/^(PUT \S+) \w+ /, "$1 ")).sort();
  expect(alike(ours)).toEqual(alike(theirs));
});
