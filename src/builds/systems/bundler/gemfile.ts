/** The gems that a Gemfile or a gemspec asks for. */
import { preferring } from "../../../base/collections.ts";
import { folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Diagnostic, Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { textsOf, type Value } from "./literals.ts";
import { type Call, type Place, scriptAt, TOP } from "./script.ts";

export interface GemDeclaration {
  readonly name: string;
  readonly scope: "runtime" | "test";
  readonly evidence: Evidence;
  /** On its version, such as `~> 1.2`. */
  readonly constraints: readonly string[];
  readonly source: "registry" | "git" | "folder";
  /** That of a `folder` source, from the file that declares it, unless it is computed. */
  readonly path: string | undefined;
  /** It stands under an `if` or the like, so a lockfile may rightly lack it. */
  readonly isConditional: boolean;
}

export interface Gemfile {
  readonly gems: GemDeclaration[];
  /** The lines that add gems which no literal names. */
  readonly computed: Evidence[];
  /** The `gemspec` and `eval_gemfile` calls. */
  readonly inclusions: Inclusion[];
  readonly diagnostics: (Diagnostic & Evidence)[];
  readonly files: Set<RepoPath>;
}

export interface Inclusion {
  readonly call: Call;
  /** The file or folder that it names, unless that is computed. */
  readonly written: string | undefined;
  readonly files: readonly RepoPath[];
}

const ADD_DEPENDENCY = /^add_(\w+_)?dependency$/;
const GIT_SOURCES = ["git", "github", "gitlab", "bitbucket", "gist"];

/** With the files that it takes in by `gemspec` and `eval_gemfile`. */
export async function readGemfile(project: Project, path: RepoPath): Promise<Gemfile> {
  const gemfile: Gemfile = { gems: [], computed: [], inclusions: [], diagnostics: [], files: new Set() };
  await addFile(project, path, TOP, gemfile);
  // Bundler lets a Gemfile overrule what a gemspec needs for development.
  const own = new Set(gemfile.gems.flatMap(({ name, evidence }) => (isGemspec(evidence.path) ? [] : name)));
  const isOverruled = ({ name, scope, evidence }: GemDeclaration): boolean =>
    scope === "test" && isGemspec(evidence.path) && own.has(name);
  return { ...gemfile, gems: gemfile.gems.filter((gem) => !isOverruled(gem)) };
}

export function isGemspec(path: RepoPath): boolean {
  return path.endsWith(".gemspec");
}

async function addFile(project: Project, path: RepoPath, outer: Place, gemfile: Gemfile): Promise<void> {
  if (gemfile.files.has(path)) return;
  gemfile.files.add(path);
  const { calls, diagnostics } = await scriptAt(project, path);
  gemfile.diagnostics.push(...diagnostics.map((diagnostic) => ({ ...diagnostic, path })));
  for (const own of calls) {
    const call = {
      ...own,
      within: [...outer.within, ...own.within],
      isConditional: outer.isConditional || own.isConditional,
    };
    const inclusion = inclusionBy(project, call);
    if (inclusion) {
      gemfile.inclusions.push(inclusion);
      if (inclusion.files.length === 0) gemfile.computed.push(call.evidence);
      for (const file of inclusion.files) await addFile(project, file, call, gemfile);
    } else if (call.args.length > 0 && (call.receiver ? ADD_DEPENDENCY.test(call.name) : call.name === "gem")) {
      const [name] = call.args;
      if (name && /^[\w.-]+$/.test(name)) gemfile.gems.push(declarationOf(name, call));
      else gemfile.computed.push(call.evidence);
    }
  }
}

function declarationOf(name: string, call: Call): GemDeclaration {
  const { args, options, within, isConditional, evidence } = call;
  // Most options can also be given to a whole block.
  const given = (key: string): Value | undefined =>
    options.get(key) ?? within.findLast((block) => block.name === key)?.args;
  const blocks = within.filter((block) => block.name === "group");
  const groups = [...blocks.map((block) => block.args), options.get("group"), options.get("groups")].flat().join();
  const isForTests =
    call.name === "add_development_dependency" || (/development|test/.test(groups) && !/production/.test(groups));
  return {
    name,
    constraints: textsOf(args.slice(1)).map((constraint) => constraint.trim()),
    source: given("path") ? "folder" : GIT_SOURCES.some(given) ? "git" : "registry",
    path: given("path")?.[0],
    isConditional,
    scope: isForTests ? "test" : "runtime",
    evidence,
  };
}

function inclusionBy(project: Project, call: Call): Inclusion | undefined {
  const { name, receiver, args, options, evidence } = call;
  if (receiver || isGemspec(evidence.path) || !/^(gemspec|eval_gemfile)$/.test(name)) return undefined;
  const [written] = name === "gemspec" ? (options.get("path") ?? ["."]) : args;
  const target = written === undefined ? undefined : joinPath(folderOf(evidence.path), written);
  if (target === undefined) return { call, written, files: [] };
  if (name === "eval_gemfile") return { call, written, files: project.hasFile(target) ? [target] : [] };
  const gemspecs = project.filesIn(target).filter(isGemspec);
  const ending = `/${options.get("name")?.[0]}.gemspec`;
  return { call, written, files: [...preferring(gemspecs, (file) => `/${file}`.endsWith(ending))] };
}
