/** The order of versions in each ecosystem. */
import * as pep440 from "@renovatebot/pep440";
import { compare as compareMaven } from "mvncmp";
import compareSemver from "semver/functions/compare.js";
import validSemver from "semver/functions/valid.js";
import { compareGems } from "../../builds/lockfiles/gem-versions.ts";
import type { Ecosystem } from "../../builds/lockfiles/resolution.ts";
import { COMPOSER, NUGET, NUMBERS, OPAM, type Order, WITH_BUILDS } from "../../builds/lockfiles/version-orders.ts";

export interface VersionOrder {
  isValid(version: string): boolean;
  /** Both must be valid. */
  compare(left: string, right: string): number;
  /** It tells apart versions that SemVer cannot, so it serves for a record's `SEMVER` ranges too. */
  readonly refinesSemver?: boolean;
}

const LOOSE = { loose: true };

/** What any version looks like. It keeps other text in a record from passing for one. */
export const VERSION_SHAPE = /^\w[\w.+!~-]{0,199}$/;

export const SEMVER: VersionOrder = {
  isValid: (version) => VERSION_SHAPE.test(version) && validSemver(padded(version), LOOSE) !== null,
  compare: (left, right) => compareSemver(padded(left), padded(right), LOOSE),
};

export const ORDERS: Readonly<Record<Ecosystem, VersionOrder>> = {
  npm: SEMVER,
  Go: SEMVER,
  "crates.io": SEMVER,
  Maven: { isValid: (version) => VERSION_SHAPE.test(version), compare: compareMaven },
  PyPI: {
    isValid: (version) => VERSION_SHAPE.test(version) && pep440.valid(version) !== null,
    compare: pep440.compare,
  },
  RubyGems: { isValid: (version) => /^\d[a-z\d.-]{0,199}$/i.test(version), compare: compareGems },
  NuGet: { ...checked(NUGET), refinesSemver: true },
  Packagist: checked(COMPOSER),
  Hex: SEMVER,
  Hackage: checked(NUMBERS),
  CRAN: checked(NUMBERS),
  Bioconductor: checked(NUMBERS),
  Julia: { ...checked(WITH_BUILDS), refinesSemver: true },
  opam: checked(OPAM),
  Pub: { ...checked(WITH_BUILDS), refinesSemver: true },
  SwiftURL: SEMVER,
};

function checked({ shape, compare }: Order): VersionOrder {
  return { isValid: (version) => VERSION_SHAPE.test(version) && shape.test(version), compare };
}

/** Records sometimes say `1.2` for `1.2.0`. */
function padded(version: string): string {
  return version.replace(/^v?\d+(\.\d+)?(?=$|[-+])/, (start, minor) => start + (minor ? ".0" : ".0.0"));
}
