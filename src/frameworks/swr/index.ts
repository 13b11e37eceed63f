import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

export const swr: Framework = {
  name: "swr",
  language: typescript,
  wiring: {
    packages: ["swr"],
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
