import type { Ecosystem } from "../../siblings/ecosystem.ts";
import { COMPOSER_JSON, composerManifest } from "./manifest.ts";
import { offeredBy, partsOf } from "./packages.ts";

export const PACKAGIST: Ecosystem = {
  manager: "composer",
  packagesIn(project) {
    const manifests = project.filesNamed(COMPOSER_JSON).map((path) => composerManifest(project, path));
    const names = new Set(manifests.map(({ name }) => name));
    return manifests.flatMap((manifest) => {
      const { path, folder, name, requirements, top } = manifest;
      const offered = project.cached(offeredBy, path);
      const byPath = manifests.filter((each) => offered.includes(each.folder));
      const needs = requirements.map(({ constraint, ...need }) => {
        const source = byPath.find((each) => each.name === need.name);
        return { ...need, version: constraint, folder: source?.folder };
      });
      const version = top.at("version").text;
      const parts = partsOf(manifest).flatMap(([part]) => (names.has(part) ? [] : part));
      return [{ folder, name, version, needs }, ...parts.map((part) => ({ folder, name: part, version, needs: [] }))];
    });
  },
};
