/**
 * The words of a file that its facts do not account for: those in strings, keys and imports, and in code or markup that
 * the extractor passed over. Any of them may be a use of something of that name.
 *
 * Invariant: a word is kept unless it is known to be a comment, a keyword, a declaration, a local or a use. So a hole
 * in a grammar or an extractor shows in answers, and hides nothing.
 */
import { getOrMake, groupBy } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import type { WordKind } from "../../graph/model.ts";
import { isCommentType, SyntaxNode } from "../parse/node.ts";
import { withoutComments } from "../text/comments.ts";
import { WordList } from "../text/word-list.ts";
import { tokensOf } from "../text/words.ts";
import type { Declaration } from "./facts.ts";
import type { Word } from "./facts-builder.ts";

/** What an extractor has made facts of. */
export interface Accounted {
  readonly words: readonly Word[];
  readonly locals: readonly { readonly name: string; readonly within: Declaration }[];
}

export interface ParsedText {
  readonly root: SyntaxNode;
  readonly text: string;
  /** For each of its lines, the line of the file, where they differ. */
  readonly lines?: readonly number[];
  /** Its variables are given to it, so any may be a field of some class. */
  readonly isTemplate: boolean;
  /** See `Syntax`. */
  readonly hasUnusualNodes?: boolean;
}

type Role = "skipped" | "import" | "string" | "name" | "error" | "other";

const ROLES: readonly (readonly [Role, RegExp])[] = [
  ["skipped", /^(package_(declaration|header|clause)|jsx_closing_element|lifetime|statement_identifier|label_name)$/],
  ["error", /^ERROR$/],
  [
    "import",
    /^(import(_from)?_(statement|declaration)|import|export_clause|(namespace_)?use_declaration|using_directive)$/,
  ],
  ["string", /string|symbol$|heredoc_(body|content)|nowdoc|regex|^(jsx_)?text$/],
  ["name", /identifier|^name$|^constant$|_variable$/],
];
/** The first child of one of these names a field or a parameter, and not a variable. */
const KEYED =
  /argument$|pair$|field_initializer$|^keyed_element$|^field_pattern$|^annotation_key$|^subpattern$|^jsx_attribute$|^property_signature$/;
const LONE_KEY = /^(field_designator|jsx_attribute)$/;
const MEMBER_SIGNS = new Set([".", "?.", "&.", "->", "?->", "::"]);

const roles = new Map<string, Role>();

/** Without a tree, all of the text is taken for markup. */
export function unboundWordsOf(written: string, parsed: ParsedText | undefined, accounted: Accounted): Uint8Array {
  const collector = new Collector(parsed, accounted);
  if (parsed) collector.visit(parsed.root);
  if (parsed?.text !== written) collector.addUnparsed(written, parsed);
  return collector.list.packed();
}

class Collector {
  readonly list = new WordList();
  private readonly text: string;
  private readonly isTemplate: boolean;
  private readonly hasUnusualNodes: boolean;
  private readonly accounted: Accounted;
  private readonly isRead: Uint8Array;
  /** By line, the words that an extractor made up or cut from a node. */
  private readonly madeUp: ReadonlyMap<number, readonly Word[]>;
  private readonly locals: ReadonlyMap<string, Accounted["locals"]>;

  constructor(parsed: ParsedText | undefined, accounted: Accounted) {
    const text = parsed?.text ?? "";
    this.text = text;
    this.isTemplate = parsed?.isTemplate ?? false;
    this.hasUnusualNodes = parsed?.hasUnusualNodes ?? false;
    this.accounted = accounted;
    this.isRead = new Uint8Array(text.length);
    const madeUp: Word[] = [];
    for (const word of accounted.words) {
      if (!(word instanceof SyntaxNode)) madeUp.push(word);
      else if (word.parts.length === 0) this.isRead[word.start] = 1;
      else this.isRead.fill(1, word.start, word.end);
    }
    this.madeUp = groupBy(madeUp, ({ line }) => line);
    this.locals = groupBy(accounted.locals, ({ name }) => name);
  }

  visit(node: SyntaxNode): void {
    const role = roleOf(node.type);
    if (isMarkedLocal(node)) {
      if (this.isTemplate) this.addText(node.text, node.line, "markup");
      return;
    }
    if (role === "skipped" || (role === "string" && isDocstring(node))) return;
    // The module that a re-export names is no mention of anything in it.
    if (node.fieldName === "source" && node.parent?.type === "export_statement") return;
    if (role === "import") {
      this.addImported(node);
      return;
    }
    if (role === "string" || role === "error") this.addBetweenParts(node, role === "string" ? "string" : "code");
    else if (node.parts.length === 0) this.addLeaf(node, role);
    // Some grammars keep no node for the text around a part.
    else if (this.hasUnusualNodes) this.addBetweenParts(node, "string");
    for (const part of node.parts) if (part.isNamed) this.visit(part);
  }

  /** The words that the parser was not shown: markup, macros, code for another platform. */
  addUnparsed(written: string, parsed: ParsedText | undefined): void {
    const shown: string[] = [];
    for (const [index, text] of parsed?.text.split("\n").entries() ?? []) {
      const at = (parsed?.lines?.[index] ?? index + 1) - 1;
      shown[at] = shown[at] === undefined ? text : `${shown[at]} ${text}`;
    }
    const read = parsed ? this.madeUp : groupBy(this.accounted.words, ({ line }) => line);
    for (const [at, text] of withoutComments(written).split("\n").entries()) {
      if (text === shown[at]) continue;
      const excused = countsOf(tokensOf(shown[at] ?? ""));
      for (const [word, times] of countsOf(read.get(at + 1)?.flatMap((each) => tokensOf(each.text)) ?? []))
        excused.set(word, Math.max(times, excused.get(word) ?? 0));
      for (const [word, times] of countsOf(tokensOf(text)))
        if (times > (excused.get(word) ?? 0)) this.addWord(word, at + 1, "markup");
    }
  }

