/** Reads a project's `dependencies` blocks. */
import type { PackageUse } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Gap } from "../../map/gaps.ts";
import { GradleProject, type Setting } from "./project.ts";
import { isTestSet } from "./source-sets.ts";
import { flatten, type Given, HOLE, is, type Step, table, textOf, type Value } from "./values.ts";

export interface Dependencies {
  readonly projects: { project: GradleProject; scope: PackageUse["scope"]; evidence: Evidence }[];
  readonly packages: PackageUse[];
  readonly gaps: Gap[];
}

interface Coordinates {
  readonly name: string;
  /** Holds a `HOLE` when one is written but unknown. */
  readonly version: string | undefined;
}

interface Declaration {
  /** Of the platform, for one that only lends its versions; of a constraint, for one that only sets its own. */
  readonly role: "use" | "platform" | "constraint";
  readonly target: GradleProject | Coordinates | undefined;
  readonly configuration: string;
  readonly sourceSet: string;
  readonly evidence: Evidence;
  readonly setting: Setting;
}

const RUNTIME =
  /(^(api|implementation|compile|runtime(Only)?)|Api|Implementation|(?<!provided)(Compile|Runtime(Only)?))$/;
const COMPILE_TIME = /compileOnly|provided|annotationProcessor|^(kapt|ksp)/i;
/** Gradle's own jars, and plain files. */
const BUNDLED = /^(gradleApi|gradleTestKit|gradleKotlinDsl|localGroovy|fileTree|output|\w+Classpath)$/;
const NOT_CONFIGURATIONS =
  /^(components|modules|attributesSchema|artifactTypes|registerTransform|exclude|include|println)$/;

export function dependenciesOf(project: GradleProject): Dependencies {
  const found: Dependencies = { projects: [], packages: [], gaps: [] };
  const managed = managedVersions(project, new Set());
  for (const { role, target, configuration, sourceSet, evidence, setting } of declarationsOf(project)) {
    if (role !== "use") continue;
    const isTest = isTestSet(configuration) || isTestSet(sourceSet);
    const isRuntime = RUNTIME.test(configuration) && !COMPILE_TIME.test(configuration);
    const scope = isTest ? "test" : isRuntime ? "runtime" : "build";
    if (setting.doubt)
      found.gaps.push({ what: "what depends on an unknown condition is taken in", evidence: setting.doubt });
    if (!target) found.gaps.push({ what: "computed dependencies are left out", evidence });
    else if (target instanceof GradleProject) {
      // A linter or documenter that shared logic gives to every project is no part of building it, and forms cycles.
      const isSharedTool = scope === "build" && !COMPILE_TIME.test(configuration) && setting.script !== project.script;
      if (!isSharedTool) found.projects.push({ project: target, scope, evidence });
    } else {
      const version = textOf(target.version ?? managed.get(target.name));
      found.packages.push({ manager: "maven", name: target.name, version, scope, evidence });
      if (!version)
        found.gaps.push({ what: "versions that are computed or set outside the repository are left out", evidence });
    }
  }
  return found;
}

/** From constraints: the project's own, then those of the platforms that it names in the same build. */
function managedVersions(project: GradleProject, seen: Set<GradleProject>): Map<string, string | undefined> {
  seen.add(project);
  const declarations = declarationsOf(project);
  const inherited = declarations.flatMap(({ role, target }) =>
    role === "platform" && target instanceof GradleProject && !seen.has(target)
      ? [...managedVersions(target, seen)]
      : [],
  );
  const own = declarations.flatMap(({ role, target }) =>
    role === "constraint" && target && "version" in target ? [[target.name, target.version] as const] : [],
  );
  return new Map([...inherited, ...own]);
}

