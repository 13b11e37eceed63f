/** Respells valid code that the grammars reject, in ways that keep every name in it. */
import type { Draft } from "./draft.ts";
import { isKeyword } from "./words.ts";

export function mendGrammarGaps(draft: Draft): void {
  for (let at = 0; at < draft.tokens.length; at++) {
    if (isString(draft, at) && !["extern", "operator"].includes(draft.text(at - 1)))
      at = removeMacrosAfterString(draft, at);
    else if (draft.isCpp) mendCpp(draft, at);
  }
}

/** `"%" PRIu64 " bytes"`. Gives the index of the last token that it looked at. */
function removeMacrosAfterString(draft: Draft, string: number): number {
  let at = string + 1;
  for (; draft.isWord(at) && !isKeyword(draft.text(at)); at = draft.afterCall(at)) {
    draft.removeMacro({ from: at, to: draft.afterCall(at) });
  }
  return at - 1;
}

function isString(draft: Draft, at: number): boolean {
  return draft.text(at).startsWith('"');
}

function mendCpp(draft: Draft, at: number): void {
  const [previous, text, next] = [draft.text(at - 1), draft.text(at), draft.text(at + 1)];
  const replace = (length: number, replacement: string): void =>
    draft.replace({ from: at, to: at + length }, replacement);
  // Pointers to members: `object->*method` and `Class::*method`.
  if (next === "*" && (text === "->" || text === ".")) replace(2, "+");
  else if (next === "::" && draft.text(at + 2) === "*" && draft.isWord(at) && previous !== "::") replace(2, "");
  // `new Node*[count]`
  else if (text === "*" && next === "[" && draft.text(at - 2) === "new") replace(1, "");
  // A parameter without a name: `enable_if_t<...>* = nullptr`.
  else if (text === "*" && next === "=" && !isAdjacent(draft, at) && previous !== "operator") replace(1, "");
  else if (text === "throw" && (previous === "(" || previous === "?") && next !== ")") replace(1, "");
  else if (text === "typename" && ["using", "(", "return"].includes(previous) && !isKeyword(next)) replace(1, "");
  else if (text === "=" && next === "delete" && previous === ")") replace(2, "{}");
  else if (text === "enum" && next === ":" && draft.text(at + 3) === "{") replace(3, "enum");
  else if (text === "=" && startsCommaExpression(draft, at - 2)) replace(1, ",");
  else if (text === "extern" && next === "template") replace(1, "");
}

/** `(a = b, c)` is mistaken for a fold expression. */
function startsCommaExpression(draft: Draft, open: number): boolean {
  const isGrouping = draft.text(open) === "(" && draft.tokens[open - 1]?.kind === "punctuation";
  return isGrouping && !")]>".includes(draft.text(open - 1)) && draft.items(draft.inside(open)).length > 1;
}

function isAdjacent({ tokens }: Draft, at: number): boolean {
  return tokens[at]?.end === tokens[at + 1]?.start;
}
