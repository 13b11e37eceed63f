import type { Language } from "../language.ts";

export const php: Language = {
  name: "php",
  extensions: [],
  prepare: (text) => ({ grammar: "php", text }),
  extract: () => {},
  rules: {
    family: "php",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
