/**
 * Finds the macros in the head of a declaration, without knowing their definitions.
 *
 * A head has room for one type and one declared name. Any further names must be macros, and those that look most
 * like one go first: in `LIB_API HANDLE WINAPI open(` that leaves `HANDLE open(`.
 */
import type { Draft, Span } from "./draft.ts";
import { ATTRIBUTES, CLASS_KEYS, looksLikeMacro, SPECIFIERS, TYPE_KEYWORDS, TYPE_OPERATORS } from "./words.ts";

/** A name with its qualifiers and template arguments, or a macro with its arguments. */
export interface HeadName extends Span {
  readonly isMacroCall: boolean;
  /** A `*` or `&` comes before it, so it is not the type. */
  readonly afterPointer: boolean;
}

export interface Head {
  readonly names: readonly HeadName[];
  /** The type is spelled with a keyword, so no name is needed for it. */
  readonly hasKeywordType: boolean;
  /** The index of the first token that is no part of the head. */
  readonly end: number;
}

const TYPICAL_MACRO =
  /API|EXPORT|EXTERN|IMPORT|INLINE|CONSTEXPR|CALL|DECL|ATTR|UNUSED|DEPRECATED|NAMESPACE|^(?:IN|OUT)$/;
const MAX_CLASS_HEAD_WORDS = 12;
const MAX_BASES_TOKENS = 500;
const POINTERS = new Set(["*", "&", "&&", "..."]);

/** `className` is that of the class whose body holds the declaration. */
export function readHead(draft: Draft, { from, to }: Span, className?: string): Head {
  const names: HeadName[] = [];
  let hasKeywordType = false;
  let afterPointer = false;
  let at = from;
  while (at < to) {
    const text = draft.text(at);
    if (ATTRIBUTES.has(text) || startsAttribute(draft, at)) {
      at = removeAttribute(draft, at);
    } else if (POINTERS.has(text) && (hasKeywordType || names.length > 0)) {
      afterPointer = true;
      at++;
    } else if (text === "_Atomic") {
      const wrapsType = draft.text(at + 1) === "(";
      draft.replace({ from: at, to: at + 1 }, "");
      if (wrapsType) unwrapType(draft, { from: at, to: draft.afterCall(at) });
      hasKeywordType ||= wrapsType;
      at = draft.afterCall(at);
    } else if (SPECIFIERS.has(text)) {
      at = text === "explicit" ? draft.afterCall(at) : at + 1;
    } else if (TYPE_KEYWORDS.has(text) || TYPE_OPERATORS.has(text)) {
      hasKeywordType = true;
      if (!draft.isCpp && TYPE_OPERATORS.has(text)) {
        draft.replace({ from: at, to: draft.afterCall(at) }, "int");
      }
      at = TYPE_OPERATORS.has(text) ? afterQualifiers(draft, draft.afterCall(at)) : at + 1;
    } else if (isClassKey(draft, at)) {
      if (findClassBody(draft, at) !== undefined) break;
      hasKeywordType = true;
      at = afterName(draft, skipExportMacro(draft, isClassKey(draft, at + 1) ? at + 2 : at + 1));
    } else if (draft.isWord(at) || (draft.isCpp && (text === "::" || text === "~"))) {
      const isMacroCall = text !== className && isMacroCallAt(draft, at);
      const end = isMacroCall ? draft.afterCall(at) : afterName(draft, at);
      names.push({ from: at, to: end, isMacroCall, afterPointer });
      at = end;
    } else break;
  }
  return { names, hasKeywordType, end: at };
}

/** Leaves at most one of `names`, as the type of the declaration, and tells whether it has a type. */
export function keepOneType(draft: Draft, head: Head, names: readonly HeadName[]): boolean {
  const candidates = head.hasKeywordType ? [] : names.filter((name) => !name.afterPointer);
  const type = candidates.reduce<HeadName | undefined>(
    (best, name) => (best && macroLikeness(draft, best) < macroLikeness(draft, name) ? best : name),
    undefined,
  );
  for (const name of names) if (name !== type) draft.removeMacro(name);
  if (type?.isMacroCall) unwrapType(draft, type);
  return head.hasKeywordType || type !== undefined;
}

/** For a variable, field or parameter, whose name may have macros after it as well. */
export function trimVariableHead(draft: Draft, head: Head): void {
  if (POINTERS.has(draft.text(head.end - 1))) {
    // It declares no name, as in a cast.
    keepOneType(draft, head, head.names);
    return;
  }
  const room = head.hasKeywordType ? 1 : 2;
  if (head.names.length <= room && !head.names.some((name) => name.isMacroCall)) return;
  const lastPlain = head.names.findLastIndex((name) => macroLikeness(draft, name) === 0);
  const isDeclared =
    lastPlain >= room - 1 && isPlainWord(head.names[lastPlain]) && !startsOwnLine(draft, head, lastPlain);
  const declared = isDeclared ? lastPlain : head.names.length - 1;
  const name = head.names[declared];
  if (name?.isMacroCall && declared < room - 1) unwrapType(draft, name);
  else if (name?.isMacroCall) draft.replace({ from: name.from + 1, to: name.to }, "");
  keepOneType(draft, head, head.names.slice(0, declared));
  for (const trailing of head.names.slice(declared + 1)) draft.removeMacro(trailing);
}

