import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const ofetch: Framework = {
  name: "ofetch",
  language: typescript,
  wiring: {
    packages: ["ofetch"],
    signs: ["$fetch", "useFetch", "useLazyFetch"],
    cue: PATH_CUE,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
