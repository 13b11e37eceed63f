/** The commands of a CMake build. CTest builds nothing, so each run of tests starts with the build. */
import { posix } from "node:path";
import type { RepoPath } from "../../../base/paths.ts";
import type { TestSelector } from "../../../graph/build-map.ts";
import type { Project } from "../../manifests/project.ts";
import type { NativeSystem, NativeTarget, NativeTest, Site } from "../native/model.ts";
import { LISTS_FILE } from "./evaluate.ts";

type Links = Pick<NativeTest, "executable" | "needs">;

export const commandsOf: NativeSystem["commands"] = (buildFolder) => {
  const build = ["cmake", "--build", buildFolder];
  return {
    configure: { words: ["cmake", "-S", ".", "-B", buildFolder] },
    build: { words: build },
    // A generator of several configurations builds `Debug` unless told otherwise, but CTest must be told.
    test: { before: [build], words: ["ctest", "--test-dir", buildFolder, "-C", "Debug", "--no-tests=error"] },
    install: { words: ["cmake", "--install", buildFolder] },
  };
};

export function byName(site: Site, name: string, links: Links): TestSelector {
  const { command: whole, preparation } = afterBuilding(site, commandsOf(site.buildFolder).test.words, links);
  const command = { ...whole, words: [...whole.words, "-R"] };
  return { command, item: `^${name.replace(/[\\^$.*+?()[\]|]/g, "\\$&")}$`, separator: "|", whole, preparation };
}

/** For a program whose cases have no names until it is built. */
export function byProgram(site: Site, program: NativeTarget | undefined, links: Links): TestSelector {
  const path = program?.artifact && posix.join(site.buildFolder, program.artifact);
  const words = path ? [path.includes("/") ? path : `./${path}`] : commandsOf(site.buildFolder).test.words;
  return afterBuilding(site, words, links);
}

function afterBuilding(site: Site, words: readonly string[], { executable, needs }: Links): TestSelector {
  const { project, folder, buildFolder } = site;
  const { configure, build } = commandsOf(buildFolder);
  const targets = project.cached(mentions, "EXCLUDE_FROM_ALL") ? [executable ?? [], needs].flat() : [];
  return {
    command: { folder, before: [configure.words, build.words], words },
    preparation: targets.map((item) => ({ command: { folder, words: [...build.words, "--target"] }, item })),
  };
}

export function buildFiles(project: Project): RepoPath[] {
  return [...project.filesNamed(LISTS_FILE), ...project.filesWithExtension(".cmake")];
}

function mentions(project: Project, word: string): boolean {
  return buildFiles(project).some((path) => project.text(path)?.includes(word));
}
