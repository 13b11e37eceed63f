import { python } from "../../languages/python/index.ts";
import type { PythonHooks } from "../../languages/python/walk.ts";
import type { Framework } from "../framework.ts";
import { resolveApp } from "./apps.ts";

export const django: Framework<PythonHooks> = {
  name: "django",
  language: python,
  hasStubs: true,
  loadHooks: async () => (await import("./models.ts")).hooks,
  resolveModule: resolveApp,
};
