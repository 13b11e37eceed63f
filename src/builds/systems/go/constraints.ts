/**
 * Evaluates build constraints for one fixed platform, Linux on x86-64, so that the graph is the same on any machine.
 * Files for other platforms are left out of the build map. They are still linked, as variants that no name prefers.
 */
import { unique } from "../../../base/collections.ts";
import { baseName, type RepoPath } from "../../../base/paths.ts";
import { fewestThatPass } from "../../map/switches.ts";

const SATISFIED = /^(linux|unix|amd64|gc|cgo|go1\.\d+)$/;
const SYSTEMS =
  "aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris wasip1 windows zos";
const PROCESSORS = "386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x sparc64 wasm";
const PLATFORM_SUFFIX = new RegExp(
  `(?:_(${SYSTEMS.replaceAll(" ", "|")}))?(?:_(${PROCESSORS.replaceAll(" ", "|")}))?(?:_test)?\\.\\w+$`,
);
/** The tags that the toolchain sets, and the one that by custom nobody does. */
const RESERVED = new RegExp(
  `^(${`${SYSTEMS} ${PROCESSORS} unix gc gccgo cgo msan asan boringcrypto ignore`.replaceAll(" ", "|")})$|\\.`,
);
const MAX_TOKENS = 1000;

export function isExcludedByName(path: RepoPath): boolean {
  const [, ...tags] = PLATFORM_SUFFIX.exec(baseName(path)) ?? [];
  return tags.some((tag) => tag !== undefined && !SATISFIED.test(tag));
}

export function isExcludedByComments(comments: readonly string[]): boolean {
  return tagsNeeded(comments)?.length !== 0;
}

/**
 * The fewest tags under which a file is compiled, by the comments that come before its package clause. Nothing when no
 * tags will do.
 */
export function tagsNeeded(comments: readonly string[]): readonly string[] | undefined {
  const matching = (pattern: RegExp): string[] => comments.flatMap((comment) => pattern.exec(comment)?.[1] ?? []);
  const [constraint] = matching(/^\/\/go:build\s(.*)/);
  // In the older form a space means "or", a comma "and", and every line must hold.
  const lines = constraint
    ? [constraint]
    : matching(/^\/\/\s*\+build\s+(\S.*)/).map((line) => line.replace(/\s+/g, "||").replaceAll(",", "&&"));
  const own = unique(lines.flatMap((line) => line.match(/[\w.]+/g) ?? [])).filter((tag) => !RESERVED.test(tag));
  return fewestThatPass(own.sort(), (tags) => lines.every((line) => holds(line, tags)));
}

function holds(constraint: string, tags: readonly string[]): boolean {
  const isSet = (tag = ""): boolean => SATISFIED.test(tag) || tags.includes(tag);
  const tokens = (constraint.match(/&&|\|\||[!()]|[\w.]+/g) ?? []).slice(0, MAX_TOKENS);
  let next = 0;
  const accept = (token: string): boolean => tokens[next] === token && ++next > 0;

  const operand = (): boolean => {
    if (accept("!")) return !operand();
    if (!accept("(")) return isSet(tokens[next++]);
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
