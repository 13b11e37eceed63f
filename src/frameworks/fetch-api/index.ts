import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const fetchApi: Framework = {
  name: "fetch-api",
  language: typescript,
  wiring: {
    signs: ["fetch(", "new EventSource(", "new XMLHttpRequest(", "sendBeacon("],
    cue: PATH_CUE,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
