import { ruby } from "../../languages/ruby/index.ts";
import type { RubyHooks } from "../../languages/ruby/walk.ts";
import type { Framework } from "../framework.ts";
import { applicationAround, inApplication } from "./application.ts";
import { givenToView } from "./views.ts";

export const rails: Framework<RubyHooks> = {
  name: "rails",
  language: ruby,
  hasStubs: true,
  loadHooks: async () => (await import("./hooks.ts")).hooks,
  resolveModule: (request, from, project) =>
    givenToView(request, from, project) ?? inApplication(request, from, project),
  autoloads: (from, project) => applicationAround(project, from) !== undefined,
};
