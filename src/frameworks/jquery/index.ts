import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const jquery: Framework = {
  name: "jquery",
  language: typescript,
  wiring: {
    signs: [".ajax(", "$.get", "$.post("],
    cue: PATH_CUE,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
