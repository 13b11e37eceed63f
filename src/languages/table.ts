import { groupBy } from "../base/collections.ts";
import { baseName, extensionOf, type RepoPath } from "../base/paths.ts";
import { bash } from "./bash/index.ts";
import { blade } from "./blade/index.ts";
import { c, cpp } from "./c/index.ts";
import type { Conventions } from "./conventions.ts";
import { csharp } from "./csharp/index.ts";
import { elixir } from "./elixir/index.ts";
import { erb } from "./erb/index.ts";
import { go } from "./go/index.ts";
import { groovy } from "./groovy/index.ts";
import { haskell } from "./haskell/index.ts";
import { hcl } from "./hcl/index.ts";
import { html } from "./html/index.ts";
import { java } from "./java/index.ts";
import { jinja } from "./jinja/index.ts";
import { julia } from "./julia/index.ts";
import { jupyter } from "./jupyter/index.ts";
import { kotlin } from "./kotlin/index.ts";
import type { Language } from "./language.ts";
import { lua } from "./lua/index.ts";
import { objectiveC } from "./objective-c/index.ts";
import { ocaml } from "./ocaml/index.ts";
import { php } from "./php/index.ts";
import { powershell } from "./powershell/index.ts";
import { protobuf } from "./protobuf/index.ts";
import { python } from "./python/index.ts";
import { r } from "./r/index.ts";
import { razor } from "./razor/index.ts";
import { ruby } from "./ruby/index.ts";
import { rust } from "./rust/index.ts";
import { scala } from "./scala/index.ts";
import { solidity } from "./solidity/index.ts";
import { svelte } from "./svelte/index.ts";
import { thymeleaf } from "./thymeleaf/index.ts";
import { javascript, typescript } from "./typescript/index.ts";
import { vue } from "./vue/index.ts";
import { zig } from "./zig/index.ts";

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
  scala,
  elixir,
  lua,
  bash,
  objectiveC,
  groovy,
  zig,
  haskell,
  ocaml,
  julia,
  r,
  powershell,
  hcl,
  solidity,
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

/** Without its text, a file whose extension several formats share is in the language that lists it, or in none. */
export function dialectOf(path: RepoPath, text?: string): Dialect | undefined {
  const [name, extension] = [baseName(path), extensionOf(path)];
  const doubleExtension = name.slice(name.lastIndexOf(".", name.length - extension.length - 1));
  const dialect = DIALECTS.get(name) ?? DIALECTS.get(doubleExtension) ?? DIALECTS.get(extension);
  if (text === undefined || (dialect && dialect.extension !== extension)) return dialect;
  return SHARING.get(extension)?.find(({ language }) => language.shared?.recognises(text, path)) ?? dialect;
}

const BY_NAME = new Map(LANGUAGES.map((language) => [language.name, language]));

export function languageNamed(name: string | null | undefined): Language | undefined {
  return BY_NAME.get(name ?? "");
}

/** How well a file is understood: its uses are resolved by type, by scope alone, or not at all. */
export type Tier = "linked" | "outline" | "text";

export function tierOf(language: string | undefined): Tier {
  const rules = languageNamed(language)?.rules;
  return !rules ? "text" : rules.lexicalOnly ? "outline" : "linked";
}

/** Nothing for a file that is only text. */
export function conventionsOf(language: string | undefined): Conventions | undefined {
  return languageNamed(language)?.conventions;
}
