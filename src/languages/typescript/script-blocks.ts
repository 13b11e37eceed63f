/** Single-file components, whose code stands in `<script>` blocks among markup. */
import { blank } from "../embedding.ts";
import type { Language, ParserInput } from "../language.ts";
import { typescript } from "./index.ts";
import { type TemplateSyntax, visitTemplate } from "./templates.ts";
import type { TypeScriptHooks } from "./walk.ts";

export interface Component extends ParserInput {
  /** The file with its scripts, styles and comments blanked out. */
  readonly markup: string;
}

/**
 * A comment, or a script block that starts a line or the file, or follows another block: any other is markup.
 * Both may be unclosed, so that no search is repeated. Quoted attributes may hold `>`, as `generic="A<B>"` does.
 */
const COMMENT_OR_SCRIPT =
  /<!--[\s\S]*?(?:-->|$(?![\s\S]))|(?=<script)(?<=^|(?:(?<![\s\S])|<\/(?:script|template|style)>)\s{0,40})(<script(?=[\s>])(?:"[^"]*"|'[^']*'|[^<>"']){0,500}>)([\s\S]*?)(?=<\/script\s*>|$(?![\s\S]))/gm;

const NOT_MARKUP = /<!--[\s\S]*?(?:-->|$)|<(script|style)(?=[\s>])[\s\S]*?(?:<\/\1|$)/g;

export function componentLanguage(name: string, syntax: TemplateSyntax): Language<Component, TypeScriptHooks> {
  return {
    name,
    extensions: [`.${name}`],
    prepare: (text) => ({ ...scriptsOf(text), markup: text.replace(NOT_MARKUP, blank) }),
    async loadExtractor() {
      const { extract } = await import("./extract.ts");
      return (root, facts, { markup }, hooks) =>
        visitTemplate(
          extract(root, facts, { dialect: "typescript", hooks, readsStores: syntax.readsStores }),
          markup,
          syntax,
        );
    },
    loadProgramSyntax: typescript.loadProgramSyntax,
    syntax: typescript.syntax,
    conventions: typescript.conventions,
    notation: typescript.notation,
    rules: typescript.rules,
  };
}

/** The scripts alone, each on the lines where it stands. */
function scriptsOf(component: string): ParserInput {
  let code = "";
  let position = 0;
  let extension = ".tsx";
  for (const { 0: block, 1: tag, 2: script, index } of component.matchAll(COMMENT_OR_SCRIPT)) {
    if (!tag || attribute(tag, "type")?.includes("json")) continue;
    const language = attribute(tag, "lang") ?? "js";
    if (!/^([jt]sx?|typescript|javascript)$/.test(language)) continue;
    if (language === "ts" || language === "typescript") extension = ".ts";
    const source = attribute(tag, "src");
    code += component.slice(position, index + tag.length).replace(/[^\n]+/g, "");
    code += source?.startsWith(".") ? `export { default } from ${JSON.stringify(source)};${script}` : `${script};`;
    position = index + block.length;
  }
  return typescript.prepare(code, extension);
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}\\s*=\\s*["']?([^"'\\s>]+)`).exec(tag)?.[1];
}
