import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { CLIENT_CUE } from "../wiring/http.ts";

export const ky: Framework = {
  name: "ky",
  language: typescript,
  wiring: {
    packages: ["ky", "got"],
    cue: CLIENT_CUE,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
