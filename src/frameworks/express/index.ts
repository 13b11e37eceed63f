import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const express: Framework = {
  name: "express",
  language: typescript,
  wiring: {
    packages: ["express"],
    cue: PATH_CUE,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
};
