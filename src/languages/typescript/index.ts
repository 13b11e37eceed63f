import type { Language } from "../language.ts";

export const typescript: Language = {
  name: "typescript",
  extensions: [],
  prepare: (text) => ({ grammar: "typescript", text }),
  extract: () => {},
  rules: {
    family: "typescript",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};

export const javascript: Language = {
  name: "javascript",
  extensions: [],
  prepare: (text) => ({ grammar: "javascript", text }),
  extract: () => {},
  rules: {
    family: "javascript",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
