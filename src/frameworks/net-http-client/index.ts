import { go } from "../../languages/go/index.ts";
import type { Framework } from "../framework.ts";
import { GO_PATH_CUE } from "../net-http/cues.ts";

export const netHttpClient: Framework = {
  name: "net/http-client",
  language: go,
  wiring: {
    signs: ["http.NewRequest", "http.Get(", "http.Post", "httptest.New"],
    cue: GO_PATH_CUE,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
