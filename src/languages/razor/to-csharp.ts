/**
 * Rewrites a Razor file as a C# class: `@code` and `@inject` give its members, and the markup gives statements.
 *
 * Invariant: every line keeps its number.
 */
import type { Word } from "../../syntax/facts/facts-builder.ts";
import { Scanner } from "../../syntax/text/scanner.ts";
import { endOfBrackets } from "../embedding.ts";
import type { ParserInput } from "../language.ts";
import { VOID_ELEMENT } from "../markup/tags.ts";

export interface Page extends ParserInput {
  readonly kind: "component" | "view";
  /** Each is `Name` or `Alias=Name`. */
  readonly usings: readonly Word[];
  readonly namespace: string | undefined;
  readonly typeParameters: readonly string[];
  /** The tags that name one. */
  readonly components: readonly Word[];
}

/** Methods that stand for the markup, and whose results are the types that directives name. */
export const GENERATED = { markup: "__Markup", model: "__Model", base: "__Base" } as const;

const OPEN_MARKUP = `void ${GENERATED.markup}(){`;
const MAX_DEPTH = 200;

const LITERAL = String.raw`"{3}[\s\S]{0,20000}?"{3}|(?:@\$?|\$@)"(?:[^"]|""){0,20000}"|"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.{1,9}?)'`;
const BRACKET_OR_LITERAL = new RegExp(String.raw`[()[\]{}]|${LITERAL}`, "g");
const CODE_TOKEN = new RegExp(String.raw`\s+|//.*|/\*[\s\S]*?(?:\*/|$)|${LITERAL}|\w+|[\s\S]`, "y");
const MARKUP_MARK = /[@{}\n]|<\/?[A-Za-z][\w.:-]*|\/?>|(?<=\s)[A-Za-z][\w-]*="/g;
const NAME = /[\p{L}_][\p{L}\p{N}_]*/uy;
const MEMBER = /[?!]?\.[\p{L}_][\p{L}\p{N}_]*|[?!](?=\[)/uy;
const DIRECTIVE =
  /(using(?![ \t]*\(|[ \t]+var\b)|inject|model|inherits|implements|layout|namespace|typeparam|page|attribute|rendermode|preservewhitespace|addTagHelper|removeTagHelper|tagHelperPrefix)(?:[ \t]+(?![ \t=])(.*)|(?=\n|$))/y;
const STATEMENT = /(?=(?:if|for|foreach|while|switch|lock|using)\s*\(|(?:do|try)\s*\{)/y;
const NEXT_CLAUSE = /(?=\s*(?:else\s*(?:\{|if\b)|catch\s*[({]|finally\s*\{))/y;
const DIRECTIVE_ATTRIBUTE = /(on[a-z]+|bind(?:-\w+)?|ref|key|attributes|rendermode|formname)(:\w+)?=(?=["'])/y;
/** Whether a parameter's value is code depends on its type. These cannot well be text. */
const CALLBACK_NAME = /^On[A-Z]|(?:Changed|Callback|Provider)$/;
const LOOKS_LIKE_CODE = /^(?:!?_\w+|[^"@]{0,100}=>[^"]*|!?[\w.]+\([^"]*\)|!?[A-Za-z]\w*(?:\??\.[A-Z]\w*)+)$/;

export function toCSharp(text: string, kind: Page["kind"]): Page {
  return new Rewriter(text, kind).page();
}

/** Where a stretch of markup ends. */
type Until = "end" | "line" | "element" | "brace";

class Rewriter extends Scanner {
  private readonly kind: Page["kind"];
  private readonly output: string[] = [];
  private readonly usings: Word[] = [];
  private readonly components: Word[] = [];
  private readonly typeParameters: string[] = [];
  private namespace: string | undefined;
  private model: string | undefined;
  private outputLine = 1;
  private depth = 0;

  constructor(text: string, kind: Page["kind"]) {
    super(text);
    this.kind = kind;
  }

  page(): Page {
    this.write(`class __Page{${OPEN_MARKUP}`);
    this.markup("end");
    this.write("}}");
    const { kind, usings, namespace, typeParameters, components } = this;
    return { grammar: "c_sharp", text: this.output.join(""), kind, usings, namespace, typeParameters, components };
  }

  /** `line` is the one on which the code starts. */
  private write(code: string, line = this.line): void {
    const breaks = Math.max(0, line - this.outputLine);
    this.output.push("\n".repeat(breaks), code);
    this.outputLine += breaks + code.split("\n").length - 1;
  }

  private evaluate(code: string, line: number): void {
    // The model's type is all that such a lambda needs to be understood.
    const typed = this.model
      ? code.replace(/(?<=^Html\.\w+For\( ?)(\w+)(?= ?=>)/, (name) => `(${this.model} ${name})`)
      : code;
    if (code.trim()) this.write(`_=(${typed});`, line);
  }

  private markup(until: Until): void {
    let [elements, braces] = [0, 0];
    /** The name of the outermost element, and of the tag that is open. */
    let outermost: string | undefined;
    let tag: string | undefined;
    for (let mark = this.take(MARKUP_MARK); mark; mark = this.take(MARKUP_MARK)) {
      if (mark === "@") this.transition(tag !== undefined);
      else if (mark === "\n" && until === "line") return;
      else if (mark === "{") braces++;
      else if (mark === "}" && braces-- === 0 && until === "brace") return;
      else if (mark.endsWith('="') && tag) this.attribute(tag, mark.slice(0, -2));
      else if (mark.startsWith("</")) {
        if (mark.slice(2) !== outermost || --elements > 0 || until !== "element") continue;
        this.skip(/\s*>/y);
        return;
      } else if (mark.startsWith("<")) {
        tag = mark.slice(1);
        outermost ??= tag;
        if (tag === outermost) elements++;
        this.component(tag);
      } else if (mark.endsWith(">") && tag) {
        const isWhole = tag === outermost && (mark === "/>" || VOID_ELEMENT.test(tag));
        tag = undefined;
        if (isWhole && --elements === 0 && until === "element") return;
      }
    }
    this.at = this.text.length;
  }

  private component(tag: string): void {
    if (this.kind !== "component" || !/^[A-Z][\w.]*$/.test(tag)) return;
    this.components.push({ text: tag, line: this.line });
    this.evaluate(`typeof(${tag})`, this.line);
  }

  /** Just after the quote that opens its value. */
  private attribute(tag: string, name: string): void {
    const { line, at } = this;
    const value = this.take(/[^"@]{0,2000}(?=")/y);
    if (value === undefined) return;
    const isParameter = this.kind === "component" && /^[A-Z]/.test(tag);
    if (name === "asp-for" || name === "asp-validation-for") this.evaluate(`Model.${value}`, line);
    else if (name === "asp-items" || (isParameter && (CALLBACK_NAME.test(name) || LOOKS_LIKE_CODE.test(value))))
      this.quotedCode(at, '"', line);
  }

  /** The code in an attribute may hold quotes of its own, within brackets. */
  private quotedCode(start: number, quote: string, line: number): void {
    this.at = start;
    for (let mark = this.take(/["'([{]/g); mark !== quote; mark = this.take(/["'([{]/g)) {
      if (mark === undefined) {
        this.at = this.text.length;
        return;
      }
      if ("([{".includes(mark)) this.at = endOfBrackets(this.text, this.at - 1, BRACKET_OR_LITERAL);
    }
    this.evaluate(this.text.slice(start, this.at - 1).replace(/^@/, ""), line);
  }

  /** Just after an `@` in markup. */
  private transition(isInTag: boolean): void {
    const { line } = this;
    const isAddress = /[\p{L}\p{N}]/u.test(this.text.charAt(this.at - 2)) && !this.sees("(");
    if (this.skip(/@|\*[\s\S]*?(?:\*@|$)/y) || isAddress) return;
    const attribute = isInTag && this.kind === "component" ? this.match(DIRECTIVE_ATTRIBUTE) : undefined;
    if (attribute) {
      const isText = attribute[1] === "formname" || /^:(?:event|format)$/.test(attribute[2] ?? "");
      if (!isText) this.quotedCode(this.at + 1, this.text.charAt(this.at), line);
      return;
    }
    const directive = this.depth === 0 && this.startsLine() ? this.match(DIRECTIVE) : undefined;
    if (directive) this.directive(directive[1] ?? "", (directive[2] ?? "").replace(/@\*.*|;/g, "").trim());
    else if (this.skip(/(?:code|functions)\s*\{/y)) this.members();
    else if (this.skip(/section\s+\w+\s*\{/y)) this.nested(() => this.markup("brace"));
    else if (this.skip(/\{/y)) this.nested(() => this.code());
    else if (this.skip(STATEMENT)) this.nested(() => this.statement());
    else this.evaluate(this.expression(), line);
  }

  private startsLine(): boolean {
    return /(?:^|\n)[ \t]*@$/.test(this.text.slice(Math.max(0, this.at - 100), this.at));
  }

  private directive(name: string, value: string): void {
    const declare = (member: string): void => this.write(`}${member}${OPEN_MARKUP}`);
    if (name === "using") this.usings.push({ text: value.replace(/^static |global::|\s/g, ""), line: this.line });
    else if (name === "namespace") this.namespace = value;
    else if (name === "typeparam") this.typeParameters.push(value.replace(/\s.*/, ""));
    else if (name === "inject") declare(`${value}{get;}`);
    else if (name === "inherits") declare(`${value} ${GENERATED.base}();`);
    else if (name === "attribute") declare(`${value} void ${GENERATED.markup}(){}`);
    else if (name === "layout") this.component(value);
    else if (name === "implements") this.evaluate(`typeof(${value})`, this.line);
    else if (name === "model" && value) {
      this.model = value;
      declare(`${value} ${GENERATED.model}();`);
    }
  }

  private members(): void {
    this.write("}");
    this.nested(() => this.code());
    this.write(OPEN_MARKUP);
  }

  private nested(read: () => void): void {
    if (++this.depth > MAX_DEPTH) this.at = this.text.length;
    else read();
    this.depth--;
  }

  /** `@(…)`, or a name with its members, calls and indexes. */
  private expression(): string {
    const { at, text } = this;
    const brackets = (): void => {
      this.at = endOfBrackets(text, this.at, BRACKET_OR_LITERAL);
    };
    if (this.sees("(")) {
      brackets();
      return text.slice(at + 1, this.at - 1);
    }
    this.skip(/await[ \t]+/y);
    if (!this.skip(NAME)) return "";
    for (;;) {
      if (this.sees("(") || this.sees("[")) brackets();
      else if (!this.skip(MEMBER)) return text.slice(at, this.at);
    }
  }

  /** `@if (…) { … } else { … }` and the like. */
  private statement(): void {
    const isDo = this.sees("do");
    do {
      if (!this.head("{")) return;
      this.code();
      this.write("}");
    } while (this.skip(NEXT_CLAUSE));
    if (isDo && this.skip(/(?=\s*while\b)/y)) this.head(";");
  }

  /** Copies the code up to a mark that is in no brackets, and tells whether there was one. */
  private head(end: string): boolean {
    const { at, line, text } = this;
    let mark = this.take(/[({;<]/g);
    for (; mark === "("; mark = this.take(/[({;<]/g)) this.at = endOfBrackets(text, this.at - 1, BRACKET_OR_LITERAL);
    if (mark === undefined) this.at = text.length;
    if (mark === end) this.write(text.slice(at, this.at), line);
    return mark === end;
  }

  /** Copies code up to the brace that closes its block. Markup may stand wherever a statement may. */
  private code(): void {
    let braces = 0;
    let startsStatement = true;
    while (!this.isDone) {
      const { line } = this;
      if (this.skip(/@\*[\s\S]*?(?:\*@|$)/y)) continue;
      if (this.skip(/@:/y)) this.nested(() => this.markup("line"));
      else if (this.skip(/@(?=<)/y)) {
        this.write("()=>{");
        this.nested(() => this.markup("element"));
        this.write("}");
      } else if (startsStatement && this.skip(/<!--[\s\S]*?(?:-->|$)|<\/[^<>]{0,200}>/y)) continue;
      else if (startsStatement && this.skip(/(?=<[A-Za-z])/y)) this.nested(() => this.markup("element"));
      else if (startsStatement && this.skip(/@(?!\$?")/y)) {
        if (!this.skip(STATEMENT) && !this.sees("{")) this.evaluate(this.expression(), line);
      } else {
        const token = this.take(CODE_TOKEN) ?? "";
        if (token === "{") braces++;
        if (token === "}" && braces-- === 0) return;
        this.write(token, line);
        if (!/^(?:\s|\/[/*])/.test(token)) startsStatement = "{};:".includes(token);
      }
    }
  }
}
