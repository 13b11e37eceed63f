/**
 * The last step of an update: runs the rules of frameworks on the files that an edit may concern, and joins the wires of all.
 *
 * Invariant: a file is run again when it has changed, when other frameworks are on, or when a look-up of its run may
 * have another answer.
 */
import { setImmediate as yieldToEvents } from "node:timers/promises";
import { getOrMake } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import type { RepoPath } from "../base/paths.ts";
import { hasNamesCue } from "../frameworks/wiring/own-names.ts";
import { hasCue, turnedOn, WIRED_FRAMEWORKS, type WiredFramework } from "../frameworks/wiring/switches.ts";
import type { Language } from "../languages/language.ts";
import { languageNamed } from "../languages/table.ts";
import { type Corpus, type Linker, loadWiring, lookupHash, type Plugin } from "../link/index.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import { hashOf } from "../scan/text.ts";
import type { FileState } from "../store/file-table.ts";
import { hasAnyLookup } from "../store/link-writer.ts";
import type { Store } from "../store/store.ts";
import { WiringTable } from "../store/wiring-table.ts";
import type { Pool } from "./pool.ts";
import type { Controls } from "./progress.ts";
import { extractAgain } from "./read-files.ts";

export interface Update {
  readonly store: Store;
  readonly snapshot: Snapshot;
  readonly pool: Pool;
  readonly corpus: Corpus;
  readonly linker: Linker;
  readonly files: ReadonlyMap<RepoPath, FileState>;
  readonly changed: ReadonlySet<number>;
  readonly invalidated: ReadonlySet<number>;
  /** Links those of the files that are stale. */
  linkNow(paths: ReadonlySet<string>): Promise<void>;
}

interface Candidate {
  readonly file: FileState;
  readonly language: Language;
  readonly frameworks: readonly WiredFramework[];
  readonly setting: string;
  readonly isWired: boolean;
  readonly isTest: boolean;
  readonly holdsRouters: boolean;
}

export async function wireFiles(update: Update, { signal }: Controls): Promise<void> {
  const { store, snapshot, files, changed, linker } = update;
  const table = new WiringTable(store.db);
  const states = table.states();
  const candidates = candidatesOf(update, table, states);
  if (candidates.size + states.size === 0) return;

  const invalidated = new Set(update.invalidated);
  const ids = new Set([...candidates.values()].map(({ file }) => file.id));
  for (const id of states.keys()) if (!ids.has(id)) table.remove(id);
  for (const [path, { id }] of files) {
    const [was, is] = [states.get(id), candidates.get(path)];
    if (was?.setting !== is?.setting || (was?.isWired === 1) !== (is?.isWired === true))
      invalidated.add(lookupHash("wired", path));
  }
  const stale = [...candidates.values()].filter(({ file, setting }) => {
    const state = states.get(file.id);
    return (
      changed.has(file.id) || state?.setting !== setting || (state.lookups && hasAnyLookup(state.lookups, invalidated))
    );
  });

  const { Wirer, joinWires } = await loadWiring();
  const loaded = new Map<WiredFramework, Promise<Plugin>>();
  const load = (framework: WiredFramework): Promise<Plugin> =>
    getOrMake(loaded, framework, async () => ({ ...framework, rules: await framework.wiring.load() }));
  const wirer = new Wirer(
    {
      program: (path) => table.program(files.get(path)?.content ?? null),
      isWired: (path) => candidates.get(path)?.isWired === true,
      holdsRouters: (path) => candidates.get(path)?.holdsRouters === true,
    },
    linker,
  );
  const lacksProgram = ({ language, content }: FileState): boolean =>
    languageNamed(language)?.loadProgramSyntax !== undefined && !table.hasProgram(content);
  await extractAgain(
    update,
    stale.flatMap(({ file, isWired }) => (isWired && lacksProgram(file) ? file : [])),
    "needsProgram",
  );
  for (const { file, language, frameworks, setting, isWired, isTest } of stale) {
    if (!isWired) {
      table.put(file.id, setting);
      continue;
    }
    await yieldToEvents(undefined, { signal });
    const job = { path: file.path, language, isTest, plugins: await Promise.all(frameworks.map(load)) };
    let wired = await wirer.wire(job);
    for (; "needs" in wired; wired = await wirer.wire(job))
      await extractAgain(update, [files.get(wired.needs) ?? file], "needsProgram");
    table.put(file.id, setting, wired);
  }

  const byFile = table.wires();
  const wires = snapshot.entries.flatMap(({ path }) => byFile.get(files.get(path)?.id ?? 0) ?? []);
  const named = new Set(wires.map(({ via }) => via));
  const plugins = await Promise.all(WIRED_FRAMEWORKS.filter(({ name }) => named.has(name)).map(load));
  const joined = joinWires(wires, plugins, update.corpus.project);
  if (states.size > 0) table.clearJoined();
  // The calls of an inline handler become its route's.
  await update.linkNow(new Set(joined.routes.flatMap(({ inline }) => inline?.path ?? [])));
  table.putJoined(joined, (path) => files.get(path)?.id ?? 0);
}

