/** What the statements of a settings script mean: projects, included builds and version catalogs. */
import type { RepoPath } from "../../../base/paths.ts";
import { readToml } from "../../manifests/toml.ts";
import type { Build } from "./build.ts";
import { addEntry, entryOf, fillCatalog } from "./catalog.ts";
import type { Setting } from "./project.ts";
import { concatenate, flatten, is, type Step, type Table, table, textOf } from "./values.ts";

export function applySetting(build: Build, { steps, doubt }: Setting): void {
  const last = steps.at(-1);
  const inCatalogs = steps.findIndex(({ name }) => name === "versionCatalogs");
  if (inCatalogs >= 0) declareInCatalog(build, steps.slice(inCatalogs + 1));
  else if (last?.name === "includeBuild") {
    const folder = build.root.fileAt(last.args[0]?.value);
    if (folder !== undefined) build.includedFolders.add(folder);
    else if (last.args[0]) build.gap("builds from outside the repository are left out", last.args[0].evidence);
  } else if (last?.name === "include" || last?.name === "includeFlat") {
    if (doubt) build.gap("what depends on an unknown condition is taken in", doubt);
    for (const { value, evidence } of last.args) {
      for (const path of flatten(value).map(textOf)) {
        if (path === undefined) build.gap("computed projects are left out", evidence);
        else build.root.include(path, evidence);
        if (path && last.name === "includeFlat") build.root.find(path)?.set("projectDir", `../${path}`);
      }
    }
  }
}

export function loadCatalog(build: Build, name: string, path: RepoPath): void {
  const { data, diagnostics } = readToml(build.files, path);
  for (const diagnostic of diagnostics) build.problems.push({ path, ...diagnostic, category: "malformed_manifest" });
  if (data) fillCatalog(catalogNamed(build, name), data);
}

function declareInCatalog(build: Build, [owner, call, refinement]: readonly Step[]): void {
  if (!owner || !call) return;
  const catalog = catalogNamed(build, owner.name);
  const [first, ...rest] = call.args.map(({ value }) => value);
  const alias = textOf(first);
  const path = call.name === "from" ? build.root.fileAt(first) : undefined;
  if (path !== undefined) loadCatalog(build, owner.name, path);
  if (alias === undefined) return;
  if (call.name === "version") addEntry(catalog, `versions.${alias}`, rest[0]);
  if (call.name === "plugin") addEntry(catalog, `plugins.${alias}`, rest[0]);
  if (call.name === "bundle") {
    const libraries = flatten(rest).map((library) => entryOf(catalog, textOf(library) ?? ""));
    addEntry(catalog, `bundles.${alias}`, libraries);
  }
  if (call.name === "library") {
    const version = refinement?.args[0]?.value;
    if (version)
      rest.push(refinement.name === "versionRef" ? entryOf(catalog, `versions.${textOf(version)}`) : version);
    addEntry(catalog, alias, concatenate(rest.flatMap((part) => [":", part]).slice(1)));
  }
}

function catalogNamed({ root }: Build, name: string): Table {
  const known = root.property(name);
  const catalog = is(known, "table") ? known : table();
  root.properties.entries.set(name, catalog);
  return catalog;
}
