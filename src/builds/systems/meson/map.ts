/** Meson's part of the build map. */

import type { BuildMap } from "../../../graph/build-map.ts";
import type { MapContext } from "../../build-system.ts";
import { parseJson } from "../../manifests/json.ts";
import { stringAt } from "../../manifests/manifest.ts";
import { runTool } from "../../map/tool.ts";
import { mapNative } from "../native/map.ts";
import type { NativeBuild, NativeSystem, Site } from "../native/model.ts";
import { commandsOf } from "./commands.ts";
import { BUILD_FILE, evaluateProject, OPTION_FILES } from "./evaluate.ts";
import { optionOf } from "./functions.ts";
import { readIntrospection } from "./introspection.ts";
import { readScript } from "./syntax.ts";
import { stringsIn } from "./values.ts";

const INFO_FILE = "meson-info/meson-info.json";

const MESON: NativeSystem = {
  name: "meson",
  manifest: BUILD_FILE,
  testRunner: "meson",
  lastWritten: INFO_FILE,
  projectLine(project, manifest) {
    const [first] = project.cached(readScript, manifest).statements;
    const call = first?.kind === "expression" && first.value.kind === "call" ? first.value : undefined;
    return call?.name === "project" ? call.line : undefined;
  },
  buildFiles: (project) => [
    ...[BUILD_FILE, ...OPTION_FILES].flatMap((name) => project.filesNamed(name)),
    ...project.filesWithExtension(".wrap"),
  ],
  readLiterally,
  configure: (sourceFolder, treeFolder, limits) =>
    runTool("meson", ["setup", "--wrap-mode=nodownload", treeFolder, sourceFolder], treeFolder, limits),
  firstError(output) {
    const [, file, line, cause] = /^(?:(.+):(\d+):\d+: )?ERROR: (.*)/m.exec(output) ?? [];
    return cause === undefined ? undefined : { cause, places: file ? [{ file, line: Number(line) }] : [] };
  },
  sourceOf: (tree) => stringAt(parseJson(tree.text(INFO_FILE) ?? "").data, "directories", "source"),
  readTree: readIntrospection,
  commands: commandsOf,
  // `meson compile` takes a name, which several targets may share.
  buildCommand: (buildFolder, { artifact, name }) => ["ninja", "-C", buildFolder, artifact ?? name],
};

/** A subproject is a package of the project around it. */
export function mapMeson(context: MapContext): Promise<BuildMap> {
  const manifests = context.manifests.filter((path) => !/(?:^|\/)subprojects\//.test(path));
  return mapNative(MESON, { ...context, manifests });
}

function readLiterally(site: Site): NativeBuild {
  const state = evaluateProject(site);
  return {
    targets: [...state.targets.values()].filter(({ isDoubtful }) => !isDoubtful),
    tests: state.tests.filter(({ isDoubtful }) => !isDoubtful),
    problems: state.problems,
    inputs: [...state.inputs],
    buildType: stringsIn(optionOf(state, "buildtype"))[0],
  };
}
