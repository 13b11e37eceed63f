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

export const MSBUILD_PROJECTS = /\.(?!pbx)\w*proj$/i;
export const NUGET_LOCKS = /(^|\/)(packages\.([^/]+\.)?lock|([^/]+\.)?deps|project\.assets)\.json$/;
export const PACKAGES_CONFIG = /(^|\/)packages\.([^/]+\.)?config$/i;
export const CENTRAL_VERSIONS = /(^|\/)Directory\.Packages\.props$/i;
export const DOTNET_TOOLS = /(^|\/)dotnet-tools\.json$/;
export const NUGET_FILES = anyOf(MSBUILD_PROJECTS, NUGET_LOCKS, PACKAGES_CONFIG, CENTRAL_VERSIONS, DOTNET_TOOLS);

/** The lockfiles and manifests of the formats in `plain/`. */
export const PLAIN = {
  composer: plain(/composer\.lock/, /composer\.json/),
  paket: plain(/paket\.lock/, /paket\.dependencies/),
  mix: plain(/mix\.lock/, /mix\.exs/),
  rebar: plain(/rebar\.lock/, /rebar\.config/),
  cabal: plain(/cabal\.([^/]+\.)?freeze/, /[^/]+\.cabal/),
  stack: plain(/stack(-[^/]+)?\.yaml\.lock/, /stack\.yaml/),
  renv: plain(/renv\.lock/, /DESCRIPTION/),
  julia: plain(/(Julia)?Manifest(-v[\d.]+)?\.toml/, /(Julia)?Project\.toml/),
  opam: plain(/([^/]+\.)?opam\.locked/, /([^/]+\.)?opam/),
  pub: plain(/pubspec\.lock/, /pubspec\.yaml/),
  swift: plain(/Package\.resolved/, /Package(@swift-[\d.]+)?\.swift/),
  sbt: plain(/build\.sbt\.lock/, /[^/]+\.sbt/),
};
export const PLAIN_FILES = anyOf(...Object.values(PLAIN).flatMap(({ locks, manifests }) => [locks, manifests]));

const READ = [
  NPM_FILES,
  PYTHON_FILES,
  GO_FILES,
  CARGO_FILES,
  BUNDLER_FILES,
  MAVEN_FILES,
  GRADLE_FILES,
  CONDA_FILES,
  NUGET_FILES,
  PLAIN_FILES,
];

export interface Unsupported {
  /** As OSV spells it, where it has one. */
  readonly ecosystem: string | undefined;
  readonly reason: string;
}

/** Every other file that OSV-Scanner reads in a source tree, and the manifests of other package managers. */
const UNSUPPORTED: readonly (readonly [names: RegExp, kind: Unsupported])[] = [
  ecosystem("ConanCenter", /conan(\.lock|file\.(txt|py))/),
  ecosystem("Alpine", /lib\/apk\/db\/installed/),
  ecosystem("Debian", /var\/lib\/dpkg\/status(\.d\/[^/]+)?/),
  format("Maven", "Mill, Scala CLI and Ivy files", /build\.(sc|mill)|project\.scala|ivy\.xml/),
  format("Hex", "Gleam's files and rebar3's scripts", /gleam\.toml|rebar\.config\.script/),
  format("CRAN", "Packrat's lockfiles", /packrat\.lock/),
  format("opam", "the lockfiles of Dune and esy", /dune\.lock\/lock\.dune|esy\.lock\/index\.json/),
  format("NuGet", "Cake's scripts", /build\.cake/),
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
  format(
    undefined,
    "LuaRocks, Terraform and Soldeer files",
    /[^/]+\.rockspec|(luarocks|soldeer)\.lock|\.terraform\.lock\.hcl/,
  ),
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

function plain(locks: RegExp, manifests: RegExp): { readonly locks: RegExp; readonly manifests: RegExp } {
  return { locks: whole(locks.source), manifests: whole(manifests.source) };
}

function whole(source: string): RegExp {
  return new RegExp(`(^|/)(${source})$`);
}

export type Names = Pick<RegExp, "test">;

function anyOf(...all: readonly Names[]): Names {
  return { test: (path) => all.some((names) => names.test(path)) };
}
