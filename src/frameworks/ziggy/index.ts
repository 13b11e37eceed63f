import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

export const ziggy: Framework = {
  name: "ziggy",
  language: typescript,
  wiring: { signs: ["route('", 'route("'], gives: "requests", load: async () => (await import("./rules.ts")).rules },
};
