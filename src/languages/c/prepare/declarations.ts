/** Walks the declarations of a file, namespace or class, and takes out the macros that would not parse there. */
import type { Draft, Span } from "./draft.ts";
import {
  afterName,
  findClassBody,
  type Head,
  type HeadName,
  isAttributeLike,
  isClassKey,
  keepOneType,
  readHead,
  trimVariableHead,
} from "./heads.ts";
import { mendStatements } from "./statements.ts";
import { ACCESS, looksLikeMacro, SPECIFIERS } from "./words.ts";

interface Place {
  /** Empty in a class without a name; absent outside classes. */
  readonly className?: string;
  readonly depth: number;
}

const MAX_DEPTH = 100;
const ENDS_VARIABLE = new Set([";", "=", ",", "[", ":", "{"]);
const AFTER_PARAMETERS = new Set(["const", "volatile", "&", "&&", "noexcept", "throw", "override", "final"]);

export function mendDeclarations(draft: Draft, { from, to }: Span, place: Place = { depth: 0 }): void {
  if (place.depth > MAX_DEPTH) return;
  for (let at = from; at < to; ) at = Math.max(at + 1, mendDeclaration(draft, { from: at, to }, place));
}

/** Like the functions below, gives the index at which to go on. */
function mendDeclaration(draft: Draft, span: Span, place: Place): number {
  const { from, to } = span;
  const text = draft.text(from);
  if (text === "extern" && draft.tokens[from + 1]?.kind === "literal") return from + 2;
  if (text === "{") return mendBlock(draft, from, place);
  if (text === ";" && place.className !== undefined) draft.replace({ from, to: from + 1 }, "");
  if (text === ";" || text === "}") return from + 1;
  if (draft.isCpp && text === "template") return mendTemplateParameters(draft, from + 1);
  if (draft.isCpp && text === "namespace") return mendNamespaceName(draft, from + 1);
  if (draft.isCpp && ACCESS.has(text)) return mendAccessLabel(draft, from);
  if (draft.isCpp && /^(?:signals|Q_SIGNALS)$/.test(text) && draft.text(from + 1) === ":") {
    draft.replace({ from, to: from + 1 }, "public");
    return from + 2;
  }

  const head = readHead(draft, span, place.className);
  const next = head.end < to ? draft.text(head.end) : "";
  const last = head.names.at(-1);
  if (isClassKey(draft, head.end)) {
    for (const name of head.names) draft.removeMacro(name);
    return mendRest(draft, { from: mendClass(draft, head.end, place), to });
  }
  if (last?.isMacroCall && (next === ";" || next === "{") && wrapsFunction(draft, last)) {
    return unwrapFunction(draft, head, last, { ...span, from: head.end }, place);
  }
  if (next === "(") return mendFunction(draft, head, last, to, place);
  if (last?.isMacroCall && ENDS_VARIABLE.has(next)) return mendMacroHead(draft, head, last, to, place);
  if (ENDS_VARIABLE.has(next)) {
    if (!head.hasKeywordType && last && head.names.length === 1 && next === ";" && last.from === from) {
      draft.removeMacro({ from, to: head.end + 1 });
    } else trimVariableHead(draft, head);
    return mendRest(draft, { from: head.end, to });
  }
  if (last?.isMacroCall && next === "->") return removeMacroStatement(draft, last, to);
  if (head.end === from) return mendRest(draft, span);
  for (const name of head.names) draft.removeMacro(name);
  return head.end;
}

function mendBlock(draft: Draft, open: number, { className, depth }: Place): number {
  mendDeclarations(draft, draft.inside(open), { className, depth: depth + 1 });
  return draft.after(open);
}

function mendTemplateParameters(draft: Draft, open: number): number {
  const end = draft.afterAngles(open);
  for (const item of draft.items({ from: open + 1, to: end - 1 })) {
    if (looksLikeMacro(draft.text(item.from)) && draft.afterCall(item.from) === item.to) {
      draft.noteMacro(item);
      draft.replace(item, "int = 0");
    }
  }
  return end;
}

function mendNamespaceName(draft: Draft, name: number): number {
  let at = draft.isWord(name) ? afterName(draft, name) : name;
  for (; isAttributeLike(draft, at); at = draft.afterCall(at)) draft.removeMacro({ from: at, to: draft.afterCall(at) });
  return at;
}

/** Qt writes `public slots:`. */
function mendAccessLabel(draft: Draft, label: number): number {
  if (draft.text(label + 1) === ":") return label + 2;
  if (draft.text(label + 2) !== ":") return label + 1;
  draft.removeMacro({ from: label + 1, to: label + 2 });
  return label + 3;
}

