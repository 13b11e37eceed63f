import { hostedBy } from "../embedding.ts";
import type { Language } from "../language.ts";
import { python } from "../python/index.ts";
import { resolveModule } from "./modules.ts";

/** Elsewhere, a text file with such marks is more likely a manual. */
const MAY_BE_TEMPLATE = /\.html?$|(?:^|\/)templates\//;
const STATEMENT_OR_URL = /\{%[-+]?\s*[a-z]|\{\{-?\s*url_for\(/;

/** Django's templates too: the two differ little, and a file seldom tells which it is. */
export const jinja: Language = {
  ...hostedBy(python),
  name: "jinja",
  extensions: [".jinja", ".jinja2", ".j2", ".djhtml"],
  shared: {
    extensions: [".html", ".htm", ".txt", ".xml"],
    recognises: (text, path) => MAY_BE_TEMPLATE.test(path) && STATEMENT_OR_URL.test(text),
  },
  prepare: (text) => ({ grammar: async () => (await import("./parse.ts")).parse(text), text }),
  loadExtractor: async () => (await import("./extract.ts")).extract,
  syntax: { ...python.syntax, bodyKindOf: () => "code" },
  rules: { ...python.rules, resolveModule },
};
