/** Reads `Gemfile.lock`, whose sections list gems at one depth of indentation and what they need at the next. */
import { groupBy } from "../../base/collections.ts";
import { baseName, folderOf, isWithin, joinPath, type RepoPath } from "../../base/paths.ts";
import type { Evidence } from "../../graph/model.ts";
import { type GemDeclaration, type Gemfile, readGemfile } from "../systems/bundler/gemfile.ts";
import { Draft, fetchedFrom, noteTransitiveGap, outdated, type Survey, unpinned, type Version } from "./draft.ts";
import { BUNDLER_LOCKFILES, GEMFILES } from "./files.ts";
import { attempt, notALockfile, openText, UnreadableError } from "./formats.ts";
import { admits, pinOf } from "./gem-constraints.ts";
import type { Need } from "./resolution.ts";

interface Mention {
  readonly name: string;
  readonly evidence: Evidence;
}

interface Gem extends Mention {
  readonly section: string;
  readonly remote: string;
  readonly version: string;
  readonly needs: Mention[];
}

const SOURCES = ["GEM", "GIT", "PATH"];
/** A platform follows the version after a dash. */
const ENTRY = /^( {2}| {4}| {6})([\w.-]+)(?: \(([^-)]+)[^)]*\))?!?$/;

export async function surveyBundler(survey: Survey): Promise<void> {
  const covered = new Set<RepoPath>();
  for (const path of survey.paths.filter((each) => BUNDLER_LOCKFILES.test(each))) {
    const gemfile = await readGemfile(
      survey.project,
      path.replace(/\.locked$/, ".rb").replace(/\.lock$/, "") as RepoPath,
    );
    for (const file of gemfile.files) covered.add(file);
    await attempt(survey, path, () => readLock(survey, path, gemfile, covered));
  }
  const unlocked = [GEMFILES, /\.gemspec$/].flatMap((names) => survey.paths.filter((path) => names.test(path)));
  for (const path of unlocked) {
    if (covered.has(path)) continue;
    const { gems, computed, diagnostics, files } = await readGemfile(survey.project, path);
    for (const file of files) covered.add(file);
    const draft = new Draft("RubyGems", folderOf(path));
    for (const gem of gems.filter(({ source }) => source !== "folder"))
      draft.declare(needOf(draft, gem), versionOf(gem));
    if (draft.needs[0]) noteTransitiveGap(survey, { path, line: 1 }, "there is no Gemfile.lock");
    for (const place of computed)
      survey.unread.push({ ...place, reason: `gems that ${baseName(place.path)} computes are not checked` });
    for (const { message, ...place } of diagnostics) survey.unread.push({ ...place, reason: message });
    survey.resolutions.push(draft);
  }
}

/** The gemspecs of the repository's own gems that it locks are added to `covered`. */
async function readLock(survey: Survey, path: RepoPath, gemfile: Gemfile, covered: Set<RepoPath>): Promise<void> {
  const { project } = survey;
  const { gems, direct } = parseLock(path, openText(project, path));
  const draft = new Draft("RubyGems", folderOf(path));
  const homeOf = ({ section, remote }: Gem): RepoPath | undefined =>
    section === "PATH" ? joinPath(draft.folder, remote) : undefined;
  const fetched = gems.filter((gem) => homeOf(gem) === undefined);
  const byName = groupBy(fetched, ({ name }) => name);
  const keysOf = ({ name }: Mention): string[] => byName.get(name)?.map((gem) => `${name} ${gem.version}`) ?? [];

  for (const { name, section, version, evidence, needs } of fetched.toReversed()) {
    const source =
      section === "GEM" ? { version } : fetchedFrom(section === "GIT" ? "git" : "a folder outside the repository");
    draft.packages.set(`${name} ${version}`, { name, ...source, evidence, dependsOn: needs.flatMap(keysOf) });
  }
  const addNeeds = (folder: RepoPath, declared: readonly GemDeclaration[], mentions: readonly Mention[]): void => {
    for (const mention of mentions.filter(({ name }) => byName.has(name))) {
      const gem = declared.find(({ name }) => name === mention.name);
      const { name, evidence } = gem ?? mention;
      draft.link({ folder, name, scope: gem?.scope ?? "runtime", evidence }, keysOf(mention), path);
    }
  };
  addNeeds(draft.folder, gemfile.gems, direct);
  const declared = [...gemfile.gems];
  for (const gem of gems) {
    const home = homeOf(gem);
    if (home === undefined) continue;
    const namesakes = project.filesNamed(`${gem.name}.gemspec`).filter((file) => isWithin(file, home));
    const gemspecs = namesakes[0] ? namesakes : project.filesIn(home).filter((file) => file.endsWith(".gemspec"));
    const own = (await Promise.all(gemspecs.map((file) => readGemfile(project, file)))).flatMap((read) => read.gems);
    addNeeds(home, own, gem.needs);
    declared.push(...own.filter(({ scope }) => scope === "runtime"));
    for (const file of gemspecs) covered.add(file);
  }

  // A gem for another platform is named, but has no entry.
  const named = new Set([...direct, ...gems, ...gems.flatMap(({ needs }) => needs)].map(({ name }) => name));
  for (const gem of declared.filter(({ source }) => source !== "folder")) {
    const found = byName.get(gem.name) ?? [];
    const fits = ({ section, version }: Gem): boolean =>
      admits(gem, version) && (gem.source !== "git" || section === "GIT");
    if (found[0] ? found.some(fits) : named.has(gem.name)) continue;
    const asked = gem.source === "git" ? "git" : gem.constraints.join(", ");
    if (!gem.isConditional) {
      if (found[0]) draft.declare(needOf(draft, gem), outdated(asked, found, path));
      else draft.link(needOf(draft, gem), [], path);
    } else if (pinOf(gem)) draft.declare(needOf(draft, gem), versionOf(gem));
    else
      survey.gaps.push({
        ...gem.evidence,
        reason: "a gem under a condition that the lockfile did not meet is not checked",
      });
  }
  survey.resolutions.push(draft);
}

function needOf({ folder }: Draft, { name, scope, evidence }: GemDeclaration): Omit<Need, "to"> {
  return { folder, name, scope, evidence };
}

function versionOf(gem: GemDeclaration): Version {
  if (gem.source === "git") return fetchedFrom("git");
  const version = pinOf(gem);
  return version ? { version } : unpinned(gem.constraints.join(", "));
}

function parseLock(path: RepoPath, text: string): { gems: Gem[]; direct: Mention[] } {
  if (!/^(GEM|GIT|PATH|DEPENDENCIES)\s*$/m.test(text)) throw notALockfile();
  const gems: Gem[] = [];
  const direct: Mention[] = [];
  let [section, remote] = ["", ""];
  for (const [index, untrimmed] of text.split("\n").entries()) {
    const source = untrimmed.trimEnd();
    const [, indent = "", name = "", version] = ENTRY.exec(source) ?? [];
    const mention = { name, evidence: { path, line: index + 1 } };
    if (/^\S/.test(source)) section = source;
    else if (section === "DEPENDENCIES" && indent) direct.push(mention);
    else if (!SOURCES.includes(section)) continue;
    else if (source.startsWith("  remote: ")) remote = source.slice("  remote: ".length);
    else if (indent.length === 6) gems.at(-1)?.needs.push(mention);
    else if (indent.length === 4 && version) gems.push({ ...mention, section, remote, version, needs: [] });
    else if (source && !/^ {2}\w+:/.test(source)) throw new UnreadableError('expected "name (version)"', index + 1);
  }
  return { gems, direct };
}