/** The files of the languages for which some framework is on, and any others that a framework asks for by their paths. */
function candidatesOf(
  { snapshot, corpus, files, changed }: Update,
  table: WiringTable,
  states: ReturnType<WiringTable["states"]>,
): Map<RepoPath, Candidate> {
  const uses = table.uses();
  const names = new Set([...uses.values()].flat());
  const used = WIRED_FRAMEWORKS.filter(({ name, wiring }) => names.has(name) || wiring.isUsed?.(corpus.project));
  const candidates = new Map<RepoPath, Candidate>();
  if (used.length === 0) return candidates;

  const roles = table.roles();
  // A library's tests may start a server, but their routes are not listed.
  const outsideTests = new Set([...uses].flatMap(([id, own]) => (roles.get(id) === "test" ? [] : own)));
  const serving = used.filter(
    ({ name, wiring: { gives } }) => gives !== "routers" || outsideTests.has(name) || !names.has(name),
  );
  const on = turnedOn(used, serving);
  if (on.length === 0) return candidates;

  const cueOf = derived(({ wiring }: WiredFramework) => {
    const cue = wiring.cueOf?.(corpus.project);
    return cue && { cue, hash: hashOf([...cue.names].join()) };
  });
  for (const { path } of snapshot.entries) {
    const file = files.get(path);
    const role = file && roles.get(file.id);
    if (!file || !role || role === "vendored") continue;
    const own = languageNamed(file.language);
    const byPath = on.filter(({ wiring }) => wiring.paths?.test(path));
    const frameworks = on.filter((each) => each.language.rules.family === own?.rules.family || byPath.includes(each));
    const language = own ?? byPath[0]?.language;
    if (!language || frameworks.length === 0) continue;
    const imported = frameworks.filter(({ name }) => uses.get(file.id)?.includes(name));
    const holdsRouters = imported.some(({ wiring }) => wiring.gives === "routers");
    const cues = role === "generated" ? [] : frameworks.flatMap((each) => cueOf(each) ?? []);
    const setting = [holdsRouters, ...frameworks.map(({ name }) => name), ...cues.map(({ hash }) => hash)].join(" ");
    const isCued = (text = ""): boolean => hasCue(text, frameworks) || cues.some(({ cue }) => hasNamesCue(text, cue));
    const state = changed.has(file.id) ? undefined : states.get(file.id);
    const isWired =
      state?.setting === setting
        ? state.isWired === 1
        : imported.length + byPath.length > 0 || isCued(corpus.project.text(path));
    candidates.set(path, { file, language, frameworks, setting, isWired, isTest: role === "test", holdsRouters });
  }
  return candidates;
}
