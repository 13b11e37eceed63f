/** An init script has each Gradle project print what its configurations resolve to. It fetches no jars of its own. */
import { realpathSync } from "node:fs";
import { relative, sep } from "node:path";
import { firstOfEach, groupBy, unique } from "../../../base/collections.ts";
import { folderOf, foldersAbove, isWithin, joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import { walk } from "../../../graph/walks.ts";
import { listAt, stringAt, stringsAt } from "../../manifests/manifest.ts";
import { ToolFailure } from "../../map/tool.ts";
import type { Build } from "../../systems/gradle/build.ts";
import { gradle } from "../../systems/gradle/index.ts";
import type { Survey } from "../draft.ts";
import { scopeOfConfigurations } from "../gradle-lock.ts";
import type { JvmBuild, ModuleTree, Resolver, TreeNode } from "./model.ts";

const SCRIPT_NAME = "portolan-init.gradle";
const MARK = "portolan-tree ";
const SCOPES = ["runtime", "build", "test"];
const BUILD_FILE =
  /\.(gradle(\.kts)?|lockfile|versions\.toml)$|(^|\/)(gradle\/[^/]+|[^/]*(gradle|versions?|dependencies)[^/]*\.properties)$/;

/** Each edge is `[from, kind, name, version]`, and `from` is the key of another edge's target, or empty at the top. */
const SCRIPT = `
import org.gradle.api.artifacts.component.*
import org.gradle.api.artifacts.result.*

def describe = { component ->
  def id = component.id
  id instanceof ModuleComponentIdentifier ? ["package", id.group + ":" + id.module, id.version] : ["project", id instanceof ProjectComponentIdentifier ? id.projectPath : id.displayName, ""]
}
def edgesOf = { configuration ->
  def result = configuration.incoming.resolutionResult
  result.allDependencies.findAll { !it.constraint }.collect { edge ->
    def from = edge.from.id == result.root.id ? "" : describe(edge.from).join(" ")
    def asked = edge.requested
    if (edge instanceof ResolvedDependencyResult) return edge.selected.id == result.root.id ? null : [from] + describe(edge.selected)
    asked instanceof ModuleComponentSelector ? [from, "failure", asked.group + ":" + asked.module, asked.version] : null
  }.findAll()
}
allprojects { project ->
  project.tasks.register("portolanTree") { task ->
    task.doLast {
      def own = project.configurations.toList().findAll { it.canBeResolved }.collect { [name: it.name, edges: edgesOf(it)] }
      def plugins = project.buildscript.configurations.toList().collect { [name: "classpath", edges: edgesOf(it)] }
      println "\\n${MARK}" + groovy.json.JsonOutput.toJson([folder: project.projectDir.canonicalPath, configurations: own + plugins])
    }
  }
}
`;

/** The script asks projects as they run, which a configuration cache forbids. A build scan would upload the build. */
const ARGS = [
  ...["--no-daemon", "--no-scan", "--quiet", "--console=plain", "--init-script", SCRIPT_NAME],
  ...["", "unsafe."].flatMap((prefix) =>
    ["configuration-cache", "isolated-projects"].map((name) => `-Dorg.gradle.${prefix}${name}=false`),
  ),
  "portolanTree",
];

export const GRADLE: Resolver = {
  program: "gradle",
  wrapper: "gradlew",
  scripts: { [SCRIPT_NAME]: SCRIPT },
  treesIn: (output, copy) =>
    output.split("\n").flatMap((line) => (line.startsWith(MARK) ? treeOf(line.slice(MARK.length), copy) : [])),
  causeIn: (output) =>
    (/^\* What went wrong:\s+(.+?)\r?\n\r?\n/ms.exec(output) ?? /^Exception in thread \S+ (.+)/m.exec(output))?.[1],
};

/** A script or catalog anywhere may be applied. The manifests of other builds are not, nor the code of plain libraries. */
export function gradleBuildsOf({ project, paths }: Survey): (build: Build) => JvmBuild {
  const buildFiles = paths.filter((path) => BUILD_FILE.test(path));
  return ({ root, included }) => {
    const manifest = root.evidence.path;
    const folders = [root, ...included.map((each) => each.root)].flatMap(({ all }) =>
      all.flatMap(({ folder }) => folder ?? []),
    );
    const counts = (path: RepoPath): boolean =>
      !gradle.isManifest(path) ||
      foldersAbove(manifest).includes(folderOf(path)) ||
      folders.some((folder) => isWithin(path, folder));
    const logic = included.flatMap(({ folder }) => {
      const scripts = buildFiles.filter((path) => isWithin(path, folder));
      const isLogic =
        /(^|\/)buildSrc$/.test(folder) ||
        scripts.some((path) => /kotlin-dsl|gradle-?plugin/i.test(project.text(path) ?? ""));
      return isLogic ? paths.filter((path) => isWithin(path, folder)) : [];
    });
    return { tool: "Gradle", manifest, files: unique([...buildFiles.filter(counts), ...logic]), args: ARGS };
  };
}

function treeOf(line: string, copy: string): ModuleTree | [] {
  const data = parsed(line);
  const folder = joinPath(ROOT, ...relative(realpathSync(copy), stringAt(data, "folder") ?? "").split(sep));
  if (folder === undefined) return [];
  const edges = listAt(data, "configurations").flatMap((configuration) => {
    // A package is a node in each scope that has it, so that a chain of tests leads to nothing that ships.
    const scope = scopeOfConfigurations(stringsAt(configuration, "name"));
    return listAt(configuration, "edges").map((edge) => {
      const [from = "", kind = "", name = "", version = ""] = stringsAt(edge);
      return {
        from: from && `${scope} ${from}`,
        key: [scope, kind, name, version].join(" "),
        kind,
        name,
        version,
        scope,
      };
    });
  });
  // Plugins make configurations that lack the platforms of the real ones, and that Gradle never resolves.
  const found = new Set(edges.flatMap(({ kind, name }) => (kind === "package" ? name : [])));
  const kept = edges.filter(({ kind, name, scope }) => kind !== "failure" || scope === "runtime" || !found.has(name));
  // What is needed to run is also on the class paths of the compiler and the tests, which adds nothing.
  const widestFirst = SCOPES.flatMap((widest) => kept.filter(({ from, scope }) => !from && scope === widest));
  const direct = new Set(firstOfEach(widestFirst, ({ name, version }) => `${name} ${version}`).map(({ key }) => key));
  const onward = groupBy(kept, ({ from }) => from);
  const keysFrom = (key: string): string[] => unique(onward.get(key)?.map((edge) => edge.key) ?? []);
  const reached = new Set([...direct, ...[...walk([...direct], keysFrom, String)].map(({ step }) => step)]);
  const nodes = firstOfEach(kept, ({ key }) => key)
    .filter(({ key }) => reached.has(key))
    .map(({ key, kind, name, version, scope }): TreeNode => {
      const doubt = kind === "failure" ? `Gradle could not resolve it${version && ` as ${version}`}` : undefined;
      const known = kind === "package" ? version : undefined;
      return { key, name, version: known, doubt, scope, isDirect: direct.has(key), dependsOn: keysFrom(key) };
    });
  return { folder, nodes };
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new ToolFailure("Gradle's tree cannot be read");
  }
}
