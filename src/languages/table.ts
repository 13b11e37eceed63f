import { groupBy } from "../base/collections.ts";
import { baseName, extensionOf, type RepoPath } from "../base/paths.ts";
import { blade } from "./blade/index.ts";
import { c, cpp } from "./c/index.ts";
import type { Conventions } from "./conventions.ts";
import { csharp } from "./csharp/index.ts";
import { erb } from "./erb/index.ts";
import { go } from "./go/index.ts";
import { html } from "./html/index.ts";
import { java } from "./java/index.ts";
import { jinja } from "./jinja/index.ts";
import { jupyter } from "./jupyter/index.ts";
import { kotlin } from "./kotlin/index.ts";
import type { Language } from "./language.ts";
import { php } from "./php/index.ts";
import { protobuf } from "./protobuf/index.ts";
import { python } from "./python/index.ts";
import { razor } from "./razor/index.ts";
import { ruby } from "./ruby/index.ts";
import { rust } from "./rust/index.ts";
import { svelte } from "./svelte/index.ts";
import { thymeleaf } from "./thymeleaf/index.ts";
import { javascript, typescript } from "./typescript/index.ts";
import { vue } from "./vue/index.ts";

/** Where two recognise a file, the earlier one has it. */
export const LANGUAGES: readonly Language[] = [
  typescript,
  javascript,
  vue,
  svelte,
  python,
  java,
  kotlin,
  go,
  rust,
  ruby,
  c,
  cpp,
  csharp,
  php,
  protobuf,
  erb,
  razor,
  blade,
  jupyter,
  thymeleaf,
  jinja,
  html,
];

/** A language, and the entry of its `extensions` that a file matched. */
export interface Dialect {
  readonly language: Language;
  readonly extension: string;
}

const DIALECTS = new Map(
  LANGUAGES.flatMap((language) =>
    language.extensions.map((extension) => [extension, { language, extension }] as const),
  ),
);

const SHARING = groupBy(
  LANGUAGES.flatMap((language) => language.shared?.extensions.map((extension) => ({ language, extension })) ?? []),
  ({ extension }) => extension,
);

/** Without its text, a file whose extension several formats share is in no language. */
export function dialectOf(path: RepoPath, text?: string): Dialect | undefined {
  const [name, extension] = [baseName(path), extensionOf(path)];
  const doubleExtension = name.slice(name.lastIndexOf(".", name.length - extension.length - 1));
  const dialect = DIALECTS.get(name) ?? DIALECTS.get(doubleExtension) ?? DIALECTS.get(extension);
  if (dialect || text === undefined) return dialect;
  return SHARING.get(extension)?.find(({ language }) => language.shared?.recognises(text, path));
}

const BY_NAME = new Map(LANGUAGES.map((language) => [language.name, language]));

export function languageNamed(name: string | null | undefined): Language | undefined {
  return BY_NAME.get(name ?? "");
}

/** Nothing for a file that is only text. */
export function conventionsOf(language: string | undefined): Conventions | undefined {
  return languageNamed(language)?.conventions;
}
