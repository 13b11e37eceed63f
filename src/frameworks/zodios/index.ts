import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

export const zodios: Framework = {
  name: "zodios",
  language: typescript,
  wiring: {
    packages: ["@zodios/core"],
    cue: /\b(?:api|client)\w*\.\w+\(/i,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