  private addLeaf(node: SyntaxNode, role: Role): void {
    // `{ total }` reads a variable, and also names a field.
    const isShorthand = node.type === "shorthand_property_identifier" || node.parent?.type.startsWith("shorthand_");
    if (this.isRead[node.start] && !isShorthand) return;
    const { text, line } = node;
    if (this.hasUnusualNodes) this.addText(text, line, kindOfUnusual(node));
    else if (role !== "name") {
      // Anything more than a keyword or a number is code that has no tree.
      if (/\w\W+\w/.test(text) && !/^\d/.test(text)) this.addText(text, line, "code");
    } else if (isShorthand || node.type === "shorthand_property_identifier_pattern" || isKey(node))
      this.addWord(text, line, "key");
    else if (!this.wasMadeUp(text, line) && !this.isLocal(node)) this.addWord(text, line, "code");
  }

  private addImported(node: SyntaxNode): void {
    const role = roleOf(node.type);
    if ((role === "name" || this.hasUnusualNodes) && node.parts.length === 0)
      this.list.add(node.text, node.line, "import");
    else if (role !== "string") for (const child of node.children) this.addImported(child);
  }

  /** The text of a string lies between its escapes and interpolations. */
  private addBetweenParts(node: SyntaxNode, kind: WordKind): void {
    let [start, line] = [node.start, node.line];
    for (const part of node.parts) {
      if (part.start > start && !this.isRead[start]) this.addText(this.text.slice(start, part.start), line, kind);
      [start, line] = [part.end, part.endLine + Number(this.text[part.end - 1] === "\n")];
    }
    if (node.end > start && !this.isRead[start]) this.addText(this.text.slice(start, node.end), line, kind);
  }

  private addText(text: string, firstLine: number, kind: WordKind): void {
    let line = firstLine;
    for (const each of text.includes("\n") ? text.split("\n") : [text]) {
      for (const word of tokensOf(each)) if (!this.wasMadeUp(word, line)) this.addWord(word, line, kind);
      line++;
    }
  }

  private addWord(word: string, line: number, kind: WordKind): void {
    this.list.add(word, line, kind);
    // Query languages spell a path of fields as `order__total__gte`.
    if (word.indexOf("__", 1) > 0 && !word.startsWith("__"))
      for (const step of word.split("__")) this.list.add(step, line, kind);
  }

  private wasMadeUp(text: string, line: number): boolean {
    const words = this.madeUp.get(line);
    return words !== undefined && namesAmong(words).has(text);
  }

  /** An extractor keeps no node of the place where a local is bound. */
  private isLocal({ text, line, previous }: SyntaxNode): boolean {
    if (previous && MEMBER_SIGNS.has(previous.type)) return false;
    const bindings = this.locals.get(text);
    const ranges = bindings ? rangesOf(bindings) : [];
    // The walk goes down the file, so a range that it has left is done with.
    while ((ranges.at(-1)?.endLine ?? Infinity) < line) ranges.pop();
    return (ranges.at(-1)?.startLine ?? Infinity) <= line;
  }
}

function roleOf(type: string): Role {
  return getOrMake(roles, type, () =>
    isCommentType(type) ? "skipped" : (ROLES.find(([, types]) => types.test(type))?.[0] ?? "other"),
  );
}

function kindOfUnusual({ type, text, parent }: SyntaxNode): WordKind {
  if (/content$|template_literal/.test(type) || (parent && roleOf(parent.type) === "string")) return "string";
  return /:\s*$/.test(text) ? "key" : "name";
}

/** One with an example is run as a test. */
function isDocstring({ type, parent, text }: SyntaxNode): boolean {
  return type === "string" && parent?.type === "expression_statement" && !/^.?f|>>>/i.test(text);
}

/** Its sign marks it as a local, unless a class comes before it. */
function isMarkedLocal({ type, previous }: SyntaxNode): boolean {
  return type === "variable_name" && previous?.type !== "::";
}

function isKey(node: SyntaxNode): boolean {
  const key = node.parent?.type === "literal_element" ? node.parent : node;
  const { parent } = key;
  if (parent?.children[0] !== key) return false;
  return parent.children.length > 1 ? KEYED.test(parent.type) : LONE_KEY.test(parent.type);
}

function countsOf(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

const namesAmong = derived((words: readonly Word[]) => new Set(words.flatMap(({ text }) => [text, ...tokensOf(text)])));

/** The lines of the declarations that bind a name, as ranges that do not overlap, the last first. */
const rangesOf = derived((bindings: Accounted["locals"]) => {
  const spans = bindings.map(({ within }) => (within.parent ? within.position : { startLine: 1, endLine: Infinity }));
  const ranges: { startLine: number; endLine: number }[] = [];
  for (const { startLine, endLine } of spans.sort((left, right) => left.startLine - right.startLine)) {
    const last = ranges.at(-1);
    if (last && startLine <= last.endLine) last.endLine = Math.max(last.endLine, endLine);
    else ranges.push({ startLine, endLine });
  }
  return ranges.reverse();
});
