import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const supertest: Framework = {
  name: "supertest",
  language: typescript,
  wiring: {
    packages: ["supertest"],
    cue: PATH_CUE,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
