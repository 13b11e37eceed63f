import { python } from "../../languages/python/index.ts";
import type { PythonHooks } from "../../languages/python/walk.ts";
import type { Framework } from "../framework.ts";
import { resolveConftest } from "./conftest.ts";

export const pytest: Framework<PythonHooks> = {
  name: "pytest",
  language: python,
  loadHooks: async () => (await import("./fixtures.ts")).hooks,
  resolveModule: resolveConftest,
};