function mendClass(draft: Draft, key: number, { depth }: Place): number {
  const open = findClassBody(draft, key) ?? key;
  const nameStart = isClassKey(draft, key + 1) ? key + 2 : key + 1;
  const { names } = readHead(draft, { from: nameStart, to: open });
  const words = names.filter((name) => draft.text(name.from) !== "final");
  const name = words.findLast((word) => !isAttributeLike(draft, word.from)) ?? words.findLast((w) => !w.isMacroCall);
  for (const word of words) if (word !== name) draft.removeMacro(word);

  if (draft.text(key) === "enum") mendEnumerators(draft, draft.inside(open));
  else mendBlock(draft, open, { className: name ? simpleNames(draft, name).at(-1) : "", depth });

  // `} PACKED;` and `} PACKED point;`, but not `} POINT;` in a typedef.
  const end = draft.after(open);
  const declarators = readHead(draft, { from: end, to: draft.tokens.length });
  trimVariableHead(draft, { ...declarators, hasKeywordType: true });
  return declarators.end;
}

function mendEnumerators(draft: Draft, body: Span): void {
  for (const item of draft.items(body)) {
    let at = item.from;
    for (; at < item.to && draft.text(at + 1) === "("; at = draft.afterCall(at)) {
      draft.removeMacro({ from: at, to: draft.afterCall(at) });
    }
    if (at === item.to && draft.text(at) === ",") draft.replace({ from: at, to: at + 1 }, "");
    for (at++; at < item.to && draft.isWord(at); at = draft.afterCall(at)) {
      draft.removeMacro({ from: at, to: draft.afterCall(at) });
    }
  }
}

/** The head ends with `NAME(...)`: a function in upper case, a macro after a variable, or a macro on its own. */
function mendMacroHead(draft: Draft, head: Head, macro: HeadName, to: number, place: Place): number {
  const before = head.names.slice(0, -1);
  const plain = before.filter((name) => !isAttributeLike(draft, name.from)).length + Number(head.hasKeywordType);
  if (plain >= 2) {
    trimVariableHead(draft, head);
    return mendRest(draft, { from: head.end, to });
  }
  const typeOnSameLine = before.some((name) => !name.isMacroCall) && !draft.startsLine(macro.from);
  if (plain === 1 || (typeOnSameLine && draft.text(head.end) === "{")) {
    const name = { ...macro, to: macro.from + 1, isMacroCall: false };
    return mendFunction(draft, { ...head, names: [...before, name], end: name.to }, name, to, place);
  }
  for (const name of before) draft.removeMacro(name);
  if (draft.text(head.end) === "{") return mendMacroFunction(draft, macro);
  return removeMacroStatement(draft, macro, to);
}

/** `LIB_EXPORT(int open(void))` */
function wrapsFunction(draft: Draft, macro: Span): boolean {
  const inside = draft.inside(macro.from + 1);
  const { names, hasKeywordType, end } = readHead(draft, inside);
  return names.length + Number(hasKeywordType) > 1 && draft.text(end) === "(" && draft.after(end) === inside.to;
}

function unwrapFunction(draft: Draft, head: Head, macro: Span, rest: Span, place: Place): number {
  for (const name of head.names.slice(0, -1)) draft.removeMacro(name);
  draft.unwrap(macro);
  mendDeclarations(draft, draft.inside(macro.from + 1), { ...place, depth: place.depth + 1 });
  return mendRest(draft, rest);
}

function removeMacroStatement(draft: Draft, macro: Span, to: number): number {
  let end = macro.to;
  while (end < to && draft.text(end) !== ";") end = draft.after(end);
  let from = macro.from;
  while (SPECIFIERS.has(draft.text(from - 1))) from--;
  draft.noteMacro(macro);
  draft.replace({ from, to: Math.min(to, end + 1) }, "");
  return end + 1;
}

function mendMacroFunction(draft: Draft, macro: Span): number {
  const leading = draft.items(draft.inside(macro.from + 1)).slice(0, 2);
  const names = leading.filter(({ from, to }) => to === from + 1).map(({ from }) => draft.text(from));
  draft.macroFunctions.set(draft.tokens[macro.from]?.line ?? 0, names);
  draft.replace(macro, `void ${draft.text(macro.from)}()`);
  mendStatements(draft, draft.inside(macro.to));
  return draft.after(macro.to);
}

