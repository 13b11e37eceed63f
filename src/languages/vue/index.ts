import type { Language } from "../language.ts";

export const vue: Language = {
  name: "vue",
  extensions: [],
  prepare: (text) => ({ grammar: "vue", text }),
  extract: () => {},
  rules: {
    family: "vue",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
