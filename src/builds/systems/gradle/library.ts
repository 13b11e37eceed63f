/** The operators and methods of Groovy's and Kotlin's own strings, lists and maps that build scripts lean on. */
import {
  concatenate,
  flatten,
  is,
  isKnown,
  MAX_SIZE,
  plain,
  type Table,
  table,
  textOf,
  truthOf,
  type Value,
} from "./values.ts";

/** Calls the block that came with a call. */
export type Apply = (...args: Value[]) => Value;

/** Unwrapping a provider, or converting between kinds of list, changes nothing that matters here. */
const UNCHANGED =
  /^(get|orNull|getOrNull|asProvider|toString|trim|requiredVersion|to(Mutable)?(List|Set)|toTypedArray)$/;

export function operate(operator: string, leftValue: Value, rightValue: Value): Value {
  const [left, right] = [plain(leftValue), plain(rightValue)];
  switch (operator) {
    case "!":
      return not(truthOf(left));
    case "==":
    case "===":
      return equals(left, right);
    case "!=":
    case "!==":
      return not(equals(left, right));
    case "&&":
      return not(any([not(truthOf(left)), not(truthOf(right))]));
    case "||":
      return any([truthOf(left), truthOf(right)]);
    case "?:":
      return left === null ? right : left;
    case "in":
      return methodOf(right, "contains", [left]);
    case "to":
      return [left, right];
    case "<<":
      return methodOf(left, "add", [right]);
    case "-":
      if (typeof left === "string" && typeof right === "string")
        return areNumbers(left, right) ? undefined : left.replace(right, "");
      return Array.isArray(left) ? left.filter((item) => !flatten(right).includes(item)) : undefined;
    case "+":
    case "+=":
      if (Array.isArray(left)) return left.length > MAX_SIZE ? undefined : left.concat(right);
      if (is(left, "table") && is(right, "table")) return table([...left.entries, ...right.entries]);
      if (operator === "+=" && is(left, "handle")) return right;
      if (areNumbers(left, right)) return undefined;
      return typeof left === "string" || typeof right === "string" ? concatenate([left, right]) : undefined;
    default:
      return undefined;
  }
}

export function functionOf(name: string, args: readonly Value[]): Value {
  if (/^(mutable)?(list|set|array|sequence)Of$/i.test(name)) return [...args];
  if (!/^(mutable)?mapOf$/i.test(name)) return undefined;
  return table(args.flatMap((pair) => (Array.isArray(pair) ? [[textOf(pair[0]) ?? "", pair[1]] as const] : [])));
}

export function methodOf(owner: Value, name: string, args: readonly Value[], apply?: Apply): Value {
  const [first] = args;
  if (args.length === 0 && UNCHANGED.test(name)) return owner;
  if (/^(getOrElse|orElse)$/.test(name) && args.length === 1) return operate("?:", owner, first);
  if (name === "isPresent") return not(equals(owner, null));
  if (name === "equals") return equals(owner, first);
  if (name === "toBoolean" && (owner === null || textOf(owner) !== undefined)) return owner === "true";
  if (/^(each|forEach|eachDir)$/.test(name) && apply) {
    if (is(owner, "table")) for (const [key, value] of [...owner.entries]) apply(key, value);
    else for (const item of Array.isArray(owner) ? [...owner] : [undefined]) apply(item);
    return owner;
  }
  if (Array.isArray(owner)) return listMethod(owner, name, first, apply);
  if (is(owner, "table")) return tableMethod(owner, name, args);
  if (owner === null) return /^isNullOr/.test(name) ? true : null;
  const [text, ...texts] = [owner, ...args].map(textOf);
  return text === undefined || texts.includes(undefined) ? undefined : textMethod(text, name, texts[0], texts[1]);
}

function listMethod(list: Value[], name: string, argument: Value, apply: Apply | undefined): Value {
  switch (name) {
    case "contains":
      return any(list.map((item) => equals(item, argument)));
    case "add":
    case "addAll":
      if (list.length < MAX_SIZE) list.push(...flatten(argument));
      return list;
    case "findAll":
    case "filter":
      return list.filter((item) => truthOf(apply?.(item)) !== false);
    case "filterNot":
      return list.filter((item) => truthOf(apply?.(item)) !== true);
    case "collect":
    case "map":
      return list.map((item) => apply?.(item));
    case "any":
      return any(list.map((item) => truthOf(apply?.(item))));
    case "first":
    case "last":
      return apply ? undefined : list.at(name === "first" ? 0 : -1);
    case "isEmpty":
      return list.length === 0;
    default:
      return undefined;
  }
}

function tableMethod({ entries }: Table, name: string, [key, value]: readonly Value[]): Value {
  const text = textOf(key);
  if (name === "values") return [...entries.values()];
  if (text === undefined) return undefined;
  if (name === "set" || name === "put") entries.set(text, value);
  if (name === "has" || name === "containsKey") return entries.has(text);
  return name === "get" || name === "getValue" ? entries.get(text) : undefined;
}

function textMethod(text: string, name: string, first = "", second = ""): Value {
  switch (name) {
    case "startsWith":
    case "endsWith":
      return text[name](first);
    case "contains":
      return text.includes(first);
    case "replace":
      return text.length * second.length > MAX_SIZE ? undefined : text.split(first).join(second);
    case "removePrefix":
      return text.startsWith(first) ? text.slice(first.length) : text;
    case "substringAfterLast":
      return text.split(first).at(-1);
    case "isEmpty":
    case "isNullOrEmpty":
      return text === "";
    default:
      return undefined;
  }
}

/** Numbers are kept as the text they were written in, so arithmetic on them is unknown. */
function areNumbers(...operands: readonly Value[]): boolean {
  return operands.every((operand) => typeof operand === "string" && /^\d+$/.test(operand));
}

function equals(left: Value, right: Value): boolean | undefined {
  return isKnown(left) && isKnown(right) && !Array.isArray(left) ? left === right : undefined;
}

function not(truth: boolean | undefined): boolean | undefined {
  return truth === undefined ? undefined : !truth;
}

function any(truths: readonly (boolean | undefined)[]): boolean | undefined {
  return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}
