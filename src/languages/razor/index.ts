import { csharp } from "../csharp/index.ts";
import { hostedBy } from "../embedding.ts";
import type { Language } from "../language.ts";
import { implicitImports, resolveModule } from "./modules.ts";
import { type Page, toCSharp } from "./to-csharp.ts";

export const razor: Language<Page> = {
  ...hostedBy(csharp),
  name: "razor",
  extensions: [".razor", ".cshtml"],
  prepare(text, extension) {
    const page = toCSharp(text, extension === ".razor" ? "component" : "view");
    return { ...page, ...csharp.prepare(page.text, ".cs") };
  },
  loadExtractor: async () => (await import("./extract.ts")).extract,
  rules: { ...csharp.rules, resolveModule, implicitImports },
};
