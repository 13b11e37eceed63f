/** Resolves the names in a project's declarations to targets, files and packages. */
import { posix } from "node:path";
import { unique } from "../../../base/collections.ts";
import { baseName, extensionOf, pathFrom, type RepoPath, ROOT } from "../../../base/paths.ts";
import type { BuildProblem, Component, Invocation, PackageUse } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { NativeTarget, Need, Site } from "../native/model.ts";
import { missingSource } from "../native/problems.ts";
import { repoPath, SOURCE_ROOT, withoutSourceRoot } from "../native/script-paths.ts";
import { binaryPath, type Call, settle, sourcePath, TARGET_MARK } from "./arguments.ts";
import type { Declarations, DeclaredTarget, Mention, Rule } from "./declarations.ts";
import { binaryFolder } from "./model.ts";
import { packagesLinkedAs } from "./package-commands.ts";

const COMPILED = new Map<DeclaredTarget["kind"], { type: Component["type"]; folder?: string; suffix?: string }>([
  ["executable", { type: "executable", folder: "RUNTIME_OUTPUT_DIRECTORY", suffix: "" }],
  ["static", { type: "static_library", folder: "ARCHIVE_OUTPUT_DIRECTORY", suffix: ".a" }],
  ["shared", { type: "shared_library", folder: "LIBRARY_OUTPUT_DIRECTORY", suffix: ".so" }],
  ["object", { type: "static_library" }],
]);
const PRODUCTS: readonly (readonly [Component["type"], RegExp])[] = [
  ["package_library", /\.(?:jar|war|class)$/],
  ["shared_library", /\.(?:so(?:\.\d+)*|dll|dylib)$/],
  ["static_library", /\.(?:a|lib)$/],
  ["executable", /\.(?:exe|elf)$/],
];
const COMPILER = /^(?:go|cargo|rustc|cc|gcc|clang|c\+\+|g\+\+|clang\+\+|swiftc)$/;
const SOURCE_FILE = /\.(?:c|cc|cpp|cxx)$/;

export function declaredTargets(site: Site, declarations: Declarations): NativeTarget[] {
  return unique(declarations.targets.values()).flatMap((target) => {
    if (target.kind === "custom") return customTarget(site, declarations, target);
    const compiled = COMPILED.get(target.kind);
    if (!compiled) return [];
    const { name, call, files, properties } = target;
    const { type, folder = "", suffix } = compiled;
    const generators = rulesBehind(
      declarations,
      files.flatMap((file) => ruleFor(declarations, file.call, file.name) ?? []),
    );
    const objects = files.filter((file) => file.name.startsWith(TARGET_MARK));
    const mentions = [...target.links, ...objects.map((file) => ({ ...file, evidence: file.call.evidence[0] }))];
    const linked = resolveLinks(declarations, mentions);
    const prefix = properties.get("PREFIX") ?? (type === "executable" ? "" : "lib");
    const file = `${prefix}${properties.get("OUTPUT_NAME") ?? name}${properties.get("SUFFIX") ?? suffix}`;
    const [output] = suffix === undefined ? [] : settle([`${properties.get(folder) ?? "."}/${file}`]);
    return {
      ...identityOf(target),
      type,
      sources: files.flatMap((each) => fileAt(site, sourcePath(each.call, each.name)) ?? []),
      artifact: output && inBuildFolder(site, binaryPath(call, output)),
      needs: [...linked.needs, ...orderedAfter(declarations, target, generators)],
      packages: linked.packages,
      arguments: [],
      runs: generators.flatMap(invocationsOf),
    };
  });
}

/** Only C and C++ files are checked, and only where no command that is not understood could have written them. */
export function missingSources(site: Site, declarations: Declarations): BuildProblem[] {
  return unique(declarations.targets.values()).flatMap((target) =>
    target.files.flatMap(({ name, call }) => {
      const path = repoPath(ROOT, sourcePath(call, name));
      const isGenerated =
        ruleFor(declarations, call, name) || call.context.configuration.configuredFiles.has(baseName(name));
      if (!path || !SOURCE_FILE.test(path) || call.hasGaps || isGenerated || site.project.hasFile(path)) return [];
      return missingSource(call.evidence[0], target.name, path);
    }),
  );
}

/** What a custom target's output makes it, if that is a jar, class, library or program. */
export function productOf(output: string): Component["type"] | undefined {
  return PRODUCTS.find(([, pattern]) => pattern.test(output))?.[0];
}

/** The paths that a word of a command may hold: a class path holds several, and an option may hold one. */
export function pathsIn(word: string): string[] {
  return word.split(/[;=]|(?<!^[A-Za-z]):/);
}

export function isJar(path: string): boolean {
  return path.endsWith(".jar");
}

export function fileAt({ project }: Site, absolute: string): RepoPath | undefined {
  const path = repoPath(ROOT, absolute);
  return path && project.hasFile(path) ? path : undefined;
}

export function inBuildFolder({ folder }: Site, absolute: string): string | undefined {
  const root = `${binaryFolder(folder)}/`;
  return absolute.startsWith(root) ? absolute.slice(root.length) : undefined;
}

export function targetNamed({ targets }: Declarations, word: string): DeclaredTarget | undefined {
  return targets.get(word.replace(TARGET_MARK, ""));
}

