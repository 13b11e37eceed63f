import { python } from "../../languages/python/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const flask: Framework = {
  name: "flask",
  language: python,
  wiring: {
    packages: ["flask", "flask_restful", "flask_restx", "flask_smorest", "apiflask", "quart"],
    cue: PATH_CUE,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
};
