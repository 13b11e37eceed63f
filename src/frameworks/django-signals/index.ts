import { python } from "../../languages/python/index.ts";
import type { Framework } from "../framework.ts";

/** Apart from Django's other rules, so that only a project with signals pays for reading every `save`. */
export const djangoSignals: Framework = {
  name: "django-signals",
  language: python,
  wiring: {
    packages: ["django.dispatch", "django.db.models.signals"],
    signs: ["post_save", "post_delete", "pre_delete", "pre_save.connect("],
    cue: /\.a?(?:save|delete|create|get_or_create|update_or_create|send|send_robust|connect)\(/,
    load: async () => (await import("./rules.ts")).rules,
  },
};
