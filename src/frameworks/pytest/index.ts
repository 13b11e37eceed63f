import { python } from "../../languages/python/index.ts";
import type { PythonHooks } from "../../languages/python/walk.ts";
import type { Framework } from "../framework.ts";
import { resolveConftest } from "./conftest.ts";

export const pytest: Framework<PythonHooks> = {
  name: "pytest",
  language: python,
  wiring: {
    // Its rules only serve those of others, so they bring in no file of their own.
    isUsed: (project) => project.filesWithExtension(".py").length > 0,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
  loadHooks: async () => (await import("./fixtures.ts")).hooks,
  resolveModule: resolveConftest,
  finds: [{ name: /^(pytest_\w+|pytestmark)$/ }],
};
