import type { Language } from "../language.ts";

export const svelte: Language = {
  name: "svelte",
  extensions: [],
  prepare: (text) => ({ grammar: "svelte", text }),
  extract: () => {},
  rules: {
    family: "svelte",
    prelude: [],
    unboundNames: "unresolved",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};
