import type { Language } from "../language.ts";

export const python: Language = {
  name: "python",
  extensions: [],
  prepare: (text) => ({ grammar: "python", text }),
  extract: () => {},
  rules: {
    family: "python",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
