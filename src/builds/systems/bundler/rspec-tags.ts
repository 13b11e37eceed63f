/** RSpec passes when its filters leave no example, so a group that they exclude whole must be asked for by its tag. */
import { unique } from "../../../base/collections.ts";
import { pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";

const HELPERS = ["spec/spec_helper.rb", "spec/rails_helper.rb"];
const EXCLUDING_OPTION = /(?:^|\s)(?:--tag[ =]|-t ?)["']?~@?(\w+(?::\w+)?)/g;
const EXCLUDING_CALL = /^[^#\n]*\.filter_run_excluding\b(.*)/gm;
const TOP_GROUP = /^(?:RSpec\.)?(?:describe|context|feature)\b(.*)/gm;
/** `:slow`, `slow: true`, `:slow => true` or `type: :system`. */
const METADATUM = /(?:\b(\w+): +|(?<![\w:]):(\w+) *=> *)[:"']?(\w+)|(?<![\w:]):(\w+)/g;

/** As `--tag` takes them. `folder` is where RSpec is run. */
export function excludedTagsOf(project: Project, folder: RepoPath, spec: RepoPath): string[] {
  const excluded = project.cached(tagsExcludedIn, folder);
  if (excluded.length === 0) return [];
  const own = tagsOn(project.text(spec) ?? "", TOP_GROUP);
  return excluded.filter((tag) => own.includes(tag));
}

function tagsExcludedIn(project: Project, folder: RepoPath): string[] {
  const options = [...(project.text(pathIn(folder, ".rspec")) ?? "").matchAll(EXCLUDING_OPTION)];
  const helpers = [...HELPERS.map((name) => pathIn(folder, name)), ...project.filesIn(pathIn(folder, "spec/support"))];
  return unique([
    ...options.map(([, tag = ""]) => tag.replace(/:true$/, "")),
    ...helpers.flatMap((path) => tagsOn(project.text(path) ?? "", EXCLUDING_CALL)),
  ]);
}

function tagsOn(text: string, line: RegExp): string[] {
  return [...text.matchAll(line)].flatMap(([, args = ""]) =>
    [...args.matchAll(METADATUM)].map(
      ([, label, key = label, value, symbol]) => symbol ?? `${key}:${value}`.replace(/:true$/, ""),
    ),
  );
}
