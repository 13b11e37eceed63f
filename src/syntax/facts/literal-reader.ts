/** Reads literals from the syntax trees of all languages, by the form that each gives to its types of node. */
import { derived } from "../../base/derived.ts";
import { SECRET_STEM, secretNameOf } from "../../scan/secrets/names.ts";
import type { SyntaxNode } from "../parse/node.ts";
import { type Expression, UNKNOWN } from "./expressions.ts";
import type { Entry, Literal } from "./literals.ts";
import type { LiteralForm, Syntax } from "./syntax.ts";

const MAX_STRING_LENGTH = 200;
const MAX_ENTRIES = 64;
const MAX_DEPTH = 16;

const NO_NODES: readonly SyntaxNode[] = [];
const UNREAD: Literal = { kind: "hole", value: UNKNOWN };
/** A long run of letters with a digit in it, as a token has, or a password in a URL. */
const SECRET_LOOK = /(?<![A-Za-z])(?=[A-Za-z]*\d)[A-Za-z\d]{20}|\/\/[^/\s:]*:[^/\s]+@/;
const TEXT = /(?:content|fragment)$/;
const DELIMITER = /_(?:start|end|quote|encoding|delimiter)$/;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

const formsOf = derived(({ literals }: Syntax) => new Map(Object.entries(literals)));

export class LiteralReader {
  /** What the extractor made of each expression. A hole holds that. */
  readonly lowered = new Map<SyntaxNode, Expression>();
  private readonly forms: ReadonlyMap<string, Syntax["literals"][string]>;

  constructor(syntax: Syntax) {
    this.forms = formsOf(syntax);
  }

  /** Whether reading this argument could give more than a hole. It saves reading most. */
  mayBeLiteral(node: SyntaxNode): boolean {
    const form = this.formOf(node);
    const last = node.children.at(-1);
    return form === "entry" ? last !== undefined && this.mayBeLiteral(last) : form !== undefined;
  }

  /** `holder` is the name of what the entries are given to. */
  entries(nodes: readonly SyntaxNode[], holder: string, depth = 0): Entry[] {
    const entries: Entry[] = [];
    let previous = "";
    for (const node of nodes) {
      if (entries.length === MAX_ENTRIES) break;
      const parts = this.formOf(node) === "entry" ? node.children : NO_NODES;
      const key = parts.length > 1 ? parts[0] : undefined;
      const name = key ? this.keyOf(key) : node.type.startsWith("shorthand") ? node.text : undefined;
      const value = this.named(name ?? holder, parts.at(-1) ?? node, depth);
      // In `put("password", "…")`, the argument before is the name.
      const isNamedBefore = name === undefined && value.kind === "string" && maySpellSecret(previous, value.text);
      previous = value.kind === "string" ? value.text : "";
      entries.push({ name, value: isNamedBefore ? UNREAD : value });
    }
    return entries;
  }

  /** The value that `name` is given. */
  named(name: string, node: SyntaxNode, depth = 0): Literal {
    const value = this.read(node, name, depth);
    const opening = value.kind === "concatenation" ? value.parts.find((part) => part.kind === "string") : value;
    return opening?.kind === "string" && maySpellSecret(name, opening.text) ? UNREAD : value;
  }

  private formOf(node: SyntaxNode): LiteralForm | undefined {
    const form = this.forms.get(node.type);
    return typeof form === "function" ? form(node) : form;
  }

  private read(node: SyntaxNode, holder: string, depth: number): Literal {
    const { children } = node;
    switch (depth > MAX_DEPTH ? undefined : this.formOf(node)) {
      case "string":
        return this.string(node);
      case "sum":
        return this.sum(node, holder, depth) ?? this.hole(node);
      case "collection":
        if (children.length > MAX_ENTRIES) return this.hole(node);
        return { kind: "collection", entries: this.entries(children, holder, depth + 1) };
      case "wrapper": {
        const wrapped = children.find((child) => this.formOf(child)) ?? children[0];
        const inner = wrapped && this.read(wrapped, holder, depth + 1);
        return !inner || (inner.kind === "hole" && this.lowered.has(node)) ? this.hole(node) : inner;
      }
      default:
        return this.hole(node);
    }
  }

  private hole(node: SyntaxNode): Literal {
    const word = node.end - node.start <= 5 ? node.text.toLowerCase() : "";
    if (word === "true" || word === "false") return { kind: "boolean", value: word === "true" };
    return { kind: "hole", value: this.lowered.get(node) ?? UNKNOWN };
  }

