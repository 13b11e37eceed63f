/** What an edit to a file's imports bears on: the code that uses the names, or else all that loads the file. */
import { appendTo } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import { walk } from "../../graph/walks.ts";
import { tokensOf } from "../../syntax/text/words.ts";
import type { CodeLine } from "./code-lines.ts";
import type { ImportEntry } from "./import-entries.ts";
import type { CodeView } from "./source.ts";

export interface ImportEffect {
  /** The ids of the symbols that use a name whose import came, went or changed. */
  readonly users: readonly string[];
  /** It may act on any code in the file, or on loading it. */
  readonly isFileWide: boolean;
}

export interface ImportingFile {
  readonly source: CodeView;
  /** For the file and each of its symbols, its own code. */
  readonly own: ReadonlyMap<string, readonly CodeLine[]>;
}

const WILDCARD = /\b(im|ex)port \*/;

export function effectOfImports(path: RepoPath, old: ImportingFile, now: ImportingFile): ImportEffect {
  const [oldEntries, newEntries] = [entriesIn(old, path), entriesIn(now, path)];
  const [oldUsers, newUsers] = [usersByWord(old), usersByWord(now)];
  const removed = [...oldEntries].flatMap(([key, entry]) => (newEntries.has(key) ? [] : entry));
  const added = [...newEntries].flatMap(([key, entry]) => (oldEntries.has(key) ? [] : entry));
  const users = [...removed, ...added].flatMap(({ names }) => names.flatMap((name) => newUsers.get(name) ?? []));

  const runsTopLevel = now.source.conventionsOf({ path })?.runsTopLevel === true;
  const keptOf = (entries: typeof oldEntries, others: typeof oldEntries): string =>
    [...entries]
      .flatMap(([key, { names }]) => (others.has(key) && (runsTopLevel || names.length === 0) ? key : []))
      .join("\n");
  // What no code names is there for its effect, for other files, or for uses that need no name, as a trait is.
  const isUnnamed = ({ names }: ImportEntry): boolean =>
    !names.some((name) => oldUsers.has(name) || newUsers.has(name));
  const isFileWide =
    users.includes(path) ||
    [...removed, ...added].some(isUnnamed) ||
    keptOf(oldEntries, newEntries) !== keptOf(newEntries, oldEntries) ||
    (runsTopLevel && mayFailToLoad(old.source, now.source, path, added));
  return { users: users.filter((id) => id !== path), isFileWide };
}

/** An import that moves past a statement, such as one that sets the search path, is another import. */
function entriesIn({ own }: ImportingFile, path: RepoPath): Map<string, ImportEntry> {
  const entries = new Map<string, ImportEntry>();
  let statements = 0;
  for (const { imports } of own.get(path) ?? []) {
    if (!imports) statements++;
    for (const entry of imports ?? []) entries.set(`${statements} ${entry.key}`, entry);
  }
  return entries;
}

function usersByWord({ own }: ImportingFile): Map<string, string[]> {
  const users = new Map<string, string[]>();
  for (const [id, lines] of own) {
    const words = new Set(lines.flatMap(({ text, imports }) => (imports ? [] : tokensOf(text))));
    for (const word of words) appendTo(users, word, id);
  }
  return users;
}

/** Whether a new import names a module or a member that is not known to be there, or closes a cycle. */
function mayFailToLoad(before: CodeView, after: CodeView, path: RepoPath, added: readonly ImportEntry[]): boolean {
  if (added.length === 0) return false;
  const modulesOf = ({ graph }: CodeView) => graph.unboundReferencesIn(path).filter(({ kind }) => kind === "imports");
  const known = new Set(modulesOf(before).map(({ name }) => name));
  const isUsedElsewhere = (module: string): boolean => before.graph.externalUses((name) => name === module).length > 0;
  const isUnproven = modulesOf(after).some(
    ({ name, outcome, package: from }) =>
      !known.has(name) && (outcome === "unresolved" || (from !== undefined && !isUsedElsewhere(name))),
  );
  if (isUnproven) return true;

  const targetsOf = ({ graph }: CodeView, file: string): string[] =>
    graph.edgesFrom(file, ["imports"]).map(({ to }) => to);
  const loaded = new Set(targetsOf(before, path));
  const targets = targetsOf(after, path);
  const reached = walk(
    targets.filter((target) => !loaded.has(target)),
    (file) => targetsOf(after, file),
    (file) => file,
  );
  for (const { step } of reached) if (step === path) return true;
  return added.some((entry) => isMissing(after, path, entry));
}

/** Only a module of the repository can be seen to lack a name. */
function isMissing(source: CodeView, path: RepoPath, { picked, line }: ImportEntry): boolean {
  if (picked === undefined) return false;
  const modules = source.graph
    .edgesFrom(path, ["imports"])
    .filter(({ evidence }) => evidence.some((site) => site.line === line))
    .map(({ to }) => to as RepoPath);
  const offers = (module: RepoPath): boolean =>
    module.includes(picked) || source.lines(module).some((text) => text.includes(picked) || WILDCARD.test(text));
  return modules.length > 0 && !modules.some(offers);
}
