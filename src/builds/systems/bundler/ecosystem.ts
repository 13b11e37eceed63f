/** The linker cannot wait for Ruby's grammar, so this sees only the gems that a line names by a literal. */
import { baseName, folderOf, isWithin, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import type { Ecosystem, Need } from "../../siblings/ecosystem.ts";

const DECLARATION = /^\s*(?:gem|\w+\.add_(\w+_)?dependency)[\s(]+["']([\w.-]+)["']([^#]*)/;
const CONSTRAINT = /(?<=[,[]\s*["'])[~<>=! ]*\d[\w.]*/g;
const PATH = /\bpath(?::|\s*=>)\s*["']([^"']+)/;
const NAME = /\.name\s*=\s*["']([\w.-]+)["']/;
const VERSION = /\.version\s*=\s*["'](\d[\w.]*)["']/;

export const RUBYGEMS: Ecosystem = {
  manager: "gem",
  packagesIn(project) {
    const gems = project.filesWithExtension(".gemspec").map((path) => {
      const text = project.text(path) ?? "";
      const name = NAME.exec(text)?.[1] ?? baseName(path).slice(0, -".gemspec".length);
      return { path, folder: folderOf(path), name, version: VERSION.exec(text)?.[1] };
    });
    const gemfiles = ["Gemfile", "gems.rb"].flatMap((name) => project.filesNamed(name));
    const listed = gemfiles.map((path) => ({ folder: folderOf(path), needs: needsIn(project, path, gems) }));
    const sourceOf = (home: RepoPath, name: string | undefined): RepoPath | undefined =>
      listed.findLast(({ folder }) => isWithin(home, folder))?.needs.find((need) => need.name === name)?.folder;
    return [
      // A gemspec cannot say where a gem comes from, so the Gemfile around it does.
      ...gems.map(({ path, ...gem }) => ({
        ...gem,
        needs: needsIn(project, path, gems).map((need) => ({ ...need, folder: sourceOf(gem.folder, need.name) })),
      })),
      // A gem's Gemfile is only for working on it.
      ...listed.map(({ folder, needs }) => ({
        folder,
        needs: gems.some((gem) => gem.folder === folder)
          ? needs.map((need): Need => ({ ...need, scope: "test" }))
          : needs,
      })),
    ];
  },
};

function needsIn(project: Project, path: RepoPath, gems: readonly { folder: RepoPath; name: string }[]): Need[] {
  return (project.text(path) ?? "").split("\n").flatMap((line, index): Need | [] => {
    const [, kind, name, options = ""] = DECLARATION.exec(line) ?? [];
    if (name === undefined) return [];
    const written = PATH.exec(options)?.[1];
    const top = written === undefined ? undefined : joinPath(folderOf(path), written);
    const source = gems.find((gem) => gem.name === name && top !== undefined && isWithin(gem.folder, top));
    if (written !== undefined && !source) return [];
    return {
      name,
      version: options.match(CONSTRAINT)?.join(", "),
      folder: source?.folder,
      scope: kind === "development_" ? "test" : "runtime",
      evidence: { path, line: index + 1 },
    };
  });
}
