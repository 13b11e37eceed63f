import { ruby } from "../../languages/ruby/index.ts";
import type { Framework } from "../framework.ts";

export const sidekiq: Framework = {
  name: "sidekiq",
  language: ruby,
  wiring: {
    signs: ["Sidekiq::Job", "Sidekiq::Worker", "Sidekiq::IterableJob"],
    cue: /\bperform_(?:async|in|at|bulk|inline|sync)\b|Sidekiq::Client/,
    load: async () => (await import("./rules.ts")).rules,
  },
};
