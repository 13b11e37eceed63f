/** Decides a `Condition`. One that hangs on a hole, or that cannot be parsed, is left undecided. */
import type { RepoPath } from "../../../../base/paths.ts";
import { MAX_DATA_DEPTH } from "../../../../scan/data-limits.ts";
import { endOfGroup, expand, unquoted } from "./expressions.ts";
import { compareVersions } from "./frameworks.ts";
import type { Scope } from "./functions.ts";
import { fileAt, HOLE, isKnown, pathAt, unescaped } from "./values.ts";

export type Truth = boolean | undefined;

const BOOLEANS = new Map([
  ...["true", "on", "yes", "!false", "!off", "!no"].map((word) => [word, true] as const),
  ...["false", "off", "no", "!true", "!on", "!yes"].map((word) => [word, false] as const),
]);
const NUMBER = /^\d[\d.]*$/;

/** `folder` is where the paths given to `Exists` start. */
export function decide(condition: string, scope: Scope, folder: RepoPath): Truth {
  const tokens = tokensIn(condition)?.reverse();
  if (tokens === undefined) return undefined;
  if (tokens.length === 0) return true;
  const take = (token: string): boolean => tokens.at(-1)?.toLowerCase() === token && tokens.pop() !== undefined;

  function disjunction(depth: number): Truth {
    let truth = conjunction(depth);
    while (take("or")) truth = not(both(not(truth), not(conjunction(depth))));
    return truth;
  }

  function conjunction(depth: number): Truth {
    let truth = factor(depth);
    while (take("and")) truth = both(truth, factor(depth));
    return truth;
  }

  function factor(depth: number): Truth {
    if (depth > MAX_DATA_DEPTH) return undefined;
    if (take("!")) return not(factor(depth + 1));
    if (take("(")) return closed(disjunction(depth + 1));
    if (take("exists")) return take("(") ? closed(exists(operand())) : undefined;
    if (take("hastrailingslash")) return take("(") ? closed(hasTrailingSlash(operand())) : undefined;
    const left = operand();
    const operator = ["==", "!=", "<=", ">=", "<", ">"].find(take);
    return operator ? compare(left, operator, operand()) : BOOLEANS.get(left.toLowerCase());
  }

  function closed(truth: Truth): Truth {
    return take(")") ? truth : undefined;
  }

  function operand(): string {
    const value = expand(unquoted(tokens?.pop() ?? HOLE), scope);
    return /[@%]\(/.test(value) ? HOLE : unescaped(value);
  }

  function exists(written: string): Truth {
    if (written.trim() === "") return false;
    const path = pathAt(folder, written.trim());
    return path === undefined ? undefined : fileAt(scope.project, path) !== undefined || scope.project.hasFolder(path);
  }

  const truth = disjunction(0);
  return tokens.length === 0 ? truth : undefined;
}

export function both(left: Truth, right: Truth): Truth {
  return left === false || right === false ? false : left && right;
}

export function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

function hasTrailingSlash(path: string): Truth {
  return path.endsWith(HOLE) ? undefined : /[\\/]$/.test(path);
}

function compare(left: string, operator: string, right: string): Truth {
  if (operator === "==") return areEqual(left.toLowerCase(), right.toLowerCase());
  if (operator === "!=") return not(compare(left, "==", right));
  if (!NUMBER.test(left) || !NUMBER.test(right)) return undefined;
  const order = Number(left) - Number(right);
  const sign = Math.sign(Number.isNaN(order) ? compareVersions(left, right) : order);
  return operator.includes("<=>".charAt(sign + 1));
}

function areEqual(left: string, right: string): Truth {
  if (!isKnown(left + right)) {
    // Text beside a hole is enough to tell a value from the empty one.
    return (left === "" || right === "") && (left + right).replaceAll(HOLE, "") !== "" ? false : undefined;
  }
  if (BOOLEANS.has(left) && BOOLEANS.has(right)) return BOOLEANS.get(left) === BOOLEANS.get(right);
  return left === right || (NUMBER.test(left) && NUMBER.test(right) && Number(left) === Number(right));
}

function tokensIn(condition: string): string[] | undefined {
  const tokens: string[] = [];
  const next = /\s*([$@%]\(|'|[=!<>]=|[\w.]+|\S)/y;
  for (let match = next.exec(condition); match; match = next.exec(condition)) {
    const [, token = ""] = match;
    const start = next.lastIndex - token.length;
    const end = /^(.\(|')$/.test(token) ? endOfGroup(condition, next.lastIndex - 1) : next.lastIndex;
    if (end === undefined) return undefined;
    tokens.push(condition.slice(start, end));
    next.lastIndex = end;
  }
  return tokens;
}
