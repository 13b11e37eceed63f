import type { Language } from "../language.ts";

export const java: Language = {
  name: "java",
  extensions: [],
  prepare: (text) => ({ grammar: "java", text }),
  extract: () => {},
  rules: {
    family: "java",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
