/** Joins a component to those that its tags name, and a view to its layout and its partial views. */
import { baseName, folderOf, foldersAbove, isWithin, joinPath, type RepoPath, ROOT } from "../../base/paths.ts";
import { projectFileOf } from "../../builds/systems/dotnet/projects.ts";
import { blank } from "../../languages/embedding.ts";
import { razor } from "../../languages/razor/index.ts";
import { componentNamed } from "../../languages/razor/modules.ts";
import { lineFinder } from "../../scan/text.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import { at, textIn } from "../wiring/templates.ts";

const COMMENT = /@\*[\s\S]*?(?:\*@|$)/g;
const NAMED_VIEW =
  /(?:\bLayout\s*=\s*|\bHtml\.(?:Render)?Partial(?:Async)?\(\s*|<partial\s(?:[^<>]{0,500}\s)?name=)"([\w./~-]+)"/g;

export const rules: Rules = {
  onFile(run) {
    const text = textIn(run, razor);
    if (text === undefined) return;
    if (run.path.endsWith(".razor")) {
      for (const component of razor.prepare(text, ".razor").components) {
        const target = componentNamed(component.text, run.path, run.project);
        if (target.kind === "file") run.link("renders", { file: target.path }, at(run, component));
      }
      return;
    }
    const lineAt = lineFinder(text);
    for (const { 1: name = "", index } of text.replace(COMMENT, blank).matchAll(NAMED_VIEW)) {
      const file = placesOf(run, name).find((path) => path !== undefined && run.project.hasFile(path));
      if (file) run.link("renders", { file }, at(run, { line: lineAt(index) }));
    }
  },
};

/** In the order in which they are searched. A page also sees the folders above it. */
function placesOf({ path, project }: Run, name: string): (RepoPath | undefined)[] {
  const root = folderOf(projectFileOf(project, path) ?? ROOT);
  const file = name.endsWith(".cshtml") ? name : `${name}.cshtml`;
  if (/^~?\//.test(name)) return [joinPath(root, file.replace(/^~?\//, ""))];
  const above = foldersAbove(path).filter((folder) => isWithin(folder, root));
  const near = above.slice(0, Math.max(0, above.map(baseName).indexOf("Pages")) + 1);
  const shared = above.flatMap((folder) => ["Views", "Pages"].map((kind) => joinPath(folder, kind, "Shared", file)));
  return [...near.map((folder) => joinPath(folder, file)), ...shared];
}
