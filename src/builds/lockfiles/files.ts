/** The names of the files that tell of outside packages: those that are read, and those that are only recognised. */
import type { RepoPath } from "../../base/paths.ts";

export const NPM_FILES =
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(yarn|bun|deno)\.lock|deno\.jsonc?)$/;
/** Wider than the build map's rule, since a list that is passed over would look clean. */
export const REQUIREMENTS_FILES =
  /(^|\/)([^/]*requirements[^/]*|([^/]*[-_.])?(reqs|constraints)([-_.][^/]*)?|(requirements|reqs)\/([^/]+\/)?(?!readme|licen[cs]e)[^/]+)(?<!\.py)\.(txt|in|pip|lock)$/i;
export const PYTHON_LOCKFILES = /(^|\/)((poetry|uv|pdm|Pipfile)\.lock|pylock\.([^./]+\.)?toml)$/;
export const PYTHON_FILES = anyOf(
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|Pipfile)$/,
  PYTHON_LOCKFILES,
  REQUIREMENTS_FILES,
);
export const GO_FILES = /(^|\/)go\.(mod|work)$/;
export const CARGO_FILES = /(^|\/)Cargo\.(toml|lock)$/;
export const GEMFILES = /(^|\/)(Gemfile([._-]next)?|gems\.rb|[^/]+\.gemfile)$/;
export const BUNDLER_LOCKFILES = /(^|\/)(Gemfile([._-][^/]+)?\.lock|gems\.locked|[^/]+\.gemfile\.lock)$/;
export const BUNDLER_FILES = anyOf(GEMFILES, BUNDLER_LOCKFILES, /\.gemspec$/);
export const MAVEN_FILES = /(^|\/)pom\.xml$/;
export const GRADLE_FILES = /\.(gradle(\.kts)?|lockfile|versions\.toml)$/;
/** Conda takes a file of any name, so others are known by what they hold. */
export const CONDA_FILES = /(^|\/)(environment|conda)\.ya?ml$/;

const READ = [NPM_FILES, PYTHON_FILES, GO_FILES, CARGO_FILES, BUNDLER_FILES, MAVEN_FILES, GRADLE_FILES, CONDA_FILES];

export interface Unsupported {
  /** As OSV spells it, where it has one. */
  readonly ecosystem: string | undefined;
  readonly reason: string;
}

/** Every other file that OSV-Scanner reads in a source tree, and the manifests of other package managers. */
const UNSUPPORTED: readonly (readonly [names: RegExp, kind: Unsupported])[] = [
  ecosystem("Packagist", /composer\.(json|lock)/),
  ecosystem("NuGet", /packages\.(([^/]+\.)?lock\.json|config)|[^/]+\.(cs|fs|vb)proj|([^/]+\.)?deps\.json/),
  ecosystem("NuGet", /Directory\.Packages\.props|paket\.(lock|dependencies)/),
  ecosystem("Pub", /pubspec\.(yaml|lock)/),
  ecosystem("Hex", /mix\.(exs|lock)|rebar\.(config|lock)|gleam\.toml/),
  ecosystem("SwiftURL", /Package\.(resolved|swift)/),
  ecosystem("ConanCenter", /conan(\.lock|file\.(txt|py))/),
  ecosystem("Hackage", /cabal\.project\.freeze|stack\.yaml(\.lock)?|[^/]+\.cabal/),
  ecosystem("CRAN", /renv\.lock|packrat\.lock/),
  ecosystem("Julia", /(Julia)?Manifest(-v[\d.]+)?\.toml/),
  ecosystem("opam", /[^/]+\.opam(\.locked)?/),
  ecosystem("Alpine", /lib\/apk\/db\/installed/),
  ecosystem("Debian", /var\/lib\/dpkg\/status(\.d\/[^/]+)?/),
  format("Maven", "sbt, Mill and Ivy files", /[^/]+\.sbt(\.lock)?|build\.(sc|mill)|ivy\.xml/),
  format("Maven", "Clojure's manifests", /project\.clj|deps\.edn/),
  format("Maven", "Gradle's verification files", /gradle\/verification-metadata\.xml/),
  format("Maven", "the lockfiles of Gradle plugins", /versions\.lock|dependencies\.lock/),
  format("npm", "Bun's binary lockfiles", /bun\.lockb/),
  format("npm", "Bower's manifests", /bower\.json/),
  format("npm", "the lockfiles of pnpm 2 and older", /shrinkwrap\.yaml/),
  format("PyPI", "the lockfiles of single scripts", /[^/]+\.py\.lock/),
  format(
    "Go",
    "the files of Go's older tools",
    /Gopkg\.(toml|lock)|glide\.(yaml|lock)|Godeps\.json|vendor\/vendor\.json/,
  ),
  format(undefined, "Pixi's files and conda's lockfiles", /pixi\.(toml|lock)|([^/]+\.)?conda-lock\.ya?ml/),
  format(undefined, "Bazel's modules and lockfiles", /MODULE\.bazel|maven_install\.json/),
  format(undefined, "CocoaPods and Carthage files", /Podfile(\.lock)?|Cartfile(\.resolved)?/),
  format(undefined, "vcpkg, CPAN, Crystal and Zig files", /vcpkg\.json|cpanfile|shard\.(yml|lock)|build\.zig\.zon/),
  format(undefined, "bills of materials", /([^/]+\.cdx|bom)\.(json|xml)|[^/]+\.spdx(\.(json|ya?ml|rdf(\.xml)?))?/),
  format(undefined, "OSV-Scanner's own lists", /osv-scanner(-custom)?\.json/),
];

const KNOWN = anyOf(...READ, whole(UNSUPPORTED.map(([names]) => names.source).join("|")));

export function isDependencyFile(path: RepoPath): boolean {
  return KNOWN.test(path);
}

export function unsupportedKindOf(path: RepoPath): Unsupported | undefined {
  return UNSUPPORTED.find(([names]) => whole(names.source).test(path))?.[1];
}

function ecosystem(name: string, names: RegExp): [RegExp, Unsupported] {
  return [names, { ecosystem: name, reason: `${name} packages are not supported` }];
}

function format(ecosystem: string | undefined, what: string, names: RegExp): [RegExp, Unsupported] {
  return [names, { ecosystem, reason: `${what} are not read` }];
}

function whole(source: string): RegExp {
  return new RegExp(`(^|/)(${source})$`);
}

export type Names = Pick<RegExp, "test">;

function anyOf(...all: readonly Names[]): Names {
  return { test: (path) => all.some((names) => names.test(path)) };
}
