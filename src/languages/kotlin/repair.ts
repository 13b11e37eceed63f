/**
 * Respells the valid Kotlin that the grammar rejects or, worse, misreads without an error.
 *
 * Invariant: every token stays on its line.
 */
import { isWord, startsLine, type Token, tokenize } from "./tokens.ts";

/**
 * `f<A, B>()` is respelled `f[_ as A, _ as B]()`, which cannot be taken for comparisons, and `class A` is respelled
 * `class A : _`, which cannot be taken for an infix call.
 */
export const FILLER = "_";
/** The supertype `I by x` is respelled `I(by = x)`, so that the class body cannot be taken for a lambda after `x`. */
export const DELEGATE_LABEL = "by";
/** An explicit backing field, `field: T = x`, is respelled as a setter, which no `val` has: `set(_field: T) = x`. */
export const BACKING_FIELD = "_field";

/** Bounds each look ahead, to keep the whole pass linear. */
const MAX_LOOKAHEAD = 200;

const SOFT_KEYWORDS = words(`abstract companion crossinline dynamic external final import infix init inline internal
  lateinit noinline open out override private protected public sealed suspend tailrec vararg where`);
const AFTER_NAMES = words("( ) [ ] . , = ? ! == != && } ::");
const CONSTRUCTOR_MODIFIERS = words("public protected internal private actual expect");
const CONTINUES_HEADER = words(": , . by where {");
const AFTER_TYPES = words("= ; , ) { } field");
const TYPE_PUNCTUATION = words(", . ? * ( ) -> : @ &");

export function repair(source: string): string {
  const tokens = tokenize(source);
  /** The tokens of class headers, outside any brackets. */
  const headers = new Set<Token>();
  for (const [index, token] of tokens.entries()) {
    if (headers.has(token)) continue;
    if (/^(class|interface|object)$/.test(token.text) && !/^(::|\.)$/.test(tokens[index - 1]?.text ?? "")) {
      repairHeader(tokens, index, headers);
    } else repairToken(token, tokens, index);
  }
  // Without a final newline, the grammar's scanner never returns from a trailing annotation.
  return `${tokens.map(({ gap, text, suffix = "" }) => gap + text + suffix).join("")}\n`;
}

function repairToken(token: Token, tokens: readonly Token[], index: number): void {
  const next = tokens[index + 1];
  if (token.text.endsWith('"')) repairString(token);
  else if (token.text === "@") settleAnnotation(tokens, index);
  else if (token.text === "<") respellTypeArguments(tokens, index);
  else if (token.text === "}") endMembers(tokens, index);
  // The grammar takes no comma at the end of type arguments.
  else if (token.text === "," && next?.text === ">") token.text = "";
  // The grammar has no empty array literal.
  else if (token.text === "[" && next?.text === "]") token.text = "[null";
  // After an annotation, `const val X` would be an infix call.
  else if (token.text === "const" && next?.text === "val") token.text = "";
  else if (token.text === "context" && (index === 0 || startsLine(token))) eraseContextParameters(tokens, index);
  else if (token.text === "val") respellBackingField(tokens, index);
  else if (token.text === "if" && isGuard(tokens, index)) token.text = ",";
  else if (looksLikeKeyword(token, tokens, index)) token.text = `\`${token.text}\``;
}

