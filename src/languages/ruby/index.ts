import type { Language } from "../language.ts";

export const ruby: Language = {
  name: "ruby",
  extensions: [],
  prepare: (text) => ({ grammar: "ruby", text }),
  extract: () => {},
  rules: {
    family: "ruby",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
