import { typescript } from "../../languages/typescript/index.ts";
import type { TypeScriptHooks } from "../../languages/typescript/walk.ts";
import type { Framework } from "../framework.ts";

export const react: Framework<TypeScriptHooks> = {
  name: "react",
  language: typescript,
  loadHooks: async () => ({ wrappers: ["memo", "forwardRef", "useCallback"] }),
  pureCalls: /^(React\.)?(createContext|forwardRef|memo)$/,
  finds: [
    { name: /^((UNSAFE_)?component(Did|Will)\w+|getDerivedState\w+|getSnapshotBeforeUpdate)$/ },
    {
      path: /(^|\/)(routes\/|root\.)/,
      name: /^((client)?([lL]oader|[aA]ction|[mM]iddleware)|meta|links|headers|handle|shouldRevalidate|ErrorBoundary|HydrateFallback|Layout|Route)$/,
    },
    { path: /\.stories\.[jt]sx?$/ },
  ],
};
