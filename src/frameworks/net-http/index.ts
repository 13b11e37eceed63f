import { go } from "../../languages/go/index.ts";
import type { Framework } from "../framework.ts";
import { GO_ROUTE_CUE } from "./cues.ts";

export const netHttp: Framework = {
  name: "net/http",
  language: go,
  wiring: {
    signs: ["ServeMux", "http.Handle(", "http.HandleFunc(", "http.ListenAndServe", "http.Server{"],
    cue: GO_ROUTE_CUE,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
};
