import type { Language } from "../language.ts";

export const go: Language = {
  name: "go",
  extensions: [],
  prepare: (text) => ({ grammar: "go", text }),
  extract: () => {},
  rules: {
    family: "go",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
