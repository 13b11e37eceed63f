import { typescript } from "../../languages/typescript/index.ts";
import type { TypeScriptHooks } from "../../languages/typescript/walk.ts";
import type { Framework } from "../framework.ts";
import { givenToView } from "./views.ts";

/** Templates, and what `inject` gives. */
export const angular: Framework<TypeScriptHooks> = {
  name: "angular",
  language: typescript,
  wiring: { signs: ["templateUrl:"], load: async () => (await import("./rules.ts")).rules },
  loadHooks: async () => (await import("./hooks.ts")).hooks,
  resolveModule: givenToView,
  finds: [{ name: /^(ng[A-Z]\w+|transform|resolve|intercept|can(Activate(Child)?|Deactivate|Load|Match))$/ }],
};
