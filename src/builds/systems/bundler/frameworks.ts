/** Tells which of a Ruby project's files are tests, and for which framework each is written. */
import { baseName, pathIn, type RepoPath, relativePath } from "../../../base/paths.ts";
import type { FileNode } from "../../../graph/model.ts";
import type { MapContext } from "../../build-system.ts";
import { roleWithin } from "../../manifests/members.ts";
import type { RubyProject } from "./projects.ts";

export type Framework = "rspec" | "minitest" | "test-unit" | "cucumber" | "UNKNOWN";

const USUAL_TEST = /(^|\/)(spec\/.*_spec|test\/.*_test)\.rb$/;
const TEST_NAME = /^(test|spec|tc)_|_(test|spec)\.rb$/;
const HELPER = /^(test|spec)_helpers?\.rb$/;
const SAMPLE = /(^|\/)(_*fixtures?_*|(test|spec)\/dummy)\/|^lib\/(.*\/)?templates?\//;
const DECLARES_TESTS =
  /^[ \t]*(def test_|(RSpec\.)?(describe|context|feature|test|it|should|specify)[ (]+["':%A-Z]|class [\w:]+ *< *[\w:]*(Test|TestCase|Spec)\b)/m;

/** The libraries that a test or its helper requires. Parts such as `minitest/mock` serve any framework. */
const REQUIRED: readonly (readonly [RegExp, Framework])[] = [
  [
    /^(minitest\/(.*autorun|spec|test|unit)|minitest|maxitest\/autorun|rails\/test_help|active_support\/testing\/autorun)$/,
    "minitest",
  ],
  [/^test[/-]unit($|\/)/, "test-unit"],
  [/^rspec($|\/(core|rails|autorun)$)/, "rspec"],
];

/** A test that has no usual name and place must be seen to declare tests. */
export function isTest({ project }: MapContext, found: RubyProject, file: FileNode): boolean {
  const local = relativePath(found.folder, file.path);
  if (SAMPLE.test(local) || HELPER.test(file.name)) return false;
  if (/^features\/.*\.feature$/.test(local)) return asksFor(found, /^(cucumber(-rails)?|aruba)$/);
  if (!local.endsWith(".rb")) return false;
  const isAmongTests = roleWithin(found.folder, file) === "test";
  const text = (): string => project.text(file.path) ?? "";
  // A file that only starts RSpec's runner is there for the sake of `rails test`.
  if (isAmongTests && USUAL_TEST.test(local))
    return DECLARES_TESTS.test(text()) || !text().includes("RSpec::Core::Runner");
  const isListed = found.rakefile.testTasks.some(({ loads }) => loads(local));
  const isNamed = isAmongTests ? TEST_NAME.test(file.name) : file.role === "source" && file.name.endsWith("_spec.rb");
  // A script with a bundle of its own, such as a template for bug reports, is no part of the suite.
  return (isNamed || isListed) && DECLARES_TESTS.test(text()) && !text().includes("bundler/inline");
}

export function frameworkOf(context: MapContext, found: RubyProject, path: RepoPath): Framework {
  const { project } = context;
  if (path.endsWith(".feature")) return "cucumber";
  const text = project.text(path) ?? "";
  if (/^[ \t]*(::)?RSpec\.(describe|feature|context)\b/m.test(text)) return "rspec";
  const required = requiredBy(context, path);
  const isSpec = baseName(path).endsWith("_spec.rb");
  const hasRSpec = project.hasFile(pathIn(found.folder, ".rspec")) || asksFor(found, /^rspec(-core|-rails)?$/);
  if (isSpec && (required.has("rspec") || (hasRSpec && required.size === 0))) return "rspec";
  if (required.has("test-unit") && !/< *Mini[tT]est::/.test(text)) return "test-unit";
  if (required.has("minitest") || /< *(Mini[tT]est|ActiveSupport)::/.test(text)) return "minitest";
  if (text.includes("Test::Unit::TestCase")) return "test-unit";
  if (asksFor(found, /^minitest/)) return "minitest";
  if (isSpec || required.has("rspec")) return "rspec";
  return asksFor(found, /^test-unit/) ? "test-unit" : "UNKNOWN";
}

/** By the test itself, and by the code among tests that it loads. */
function requiredBy({ graph, project }: MapContext, path: RepoPath): Set<Framework> {
  const loaded = new Set([path]);
  const frameworks = new Set<Framework>();
  for (const file of loaded) {
    for (const framework of project.cached(frameworksIn, file)) frameworks.add(framework);
    if (frameworks.size > 0) break;
    for (const { to } of graph.edgesFrom(file, ["imports"])) {
      const helper = graph.file(to);
      if (helper?.role === "test") loaded.add(helper.path);
    }
  }
  return frameworks;
}

/** From the text, since the graph has no library's name where the repository is that library. */
function frameworksIn(project: MapContext["project"], path: RepoPath): Framework[] {
  const text = project.text(path) ?? "";
  if (/^[ \t]*RSpec\.configure\b/m.test(text)) return ["rspec"];
  const names = [...text.matchAll(/^[ \t]*require[ (]+["']([\w/-]+)["']/gm)];
  return REQUIRED.flatMap(([pattern, framework]) =>
    names.some(([, name = ""]) => pattern.test(name)) ? framework : [],
  );
}

function asksFor({ gemfile, gemspecs, host }: RubyProject, names: RegExp): boolean {
  const lists = [gemfile, host?.gemfile, ...gemspecs.map(({ declared }) => declared)];
  return lists.some((list) => list?.gems.some(({ name }) => names.test(name)));
}
