import { hostedBy } from "../embedding.ts";
import type { Language } from "../language.ts";
import { php } from "../php/index.ts";
import { toPhp } from "./to-php.ts";

export const blade: Language = {
  ...hostedBy(php),
  name: "blade",
  extensions: [".blade.php"],
  prepare: (text) => ({ grammar: "php", text: toPhp(text).code }),
  loadExtractor: () => php.loadExtractor(),
  loadProgramSyntax: php.loadProgramSyntax,
};