function identityOf({ name, call }: DeclaredTarget): Pick<NativeTarget, "key" | "name" | "folder" | "evidence"> {
  return { key: name, name, folder: call.context.directory.folder, evidence: call.evidence };
}

function customTarget(site: Site, declarations: Declarations, target: DeclaredTarget): NativeTarget {
  const rules = rulesBehind(declarations, target.rule ? [target.rule] : []);
  const products = rules.flatMap(({ outputs, commands }) =>
    outputs.flatMap((output) => {
      const isProgram =
        extensionOf(output) === "" && commands.some(([program = ""]) => COMPILER.test(baseName(program)));
      const type = productOf(output) ?? (isProgram ? "executable" : undefined);
      return type ? [{ type, output }] : [];
    }),
  );
  const [product] = products;
  const named = rules.flatMap(({ call, commands, inputs }) =>
    [...inputs, ...commands.flat().flatMap(pathsIn)].map((word) => ({ call, path: sourcePath(call, word) })),
  );
  const isBuilt = ({ call, path }: { call: Call; path: string }): boolean =>
    inBuildFolder(site, path) !== undefined || ruleFor(declarations, call, baseName(path)) !== undefined;
  const commands = rules.toReversed().flatMap((rule) => rule.commands);
  return {
    ...identityOf(target),
    type: product?.type ?? (commands.length > 0 ? "runner" : "aggregator"),
    sources: named.flatMap((each) => (isJar(each.path) ? [] : (fileAt(site, each.path) ?? []))),
    artifact: product && inBuildFolder(site, product.output),
    needs: orderedAfter(declarations, target, rules),
    packages: named
      .filter((each) => isJar(each.path) && !isBuilt(each))
      .map(({ call, path }) => jarAt(path, call.evidence[0])),
    arguments: commands.flatMap((words, index) => [
      ...(index ? ["&&"] : []),
      ...words.map((word) => shown(site, word)),
    ]),
    runs: rules.flatMap(invocationsOf),
  };
}

/** By default a command runs in the build tree, for which a folder with no files stands in. */
function invocationsOf({ call, commands, workingFolder = "." }: Rule): Invocation[] {
  const folder = repoPath(ROOT, binaryPath(call, workingFolder)) ?? ("<build>" as RepoPath);
  const toRoot = pathFrom(folder, ROOT) || ".";
  return commands.map((words) => ({
    folder,
    words: words.map((word) => word.replaceAll(SOURCE_ROOT, toRoot)),
    evidence: call.evidence[0],
  }));
}

/** A library without a node of its own passes on what it links. */
function resolveLinks(
  declarations: Declarations,
  links: readonly Mention[],
): { needs: Need[]; packages: PackageUse[] } {
  const needs: Need[] = [];
  const packages: PackageUse[] = [];
  const pending = [...links];
  const opened = new Set<DeclaredTarget>();
  for (const { name, evidence } of pending) {
    const target = targetNamed(declarations, name);
    if (!target || target.kind === "imported") {
      for (const found of packagesLinkedAs(declarations, name)) packages.push({ ...found, scope: "runtime", evidence });
    } else if (target.kind !== "interface") needs.push({ key: target.name, evidence });
    if (!target || COMPILED.has(target.kind) || opened.has(target)) continue;
    opened.add(target);
    for (const inner of [...target.links, ...target.needs]) pending.push({ name: inner.name, evidence });
  }
  return { needs, packages };
}

/** The targets that must be built first: by `add_dependencies`, or because a command needs or runs them. */
function orderedAfter(declarations: Declarations, target: DeclaredTarget, rules: readonly Rule[]): Need[] {
  const ofRules = rules.flatMap(({ call, inputs, commands }) => {
    const run = commands.flatMap((words) => words.filter((word, index) => index === 0 || word.startsWith(TARGET_MARK)));
    return [...inputs, ...run].map((name) => ({ name, evidence: call.evidence[0] }));
  });
  return [...target.needs, ...ofRules].flatMap(({ name, evidence }) => {
    const needed = targetNamed(declarations, name);
    return needed ? [{ key: needed.name, evidence }] : [];
  });
}

/** These, and then the custom commands that write their inputs. */
function rulesBehind(declarations: Declarations, first: readonly Rule[]): Rule[] {
  const rules = new Set(first);
  for (const { call, inputs } of rules) {
    for (const rule of inputs.flatMap((input) => ruleFor(declarations, call, input) ?? [])) rules.add(rule);
  }
  return [...rules];
}

function ruleFor({ rules }: Declarations, call: Call, file: string): Rule | undefined {
  return rules.get(binaryPath(call, file)) ?? rules.get(sourcePath(call, file));
}

function jarAt(path: string, evidence: Evidence): PackageUse {
  const stem = posix.basename(path, ".jar");
  const [, name = stem, version] = /^(.+?)-(\d.*)$/.exec(stem) ?? [];
  return { manager: "system", name, version, scope: "runtime", evidence };
}

/** With paths from the root of the repository. */
function shown({ folder, buildFolder }: Site, word: string): string {
  const built = word.replaceAll(binaryFolder(folder), () => posix.join(folder, buildFolder));
  return withoutSourceRoot(built).replaceAll(TARGET_MARK, "");
}
