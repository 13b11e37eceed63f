import { hostedBy } from "../embedding.ts";
import type { Language } from "../language.ts";
import { python } from "../python/index.ts";
import { resolveModule } from "./modules.ts";

const STATEMENT_OR_URL = /\{%[-+]?\s*[a-z]|\{\{-?\s*url_for\(/;
const VARIABLE = /\{\{-?\s*[a-z_]/i;
/** The actions of Go's templates, and the blocks and bindings of Handlebars and of components. */
const OTHER_SYNTAX = /\{\{-?\s*(?:[.$#/>]|(?:define|template|range|end)\b)|\s(?:[[(]{1,2}[\w.-]+[\])]{1,2}|\*\w+)=/;

/** Django's templates too: the two differ little, and a file seldom tells which it is. */
export const jinja: Language = {
  ...hostedBy(python),
  name: "jinja",
  extensions: [".jinja", ".jinja2", ".j2", ".djhtml"],
  shared: {
    extensions: [".html", ".htm", ".txt", ".xml"],
    recognises,
  },
  prepare: (text) => ({ grammar: async () => (await import("./parse.ts")).parse(text), text }),
  loadProgramSyntax: undefined,
  loadExtractor: async () => (await import("./extract.ts")).extract,
  syntax: { ...python.syntax, bodyKindOf: () => "code" },
  rules: { ...python.rules, resolveModule },
};

/** Outside a folder of templates, a text file with such marks is more likely a manual. */
function recognises(text: string, path: string): boolean {
  if (!/(?:^|\/)templates\//.test(path)) return /\.html?$/.test(path) && STATEMENT_OR_URL.test(text);
  return STATEMENT_OR_URL.test(text) || (VARIABLE.test(text) && !OTHER_SYNTAX.test(text));
}
