import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const fastify: Framework = {
  name: "fastify",
  language: typescript,
  wiring: {
    packages: ["fastify", "fastify-plugin", "@fastify/autoload", "fastify-autoload"],
    cue: PATH_CUE,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
  finds: [{ name: /^(autoPrefix|prefixOverride|autoConfig|autoload|options)$/ }],
};
