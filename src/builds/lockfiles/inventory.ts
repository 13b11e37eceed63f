/** Takes stock of the outside packages of a repository, from its lockfiles and manifests alone. */
import type { Graph } from "../../graph/graph.ts";
import { baseName } from "../../graph/paths.ts";
import { roleOf } from "../../scan/roles.ts";
import type { Snapshot } from "../../scan/snapshot.ts";
import { SnapshotProject } from "../snapshot-project.ts";
import type { Survey } from "./draft.ts";
import type { Inventory } from "./resolution.ts";

type Reader = (survey: Survey) => Promise<void> | void;

/** Each is loaded only for a repository that has such files. */
export const READERS: readonly (readonly [marks: RegExp, load: () => Promise<Reader>])[] = [
  [
    /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock)$/,
    async () => (await import("./npm/survey.ts")).surveyNpm,
  ],
  [
    /requirements.*\.(txt|in)$|(^|\/)(pyproject\.toml|setup\.(py|cfg)|(poetry|uv|pdm|Pipfile)\.lock)$/,
    async () => (await import("./python/survey.ts")).surveyPython,
  ],
  [/(^|\/)go\.mod$/, async () => (await import("./go.ts")).surveyGo],
  [/(^|\/)Cargo\.(toml|lock)$/, async () => (await import("./cargo.ts")).surveyCargo],
  [/(^|\/)(Gemfile(\.lock)?|gems\.(rb|locked))$/, async () => (await import("./bundler.ts")).surveyBundler],
  [/(^|\/)pom\.xml$/, async () => (await import("./maven.ts")).surveyMaven],
  [/\.(gradle(\.kts)?|lockfile|versions\.toml)$/, async () => (await import("./gradle.ts")).surveyGradle],
];

/** Files that name packages of OSV's other ecosystems. To pass over them in silence would make them look clean. */
const UNSUPPORTED: readonly (readonly [names: RegExp, ecosystem: string])[] = [
  [/^composer\.json$|^composer\.lock$/, "Packagist"],
  [/^packages\.(lock\.json|config)$|\.[cf]sproj$/, "NuGet"],
  [/^pubspec\.(yaml|lock)$/, "Pub"],
  [/^mix\.(exs|lock)$/, "Hex"],
  [/^Package\.resolved$/, "SwiftURL"],
  [/^conan(\.lock|file\.(txt|py))$/, "ConanCenter"],
];

/** What lies here is data for tests, and is never installed. A folder of tests may well have a real lockfile. */
const TEST_DATA = /(^|\/)(_*(test[-_]?)?fixtures?_*|test[-_]?data|src\/(test|it)\/resources)\//i;

export async function readInventory(snapshot: Snapshot, graph: Graph): Promise<Inventory> {
  const roles = new Map(graph.files().map(({ path, role }) => [path, role]));
  const paths = snapshot.entries
    .map(({ path }) => path)
    .filter((path) => !TEST_DATA.test(path) && (roles.get(path) ?? roleOf(path, "")) !== "vendored");
  const inventory: Inventory = { resolutions: [], unread: [], gaps: [] };
  const survey: Survey = { ...inventory, project: new SnapshotProject(snapshot), graph, paths };
  for (const [marks, load] of READERS) {
    if (paths.some((path) => marks.test(path))) await (await load())(survey);
  }
  for (const [names, ecosystem] of UNSUPPORTED) {
    const path = paths.find((each) => names.test(baseName(each)));
    if (path) inventory.unread.push({ path, line: 1, ecosystem, reason: `${ecosystem} packages are not supported` });
  }
  return inventory;
}
