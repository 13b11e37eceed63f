import { ruby } from "../../languages/ruby/index.ts";
import type { RubyHooks } from "../../languages/ruby/walk.ts";
import type { Framework } from "../framework.ts";
import { inRails } from "./rails-examples.ts";

export const rspec: Framework<RubyHooks> = {
  name: "rspec",
  language: ruby,
  loadHooks: async () => (await import("./examples.ts")).hooks,
  resolveModule: inRails,
};
