import type { Language } from "../language.ts";

export const kotlin: Language = {
  name: "kotlin",
  extensions: [],
  prepare: (text) => ({ grammar: "kotlin", text }),
  extract: () => {},
  rules: {
    family: "kotlin",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
