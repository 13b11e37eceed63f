import type { Language } from "../language.ts";

export const rust: Language = {
  name: "rust",
  extensions: [],
  prepare: (text) => ({ grammar: "rust", text }),
  extract: () => {},
  rules: {
    family: "rust",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
