import { folderOf } from "../../../base/paths.ts";
import { readTomlWithLines } from "../../manifests/toml.ts";
import type { Ecosystem } from "../../siblings/ecosystem.ts";
import { MANIFEST_NAME, packageIn } from "./package.ts";

export const CARGO: Ecosystem = {
  manager: "cargo",
  packagesIn: (project) =>
    project.filesNamed(MANIFEST_NAME).flatMap((path) => {
      const found = packageIn(project, folderOf(path));
      if (!found) return [];
      const { top } = readTomlWithLines(project, path);
      const needs = found.dependencies
        .filter((each) => each.path === undefined || each.folder !== undefined)
        .map(({ packageName: name, version, folder, scope, keys }) => {
          return { name, version, folder, scope, evidence: top.at(...keys).evidence };
        });
      return { folder: folderOf(path), name: found.name, version: found.version, isPrivate: found.isPrivate, needs };
    }),
};
