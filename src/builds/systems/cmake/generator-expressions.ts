/** Evaluates `$<...>` for the build tree. A condition on the configuration or compiler is taken to hold. */
import { isTrue } from "./conditions.ts";
import { splitList } from "./variables.ts";

/** Stands for a value that is not known. */
export const UNKNOWN_VALUE = "<unknown>";

/** An expression may span several values, since an unquoted list inside it was split. */
export function evaluateGeneratorExpressions(values: readonly string[], evaluate = evaluateForIncludes): string[] {
  const outer: string[] = [];
  let result = "";
  for (const [piece] of values.join(";").matchAll(/\$<|<\w+>|[^$<>]+|[\s\S]/g)) {
    if (piece === "$<") {
      outer.push(result);
      result = "";
    } else if (piece === ">" && outer.length > 0) result = outer.pop() + evaluate(result);
    else result += piece;
  }
  return splitList(result);
}

export function evaluateForIncludes(expression: string): string {
  const [name = "", ...rest] = expression.split(":");
  const content = rest.join(":");
  switch (name) {
    case "BUILD_INTERFACE":
    case "BUILD_LOCAL_INTERFACE":
    case "1":
    case UNKNOWN_VALUE:
      return content;
    case "INSTALL_INTERFACE":
    case "LINK_ONLY":
    case "TARGET_OBJECTS":
    case "0":
      return "";
    case "BOOL":
      return isTrue(content) ? "1" : "0";
    default:
      return UNKNOWN_VALUE;
  }
}
