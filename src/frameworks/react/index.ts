import { typescript } from "../../languages/typescript/index.ts";
import type { TypeScriptHooks } from "../../languages/typescript/walk.ts";
import type { Framework } from "../framework.ts";

export const react: Framework<TypeScriptHooks> = {
  name: "react",
  language: typescript,
  loadHooks: async () => ({ wrappers: ["memo", "forwardRef", "useCallback"] }),
};
