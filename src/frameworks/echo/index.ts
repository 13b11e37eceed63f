import { go } from "../../languages/go/index.ts";
import type { Framework } from "../framework.ts";
import { GO_ROUTE_CUE } from "../net-http/cues.ts";

export const echo: Framework = {
  name: "echo",
  language: go,
  wiring: {
    packages: ["github.com/labstack/echo"],
    cue: GO_ROUTE_CUE,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
};
