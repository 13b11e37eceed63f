/** Finds the stubs of languages and frameworks: in their folders, or where the build has copied those. */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { getOrMake } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import { FRAMEWORKS } from "../frameworks/table.ts";
import type { Language } from "../languages/language.ts";
import { type Dialect, dialectOf, LANGUAGES } from "../languages/table.ts";
import { LIBRARY_KEY_PREFIX } from "../store/file-table.ts";

export interface Stub extends Dialect {
  /** Within `src/`. */
  readonly path: string;
  /** That of its contents in the store. */
  readonly key: string;
  readonly namespace: string;
}

const ROOT = import.meta.url.endsWith(".ts")
  ? fileURLToPath(new URL("..", import.meta.url))
  : dirname(createRequire(import.meta.url).resolve("#assets/stamp"));

const byLanguage = new Map<Language, readonly Stub[]>();

export function stubsSeenBy(user: Language): readonly Stub[] {
  return getOrMake(byLanguage, user, () => {
    const kin = LANGUAGES.slice(0, LANGUAGES.indexOf(user) + 1).filter(
      ({ rules }) => rules.family === user.rules.family,
    );
    const frameworks = FRAMEWORKS.filter(({ language }) => kin.includes(language));
    return [
      ...kin.flatMap(({ name, hasStubs }) => (hasStubs ? stubsIn(`languages/${name}/stubs`) : [])),
      ...frameworks.flatMap(({ name, hasStubs }) => (hasStubs ? stubsIn(`frameworks/${name}/stubs`) : [])),
    ];
  });
}

export function readStub({ path }: Stub): string {
  return readFileSync(join(ROOT, path), "utf8");
}

function stubsIn(folder: string): Stub[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return names
    .map((name) => name.replaceAll(sep, "/"))
    .sort(compareText)
    .flatMap((name) => {
      const [path, dialect] = [`${folder}/${name}`, dialectOf(name as RepoPath)];
      const stem = name.replace(/(?:\.d)?\.\w+$/, "");
      return dialect
        ? { ...dialect, path, key: LIBRARY_KEY_PREFIX + path, namespace: stem === "global" ? "" : stem }
        : [];
    });
}
