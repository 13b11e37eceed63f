import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const openapiFetch: Framework = {
  name: "openapi-fetch",
  language: typescript,
  wiring: {
    packages: ["openapi-fetch"],
    cue: PATH_CUE,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
