import type { Language } from "../language.ts";

export const csharp: Language = {
  name: "csharp",
  extensions: [],
  prepare: (text) => ({ grammar: "csharp", text }),
  extract: () => {},
  rules: {
    family: "csharp",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
