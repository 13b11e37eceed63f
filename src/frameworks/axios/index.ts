import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { CLIENT_CUE } from "../wiring/http.ts";

export const axios: Framework = {
  name: "axios",
  language: typescript,
  wiring: {
    packages: ["axios"],
    signs: ["axios."],
    cue: CLIENT_CUE,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
