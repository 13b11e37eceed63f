/** Decides the condition of an `#if` for an optimising GCC on x86-64 Linux. What a build may define stays open. */
import type { Token } from "./tokens.ts";

/** Undefined when it depends on the build. */
export type Truth = boolean | undefined;

const DEFINED = /^(?:__(?:linux|unix|x86_64|amd64|GNUC|GLIBC|STDC|LP64|ELF)(?:__)?|__cplusplus)$/;
/** Compilers and systems announce themselves with reserved names, so most of those are some other's. */
const OTHER_PLATFORM =
  /^(?:__\w+__|__sun|__hpux|_?WIN(?:32|64|DOWS|32_WCE)|_MSC_\w+|_M_\w+|_AIX|MSDOS|DOXYGEN\w*|SWIG)$/;
/** Reserved names that tell of a feature, or guard a header. */
const FEATURE = /^__(?:GNUC|STDC|GLIBC|GXX|SIZEOF|BYTE|ORDER|SSE|AVX|OPTIMIZE)|_H(?:PP)?__$/;
const MAX_TOKENS = 400;

export function isDefined(name: string): Truth {
  if (DEFINED.test(name)) return true;
  return OTHER_PLATFORM.test(name) && !FEATURE.test(name) ? false : undefined;
}

export function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

export function evaluate(tokens: readonly Token[]): Truth {
  if (tokens.length > MAX_TOKENS) return undefined;
  for (const [operator, decisive] of [
    ["||", true],
    ["&&", false],
  ] as const) {
    const operands = split(tokens, operator);
    if (operands.length === 1) continue;
    const truths = operands.map(evaluate);
    if (truths.includes(decisive)) return decisive;
    return truths.includes(undefined) ? undefined : !decisive;
  }
  const [head, ...rest] = tokens;
  if (!head) return undefined;
  if (head.text === "!") return not(evaluate(rest));
  if (head.text === "(") return rest.at(-1)?.text === ")" ? evaluate(rest.slice(0, -1)) : undefined;
  if (head.text === "defined") return isDefined(rest.find((token) => token.kind === "word")?.text ?? "");
  if (rest.length === 0) return head.kind === "literal" ? head.text !== "0" : isDefined(head.text);
  // A version test, such as `_MSC_VER >= 1900`.
  return rest[0]?.text === ">" && isDefined(head.text) === false ? false : undefined;
}

function split(tokens: readonly Token[], operator: string): Token[][] {
  const operands: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (token.text === "(") depth++;
    if (token.text === ")") depth--;
    if (depth === 0 && token.text === operator) operands.push([]);
    else operands.at(-1)?.push(token);
  }
  return operands;
}
