/** Version catalogs, as the tables that `libs.some.library` walks. A library is its `group:name:version`. */
import { entriesAt, stringAt, stringsAt, valueAt } from "../../manifests/manifest.ts";
import { HOLE, is, plain, type Table, table, type Value } from "./values.ts";

export function fillCatalog(catalog: Table, toml: unknown): void {
  for (const [alias, entry] of entriesAt(toml, "versions")) addEntry(catalog, `versions.${alias}`, richVersion(entry));
  for (const [alias, entry] of entriesAt(toml, "libraries")) {
    const module =
      stringAt(entry, "module") ?? `${stringAt(entry, "group") ?? HOLE}:${stringAt(entry, "name") ?? HOLE}`;
    const named = stringAt(entry, "version", "ref");
    const version = named ? (entryOf(catalog, `versions.${named}`) ?? HOLE) : richVersion(valueAt(entry, "version"));
    addEntry(catalog, alias, stringAt(entry) ?? (version ? `${module}:${version}` : module));
  }
  for (const [alias, entry] of entriesAt(toml, "bundles")) {
    const libraries = stringsAt(entry).map((library) => entryOf(catalog, library));
    addEntry(catalog, `bundles.${alias}`, libraries);
  }
  for (const [alias, entry] of entriesAt(toml, "plugins")) {
    addEntry(catalog, `plugins.${alias}`, stringAt(entry, "id") ?? stringAt(entry)?.split(":")[0]);
  }
}

export function addEntry(catalog: Table, alias: string, value: Value): void {
  let level = catalog;
  for (const word of wordsOf(alias)) {
    const known = level.entries.get(word);
    const next = is(known, "table") ? known : table();
    level.entries.set(word, next);
    level = next;
  }
  level.own = value;
}

export function entryOf(catalog: Value, alias: string): Value {
  const step = (level: Value, word: string): Value => (is(level, "table") ? level.entries.get(word) : undefined);
  const entry = plain(wordsOf(alias).reduce(step, catalog));
  return is(entry, "table") ? undefined : entry;
}

function wordsOf(alias: string): string[] {
  return alias.split(/[-_.]/);
}

/** Within a range, Gradle takes the preferred version unless something else asks for another. */
function richVersion(entry: unknown): string | undefined {
  const bound = stringAt(entry) ?? stringAt(entry, "strictly") ?? stringAt(entry, "require");
  return bound === undefined || /^[[\](]/.test(bound) ? (stringAt(entry, "prefer") ?? bound) : bound;
}