  private sum(node: SyntaxNode, holder: string, depth: number): Literal | undefined {
    // PHP joins strings with a dot.
    if (node.parts.some(({ isNamed, type }) => !isNamed && type !== "+" && type !== ".")) return undefined;
    const parts = node.children.map((child) => this.read(child, holder, depth + 1));
    const mayBeString = (part: Literal): boolean => part.kind === "hole" && part.value.kind !== "instance";
    const isText = parts.some(({ kind }) => kind === "string" || kind === "concatenation") || parts.every(mayBeString);
    return isText ? joined(parts) : undefined;
  }

  private string(node: SyntaxNode): Literal {
    const { line, children } = node;
    if (node.end - node.start > MAX_STRING_LENGTH) return UNREAD;
    const text = (text: string): Literal => ({ kind: "string", text, line });
    // Without children it is empty, a symbol such as `:show`, or verbatim.
    if (children.length === 0) return joined([text(node.text.replace(/^:|^[^"'`]*["'`]|["'`]$/g, ""))]);
    const plain = plainTextOf(children);
    if (plain !== undefined) return SECRET_LOOK.test(plain) ? UNREAD : text(plain);
    const isTemplate = children.some(({ type }) => type === "interpolation_start");
    const parts = children.flatMap((child): Literal | Literal[] => {
      if (DELIMITER.test(child.type)) return [];
      if (child.type === "escape_sequence") return escaped(child.text, line);
      if (!TEXT.test(child.type)) return this.interpolated(child);
      // Kotlin's grammar leaves `$name` as text, which the extractor lowers all the same.
      const value = this.lowered.get(child);
      if (value) return [{ kind: "hole", value }, text(child.text.replace(/^[\p{L}\p{N}_]+/u, ""))];
      if (child.text === "$" && this.lowered.has(child.parent?.children[children.indexOf(child) + 1] ?? child))
        return [];
      const written =
        isTemplate || child.has("escape_interpolation") ? child.text.replace(/([{}])\1/g, "$1") : child.text;
      if (!child.has("escape_sequence")) return text(written);
      return written.split(/(\\.)/s).map((piece, at) => (at % 2 === 1 ? escaped(piece, line) : text(piece)));
    });
    return joined([text(""), ...parts]);
  }

  private interpolated(node: SyntaxNode): Literal {
    const inner = node.type.includes("interpolation") || node.type.endsWith("substitution") ? node.children : [node];
    return this.hole(inner.find((child) => this.lowered.has(child)) ?? node);
  }

  private keyOf(node: SyntaxNode): string {
    const key = this.read(node, "", MAX_DEPTH);
    if (key.kind === "string") return key.text;
    // A key that is computed, or may be a secret, has no name.
    return node.end - node.start < MAX_STRING_LENGTH ? (/^\.?([\p{L}\p{N}_]+)$/u.exec(node.text)?.[1] ?? "") : "";
  }
}

/** Most strings are one run of text, between delimiters in Python, and need no joining. */
function plainTextOf(parts: readonly SyntaxNode[]): string | undefined {
  const only =
    parts.length === 1 ? parts[0] : parts.length === 3 && parts[0]?.type === "string_start" ? parts[1] : undefined;
  return only?.children.length === 0 && TEXT.test(only.type) ? only.text : undefined;
}

/** A path is no secret, whatever it is called: `resetPassword = "/reset"`. */
function maySpellSecret(name: string, text: string): boolean {
  return (
    name.search(SECRET_STEM) >= 0 && !text.startsWith("/") && (secretNameOf(name)?.kind ?? "doubtful") !== "doubtful"
  );
}

/** An escape that gives a character by its number is left unread. */
function escaped(sequence: string, line: number): Literal {
  const mark = sequence.slice(1);
  const text = /^[^\w\n]$/.test(mark) ? mark : ESCAPES[mark];
  return text === undefined ? UNREAD : { kind: "string", text, line };
}

/** Strings that follow each other on one line become one. */
function joined(pieces: readonly Literal[]): Literal {
  const merged: Literal[] = [];
  for (const piece of pieces.flatMap((each) => (each.kind === "concatenation" ? each.parts : each))) {
    const last = merged.at(-1);
    if (last?.kind !== "string" || piece.kind !== "string" || last.line !== piece.line) merged.push(piece);
    else merged[merged.length - 1] = { ...last, text: last.text + piece.text };
  }
  const parts = merged.filter((part) => part.kind !== "string" || part.text !== "" || merged.length === 1);
  const whole = parts.map((part) => (part.kind === "string" ? part.text : "_")).join("");
  if (whole.length > MAX_STRING_LENGTH || SECRET_LOOK.test(whole)) return UNREAD;
  return parts.length === 1 && parts[0]?.kind === "string" ? parts[0] : { kind: "concatenation", parts };
}
