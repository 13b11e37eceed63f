import { c } from "../../languages/c/index.ts";
import { go } from "../../languages/go/index.ts";
import type { Framework } from "../framework.ts";

export const cgo: readonly Framework[] = [
  {
    name: "cgo",
    language: go,
    wiring: { signs: ['import "C"'], load: async () => (await import("./rules.ts")).goRules },
  },
  {
    name: "cgo",
    language: c,
    wiring: { cue: /_cgo_export\.h/, load: async () => (await import("./rules.ts")).cRules },
  },
];
