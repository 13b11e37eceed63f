/** Reads the arguments of a command for the build map. */
import { posix } from "node:path";
import { appendTo } from "../../../base/collections.ts";
import type { Evidence } from "../../../graph/model.ts";
import { scriptPath } from "../native/script-paths.ts";
import { isTrue } from "./conditions.ts";
import type { Context } from "./context.ts";
import { evaluateForIncludes, evaluateGeneratorExpressions, UNKNOWN_VALUE } from "./generator-expressions.ts";

/** A command that a default configuration runs. */
export interface Call {
  readonly context: Context;
  readonly values: readonly string[];
  /** Some variable in it had no value. */
  readonly hasGaps: boolean;
  /** The same of the name that it declares, which is then not the real one. */
  readonly nameHasGaps: boolean;
  /** From the line in the folder's own script to the command itself. */
  readonly evidence: readonly [Evidence, ...Evidence[]];
}

/** What `$<TARGET_FILE:name>` and `$<TARGET_OBJECTS:name>` become: `<target>name`. */
export const TARGET_MARK = "<target>";

/** The values that follow each keyword, once for each time that it is written. Those before any are under "". */
export class Sections {
  private readonly groups = new Map<string, string[][]>();

  constructor(values: readonly string[], keywords: string) {
    const known = keywords.split(/\s+/);
    let current: string[] = [];
    appendTo(this.groups, "", current);
    for (const value of values) {
      if (value && known.includes(value)) {
        current = [];
        appendTo(this.groups, value, current);
      } else current.push(value);
    }
  }

  each(keyword: string): readonly string[][] {
    return this.groups.get(keyword) ?? [];
  }

  all(...keywords: string[]): string[] {
    return keywords.flatMap((keyword) => this.each(keyword).flat());
  }

  first(keyword: string): string | undefined {
    return this.all(keyword)[0];
  }
}

/** Evaluates generator expressions for Linux. What depends on the build type or the compiler is left out. */
export function settle(values: readonly string[]): string[] {
  return evaluateGeneratorExpressions(values, evaluate).filter((value) => !value.includes(UNKNOWN_VALUE));
}

export function sourcePath({ context }: Call, written: string): string {
  return scriptPath(context.directory.folder, written);
}

export function binaryPath({ context }: Call, written: string): string {
  return posix.resolve(context.variables.get("CMAKE_CURRENT_BINARY_DIR") ?? "/", written);
}

function evaluate(expression: string): string {
  const [name = "", ...rest] = expression.split(":");
  const content = rest.join(":");
  const operands = content.split(",");
  const [first = "", second = "", third = ""] = operands;
  if (name === UNKNOWN_VALUE) return UNKNOWN_VALUE;
  if (name === "TARGET_FILE" || name === "TARGET_OBJECTS") return TARGET_MARK + content;
  if (name === "LINK_ONLY" || name === "TARGET_NAME") return content;
  if (name === "LINK_LIBRARY" || name === "LINK_GROUP") return operands.slice(1).join(";");
  if (content.includes(UNKNOWN_VALUE)) return evaluateForIncludes(expression);
  if (name === "PLATFORM_ID") return content ? bit(operands.includes("Linux")) : "Linux";
  if (name === "NOT") return bit(!isTrue(first));
  if (name === "AND") return bit(operands.every(isTrue));
  if (name === "OR") return bit(operands.some(isTrue));
  if (name === "STREQUAL") return bit(first === second);
  if (name === "IF") return isTrue(first) ? second : third;
  return evaluateForIncludes(expression);
}

function bit(holds: boolean): string {
  return holds ? "1" : "0";
}
