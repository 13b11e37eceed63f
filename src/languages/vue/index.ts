import { blank } from "../embedding.ts";
import { componentLanguage } from "../typescript/script-blocks.ts";

/** An interpolation or the value of a directive; else text up to where one may start. */
const PIECE = /\{\{([^{][\s\S]{0,2000}?)\}\}|(\s(?:[:@]|v-)[\w:.[\]-]*=)(?:"([^"]*)"|'([^']*)')|[\s\S][^{\s]*/g;

export const vue = componentLanguage("vue", {
  codeOf: (markup) =>
    markup.replace(PIECE, (piece, interpolation?: string, directive = "", double?: string, single?: string) => {
      const code = interpolation ?? double ?? single;
      return code === undefined ? blank(piece) : `${blank(directive)};${code};`;
    }),
  bindings:
    /\s(?:v-for(?=="[^"]{0,200}? (?:in|of) )|(?:v-slot|#|slot-scope)[\w:.[\]-]*)="((?:(?! in | of )[^"]){0,200})/g,
});
