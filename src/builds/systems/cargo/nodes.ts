/** Turns one Cargo package into nodes: its library and binaries, and the tests of each. */

import { unique } from "../../../base/collections.ts";
import { joinPath } from "../../../base/paths.ts";
import { type BuildNode, buildNodeId, type Command, type Component, type Test } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { distinctEdges, type Needs } from "../../map/parts.ts";
import { gatesIn } from "./conditions.ts";
import type { Crate } from "./crates.ts";
import type { Target } from "./targets.ts";
import { requiredOptions, testRunsOf } from "./test-runs.ts";
import type { Member } from "./workspaces.ts";

export function nodesOf(project: Project, member: Member, crates: readonly Crate[], needs: Needs): BuildNode[] {
  const products = crates.filter(isProduct);
  const components = products.map((crate) => componentOf(member, crate, crates, needs));
  const unitTests = products
    .filter(({ settings }) => settings?.at("test").value !== false)
    .filter(({ sources }) => sources.some((path) => gatesIn(project, path).tests.length > 0))
    .flatMap((crate) => testsOf(project, member, crate, [crate], needs));
  const docTests = products.filter(hasDocTests).flatMap((crate) => docTestsOf(project, member, crate, needs));
  const integrationTests = crates
    .filter(({ kind }) => kind === "test")
    .flatMap((crate) => testsOf(project, member, crate, products, needs));
  if (components.length > 0) return [...components, ...unitTests, ...docTests, ...integrationTests];

  // A package of tests, examples or benchmarks alone builds nothing by default.
  const { name, folder } = member;
  const id = buildNodeId("aggregator", "cargo", folder, name);
  const common = { id, name, system: "cargo", folder, evidence: [nameEvidence(member)] };
  return [
    { ...common, kind: "aggregator", dependsOn: distinctEdges(needs.edges), packages: needs.packages },
    ...integrationTests,
  ];
}

/** What a dependency on a package stands for: its library, or its binaries when it has none. */
export function providedIds(member: Member): string[] {
  const library = member.targets.filter(({ kind }) => kind === "lib");
  return (library.length > 0 ? library : member.targets.filter(isProduct)).map((target) =>
    idOf("component", member, target),
  );
}

function componentOf(member: Member, crate: Crate, crates: readonly Crate[], needs: Needs): Component {
  const evidence = evidenceOf(member, crate);
  const ownLibrary = crates.filter((other) => other.kind === "lib" && other !== crate);
  const buildScript = crates.filter(({ kind }) => kind === "build-script").flatMap(({ sources }) => sources);
  const { type, file } = productOf(crate);
  return {
    kind: "component",
    id: idOf("component", member, crate),
    name: nameOf(member, crate),
    system: "cargo",
    folder: member.folder,
    evidence: [evidence],
    dependsOn: distinctEdges([
      ...needs.edges,
      ...ownLibrary.map((library) => ({ to: idOf("component", member, library), evidence })),
    ]),
    type,
    language: "rust",
    artifact: joinPath(member.home, "target/debug", file),
    sources: unique([...crate.sources, ...buildScript]).sort(),
    packages: needs.packages,
    command: cargo("build", member, ...requiredOptions(crate), flagOf(crate)),
  };
}

/** The plainest run is the crate's test. Each further one is a variant, of the files that need it. */
function testsOf(project: Project, member: Member, crate: Crate, subjects: readonly Crate[], needs: Needs): Test[] {
  const test = testOf(member, crate, subjects, needs);
  const [first, ...others] = testRunsOf(project, member.manifest, crate, "tests");
  const selectorOf = (options: readonly string[]) => ({
    command: cargo("test", member, ...options),
    item: flagOf(crate),
  });
  return [
    { ...test, selector: selectorOf(first?.options ?? requiredOptions(crate)) },
    ...others.map(({ options, sources }) => ({ ...variantOf(test, options), sources, selector: selectorOf(options) })),
  ];
}

/** They have no sources, since the graph holds no code of theirs. Cargo takes `--doc` beside no other target. */
function docTestsOf(project: Project, member: Member, crate: Crate, needs: Needs): Test[] {
  const test = testOf(member, crate, [crate], needs);
  return testRunsOf(project, member.manifest, crate, "examples").map(({ options }) => ({
    ...variantOf(test, ["--doc", ...options]),
    sources: [],
    selector: { command: cargo("test", member, ...options, "--doc") },
  }));
}

function hasDocTests({ kind, settings }: Crate): boolean {
  const types = settings?.at("crate-type").texts() ?? [];
  const isLinkable = types.length === 0 || types.some((type) => /^(r?lib|proc-macro)$/.test(type));
  return kind === "lib" && isLinkable && settings?.at("doctest").value !== false;
}

/** Such as `shop(doc)` or `shop(features=tls)`. */
function variantOf(test: Test, options: readonly string[]): Test {
  const suffix = `(${options.map((option) => option.slice("--".length)).join(" ")})`;
  return { ...test, id: test.id + suffix, name: test.name + suffix, isVariant: true };
}

function testOf(member: Member, crate: Crate, subjects: readonly Crate[], needs: Needs): Test {
  const evidence = evidenceOf(member, crate);
  const own = subjects.map((subject) => ({ to: idOf("component", member, subject), evidence }));
  const dependsOn = distinctEdges([...own, ...(own.length > 0 ? [] : needs.edges), ...needs.testEdges]);
  return {
    kind: "test",
    id: idOf("test", member, crate),
    name: nameOf(member, crate),
    system: "cargo",
    folder: member.folder,
    evidence: [evidence],
    dependsOn,
    framework: crate.settings?.at("harness").value === false ? "UNKNOWN" : "cargo test",
    sources: crate.sources,
    covers: (own.length > 0 ? own : dependsOn).map(({ to }) => to),
  };
}

function productOf({ kind, name, settings }: Crate): { readonly type: Component["type"]; readonly file: string } {
  if (kind === "bin") return { type: "executable", file: name };
  const types = settings?.at("crate-type").texts() ?? [];
  const isShared = settings?.at("proc-macro").value === true || types.some((type) => /dylib|proc-macro/.test(type));
  if (isShared) return { type: "shared_library", file: `lib${name}.so` };
  return { type: "static_library", file: `lib${name}.${types.includes("staticlib") ? "a" : "rlib"}` };
}

function cargo(verb: string, member: Member, ...more: readonly string[]): Command {
  return { folder: member.home, words: ["cargo", verb, "-p", member.name, ...more] };
}

function flagOf({ kind, name }: Target): string {
  return kind === "lib" ? "--lib" : `--${kind}=${name}`;
}

/** A crate that the manifest does not list is there because of where its root file lies. */
function evidenceOf(member: Member, { kind, root, settings }: Crate): Evidence {
  return settings?.evidence ?? (kind === "lib" ? nameEvidence(member) : { path: root, line: 1 });
}

function nameEvidence({ manifest }: Member): Evidence {
  return manifest.at("package", "name").evidence;
}

function isProduct({ kind }: Target): boolean {
  return kind === "lib" || kind === "bin";
}

function nameOf(member: Member, { kind, name }: Target): string {
  if (kind === "lib") return member.name;
  return kind === "bin" ? name : `${member.name}/${name}`;
}

/** A binary often has the name of the library beside it. */
function idOf(kind: "component" | "test", member: Member, target: Target): string {
  const isTwin = target.kind === "bin" && target.name === member.name && member.targets[0]?.kind === "lib";
  return buildNodeId(kind, "cargo", member.folder, `${nameOf(member, target)}${isTwin ? "(bin)" : ""}`);
}