export function isClassKey(draft: Draft, index: number): boolean {
  const text = draft.text(index);
  return CLASS_KEYS.has(text) && (draft.isCpp || text !== "class");
}

/** The index of the `{`, when the class key at `key` starts a definition. */
export function findClassBody(draft: Draft, key: number): number | undefined {
  let at = key + 1;
  for (let words = 0; words < MAX_CLASS_HEAD_WORDS; words++) {
    if (!draft.isWord(at) && draft.text(at) !== "::" && !startsAttribute(draft, at)) break;
    if (draft.text(at) === "[") at = draft.after(at);
    else at = isAttributeLike(draft, at) && draft.text(at + 1) === "(" ? draft.afterCall(at) : afterName(draft, at);
  }
  if (draft.text(at) === ":")
    while (at < key + MAX_BASES_TOKENS && !["{", ";", "}", ""].includes(draft.text(at))) at = draft.after(at);
  return draft.text(at) === "{" ? at : undefined;
}

export function isAttributeLike(draft: Draft, index: number): boolean {
  const text = draft.text(index);
  return ATTRIBUTES.has(text) || (looksLikeMacro(text) && draft.isWord(index) && !SPECIFIERS.has(text));
}

/** The index after a name, with its qualifiers and template arguments. */
export function afterName(draft: Draft, index: number): number {
  if (draft.text(index) === "::") return afterQualifiers(draft, index);
  return afterQualifiers(draft, afterSimpleName(draft, index));
}

function afterQualifiers(draft: Draft, index: number): number {
  let at = index;
  while (draft.text(at) === "::") at = afterSimpleName(draft, draft.text(at + 1) === "template" ? at + 2 : at + 1);
  return at;
}

function afterSimpleName(draft: Draft, index: number): number {
  if (draft.text(index) === "~") return index + 2;
  if (draft.text(index) !== "operator" || !draft.isCpp) return draft.afterAngles(index + 1);
  let at = index + 2;
  while (!["(", ";", ""].includes(draft.text(at))) at++;
  return at;
}

function startsAttribute(draft: Draft, index: number): boolean {
  return draft.text(index) === "[" && draft.text(index + 1) === "[";
}

function removeAttribute(draft: Draft, index: number): number {
  const takesArguments = /attribute|declspec|lignas|ragma/.test(draft.text(index));
  const to = takesArguments ? draft.afterCall(index) : draft.after(index);
  draft.replace({ from: index, to }, draft.startsLine(index) && draft.startsLine(to) ? "/**/" : "");
  return to;
}

/** In `class LIB_API Shape;`. */
function skipExportMacro(draft: Draft, index: number): number {
  const isMacro = looksLikeMacro(draft.text(index)) && TYPICAL_MACRO.test(draft.text(index)) && draft.isWord(index + 1);
  if (isMacro) draft.removeMacro({ from: index, to: index + 1 });
  return isMacro ? index + 1 : index;
}

function isMacroCallAt(draft: Draft, index: number): boolean {
  if (draft.text(index + 1) !== "(") return false;
  // `HANDLE (*open)(void)` declares a pointer to a function.
  const next = draft.after(index + 1);
  if (["(", "["].includes(draft.text(next)) && draft.text(next - 3) === "*") return false;
  return looksLikeMacro(draft.text(index)) || /^[A-Z]$/.test(draft.text(index));
}

function macroLikeness(draft: Draft, name: HeadName): number {
  const text = draft.text(name.from);
  if (name.isMacroCall) return 3;
  if (!isPlainWord(name) || !looksLikeMacro(text)) return 0;
  return TYPICAL_MACRO.test(text) ? 4 : 1 + Number(text.includes("_"));
}

function isPlainWord(name: Span | undefined): boolean {
  return name !== undefined && name.to === name.from + 1;
}

/** In `COMMON_FIELDS`, then `size_type MAX_SIZE;` on the next line, the plain name is the type. */
function startsOwnLine(draft: Draft, head: Head, index: number): boolean {
  return !head.hasKeywordType && index < head.names.length - 1 && draft.startsLine(head.names[index]?.from ?? 0);
}

/** `LIB_API(int) open(void)` holds the type in its argument, and `LIST_ENTRY(node) link` most likely leads to it. */
function unwrapType(draft: Draft, macro: Span): void {
  const inside = draft.inside(macro.from + 1);
  const isNested = draft.tokens.slice(inside.from, inside.to).some(({ text }) => text === "(");
  const head = isNested ? undefined : readHead(draft, inside);
  if (head?.end === inside.to && head.names.length === (head.hasKeywordType ? 0 : 1)) draft.unwrap(macro);
  else {
    draft.noteMacro(macro);
    draft.replace(macro, "auto");
  }
}
