import { go } from "../../languages/go/index.ts";
import type { Framework } from "../framework.ts";
import { GO_ROUTE_CUE } from "../net-http/cues.ts";

export const chi: Framework = {
  name: "chi",
  language: go,
  wiring: {
    packages: ["github.com/go-chi/chi"],
    cue: GO_ROUTE_CUE,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
};
