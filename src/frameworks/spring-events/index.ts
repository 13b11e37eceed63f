import { java } from "../../languages/java/index.ts";
import type { Framework } from "../framework.ts";

export const springEvents: Framework = {
  name: "spring-events",
  language: java,
  wiring: {
    signs: [".publishEvent(", "AbstractAggregateRoot"],
    cue: /@[\w.]*(?:Event|ApplicationModule)Listener\b|\bApplicationListener<|\b(?:publish|register|and)Event\(/,
    load: async () => (await import("./rules.ts")).rules,
  },
};
