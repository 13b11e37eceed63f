import { python } from "../../languages/python/index.ts";
import type { Framework } from "../framework.ts";

/** Its `extends` and `include` serve Django's templates too. */
export const jinja: Framework = {
  name: "jinja",
  language: python,
  wiring: {
    packages: ["jinja2"],
    signs: [
      "{% extends",
      "{%- extends",
      "{% include",
      "{%- include",
      "{{ url_for(",
      "template_filter",
      "template_global",
    ],
    cue: /\.(?:filters|globals)\b/,
    paths: /\.(?:jinja2?|j2|djhtml)$|(?:^|\/)templates\//,
    load: async () => (await import("./rules.ts")).rules,
  },
};
