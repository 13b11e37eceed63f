import { python } from "../../languages/python/index.ts";
import type { Framework } from "../framework.ts";

export const celery: Framework = {
  name: "celery",
  language: python,
  wiring: {
    packages: ["celery"],
    cue: /\.(?:delay\w*|apply_async\w*|send_task|si?|signature|subtask)\b|^@\w+\.task\b|["']task["']:/m,
    load: async () => (await import("./rules.ts")).rules,
  },
};
