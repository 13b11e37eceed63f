/**
 * Evaluates build constraints for one fixed platform, Linux on x86-64, so that the graph is the same on any machine.
 * Files for other platforms are still linked; this only decides which of several variants a name prefers.
 */
import { baseName, type RepoPath } from "../../graph/paths.ts";
import type { SyntaxNode } from "../../syntax/node.ts";

const SATISFIED = /^(linux|unix|amd64|gc|cgo|go1\.\d+)$/;
const SYSTEMS =
  "aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris wasip1 windows zos";
const PROCESSORS = "386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x sparc64 wasm";
const PLATFORM_SUFFIX = new RegExp(
  `(?:_(${SYSTEMS.replaceAll(" ", "|")}))?(?:_(${PROCESSORS.replaceAll(" ", "|")}))?(?:_test)?\\.go$`,
);
const MAX_TOKENS = 1000;

export function isExcludedByName(path: RepoPath): boolean {
  const [, ...tags] = PLATFORM_SUFFIX.exec(baseName(path)) ?? [];
  return tags.some((tag) => tag !== undefined && !SATISFIED.test(tag));
}

export function isExcludedByComment(root: SyntaxNode): boolean {
  for (const part of root.parts) {
    if (part.type !== "comment") break;
    const constraint = /^\/\/go:build\s(.*)/.exec(part.text)?.[1];
    if (constraint) return !holds(constraint);
  }
  return false;
}

function holds(constraint: string): boolean {
  const tokens = (constraint.match(/&&|\|\||[!()]|[\w.]+/g) ?? []).slice(0, MAX_TOKENS);
  let next = 0;
  const accept = (token: string): boolean => tokens[next] === token && ++next > 0;

  const operand = (): boolean => {
    if (accept("!")) return !operand();
    if (!accept("(")) return SATISFIED.test(tokens[next++] ?? "");
    const inner = disjunction();
    accept(")");
    return inner;
  };
  const conjunction = (): boolean => {
    let all = operand();
    while (accept("&&")) all = operand() && all;
    return all;
  };
  const disjunction = (): boolean => {
    let any = conjunction();
    while (accept("||")) any = conjunction() || any;
    return any;
  };
  return disjunction();
}
