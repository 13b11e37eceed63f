/**
 * Tells what a file is for, from the conventions of each language.
 *
 * Invariant: doubt means source. Ranking demotes every other role, so a wrong guess would bury product code.
 */

import { baseName, type RepoPath } from "../base/paths.ts";
import type { FileRole } from "../graph/model.ts";
import { isCode, isConfig, isProse } from "./file-kinds.ts";
import { isGenerated } from "./generated.ts";

/** Below these, folders and file names spell the product's own namespace: `org/acme/test/`, `lib/rack/test/`. */
const NAMESPACE_ROOT = /(^|\/)src\/(main|\w+Main)\/(?=(java|kotlin|scala|groovy)\/)|(^|\/)(lib|app)\/(?=.*\.rb$)/;

const VENDORED_FOLDER =
  /(^|\/)(node_modules|bower_components|site-packages|Pods|\.yarn|_vendor|vendored|(third|3rd)[-_]?party)\/|^(vendors?|deps|extern|externals?)\//i;
const NESTED_VENDOR_FOLDER = /\/vendor\//;
/** In an application, a vendor is as often someone who sells. */
const APPLICATION_FOLDER =
  /(^|\/)(app|api|components|controllers|domain|features|models|modules|pages|routes)\/(.*\/)?vendor\//;
const BUILD_WRAPPER = /^(gradlew|mvnw)(\.bat|\.cmd)?$/;

const TEST_FOLDERS = [
  /(^|\/)(tests?|__(tests?|mocks|fixtures|snapshots|benchmarks)__|test[-_]?(data|cases|suite)|e2e|cypress|benches)\//i,
  /(^|\/)(unit|integration|functional|acceptance|e2e|dts)[-_]?tests?\/|[-_]tests\/|_test\//i,
  /(^|\/)(internal|src)\/test[-_]?(utils?|helpers?)\//,
  // Gradle and Maven source sets, and .NET test projects.
  /(^|\/)src\/(\w+Test|test[A-Z]\w*|(it|jmh)\/(java|kotlin))\/|\.\w*Tests?\//,
  /^(bench|benchmarks?|fuzz|fixtures|tests[-_]\w+)\//,
];
/** Tests at the top of a repository; deeper down, and in Go, these are libraries that help users to write theirs. */
const AMBIGUOUS_TEST_FOLDER = /^(testing|specs?)\/(?!.*\.go$)/;
const RSPEC_FOLDER = /(^|\/)spec\/.*\.rb$/;
/** A Python package's `test` module is such a library too, and its real tests have names that say so. */
const PYTHON_TEST_LIBRARY = /^(src\/)?(?!tests?\/|src\/)\w+\/test\/\w+\.py$/;

const TEST_NAMES = [
  /[.-](test|test-d)\.[cm]?[jt]sx?$|\.(spec|e2e-spec|e2e|cy|bench)\.[cm]?[jt]sx?$|\.snap$/,
  /^test_.*\.(py|rb|c|cc|cpp)$|^test-.*\.(c|cc|cpp)$|^(conftest|tests)\.py$|^tests?\.rs$/,
  /[_-](unit)?tests?\.(py|rb|rs|c|cc|cpp|cxx|exs|dart)$|_test\.(go|ts)$|_spec\.(rb|lua)$/,
  /\.Tests\.ps1$|\.t\.sol$|\.bats$|\.tftest\.hcl$/,
  /(\wTests?|[a-z\d]IT)\.(java|kt|scala|groovy|swift)$|\wTests\.cs$|\.phpt$/,
];

const DOC_FOLDER = /(^|\/)_?examples\/|^(docs?|documentation|example|samples?|demos?|tutorials?)\//i;

export function roleOf(path: RepoPath, text: string): FileRole {
  const conventional = withoutNamespace(path);
  if (isVendored(conventional)) return "vendored";
  if (isGenerated(path, text)) return "generated";
  if (isTest(conventional)) return "test";
  if (!isCode(path) && /(^|\/)fixtures\//.test(conventional)) return "test";
  if (DOC_FOLDER.test(conventional) || isProse(path)) return "doc";
  if (isConfig(path)) return "config";
  return !isCode(path) && /(^|\/)docs?\//.test(conventional) ? "doc" : "source";
}

function withoutNamespace(path: RepoPath): string {
  const root = NAMESPACE_ROOT.exec(path);
  return root ? path.slice(0, root.index + root[0].length) : path;
}

function isVendored(path: string): boolean {
  const name = baseName(path);
  if (VENDORED_FOLDER.test(path) || BUILD_WRAPPER.test(name)) return true;
  return NESTED_VENDOR_FOLDER.test(path) && !APPLICATION_FOLDER.test(path) && !/vendor/i.test(name);
}

function isTest(path: string): boolean {
  const name = baseName(path);
  if (TEST_NAMES.some((pattern) => pattern.test(name))) return true;
  if (PYTHON_TEST_LIBRARY.test(path)) return false;
  if (AMBIGUOUS_TEST_FOLDER.test(path)) return !/\.(md|rst|adoc)$/.test(name);
  return RSPEC_FOLDER.test(path) || TEST_FOLDERS.some((pattern) => pattern.test(path));
}
