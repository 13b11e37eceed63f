import { rust } from "../../languages/rust/index.ts";
import type { Framework } from "../framework.ts";

export const reqwest: Framework = {
  name: "reqwest",
  language: rust,
  wiring: {
    signs: ["reqwest::", ".oneshot("],
    cue: /"(?:\{\w*\})?\/[\w{]|"(?:api|v\d)\//,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