function mendFunction(draft: Draft, head: Head, name: HeadName | undefined, to: number, place: Place): number {
  let open = head.end;
  const isParenthesised = draft.text(draft.after(open)) === "(" || ["*", "&"].includes(draft.text(open + 1));
  if (isParenthesised && name?.isMacroCall && (head.hasKeywordType || head.names.length > 1)) {
    // `int PREFIXED(open)(void)`
    keepOneType(draft, head, head.names.slice(0, -1));
    unwrapName(draft, name);
  } else if (isParenthesised && !(name && draft.text(name.from) === "operator")) {
    // `int (CALLBACK *open)(void)`, or else a variable: `Lock lock(&mutex)`
    const isVariable = head.names.length > (head.hasKeywordType ? 0 : 1) && draft.text(draft.after(open)) !== "(";
    keepOneType(draft, head, isVariable ? head.names.slice(0, -1) : head.names);
    if (isAttributeLike(draft, open + 1) && draft.text(open + 2) !== ")") {
      draft.removeMacro({ from: open + 1, to: open + 2 });
    }
    if (!isVariable) open = draft.after(open);
  } else if (name && needsNoType(draft, name, place)) {
    for (const macro of head.names.slice(0, -1)) draft.removeMacro(macro);
  } else if (!keepOneType(draft, head, head.names.slice(0, -1)) && name && isLoneCall(draft, open)) {
    // Only a macro can be called here, whatever the case of its name: `module_init(start)`.
    draft.removeMacro({ from: name.from, to: draft.after(open) });
    return draft.after(open);
  }

  if (draft.text(open) !== "(") return mendRest(draft, { from: open, to });
  for (const item of draft.items(draft.inside(open))) mendParameter(draft, item);
  let at = draft.after(open);
  for (; AFTER_PARAMETERS.has(draft.text(at)) || isAttributeLike(draft, at); at = draft.afterCall(at)) {
    if (!AFTER_PARAMETERS.has(draft.text(at))) draft.removeMacro({ from: at, to: draft.afterCall(at) });
  }
  return mendRest(draft, { from: at, to });
}

/** Not a function in the style of K&R, whose parameters are declared after the list. */
function isLoneCall(draft: Draft, open: number): boolean {
  const next = draft.after(open);
  if (draft.text(next) === ";" || draft.text(next) === "") return true;
  const declared = draft.text(readHead(draft, { from: next, to: next + 8 }).end - 1);
  const isParameter = draft.items(draft.inside(open)).some(({ from }) => draft.text(from) === declared);
  return draft.startsLine(next) && draft.isWord(next) && !isParameter;
}

function unwrapName(draft: Draft, macro: Span): void {
  const name = draft.tokens.slice(macro.from, macro.to).findLast(({ kind }) => kind === "word");
  draft.noteMacro(macro);
  draft.replace(macro, name?.text ?? "");
}

function mendParameter(draft: Draft, item: Span): void {
  const head = readHead(draft, item);
  if (head.end === item.to || ENDS_VARIABLE.has(draft.text(head.end))) trimVariableHead(draft, head);
  // The grammar takes neither `= {}` nor a bare list as a default.
  if (draft.text(head.end) === "=" && draft.text(head.end + 1) === "{") {
    draft.replace({ from: head.end + 1, to: item.to }, "0");
  }
}

/** Constructors, destructors and conversion operators. */
function needsNoType(draft: Draft, name: Span, { className }: Place): boolean {
  const names = simpleNames(draft, name);
  const operator = names.indexOf("operator");
  if (operator >= 0) return !["new", "delete", undefined].includes(names[operator + 1]);
  return names.includes("~") || names.at(-1) === (names.at(-2) ?? className);
}

/** The words of a qualified name, without its template arguments. */
function simpleNames(draft: Draft, { from, to }: Span): string[] {
  const names: string[] = [];
  for (let at = from; at < to; at = Math.max(at + 1, draft.afterAngles(at))) {
    if (draft.tokens[at]?.kind === "word" || draft.text(at) === "~") names.push(draft.text(at));
  }
  return names;
}

/** Goes to the end of a declaration: its `;`, or the end of its body. */
function mendRest(draft: Draft, { from, to }: Span): number {
  let hasValue = false;
  let hasInitializers = false;
  for (let at = from; at < to; at = draft.after(at)) {
    const text = draft.text(at);
    if (text === ";") return at + 1;
    if (text === "=") hasValue = true;
    if (text === ":") hasInitializers = true;
    if (!hasValue && !hasInitializers && draft.text(at - 1) === "]" && isAttributeLike(draft, at)) {
      draft.removeMacro({ from: at, to: draft.afterCall(at) });
    }
    if (text !== "{") continue;
    mendStatements(draft, draft.inside(at));
    const end = draft.after(at);
    const goesOn = [",", "{", ";", "catch"].includes(draft.text(end));
    if (!hasValue && !goesOn) return end;
  }
  return to;
}
