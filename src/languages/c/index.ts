import type { Language } from "../language.ts";

export const c: Language = {
  name: "c",
  extensions: [],
  prepare: (text) => ({ grammar: "c", text }),
  extract: () => {},
  rules: {
    family: "c",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};

export const cpp: Language = {
  name: "cpp",
  extensions: [],
  prepare: (text) => ({ grammar: "cpp", text }),
  extract: () => {},
  rules: {
    family: "cpp",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
