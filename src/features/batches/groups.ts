/**
 * Decides which files share a batch, and the order of the batches.
 *
 * Invariant: every file is in exactly one group.
 */

import { groupBy } from "../../base/collections.ts";
import { reportFault } from "../../base/faults.ts";
import { compareText } from "../../base/order.ts";
import { baseName, folderOf, type RepoPath } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import { communitiesOf, compareGroups } from "../../graph/communities.ts";
import { type BatchesDocument, isCodeFile, type Scan } from "./document.ts";
import { type Capacity, evenRunsOf, runsOf, splitAlongEdges, tokensIn } from "./splits.ts";

export interface GroupingRules {
  /** How a community of too many files is cut. */
  readonly split: "paths" | "edges";
  readonly cap?: Omit<Capacity, "files">;
}

export interface Grouping {
  readonly algorithm: BatchesDocument["algorithm"];
  readonly groups: readonly (readonly string[])[];
}

export type Warn = (message: string) => void;

const LARGEST_COMMUNITY = 35;
const SMALLEST_GROUP = 3;
const FALLBACK_RUN = 12;
const FOLDER_RUN = 20;
const POOL_RUN = 25;

const NO_CAP = { tokens: Infinity, tokensOf: () => 0 };

export function groupFiles({ files, imports }: Scan, { split, cap }: GroupingRules, warn: Warn): Grouping {
  const code = files.filter(isCodeFile).map(({ path }) => path);
  const others = files.filter((file) => !isCodeFile(file)).map(({ path }) => path);
  const { algorithm, groups: communities } = findCommunities(code, imports, warn);
  const cut = (group: readonly string[], most: number): string[][] =>
    splitAlongEdges(group, imports, { files: most, ...(cap ?? NO_CAP) });
  const cutByPath = (community: readonly string[]): string[][] => {
    const parts = evenRunsOf(community, LARGEST_COMMUNITY);
    if (parts.length > 1)
      warn(
        `the ${count(community.length, "file")} around ${community[0]} were split in path order; --split edges follows the imports`,
      );
    return parts;
  };

  const codeGroups = communities
    .flatMap((community) => (split === "edges" ? cut(community, LARGEST_COMMUNITY) : cutByPath(community)))
    .sort(compareGroups);
  const units = unitsAmong(others);
  const claimed = new Set(units.flat());
  const folders = groupBy(others.filter((path) => !claimed.has(path)).sort(compareText), parentOf);
  const folderGroups = [...folders.values()].flatMap((paths) => runsOf(paths, FOLDER_RUN));

  // Under a cap, one or two files may be a batch's worth, and the pool would only part them.
  const isFull = (group: readonly string[]): boolean => cap !== undefined && tokensIn(group, cap) > cap.tokens / 2;
  const stands = (group: readonly string[]): boolean => group.length >= SMALLEST_GROUP || isFull(group);
  const pool = [...codeGroups, ...folderGroups].flatMap((group) => (stands(group) ? [] : group)).sort(compareText);
  const groups = [...codeGroups.filter(stands), ...units, ...folderGroups.filter(stands), ...runsOf(pool, POOL_RUN)];
  return { algorithm, groups: groups.flatMap((group) => cut(group, Infinity)) };
}

function findCommunities(paths: readonly string[], imports: Scan["imports"], warn: Warn): Grouping {
  try {
    return { algorithm: "louvain", groups: communitiesOf(paths, imports) };
  } catch (error) {
    reportFault(error);
    warn(`communities could not be found (${error}), so code is batched in path order`);
    return { algorithm: "count-fallback", groups: runsOf(paths.toSorted(compareText), FALLBACK_RUN) };
  }
}

/** Files that make sense only together, however few or many: a container, the CI of one service, migrations. */
function unitsAmong(paths: readonly string[]): string[][] {
  const free = new Set(paths);
  const claim = (candidates: readonly string[] = [], test: RegExp): string[] =>
    candidates.filter((path) => test.test(path) && free.delete(path));
  const folders = groupBy(paths, parentOf);
  const withDockerfile = paths.filter((path) => baseName(path) === "Dockerfile").map(parentOf);
  const withMigrations = new Set(paths.filter((path) => /(^|\/)migrations?\/[^/]*\.sql$/.test(path)).map(parentOf));
  return [
    ...withDockerfile
      .sort(compareText)
      .map((folder) => claim(folders.get(folder), /(^|\/)(Dockerfile|\.dockerignore|docker-compose\.[^/]*)$/)),
    claim(paths, /^\.github\/workflows\/.*\.ya?ml$/s),
    claim(paths, /^\.gitlab-ci\.yml$|^\.circleci\//),
    ...[...withMigrations].map((folder) => claim(folders.get(folder), /\.sql$/).sort(compareText)),
  ].filter((unit) => unit.length > 0);
}

function parentOf(path: string): string {
  return folderOf(path as RepoPath);
}
