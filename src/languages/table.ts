import { baseName, extensionOf, type RepoPath } from "../base/paths.ts";
import { c, cpp } from "./c/index.ts";
import type { Conventions } from "./conventions.ts";
import { csharp } from "./csharp/index.ts";
import { go } from "./go/index.ts";
import { java } from "./java/index.ts";
import { kotlin } from "./kotlin/index.ts";
import type { Language } from "./language.ts";
import { php } from "./php/index.ts";
import { python } from "./python/index.ts";
import { ruby } from "./ruby/index.ts";
import { rust } from "./rust/index.ts";
import { svelte } from "./svelte/index.ts";
import { javascript, typescript } from "./typescript/index.ts";
import { vue } from "./vue/index.ts";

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

export function dialectOf(path: RepoPath): Dialect | undefined {
  return DIALECTS.get(baseName(path)) ?? DIALECTS.get(extensionOf(path));
}

const CONVENTIONS = new Map(LANGUAGES.map(({ name, conventions }) => [name, conventions]));

/** Nothing for a file that is only text. */
export function conventionsOf(language: string | undefined): Conventions | undefined {
  return CONVENTIONS.get(language ?? "");
}
