/** Where a sibling's source may not be what a build uses: it is of another version, or two siblings publish the package. */

import { join } from "node:path";
import coerce from "semver/functions/coerce.js";
import compare from "semver/functions/compare.js";
import { firstOfEach, getOrMake } from "../../base/collections.ts";
import { type RepoPath, relativePath } from "../../base/paths.ts";
import type { BuildProblem, SiblingUse } from "../../graph/build-map.ts";
import { compareEvidence } from "../../graph/order.ts";
import { runGit } from "../../scan/git.ts";
import { cargoAdmits } from "../lockfiles/cargo.ts";
import { admits as gemAdmits } from "../lockfiles/gem-constraints.ts";
import { admits as npmAdmits } from "../lockfiles/npm/ranges.ts";
import { admits as rangeAdmits } from "../lockfiles/plain/ranges.ts";
import { admits as pypiAdmits } from "../lockfiles/python/specifiers.ts";
import { COMPOSER } from "../lockfiles/version-orders.ts";
import { describeProviders } from "./uses.ts";

type Provider = SiblingUse["providers"][number];

/** What cannot be read contradicts nothing. */
const ADMITS: Readonly<Record<string, (asked: string, version: string) => boolean>> = {
  npm: npmAdmits,
  pypi: pypiAdmits,
  cargo: cargoAdmits,
  go: (asked, version) => asked.replace(/\+incompatible$/, "") === version,
  maven: mavenAdmits,
  nuget: mavenAdmits,
  gem: (asked, version) => gemAdmits({ constraints: asked.split(", ") }, version),
  composer: (asked, version) => /dev| as /.test(asked) || rangeAdmits(asked.replace(/@\w+/g, ""), version, COMPOSER),
};

/** Go's way to ask for a commit. */
const PSEUDO_VERSION = /[-.]\d{14}-([\da-f]{12})(\+incompatible)?$/;

export async function siblingWarnings(root: string, uses: readonly SiblingUse[]): Promise<BuildProblem[]> {
  const answers = new Map<string, Promise<string | undefined>>();
  const git = (folder: RepoPath, ...args: string[]): Promise<string | undefined> =>
    getOrMake(answers, [folder, ...args].join("\0"), async () => (await runGit(join(root, folder), args))?.trim());

  /** Nothing if it is the one asked for, or cannot be told. Go's modules and many of Python's are versioned by tags. */
  async function otherVersion(manager: string, asked: string, provider: Provider): Promise<string | undefined> {
    const { folder, checkout } = provider;
    const commit = manager === "go" ? PSEUDO_VERSION.exec(asked)?.[1] : undefined;
    if (commit) {
      const head = await git(checkout, "rev-parse", "--verify", "--quiet", "HEAD");
      return !head || head.startsWith(commit) ? undefined : `commit ${head.slice(0, commit.length)}`;
    }
    const prefix = manager === "go" && folder !== checkout ? `${relativePath(checkout, folder)}/` : "";
    const patterns = (manager === "go" ? ["v"] : ["v", ""]).map((start) => `--match=${prefix}${start}[0-9]*`);
    const tag = provider.version ? undefined : await git(checkout, "describe", "--tags", "--abbrev=0", ...patterns);
    const version = provider.version ?? (manager === "go" ? tag?.slice(prefix.length) : tag?.replace(/^v/, ""));
    if (version === undefined || ADMITS[manager]?.(asked, version) !== false) return undefined;
    return tag ? `${version} by its last tag` : version;
  }

  const warnings: BuildProblem[] = [];
  for (const { manager, name, version: asked, evidence, providers } of uses) {
    const [provider, rival] = providers;
    const other = provider && !rival && asked && (await otherVersion(manager, asked, provider));
    if (rival) {
      const message = `${name} is published by ${describeProviders(providers)}, so it is linked to none of them`;
      warnings.push({ ...evidence, category: "ambiguous_provider", message });
    } else if (other) {
      const message = `asks for ${name} ${asked}, but is linked to ${provider.folder || "."}, which is at ${other}`;
      warnings.push({ ...evidence, category: "version_mismatch", message });
    }
  }
  // Modules inherit a parent's dependencies, and with them its lines.
  return firstOfEach(warnings, ({ path, line, message }) => `${path}:${line} ${message}`).sort(compareEvidence);
}

/** A plain version means itself. The bounds of a range are compared by their numbers alone. */
function mavenAdmits(asked: string, version: string): boolean {
  if (/^(LATEST|RELEASE|latest\.\w+)$/.test(asked)) return true;
  if (asked.endsWith("+")) return version.startsWith(asked.slice(0, -1));
  const ranges = [...asked.matchAll(/([[\](])\s*([\w.-]*)\s*,\s*([\w.-]*)\s*([[\])])/g)];
  if (ranges.length === 0) return asked.replace(/^\[|\]$/g, "") === version;
  const isBefore = (low: string | undefined, high: string | undefined, isClosed: boolean): boolean => {
    const [left, right] = [coerce(low), coerce(high)];
    return !left || !right || compare(left, right) < Number(isClosed);
  };
  return ranges.some(
    ([, open, low, high, close]) => isBefore(low, version, open === "[") && isBefore(version, high, close === "]"),
  );
}
