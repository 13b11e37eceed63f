/** The calls of Gradle's own API that decide which project a block configures, or that give a value worth knowing. */
import { joinPath } from "../../../base/paths.ts";
import type { Build } from "./build.ts";
import { entryOf } from "./catalog.ts";
import type { Invocation } from "./interpreter.ts";
import { hasPlugin, pluginNamed } from "./plugins.ts";
import type { GradleProject } from "./project.ts";
import { fileValue, flatten, is, isFile, isKnown, labelled, textOf, type Value } from "./values.ts";

type Result = { readonly value: Value } | undefined;

const CATALOG_SECTIONS = new Map([
  ["findLibrary", ""],
  ["findBundle", "bundles."],
  ["findVersion", "versions."],
  ["findPlugin", "plugins."],
]);

export function callGradle(build: Build, invocation: Invocation): Result {
  const { owner, scope } = invocation;
  const project = is(owner, "project") ? owner : is(owner, "handle") ? owner.project : scope.project;
  const isOnData = typeof owner === "string" || Array.isArray(owner) || owner === null;
  if (isOnData) return isFile(owner) ? callOnFile(build, invocation) : undefined;
  return configuringCall(build, project, invocation) ?? valueCall(project, invocation);
}

function configuringCall(build: Build, project: GradleProject, invocation: Invocation): Result {
  const { owner, name, args, block, scope, evidence } = invocation;
  const first = args[0]?.value;
  const configure = (value: Value): Result => {
    if (!block) return { value };
    const targets = flatten(value);
    if (!targets.every(isKnown)) build.gap("blocks for computed projects are left out", evidence);
    for (const target of targets.filter(isKnown)) build.interpreter.configure(target, block, scope.doubt);
    return { value };
  };
  const later = (plugin?: string): Result => {
    if (block) build.defer(project, plugin, () => build.interpreter.configure(project, block, scope.doubt));
    return { value: undefined };
  };
  const isOnPlugins = is(owner, "handle") && /^plugin(s|Manager)$/.test(owner.steps.at(-1)?.name ?? "");

  switch (name) {
    case "project":
    case "findProject": {
      const path = textOf(labelled(args, "path") ?? first);
      const found = path === undefined ? undefined : project.find(path);
      if (path === undefined || found) return configure(args.length === 0 ? project : found);
      if (name === "project" && !scope.doubt) build.missing(`project ${path} is not in the settings`, evidence);
      return { value: name === "project" ? [] : null };
    }
    case "subprojects":
    case "allprojects":
    case "ext":
      return configure(project.get(name));
    case "configure":
      return block && args[0] && args[0].label !== "type" ? configure(first) : undefined;
    case "with":
      return block && { value: build.interpreter.configure(first, block, scope.doubt) };
    case "afterEvaluate":
      return later();
    case "withId":
    case "withPlugin":
    case "withType":
      return isOnPlugins ? later(pluginNamed(first)) : undefined;
    case "hasPlugin":
      return { value: hasPlugin(project, pluginNamed(first)) || undefined };
    default:
      return undefined;
  }
}

function valueCall(project: GradleProject, { owner, name, args }: Invocation): Result {
  const [first, second] = args.map(({ value }) => value);
  const text = textOf(first);
  const section = CATALOG_SECTIONS.get(name);
  if (section !== undefined && text !== undefined) {
    const named = is(owner, "handle") ? project.property(owner.steps.at(-1)?.name ?? "") : owner;
    return { value: entryOf(named ?? project.property("libs"), section + text) };
  }
  const property = text === undefined ? undefined : project.property(text);
  switch (name) {
    case "file":
    case "File":
      return { value: fileValue(project.fileAt(second === undefined ? first : joined(first, second))) };
    case "files":
      return is(owner, "handle") && owner.steps.at(-1)?.name === "dependencies" ? { value: [] } : { value: first };
    case "property":
    case "findProperty":
    case "gradleProperty":
      return second === undefined || args[1]?.label === "type" ? { value: property } : undefined;
    case "hasProperty":
      return { value: text === undefined ? undefined : property !== null };
    // The default build has no variables or system properties of the user's.
    case "getenv":
    case "environmentVariable":
      return { value: text === undefined ? undefined : null };
    case "getProperty":
    case "systemProperty": {
      const isSystem = name === "systemProperty" || (is(owner, "handle") && owner.steps.at(-1)?.name === "System");
      if (!isSystem || text === undefined || /^(java|os|user)\./.test(text)) return { value: undefined };
      return { value: project.property(`systemProp.${text}`) ?? second ?? null };
    }
    default:
      return undefined;
  }
}

function callOnFile(build: Build, { owner, name, args, scope }: Invocation): Result {
  const path = scope.project.fileAt(owner);
  if (path === undefined) return undefined;
  if (name === "exists") return { value: build.files.hasFile(path) || build.files.hasFolder(path) };
  const below = /^(resolve|file|dir)$/.test(name) ? textOf(args[0]?.value) : undefined;
  return below === undefined ? undefined : { value: fileValue(joinPath(path, below)) };
}

function joined(folder: Value, name: Value): Value {
  const parts = [folder, name].map(textOf);
  return parts.includes(undefined) ? undefined : parts.join("/");
}
