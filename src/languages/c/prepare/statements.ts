/** Mends the uses of macros in a function body that are not valid statements or expressions as they stand. */
import type { Draft, Span } from "./draft.ts";
import { type HeadName, isAttributeLike, readHead, trimVariableHead } from "./heads.ts";
import { ATTRIBUTES, CLASS_KEYS, isKeyword, looksLikeMacro, SPECIFIERS, TYPE_KEYWORDS } from "./words.ts";

/** Macros whose arguments are words for the compiler, not code. */
const PRAGMA = /PRAGMA|WARNING/;
const BEFORE_STATEMENT = new Set([";", "{", "}", ":", ")", "else"]);
const BEFORE_CALL = new Set([...BEFORE_STATEMENT, "=", "(", ",", "return", "?", "!", "+", "-", "<", "==", "&&", "||"]);

export function mendStatements(draft: Draft, { from, to }: Span): void {
  let statementStart = from;
  for (let at = from; at < to; at++) {
    const previous = draft.text(at - 1);
    if (previous === "if" && isAttributeLike(draft, at) && draft.text(at + 1) === "(") {
      draft.removeMacro({ from: at, to: at + 1 });
    }
    if (!draft.isWord(at)) continue;
    if (previous === "(" && draft.text(draft.after(at - 1) - 2) === "*") mendCast(draft, draft.inside(at - 1));
    if (draft.text(at + 1) === "(" && BEFORE_CALL.has(previous)) mendArguments(draft, at);
    if (at === statementStart || BEFORE_STATEMENT.has(previous))
      statementStart = mendStatement(draft, { from: at, to });
  }
}

/** Gives the index of the next statement, when this one turned out to be a macro on its own. */
function mendStatement(draft: Draft, span: Span): number {
  const { from } = span;
  const text = draft.text(from);
  const end = draft.afterCall(from);
  const hasArguments = end > from + 1;
  const followsParentheses = draft.text(from - 1) === ")";
  const startsStatement = draft.tokens[end]?.kind === "word" && draft.startsLine(end);

  if (
    ATTRIBUTES.has(text) ||
    (hasArguments && draft.text(from + 2) === "...") ||
    (hasArguments && PRAGMA.test(text) && draft.text(end) !== ";")
  ) {
    draft.removeMacro({ from, to: end });
    return end;
  }
  if (hasArguments && !isKeyword(text) && !isLocalMethod(draft, from)) {
    // A loop such as `list_for_each(item, list) {`, or a macro that brings its own semicolon.
    const next = draft.text(end);
    const endsBlock = next === "}" && ([";", "}"].includes(draft.text(from - 1)) || isOnlyStatement(draft, from));
    if (next === "{" || startsStatement || endsBlock) {
      draft.append(end - 1, ";");
      return end;
    }
  }
  if (!hasArguments && isAttributeLike(draft, from) && standsAlone(draft, from)) {
    draft.removeMacro({ from, to: end });
    return end;
  }
  if (followsParentheses || draft.text(from - 1) === ":") return from;
  const head = readHead(draft, span);
  const isDeclaration = head.names.length + Number(head.hasKeywordType) > 1 && isDeclarationHead(draft, head.names);
  if (isDeclaration && ["=", ";", "[", ","].includes(draft.text(head.end))) trimVariableHead(draft, head);
  return from;
}

/** `(struct state FAR *)` */
function mendCast(draft: Draft, type: Span): void {
  const head = readHead(draft, type);
  if (head.end === type.to && !draft.isWord(type.from - 2)) trimVariableHead(draft, head);
}

/** Not a product such as `A * B * C`, nor a variable in upper case with arguments for its constructor. */
function isDeclarationHead(draft: Draft, names: readonly HeadName[]): boolean {
  if (names.filter((name) => name.afterPointer && !isAttributeLike(draft, name.from)).length > 1) return false;
  return !names.some((name, index) => name.isMacroCall && name.afterPointer && index === names.length - 1);
}

function isOnlyStatement(draft: Draft, macro: number): boolean {
  return (
    draft.text(macro - 1) === "{" &&
    draft.text(macro - 2) === ")" &&
    draft.startsLine(macro) &&
    looksLikeMacro(draft.text(macro))
  );
}

function standsAlone(draft: Draft, macro: number): boolean {
  const next = draft.text(macro + 1);
  const previous = draft.text(macro - 1);
  if (next === "{") return previous !== ":" && ![";", ".", ",", ")", "}"].includes(draft.text(draft.after(macro + 1)));
  if (next === "}") return previous === ";" || previous === "}";
  if (!draft.startsLine(macro) || !draft.startsLine(macro + 1)) return false;
  return draft.tokens[macro + 1]?.kind === "word" && (!draft.isWord(macro + 1) || draft.text(macro + 2) !== ";");
}

/** The constructor of a local class, or one of its initialisers. */
function isLocalMethod(draft: Draft, name: number): boolean {
  return draft.isCpp && /^(?:[A-Z][a-z\d]+)+$|_$/.test(draft.text(name));
}

function startsType(text: string): boolean {
  return SPECIFIERS.has(text) || TYPE_KEYWORDS.has(text) || CLASS_KEYS.has(text);
}

/** A macro may be given a type, an operator or nothing: `va_arg(list, char *)`, `CHECK(a, <, b)`. */
function mendArguments(draft: Draft, callee: number): void {
  const name = draft.text(callee);
  if (isKeyword(name) || name === "offsetof" || (draft.isCpp && !looksLikeMacro(name) && name !== "va_arg")) return;
  for (const item of draft.items(draft.inside(callee + 1))) {
    const tokens = draft.tokens.slice(item.from, Math.min(item.to, item.from + 8));
    const isOperator = tokens.every(({ kind, text }) => kind === "punctuation" && !"{[".includes(text));
    const first = draft.text(item.from);
    const isType = startsType(first) || draft.text(item.to - 1) === "*";
    if (item.from === item.to) draft.append(item.from - 1, "0");
    else if (isOperator || (isType && readHead(draft, item).end === item.to)) {
      const typeName = tokens.find(({ kind, text }) => kind === "word" && !isKeyword(text));
      draft.replace(item, typeName?.text ?? "0");
    }
  }
}
