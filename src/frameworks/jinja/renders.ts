/** Joins code to the templates that it names. */
import { templateNamed } from "../../languages/jinja/modules.ts";
import type { From, Run } from "../wiring/rules.ts";
import { hasHole, type Value } from "../wiring/value.ts";

export function renders(names: Value, run: Run, from?: From): void {
  for (const name of names.texts()) {
    const file = hasHole(name) ? undefined : templateNamed(name, run.path, run.project);
    if (file) run.link("renders", { file }, from);
  }
}
