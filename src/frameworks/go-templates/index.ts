import { go } from "../../languages/go/index.ts";
import type { Framework } from "../framework.ts";

export const goTemplates: Framework = {
  name: "html/template",
  language: go,
  wiring: {
    signs: [".ParseFiles(", ".ParseGlob(", ".ParseFS("],
    cue: /\.Execute(?:Template)?\(/,
    // Tools that generate text use them too, and are not worth the time.
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
