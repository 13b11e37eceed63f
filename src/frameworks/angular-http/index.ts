import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { CLIENT_CUE } from "../wiring/http.ts";

export const angularHttp: Framework = {
  name: "angular-http",
  language: typescript,
  wiring: {
    packages: ["@angular/common/http"],
    cue: CLIENT_CUE,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
