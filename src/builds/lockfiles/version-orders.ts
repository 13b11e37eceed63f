/** The orders of versions for which npm has no library. Each is given only versions of its `shape`. */
import { compareText } from "../../base/order.ts";

export interface Order {
  readonly shape: RegExp;
  compare(left: string, right: string): number;
}

const MAX_LENGTH = 200;
const SEMVER_LIKE = /^v?(\d+(?:\.\d+){0,3})(?:-([\da-z.-]+))?(?:\+([\da-z.-]+))?$/i;
const PHP_VERSION =
  /^v?(\d+(?:\.\d+)*)((?:[._-]?[a-z]+|[_-]\d+)(?:[._-]?(?:[a-z]+(?![a-z])|\d+(?!\d)))*)?(?:\+[\w.-]+)?$/i;
/** Any other word comes before them all. The empty one stands for a release, and for a number. */
const PHP_STABILITIES = [/^dev/, /^a/, /^b/, /^rc/, /^(\d*|stable)$/, /^p/];

/** SemVer with a fourth number, and without regard to case. */
export const NUGET: Order = {
  shape: SEMVER_LIKE,
  compare: (left, right) => compareSemverLike(left.toLowerCase(), right.toLowerCase()),
};

/** Pub and Julia order builds too: `1.0.0+1` follows `1.0.0`. */
export const WITH_BUILDS: Order = {
  shape: SEMVER_LIKE,
  compare: (left, right) =>
    compareSemverLike(left, right) ||
    compareLists(labelsOf(left.split("+")[1]), labelsOf(right.split("+")[1]), compareLabels),
};

/** Hackage and R: numbers alone, where `1.0` precedes `1.0.0`. */
export const NUMBERS: Order = {
  shape: /^\d+([.-]\d+)*$/,
  compare: (left, right) => compareLists(left.split(/[.-]/), right.split(/[.-]/), compareLabels),
};

/** Composer pads the numbers, and then orders as PHP does: dev, alpha, beta, RC, the release, and its patches. */
export const COMPOSER: Order = {
  shape: PHP_VERSION,
  compare(left, right) {
    const [[, leftNumbers = "", leftRest = ""] = [], [, rightNumbers = "", rightRest = ""] = []] = [left, right].map(
      (version) => PHP_VERSION.exec(version.toLowerCase()) ?? [],
    );
    const wordsOf = (rest: string): string[] => rest.replace("stable", "").match(/[a-z]+|\d+/g) ?? [];
    const rankOf = (word: string): number => PHP_STABILITIES.findIndex((stability) => stability.test(word));
    const numberIn = (word: string): number => (/\d/.test(word) ? Number(word) : -1);
    const compareWords = (one: string, other: string): number =>
      rankOf(one) - rankOf(other) || numberIn(one) - numberIn(other);
    return (
      compareNumbers(leftNumbers, rightNumbers) || compareLists(wordsOf(leftRest), wordsOf(rightRest), compareWords, "")
    );
  },
};

/** As in Debian, text and numbers take turns. In text, `~` precedes even the end, and letters precede other signs. */
export const OPAM: Order = {
  shape: /^[\w.+~-]+$/,
  compare(left, right) {
    const weightOf = (sign: string): number =>
      sign === "~" ? -1 : sign === "" ? 0 : sign.charCodeAt(0) + (/[a-z]/i.test(sign) ? 0 : 256);
    const compareRuns = (one: string, other: string): number => {
      const [leftText = "", rightText = ""] = [one, other].map((run) => run.replace(/\d+/, ""));
      return (
        compareLists([...leftText], [...rightText], (a, b) => weightOf(a) - weightOf(b), "") ||
        Number(one.slice(leftText.length)) - Number(other.slice(rightText.length))
      );
    };
    return compareLists(left.match(/\D*\d*/g) ?? [], right.match(/\D*\d*/g) ?? [], compareRuns, "");
  },
};

export function isVersion(text: string, { shape }: Order): boolean {
  return text.length <= MAX_LENGTH && shape.test(text);
}

function compareSemverLike(left: string, right: string): number {
  const [, leftNumbers = "", leftLabel] = SEMVER_LIKE.exec(left) ?? [];
  const [, rightNumbers = "", rightLabel] = SEMVER_LIKE.exec(right) ?? [];
  return (
    compareNumbers(leftNumbers, rightNumbers) ||
    Number(!leftLabel) - Number(!rightLabel) ||
    compareLists(labelsOf(leftLabel), labelsOf(rightLabel), compareLabels)
  );
}

function compareNumbers(left: string, right: string): number {
  return compareLists(left.split("."), right.split("."), compareLabels, "0");
}

function labelsOf(text: string | undefined): string[] {
  return text?.split(".") ?? [];
}

/** Numbers precede words. */
function compareLabels(left: string, right: string): number {
  const [isLeftNumber, isRightNumber] = [/^\d+$/.test(left), /^\d+$/.test(right)];
  if (isLeftNumber && isRightNumber) return Number(BigInt(left) - BigInt(right));
  return Number(isRightNumber) - Number(isLeftNumber) || compareText(left, right);
}

/** The shorter list is filled with `padding`, or without one comes first. */
function compareLists(
  lefts: readonly string[],
  rights: readonly string[],
  compare: (left: string, right: string) => number,
  padding?: string,
): number {
  for (let index = 0; index < Math.max(lefts.length, rights.length); index++) {
    const [left = padding, right = padding] = [lefts[index], rights[index]];
    if (left === undefined || right === undefined) return lefts.length - rights.length;
    const order = compare(left, right);
    if (order !== 0) return order;
  }
  return 0;
}
