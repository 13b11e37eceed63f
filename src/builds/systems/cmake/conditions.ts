/** Evaluates the condition of an `if`. */
import { type Expanded, splitList, type Variables } from "./variables.ts";

export interface ConditionScope {
  readonly variables: Variables;
  hasTarget(name: string): boolean;
  hasCommand(name: string): boolean;
  hasPath(path: string): boolean;
}

const FALSE_CONSTANT = /^(?:0*|off|no|false|n|ignore|(?:.*-)?notfound)$/i;
const TRUE_CONSTANT = /^(?:on|yes|true|y|[1-9][\d.]*)$/i;
const COMPARISON = /^(STR|VERSION_)?(EQUAL|LESS|GREATER|LESS_EQUAL|GREATER_EQUAL)$/;
const MAX_OPERANDS = 500;

export function isTrue(value: string | undefined): boolean {
  return !FALSE_CONSTANT.test(value ?? "");
}

export function evaluateCondition({ values, quoted }: Expanded, around: ConditionScope): boolean {
  const { variables } = around;
  let at = 0;
  const takeKeyword = (keyword: string): boolean => {
    const found = values[at] === keyword && !quoted[at];
    if (found) at++;
    return found;
  };
  const valueAt = (index: number): string => {
    const text = values[index] ?? "";
    return quoted[index] ? text : (variables.get(text) ?? text);
  };
  const next = (): string => values[at++] ?? "";

  // CMake gives AND and OR the same precedence.
  const readChain = (): boolean => {
    let result = readTest();
    for (;;) {
      if (takeKeyword("AND")) result = readTest() && result;
      else if (takeKeyword("OR")) result = readTest() || result;
      else return result;
    }
  };
  const readTest = (): boolean => {
    if (takeKeyword("NOT")) return !readTest();
    if (takeKeyword("(")) {
      const result = readChain();
      takeKeyword(")");
      return result;
    }
    if (takeKeyword("DEFINED")) return variables.get(next()) !== undefined;
    if (takeKeyword("TARGET")) return around.hasTarget(next());
    if (takeKeyword("COMMAND")) return around.hasCommand(next().toLowerCase());
    if (takeKeyword("EXISTS") || takeKeyword("IS_DIRECTORY")) return around.hasPath(next());
    if (takeKeyword("IS_ABSOLUTE")) return next().startsWith("/");
    if (takeKeyword("POLICY")) return next() !== "";
    const left = at++;
    if (takeKeyword("IN_LIST")) return splitList(variables.get(next()) ?? "").includes(valueAt(left));
    if (takeKeyword("MATCHES")) return matches(valueAt(left), next());
    const [operator, kind, relation] = COMPARISON.exec(values[at] ?? "") ?? [];
    if (operator && takeKeyword(operator)) {
      const order = compare(valueAt(left), valueAt(at++), kind);
      return relation?.includes(order < 0 ? "LESS" : order > 0 ? "GREATER" : order === 0 ? "EQUAL" : "?") === true;
    }
    const text = values[left] ?? "";
    return TRUE_CONSTANT.test(text) || (isTrue(text) && !quoted[left] && isTrue(variables.get(text)));
  };
  return values.length <= MAX_OPERANDS && readChain();
}

/** Only alternatives of plain text are understood: a repository's own pattern could take for ever to run. */
function matches(text: string, pattern: string): boolean {
  const [, start = "", inner = pattern, end = ""] = /^(\^?)\((.*)\)(\$?)$/.exec(pattern) ?? [];
  return inner.split("|").some((alternative) => {
    const anchored = `${start}${alternative}${end}`.replaceAll(".*", "").replaceAll("\\", "");
    return `^${text}$`.includes(anchored);
  });
}

function compare(left: string, right: string, kind: string | undefined): number {
  if (kind === "STR") return left < right ? -1 : Number(left > right);
  if (!kind) return Number.parseFloat(left) - Number.parseFloat(right);
  const [a = [], b = []] = [left, right].map((version) => version.split(".").map((part) => Number.parseInt(part, 10)));
  return [0, 1, 2, 3].map((index) => (a[index] || 0) - (b[index] || 0)).find((order) => order !== 0) ?? 0;
}
