import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const hono: Framework = {
  name: "hono",
  language: typescript,
  wiring: {
    packages: ["hono", "@hono/zod-openapi"],
    cue: PATH_CUE,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
};
