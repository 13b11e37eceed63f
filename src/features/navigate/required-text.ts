/**
 * The literal text that every match of a pattern holds, by which a search skips files and lines.
 *
 * Invariant: no literal has a `*`, which is what masks a secret. So a file whose masked text matches also passes as it
 * is on disk, and which files are skipped says nothing about a secret.
 */

/** `all` of nothing is met by any text. */
export type Requirement = string | { readonly all: readonly Requirement[] } | { readonly any: readonly Requirement[] };

const NOTHING: Requirement = { all: [] };

const CLASS = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]`;
const ESCAPE = String.raw`\\(?:[pPx]\{[^}]*\}|[pP].|x..|\d+|.)`;
const OPENING = String.raw`\((?:\?(?:P?<\w+>|[a-zA-Z-]*[:)]))?`;
const REPEAT = String.raw`(?:[*+?]|\{\d+(?:,\d*)?\})\??`;
const TOKEN = new RegExp([CLASS, ESCAPE, OPENING, REPEAT, "."].join("|"), "gsu");
const IS_REPEAT = new RegExp(`^${REPEAT}$`);
const IS_CHARACTER = /^(?:[^\\.^$[]|\\[^\w*])$/u;
/** Quoted runs, and a range that ends in `[`, would be cut into the wrong tokens. */
const UNREAD_SYNTAX = /\\Q|-\[:/;

export function requiredByLiteral(text: string): Requirement {
  return { all: text.split("*").filter(Boolean) };
}

/** For a valid expression in RE2's syntax. */
export function requiredByRegex(source: string): Requirement {
  return UNREAD_SYNTAX.test(source) ? NOTHING : readGroup((source.match(TOKEN) ?? []).values());
}

/** Makes one test out of a test for each literal. */
export function testOf<Subject>(
  requirement: Requirement,
  testFor: (literal: string) => (subject: Subject) => boolean,
): (subject: Subject) => boolean {
  if (typeof requirement === "string") return testFor(requirement);
  const tests = ("all" in requirement ? requirement.all : requirement.any).map((part) => testOf(part, testFor));
  return "all" in requirement
    ? (subject) => tests.every((test) => test(subject))
    : (subject) => tests.some((test) => test(subject));
}

function readGroup(tokens: Iterator<string>): Requirement {
  const branches: Requirement[] = [];
  let atoms: Requirement[] = [];
  for (let next = tokens.next(); !next.done && next.value !== ")"; next = tokens.next()) {
    const token = next.value;
    if (token === "|") {
      branches.push(inSequence(atoms));
      atoms = [];
    } else if (IS_REPEAT.test(token)) {
      const repeated = atoms.pop() ?? NOTHING;
      atoms.push(token.startsWith("+") ? { all: [repeated] } : NOTHING);
    } else if (token.startsWith("(")) {
      // `(?i)` only sets flags.
      if (!token.endsWith(")")) atoms.push(readGroup(tokens));
    } else {
      atoms.push(IS_CHARACTER.test(token) ? token.replace(/^\\/, "") : NOTHING);
    }
  }
  return { any: [...branches, inSequence(atoms)] };
}

/** Characters that follow each other are one literal. */
function inSequence(atoms: readonly Requirement[]): Requirement {
  const all: Requirement[] = [];
  for (const atom of atoms) {
    const last = all.at(-1);
    if (typeof atom === "string" && typeof last === "string") all[all.length - 1] = last + atom;
    else all.push(atom);
  }
  return { all: all.filter((part) => part !== NOTHING) };
}
