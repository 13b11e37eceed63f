import { rust } from "../../languages/rust/index.ts";
import type { Framework } from "../framework.ts";

export const axum: Framework = {
  name: "axum",
  language: rust,
  wiring: {
    // Most files that import axum only use its extractors, and a path may name it with no import.
    signs: ["axum::Router", "axum::routing", "axum::serve", "Router::new()", "ApiRouter"],
    cue: /\bRouter\b|\.(?:route|nest)\(/,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
};
