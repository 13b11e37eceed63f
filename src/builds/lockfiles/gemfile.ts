/** A Gemfile or gemspec is a program, which is never run, so only the gems that it names by literals are seen. */
import { baseName, folderOf, joinPath, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../manifests/project.ts";
import { compareGems } from "./gem-versions.ts";
import type { Need, Remark } from "./resolution.ts";

export interface GemDeclaration extends Pick<Need, "name" | "scope" | "evidence"> {
  /** On its version, such as `~> 1.2`. */
  readonly constraints: readonly string[];
  readonly source: "registry" | "git" | "folder";
  /** It stands under an `if` or the like, so a lockfile may rightly lack it. */
  readonly isConditional: boolean;
}

export interface Gemfile {
  readonly gems: GemDeclaration[];
  /** The lines that add gems which no literal names. */
  readonly computed: Remark[];
  readonly files: Set<RepoPath>;
}

const CALL = /^\s*(?:gem|\w+\.add_(\w+_)?dependency)[\s(]+(?![\s(=])(.*)/;
const NAME = /^(?:["']|%q<)([\w.-]+)["'>](?:\.freeze)?(.*)/;
const CONSTRAINT = /^\s*,[\s[]*["']([^"'#]+)["'](?:\.freeze)?\]?/;
const BLOCK = /^(\s*)(?:(if|unless|case)\b|(\w+)\b(.*)\bdo\b)/;

/** With the files that it takes in by `gemspec` and `eval_gemfile`. */
export function readGemfile(project: Project, path: RepoPath): Gemfile {
  const gemfile: Gemfile = { gems: [], computed: [], files: new Set([path]) };
  for (const file of gemfile.files) addFile(project, file, gemfile);
  // Bundler lets a Gemfile overrule what a gemspec needs for development.
  const own = new Set(gemfile.gems.flatMap(({ name, evidence }) => (evidence.path.endsWith(".gemspec") ? [] : name)));
  const isOverruled = ({ name, scope, evidence }: GemDeclaration): boolean =>
    scope === "test" && evidence.path.endsWith(".gemspec") && own.has(name);
  return { ...gemfile, gems: gemfile.gems.filter((gem) => !isOverruled(gem)) };
}

export function pinOf({ constraints }: GemDeclaration): string | undefined {
  return constraints.map((each) => /^(?:=\s*)?(\d[\w.]*)$/.exec(each)?.[1]).find(Boolean);
}

export function admits({ constraints }: GemDeclaration, version: string): boolean {
  return constraints.every((constraint) => {
    const [, operator = "=", bound] = /^(~>|[<>!]?=|[<>])?\s*(\d[\w.]*)$/.exec(constraint) ?? [];
    if (bound === undefined) return true;
    const order = compareGems(version, bound);
    if (operator === "!=") return order !== 0;
    if (operator !== "~>") return operator.includes(order === 0 ? "=" : order < 0 ? "<" : ">");
    const release = /^\d+(\.\d+)*/.exec(bound)?.[0].split(".") ?? [];
    const fixed = release.slice(0, Math.max(1, release.length - 1));
    return (
      order >= 0 && fixed.every((part, index) => Number(part) === Number.parseInt(version.split(".")[index] ?? "0", 10))
    );
  });
}

function addFile(project: Project, path: RepoPath, { gems, computed, files }: Gemfile): void {
  const blocks: { readonly indent: string; readonly word: string; readonly rest: string }[] = [];
  let line = 1;
  // A statement goes on after a comma.
  for (const statement of (project.text(path) ?? "").replace(/(^|[ \t])#(?!\{).*/gm, "").split(/\n(?<!,[ \t]*\n)/)) {
    const evidence = { path, line };
    line += statement.split("\n").length;
    const source = statement.replaceAll("\n", " ");
    const [, indent, keyword, word = keyword, rest = ""] = BLOCK.exec(source) ?? [];
    if (indent !== undefined && word && !/\bend\s*$/.test(source)) blocks.push({ indent, word, rest });
    else if (source.startsWith(`${blocks.at(-1)?.indent}end`)) blocks.pop();

    const included = includedBy(project, path, source);
    for (const file of included ?? []) files.add(file);
    const [, kind, call] = CALL.exec(source) ?? [];
    const [, name, options = ""] = NAME.exec(call ?? "") ?? [];
    if (included?.length === 0 || (call !== undefined && name === undefined)) {
      computed.push({ ...evidence, reason: `gems that ${baseName(path)} computes are not checked` });
    }
    if (name === undefined) continue;
    const isWithin = (words: RegExp): boolean => blocks.some((block) => words.test(block.word));
    const isFrom = (words: string): boolean =>
      new RegExp(`\\b(${words})(:|\\s*=>)`).test(options) || isWithin(new RegExp(`^(${words})$`));
    const groups =
      /\bgroups?(?::|\s*=>)\s*(%i\S[^\])]*|\[[^\]]*|\S+)/.exec(options)?.[1] ??
      blocks.findLast((block) => block.word === "group")?.rest ??
      "";
    const isForTests = kind === "development_" || (/development|test/.test(groups) && !/production/.test(groups));
    gems.push({
      name,
      constraints: constraintsIn(options),
      source: isFrom("path") ? "folder" : isFrom("git|github") ? "git" : "registry",
      isConditional: isWithin(/^(if|unless|case)$/) || /\s(if|unless)\s/.test(options),
      scope: isForTests ? "test" : "runtime",
      evidence,
    });
  }
}

/** Nothing for a statement that takes in no file, and an empty list for one whose file is not found. */
function includedBy(project: Project, path: RepoPath, source: string): RepoPath[] | undefined {
  const [, word, rest = ""] = /^\s*(gemspec|eval_gemfile)\b(.*)/.exec(source) ?? [];
  if (word === undefined) return undefined;
  if (word === "eval_gemfile") {
    const file = joinPath(folderOf(path), /["']([^"']+)["']/.exec(rest)?.[1] ?? "");
    return file !== undefined && project.hasFile(file) ? [file] : [];
  }
  const option = (key: string): string | undefined =>
    new RegExp(`\\b${key}(?::|\\s*=>)\\s*["']([^"']+)`).exec(rest)?.[1];
  const folder = joinPath(folderOf(path), option("path") ?? ".");
  const ending = `${option("name") ?? ""}.gemspec`;
  return folder === undefined ? [] : project.filesIn(folder).filter((file) => file.endsWith(ending));
}

function constraintsIn(options: string): string[] {
  const constraints: string[] = [];
  for (let rest = options, found = CONSTRAINT.exec(rest); found; found = CONSTRAINT.exec(rest)) {
    constraints.push(found[1]?.trim() ?? "");
    rest = rest.slice(found[0].length);
  }
  return constraints;
}
