/** Maven's dependency plugin writes a tree beside each POM. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unique } from "../../../base/collections.ts";
import { baseName, folderOf, pathIn, type RepoPath } from "../../../base/paths.ts";
import { select } from "../../manifests/xml.ts";
import { ToolFailure } from "../../map/tool.ts";
import type { Reactor } from "../../systems/maven/reactor.ts";
import { UnreadableError } from "../formats.ts";
import { readTree } from "../maven-tree.ts";
import type { JvmBuild, ModuleTree, Resolver, TreeNode } from "./model.ts";

const PLUGIN = "maven-dependency-plugin";
const PLUGIN_VERSION = "3.8.1";
/** Older ones need the jars of the build's own modules. */
const RECENT_VERSION = /^(3\.([2-9]|\d\d)|[4-9]\.)[\w.-]*$/;
const OUTPUT = "portolan-tree.txt";
/** Maven goes on after these warnings, as if the package needed nothing. */
const NO_POM = /The POM for ([^:\s]+:[^:\s]+):\S+:([^:\s]+) is (?:missing|invalid)/g;

export const MAVEN: Resolver = {
  program: "mvn",
  wrapper: "mvnw",
  scripts: {},
  treesIn,
  causeIn: (output) => /^\[(?:ERROR|FATAL)\] +(?!.*(?:were encountered|could not read \d))(.+)/m.exec(output)?.[1],
};

/** `settings` are the files in the repository's `.mvn` folders. */
export function mavenBuildOf({ top, members, named }: Reactor, settings: readonly RepoPath[]): JvmBuild {
  const models = [...members.values()].map(({ model }) => model);
  const poms = models.flatMap(({ layers }) => layers.map(({ evidence }) => evidence.path));
  // The repository's own choice is the likeliest to be in a mirror, or at hand offline.
  const [chosen] = models.flatMap((model) =>
    model.plugin(PLUGIN).all.flatMap((each) => model.textAt(each, "version") ?? []),
  );
  const version = chosen && RECENT_VERSION.test(chosen) ? chosen : PLUGIN_VERSION;
  const options = [`outputFile=${OUTPUT}`, "outputType=text", "outputEncoding=UTF-8", "style.color=never"];
  return {
    tool: "Maven",
    manifest: top,
    files: unique([top, ...named, ...poms, ...settings]),
    args: ["--batch-mode", ...options.map((each) => `-D${each}`), `org.apache.maven.plugins:${PLUGIN}:${version}:tree`],
  };
}

/** A POM's settings for the plugin overrule the command line. These hide part of the tree. */
export function treeFiltersIn({ members }: Reactor) {
  return [...members.values()]
    .flatMap(({ model }) => select(model.plugin(PLUGIN).all, "configuration"))
    .flatMap(({ children }) => children.filter(({ name }) => /^(includes|excludes|scope)$/.test(name)));
}

function treesIn(output: string, copy: string, { files }: JvmBuild): ModuleTree[] {
  const folders = unique(files.filter((path) => baseName(path).endsWith(".xml")).map(folderOf));
  const written = folders.flatMap((folder) => {
    const file = join(copy, folder, OUTPUT);
    if (!existsSync(file)) return [];
    const text = readFileSync(file, "utf8");
    rmSync(file);
    return { folder, text };
  });
  const own = new Set(written.map(({ text }) => text.replace(/^([^:]+:[^:]+):[^:]+:(\S+).*/s, "$1 $2")));
  const unread = new Set([...output.matchAll(NO_POM)].map(([, name, version]) => `${name} ${version}`));
  return written.map(({ folder, text }) => {
    const { packages, needs } = parsed(text, pathIn(folder, OUTPUT));
    const direct = new Set(needs.map(({ to }) => to));
    const nodes = [...packages].map(([key, { name, version, scope = "runtime", dependsOn }]): TreeNode => {
      const release = `${name} ${version}`;
      const doubt = unread.has(release)
        ? "Maven could not read its POM, so what it depends on is not known"
        : undefined;
      return {
        key,
        name,
        version: own.has(release) ? undefined : version,
        doubt,
        scope,
        isDirect: direct.has(key),
        dependsOn,
      };
    });
    return { folder, nodes };
  });
}

function parsed(text: string, path: RepoPath): ReturnType<typeof readTree> {
  try {
    return readTree(text, path, new Set());
  } catch (error) {
    throw error instanceof UnreadableError ? new ToolFailure(`Maven's tree cannot be read: ${error.message}`) : error;
  }
}
