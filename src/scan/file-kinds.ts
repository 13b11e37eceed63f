/** Tells code, prose and configuration apart by file name, in languages with a parser and without. */
import { baseName, extensionOf, type RepoPath } from "../base/paths.ts";

const CODE_EXTENSIONS = extensions(`
  js jsx mjs cjs ts tsx mts cts vue svelte astro py pyi pyx java kt kts scala groovy clj go rs rb php cs fs vb
  c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tpp tcc txx cu cuh hip ino m mm swift dart zig lua pl pm r jl ex exs erl hs ml mli sh bash
  bats ps1 psm1 sc sol`);

const MARKUP_EXTENSIONS = extensions(`
  html htm xhtml vue svelte hbs handlebars mustache ejs pug jade haml slim twig liquid njk jsp ftl vm tmpl tpl gohtml
  heex eex xaml css scss sass less`);

const PROSE_EXTENSIONS = extensions("md mdx markdown rst adoc asciidoc txt rdoc org tex texi pod man 1 3 5 7 8");
const PROSE_NAME =
  /^(readme|licen[cs]e|unlicense|copying|copyright|notice|authors|contributors|maintainers|changelog|changes|history|news|patents|thanks|todo)([-_][\w.-]+)?$/i;

const CONFIG_EXTENSIONS = extensions(`
  json jsonc json5 yaml yml toml ini cfg conf config properties xml plist lock csv tsv po pot svg cff
  gradle sbt cmake mk am ac bazel bzl gyp gypi gemspec podspec csproj fsproj vbproj vcxproj sln slnx props targets`);
const CONFIG_NAMES = [
  /^\.[^.]+$|^\.[\w-]+rc\./,
  /^((gnu)?makefile|dockerfile|containerfile|justfile|jenkinsfile)(\.(in|dev|prod|test|win))?$/i,
  /^(Gemfile|Rakefile|Pipfile|Podfile|Procfile|Brewfile|Vagrantfile|Doxyfile|CODEOWNERS|BUILD|WORKSPACE|MANIFEST\.in)$/,
  /^(CMakeLists\.txt|meson\.build|meson[._]options(\.txt)?|conanfile\.(txt|py)|go\.(mod|work)|py\.typed)$/,
  /^[\w-]*(requirements|constraints)[\w.-]*\.(txt|in)$|\.gradle\.kts$|\.(cmake|pc)\.in$|\.xml\.dist$/,
];
/** Tools read these from the top of a package. Inside its source, `app.config.ts` and `setup.py` are product code. */
const CONFIG_SCRIPT = /\.conf(ig)?(\.\w+)?\.[cm]?[jt]s$|^(gulpfile|Gruntfile)\.[cm]?[jt]s$|^noxfile\.py$/;

export function isCode(path: RepoPath): boolean {
  return CODE_EXTENSIONS.has(extensionOf(path).toLowerCase());
}

/** Pages, templates and style sheets. */
export function isMarkup(path: RepoPath): boolean {
  return MARKUP_EXTENSIONS.has(extensionOf(path).toLowerCase());
}

export function isProse(path: RepoPath): boolean {
  return (PROSE_EXTENSIONS.has(extensionOf(path).toLowerCase()) || PROSE_NAME.test(baseName(path))) && !isConfig(path);
}

/** Manifests, build scripts, settings and data. */
export function isConfig(path: RepoPath): boolean {
  const name = baseName(path);
  if (CONFIG_EXTENSIONS.has(extensionOf(name).toLowerCase())) return true;
  if (CONFIG_NAMES.some((pattern) => pattern.test(name))) return true;
  if (path === "setup.py" || /^requirements\/.*\.(txt|in)$/.test(path)) return true;
  return CONFIG_SCRIPT.test(name) && !/(^|\/)(src|lib|app)\//.test(path);
}

function extensions(list: string): ReadonlySet<string> {
  return new Set(list.match(/\S+/g)?.map((extension) => `.${extension}`));
}
