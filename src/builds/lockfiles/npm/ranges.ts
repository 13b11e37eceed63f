/** What a JavaScript project asks for, once its catalogs and overrides are applied, and whether a package is that. */
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import type { Evidence } from "../../../graph/model.ts";
import type { Field } from "../../manifests/field.ts";
import { rangeInCatalog } from "../../systems/npm/dependencies.ts";
import type { Installed } from "../resolution.ts";
import { isGitSource, withoutAlias } from "./lock.ts";

export interface Override {
  readonly name: string;
  readonly range: string;
  /** It holds for every copy, whatever needs it and at whichever version. */
  readonly isGlobal: boolean;
  readonly evidence: Evidence;
}

const LENIENT = { loose: true, includePrerelease: true };
/** In pnpm's `mast@1>rope`, but not in `rope@>1`. */
const PARENT_MARK = /(?<![@ |])>/;
/** Of `mast/@sea/rope@1`, and the like. */
const LAST_NAME = /(?:^|\/)((?:@[^/@]+\/)?[^/@]+)(?:@[^/]*)?$/;

/** A tag, a patch or a URL says nothing of the version. */
export function admits(range: string, version: string): boolean {
  return validRange(range, LENIENT) === null || satisfies(version, range, LENIENT);
}

/** A package without a version is unknown already. */
export function isAskedFor({ name, version }: Installed, alias: string, written: string): boolean {
  if (version === undefined) return true;
  if (isGitSource(written)) return false;
  const [asked, range] = withoutAlias(alias, written);
  return validRange(range, LENIENT) === null || (name === asked && admits(range, version));
}

export function overridesIn(settings: readonly Field[]): Override[] {
  const within = (table: Field, parent?: string): Override[] =>
    table.entries().flatMap(([key, value]) => {
      if (value.text === undefined) return within(value, key);
      const selector = key === "." ? (parent ?? "") : key;
      const [, name = selector] = LAST_NAME.exec(selector.split(PARENT_MARK).at(-1) ?? "") ?? [];
      const isGlobal = parent === undefined && [name, `**/${name}`].includes(key);
      return {
        name,
        range: rangeInCatalog(settings, name, value.text) ?? value.text,
        isGlobal,
        evidence: value.evidence,
      };
    });
  const tables = settings.flatMap((each) => [
    each.at("overrides"),
    each.at("resolutions"),
    each.at("pnpm", "overrides"),
  ]);
  return tables.flatMap((table) => within(table));
}
