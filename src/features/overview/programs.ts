/** The programs of a repository, such as its services and its front end, and how each is started. */
import { unique } from "../../base/collections.ts";
import { baseName, folderOf, foldersAbove, isWithin, type RepoPath, ROOT } from "../../base/paths.ts";
import type { BuildMap } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import type { FileNode } from "../../graph/model.ts";
import type { Quoter } from "../../packing/quote.ts";
import type { StartCommand } from "./result.ts";

const MANIFEST =
  /^(?:package\.json|pyproject\.toml|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|Gemfile|composer\.json|.*\.(?:cs|fs|vb)proj)$/;

/** A line of a file that shows how its program is started. `{}` is what the pattern captures, and `{tool}` the build tool. */
const STARTS: readonly { readonly file: RegExp; readonly line: RegExp; readonly command?: string }[] = [
  { file: /^manage\.py$/, line: /execute_from_command_line\(/, command: "python manage.py runserver" },
  { file: /^config\.ru$/, line: /^run Rails\.application/, command: "bin/rails server" },
  { file: /^artisan$/, line: /bootstrap\/app\.php/, command: "php artisan serve" },
  { file: /^pom\.xml$/, line: /<artifactId>spring-boot-maven-plugin</, command: "{tool} spring-boot:run" },
  {
    file: /^build\.gradle(?:\.kts)?$/,
    line: /^\s*id\W+org\.springframework\.boot["'](?!.*false)/,
    command: "{tool} bootRun",
  },
  { file: /\.(?:cs|fs|vb)proj$/, line: /Sdk="Microsoft\.NET\.Sdk\.Web"/, command: "dotnet run" },
  { file: /^package\.json$/, line: /^\s*"(dev|start:dev|start|serve)"\s*:\s*"/, command: "{tool} run {}" },
  { file: /^Procfile$/, line: /^web:\s*(.+)/ },
  { file: /^Dockerfile$/, line: /^(?:CMD|ENTRYPOINT)\s+(.*[^\\])$/ },
];

/** Gives the folder of the program that a file belongs to. */
export function programFinder(graph: Graph): (path: RepoPath) => RepoPath {
  const folders = new Set(graph.files().flatMap(({ name, path }) => (MANIFEST.test(name) ? folderOf(path) : [])));
  return (path) => foldersAbove(path).find((folder) => folders.has(folder)) ?? ROOT;
}

export async function startCommandsOf(
  files: readonly FileNode[],
  map: BuildMap,
  quoter: Quoter,
): Promise<StartCommand[]> {
  const found: StartCommand[] = [];
  for (const { file, line: pattern, command = "{}" } of STARTS) {
    for (const { path, name } of files.filter((each) => file.test(each.name))) {
      const lines = await quoter.lines(path);
      const at = lines.findIndex((line) => pattern.test(line));
      const captured = pattern
        .exec(lines[at] ?? "")?.[1]
        ?.replace(/^\[\s*"|"\s*\]$/g, "")
        .replace(/",\s*"/g, " ");
      const [first] = map.nodes.filter(
        ({ evidence: [site] }) => site && baseName(site.path) === name && isWithin(path, folderOf(site.path)),
      );
      const root = map.roots.findLast(({ system, folder }) => system === first?.system && isWithin(path, folder));
      const tool = Object.values(root?.commands ?? {})[0]?.words[0];
      if (at < 0 || (!tool && command.includes("{tool}"))) continue;
      const run = command.replace("{tool}", () => tool ?? "").replace("{}", () => captured ?? "");
      found.push({ folder: folderOf(path), command: run, path, line: at + 1 });
    }
  }
  // What an image runs is often a wrapper, and says least.
  const folders = unique(found.flatMap(({ folder, path }) => (baseName(path) === "Dockerfile" ? [] : folder)));
  return found.filter(({ folder, path }) => baseName(path) !== "Dockerfile" || !folders.includes(folder));
}