function declarationsOf({ settings }: GradleProject): Declaration[] {
  // A call with a block is recorded once for each statement in the block.
  const byCall = new Map<Step, Declaration[]>();
  for (const setting of settings) {
    const names = setting.steps.map(({ name }) => name);
    const at = names.indexOf("dependencies");
    const start = names[at + 1] === "constraints" ? at + 2 : at + 1;
    const call = setting.steps[start];
    if (at < 0 || !call || names.includes("buildscript") || NOT_CONFIGURATIONS.test(call.name)) continue;
    const isAdd = /^add(Provider)?$/.test(call.name);
    const isConstraint = start > at + 1 || names.includes("dependencyManagement");
    const container = names.findIndex((name) => name === "sourceSets" || name === "suites");
    const common = {
      configuration: isAdd ? (textOf(call.args[0]?.value) ?? "") : call.name,
      sourceSet: container < 0 ? "" : names[container] === "suites" ? "test" : (names[container + 1] ?? ""),
      setting,
    };
    const declarations =
      byCall.get(call) ??
      notationsIn(isAdd ? call.args.slice(1) : call.args).flatMap(({ value, evidence }) =>
        targetsOf(value, isConstraint ? "constraint" : "use").map((found) => ({ ...common, ...found, evidence })),
      );
    const rich = names[start + 1] === "version" ? setting.steps[start + 2] : undefined;
    byCall.set(call, rich ? declarations.map((declaration) => withVersion(declaration, rich)) : declarations);
  }
  return [...byCall.values()].flat();
}

/** Named arguments together are one notation. */
function notationsIn(args: readonly Given[]): readonly Given[] {
  const [first] = args;
  if (!first?.label) return args.filter(({ label }) => !label);
  return [{ ...first, value: table(args.map(({ label = "", value }) => [label, value])) }];
}

function targetsOf(value: Value, role: Declaration["role"]): Pick<Declaration, "role" | "target">[] {
  return flatten(value).flatMap((notation) => {
    if (is(notation, "project")) return { role, target: notation };
    if (!is(notation, "handle")) return { role, target: coordinatesOf(notation) };
    if (notation.steps[0]?.name === "sourceSets") return { role, target: notation.project };
    if (notation.steps.some(({ name }) => BUNDLED.test(name))) return [];
    const { name = "", args = [] } = notation.steps.at(-1) ?? {};
    const [first, second] = notationsIn(args).map(({ value }) => value);
    if (/^(enforcedP|p)latform$/.test(name)) return targetsOf(first, "platform");
    if (/^(testFixtures|variantOf)$/.test(name)) return targetsOf(first, role);
    if (name !== "kotlin") return { role, target: undefined };
    const version = second === undefined ? "" : (textOf(second) ?? HOLE);
    return { role, target: coordinatesOf(`org.jetbrains.kotlin:kotlin-${textOf(first) ?? HOLE}:${version}`) };
  });
}

function coordinatesOf(notation: Value): Coordinates | undefined {
  const part = (value: Value): string => textOf(value) ?? HOLE;
  let parts = typeof notation === "string" ? notation.replace(/@\w+$/, "").split(":") : [];
  if (is(notation, "table")) {
    parts = ["group", "name", "version"].map((key) =>
      notation.entries.has(key) ? part(notation.entries.get(key)) : "",
    );
  }
  const [group, artifact, version] = parts.map((text) => text.trim());
  if (!group || !artifact || (group + artifact).includes(HOLE)) return undefined;
  // `1.0!!` is strict, and `[1, 2[!!1.5` prefers what follows.
  return { name: `${group}:${artifact}`, version: version?.split("!!").findLast(Boolean) };
}

function withVersion(declaration: Declaration, { name, args }: Step): Declaration {
  const { target } = declaration;
  if (!target || !("version" in target) || !/^(strictly|require|prefer)$/.test(name)) return declaration;
  const version = textOf(args[0]?.value) ?? HOLE;
  const isExact = (text: string | undefined): boolean => text !== undefined && !/^[[\](]/.test(text);
  const keepsOld = isExact(target.version) && (name === "prefer" || !isExact(version));
  return keepsOld ? declaration : { ...declaration, target: { ...target, version } };
}
