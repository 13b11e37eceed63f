import { hostedBy } from "../embedding.ts";
import { java } from "../java/index.ts";
import type { Language } from "../language.ts";

export const thymeleaf: Language = {
  ...hostedBy(java),
  name: "thymeleaf",
  extensions: [],
  shared: {
    extensions: [".html"],
    recognises: (text) => /<[\w:-]+\s(?:[^<>]{0,500}\s)?(?:th:|data-th-|layout:)[\w-]+=["']/.test(text),
  },
  prepare: (text) => ({ grammar: async () => (await import("./parse.ts")).parse(text), text }),
  loadProgramSyntax: undefined,
  loadExtractor: async () => (await import("./extract.ts")).extract,
};
