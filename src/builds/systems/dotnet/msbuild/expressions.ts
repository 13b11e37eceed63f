/** Expands `$(…)`: properties, and calls of property functions. */
import { MAX_DATA_DEPTH } from "../../../../scan/data-limits.ts";
import { callMethod, callStatic, MAX_VALUE_LENGTH, type Scope } from "./functions.ts";
import { HOLE, isKnown } from "./values.ts";

const QUOTES = "'\"`";

export function expand(text: string, scope: Scope, depth = 0): string {
  if (depth > MAX_DATA_DEPTH || text.length > MAX_VALUE_LENGTH) return HOLE;
  let expanded = "";
  let done = 0;
  for (let start = text.indexOf("$("); start >= 0; start = text.indexOf("$(", done)) {
    const end = endOfGroup(text, start + 1);
    if (end === undefined) break;
    expanded += text.slice(done, start) + evaluate(text.slice(start + 2, end - 1).trim(), scope, depth + 1);
    if (expanded.length > MAX_VALUE_LENGTH) return HOLE;
    done = end;
  }
  return expanded + text.slice(done);
}

/** The offset just past what closes the bracket or quote at `start`. */
export function endOfGroup(text: string, start: number): number | undefined {
  const awaited: string[] = [];
  for (let index = start; index < text.length; index++) {
    const character = text.charAt(index);
    const isQuoted = QUOTES.includes(awaited.at(-1) ?? ")");
    if (character === awaited.at(-1)) awaited.pop();
    else if (character === "(" && (!isQuoted || text[index - 1] === "$")) awaited.push(")");
    else if (!isQuoted && QUOTES.includes(character)) awaited.push(character);
    if (awaited.length === 0) return index + 1;
  }
  return undefined;
}

export function unquoted(text: string): string {
  return text.length > 1 && QUOTES.includes(text.charAt(0)) ? text.slice(1, -1) : text;
}

/** What stands between `$(` and `)`: a property or a type, and then any number of members. */
function evaluate(body: string, scope: Scope, depth: number): string {
  const [head, type, property] = /^(?:\[([\w.]+)\]|([\w-]+))/.exec(body) ?? [];
  if (head === undefined) return body === "" ? "" : HOLE;
  let value = property === undefined ? undefined : scope.property(property);
  for (let rest = body.slice(head.length); rest !== ""; ) {
    const [member, name = ""] = /^\s*(?:\.|::)(\w+)\s*/.exec(rest) ?? [];
    if (member === undefined) return HOLE;
    const end = rest[member.length] === "(" ? endOfGroup(rest, member.length) : member.length;
    if (end === undefined) return HOLE;
    const args = argumentsIn(rest.slice(member.length + 1, end - 1)).map((each) => expand(each, scope, depth));
    if (![value ?? "", ...args].every(isKnown)) return HOLE;
    value = value === undefined ? callStatic(scope, type ?? "", name, args) : callMethod(value, name, args);
    if (value.length > MAX_VALUE_LENGTH) return HOLE;
    rest = rest.slice(end);
  }
  return value ?? HOLE;
}

function argumentsIn(list: string): string[] {
  if (list.trim() === "") return [];
  const args: string[] = [];
  let start = 0;
  for (let index = 0; index < list.length; ) {
    const character = list.charAt(index);
    if (character === ",") {
      args.push(list.slice(start, index));
      start = index + 1;
    }
    index = `(${QUOTES}`.includes(character) ? (endOfGroup(list, index) ?? list.length) : index + 1;
  }
  return [...args, list.slice(start)].map((each) => unquoted(each.trim()));
}
