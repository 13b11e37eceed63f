/** A text that is searched for secrets, and how values are written in it. */
import { baseName, extensionOf, type RepoPath } from "../../base/paths.ts";
import { isCode, isProse } from "../file-kinds.ts";

/**
 * What a word without quotes is, after a name: an expression in `code`, the whole rest of the line in `settings`, one
 * word in a `shell`, and any of those in `prose`. A `fragment` could be from any file, so it is taken for code.
 */
export type Syntax = "code" | "settings" | "shell" | "prose" | "fragment";

export interface ScannedText {
  readonly text: string;
  readonly syntax: Syntax;
  /** In a translation, `password: "Passwort"` gives the caption of a field. */
  readonly mayHoldLabels: boolean;
  /** Whether `$name` in a string may stand for a variable. */
  readonly hasVariables: boolean;
}

const SHELL =
  /\.(?:sh|bash|zsh|ksh|fish|bat|cmd|mk)$|^(?:docker|container|make|gnumake|just|proc)file\b|\.dockerfile$|^\.\w*(?:shrc|profile)$/i;
/** Formats in which a string needs quotes, and templates, which hold code. */
const QUOTING = new Set(
  `json jsonc json5 lock ipynb toml tf tfvars hcl nomad bicep nix xml plist config csproj props targets html htm erb haml slim
  ejs hbs twig jsp cshtml razor css scss less sql proto graphql gql gradle sbt cmake bzl bazel rake gemspec ru`.split(
    /\s+/,
  ),
);
const QUOTING_NAME = /^(?:Gem|Rake|Vagrant|Jenkins|Pod|Fast|Tilt)file$|^(?:BUILD|WORKSPACE|CMakeLists\.txt)$/;
const WITHOUT_VARIABLES = /\.(?:py|java|go|cs|rs|rb|[cm]?[jt]sx?|c|cpp|h|json|toml|xml|config|properties|ini)$/;
const TEMPLATE_ENDING =
  /\.(?:example|sample|dist|template|tmpl|tpl|j2|jinja2?|in|bak|orig|default)$|(?<=\.ya?ml)\.erb$/;
const TRANSLATION =
  /(?:^|\/)(?:locales?|i18n|l10n|langs?|languages|translations?|localization|messages)\/|(?:^|\/)(?:messages[\w-]*\.properties|strings\.xml)$|\.(?:po|pot|resx|arb|xlf|xliff|strings|ftl)$/i;

export function sourceOfFile(text: string, path: RepoPath): ScannedText {
  const syntax = syntaxOf(path.replace(TEMPLATE_ENDING, "") as RepoPath, text);
  return { text, syntax, mayHoldLabels: TRANSLATION.test(path), hasVariables: !WITHOUT_VARIABLES.test(path) };
}

export function allowsUnquoted({ syntax }: ScannedText): boolean {
  return syntax !== "code" && syntax !== "fragment";
}

function syntaxOf(path: RepoPath, text: string): Syntax {
  const name = baseName(path);
  if (SHELL.test(name) || /^#!.*\b(?:ba|z|k|da)?sh\b/.test(text.slice(0, 100))) return "shell";
  if (isCode(path) || QUOTING.has(extensionOf(name).slice(1).toLowerCase())) return "code";
  if (QUOTING_NAME.test(name) || text.startsWith("#!")) return "code";
  if (isProse(path)) return "prose";
  return /^\s*(?:\{\s*"|<[?\w])/.test(text.slice(0, 100)) && !/\.ya?ml$/.test(name) ? "code" : "settings";
}
