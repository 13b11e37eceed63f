import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { BANNERS } from "./banners.ts";

export const openapiGenerator: Framework = {
  name: "openapi-generator",
  language: typescript,
  wiring: {
    signs: BANNERS,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