/** A multi-dollar string loses its templates, and a raw string the quotes beyond the three that close it. */
function repairString(token: Token): void {
  if (token.text.startsWith("$")) token.text = token.text.replaceAll("$", "");
  if (token.text.startsWith('"""') && token.text.endsWith('""""'))
    token.text = token.text.replace(/(?<=[^"])"+$/, ' """');
}

/** A trailing comma keeps `@A(x) class B` from being read as an infix call on `(x)`. */
function settleAnnotation(tokens: readonly Token[], at: number): void {
  const open = tokens[annotationNameEnd(tokens, at) + 1];
  if (open?.text !== "(" || open.gap || open.partner === undefined) return;
  const isLabel = !tokens[at]?.gap && isWord(tokens[at - 1]);
  const last = tokens[open.partner - 1];
  if (last && !isLabel && last !== open && last.text !== ",") last.suffix = ",";
}

function annotationNameEnd(tokens: readonly Token[], at: number): number {
  let end = at + 1;
  while (tokens[end + 1]?.text === "." || tokens[end + 1]?.text === ":") end += 2;
  return end;
}

function respellTypeArguments(tokens: readonly Token[], start: number): void {
  const [before, name, open] = [tokens[start - 2], tokens[start - 1], tokens[start]];
  if (!open || open.gap || !isWord(name) || name?.text === "fun") return;
  const list = typeArgumentList(tokens, start);
  const after = list && tokens[list.end + 1];
  if (!list || !after || startsLine(after)) return;
  // A brace also follows the type in `fun f(): List<A> {`.
  const takesLambda = /^\p{Ll}/u.test(name?.text ?? "") || /^(=|\(|return)$/.test(before?.text ?? "");
  if (after.text !== "(" && !(after.text === "{" && takesLambda)) return;
  open.text = `[${FILLER} as `;
  for (const comma of list.commas) comma.text = `, ${FILLER} as `;
  list.close.text = "]";
}

function typeArgumentList(tokens: readonly Token[], start: number) {
  if (tokens[start]?.text !== "<") return undefined;
  const commas: Token[] = [];
  let depth = 0;
  for (let end = start; end < start + MAX_LOOKAHEAD; end++) {
    const token = tokens[end];
    if (!token) break;
    if (token.text === "<" || token.text === "(") depth++;
    else if (token.text === ">" || token.text === ")") depth--;
    else if (token.text === "," && depth === 1 && tokens[end + 1]?.text !== ">") commas.push(token);
    else if (!isWord(token) && !TYPE_PUNCTUATION.has(token.text)) break;
    if (depth === 0) return token.text === ">" ? { commas, end, close: token } : undefined;
  }
  return undefined;
}

/** The grammar wants a separator after the last member, even in `object { val x = 1 }`. */
function endMembers(tokens: readonly Token[], end: number): void {
  const close = tokens[end];
  if (close?.partner === undefined || startsLine(close) || tokens[end - 1]?.text === ";") return;
  for (let at = end - 1; at > close.partner; at = Math.min(at, tokens[at]?.partner ?? at) - 1) {
    if (!/^(fun|val|var|class|object|interface|init|constructor)$/.test(tokens[at]?.text ?? "")) continue;
    if (tokens[at - 1]?.text !== "::") close.text = ";}";
  }
}

function respellBackingField(tokens: readonly Token[], property: number): void {
  if (tokens[property + 2]?.text !== ":") return;
  const start = typeEnd(tokens, property + 3) + 1;
  const [keyword, next] = [tokens[start], tokens[start + 1]?.text];
  if (keyword?.text !== "field" || (next !== "=" && next !== ":")) return;
  // In a setter, a local that gets its value later may be followed by an assignment to `field`.
  if (startsLine(keyword) && indentOf(keyword) === indentOf(tokens[property])) return;
  const end = next === ":" ? typeEnd(tokens, start + 2) : start;
  const last = tokens[end];
  keyword.text = `set(${BACKING_FIELD}`;
  if (last) last.suffix = tokens[end + 1]?.text === "=" ? ")" : ") = null";
}

function typeEnd(tokens: readonly Token[], start: number): number {
  let end = start;
  for (let depth = 0; end < start + MAX_LOOKAHEAD; end++) {
    const [text, next] = [tokens[end]?.text, tokens[end + 1]];
    depth += Number(text === "<" || text === "(") - Number(text === ">" || text === ")");
    if (!next || (depth <= 0 && (startsLine(next) || (AFTER_TYPES.has(next.text) && text !== ".")))) break;
  }
  return end;
}

function indentOf(token: Token | undefined): string | undefined {
  return startsLine(token) ? token?.gap.split("\n").at(-1) : undefined;
}

/** The guard in `is A if ready ->` is respelled as one more condition. */
function isGuard(tokens: readonly Token[], index: number): boolean {
  const next = tokens[index + 1];
  return next?.text !== "(" || /^(->|&&)$/.test(tokens[(next.partner ?? index) + 1]?.text ?? "");
}

/** A name that the grammar would take for a keyword, unless it is quoted. */
function looksLikeKeyword(token: Token, tokens: readonly Token[], index: number): boolean {
  // At the start of a line, the scanner takes `in1` for `in`.
  if (/^(in|as|by|else|where|get|set)[\d_]/.test(token.text)) return true;
  const next = tokens[index + 1];
  if (!next) return false;
  const afterCall = next.text === "(" ? tokens[(next.partner ?? index) + 1] : undefined;
  if (token.text === "get" && afterCall) return next.partner !== index + 2;
  if (token.text === "set" && afterCall) return startsLine(afterCall) || !/^[{=:]$/.test(afterCall.text);
  if (/^[gs]et$/.test(token.text)) return /^[=.[]$/.test(next.text);
  if (token.text === "data" && next.text === ":") return true;
  return SOFT_KEYWORDS.has(token.text) && AFTER_NAMES.has(next.text) && !(token.text === "suspend" && next.gap);
}

function repairHeader(tokens: readonly Token[], keyword: number, headers: Set<Token>): void {
  let delegate: Token | undefined;
  let hasColon = false;
  let at = keyword + 1;
  const endDelegate = (): void => {
    const last = tokens[at - 1];
    if (delegate && last) {
      delegate.text = `(${DELEGATE_LABEL} =`;
      last.suffix = ")";
    }
    delegate = undefined;
  };
  const constructorAt = joinConstructor(tokens, nameEnd(tokens, keyword) + 1) ?? keyword;
  for (let token = tokens[at]; token; token = tokens[at]) {
    const continues =
      at <= constructorAt || CONTINUES_HEADER.has(token.text) || CONTINUES_HEADER.has(tokens[at - 1]?.text ?? "");
    if (/^[{;)}\]]$/.test(token.text) || (startsLine(token) && !continues)) break;
    if (token.text === "," || token.text === "where") endDelegate();
    if (token.text === "by") delegate = token;
    hasColon ||= token.text === ":";
    headers.add(token);
    at = Math.max(at, token.partner ?? typeArgumentList(tokens, at)?.end ?? at) + 1;
  }
  endDelegate();
  const last = tokens[at - 1];
  if (last && !hasColon) last.suffix = ` : ${FILLER}`;
}

function nameEnd(tokens: readonly Token[], keyword: number): number {
  return typeArgumentList(tokens, keyword + 2)?.end ?? keyword + 1;
}

/** Hides the line breaks before a primary constructor in comments, since each would end the class. Gives its index. */
function joinConstructor(tokens: readonly Token[], start: number): number | undefined {
  let end = start;
  for (let token = tokens[end]; token?.text !== "constructor"; token = tokens[++end]) {
    if (token?.text === "@") {
      end = annotationNameEnd(tokens, end);
      end = Math.max(end, tokens[end + 1]?.partner ?? end);
    } else if (!CONSTRUCTOR_MODIFIERS.has(token?.text ?? "")) return undefined;
  }
  for (const token of tokens.slice(start, end + 1)) {
    if (startsLine(token)) token.gap = ` /*${token.gap.replace(/[^\n]/g, "")}*/ `;
  }
  return end;
}

/** `context(name: Type)` is newer than the grammar. Without the colon it is a call. */
function eraseContextParameters(tokens: readonly Token[], start: number): void {
  const end = tokens[start + 1]?.partner;
  if (end === undefined || tokens[start + 3]?.text !== ":") return;
  for (const token of tokens.slice(start, end + 1)) token.text = "";
}

function words(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}
