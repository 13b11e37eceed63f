import { ruby } from "../../languages/ruby/index.ts";
import type { RubyHooks } from "../../languages/ruby/walk.ts";
import type { Framework } from "../framework.ts";

export const factoryBot: Framework<RubyHooks> = {
  name: "factory-bot",
  language: ruby,
  loadHooks: async () => (await import("./factories.ts")).hooks,
};
