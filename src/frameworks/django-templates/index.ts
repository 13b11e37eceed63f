import { python } from "../../languages/python/index.ts";
import type { PythonHooks } from "../../languages/python/walk.ts";
import type { Framework } from "../framework.ts";
import { libraryNamed } from "./libraries.ts";

export const djangoTemplates: Framework<PythonHooks> = {
  name: "django-templates",
  language: python,
  wiring: { signs: ["{% url ", ".inclusion_tag("], load: async () => (await import("./rules.ts")).rules },
  loadHooks: async () => (await import("./registrations.ts")).hooks,
  resolveModule: libraryNamed,
};
