/** Runs the rules of frameworks on one file at a time. */
import { getOrMake } from "../../base/collections.ts";
import { reportFault } from "../../base/faults.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Language } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/table.ts";
import { packFacts, unpackOutline } from "../../syntax/facts/codec/index.ts";
import { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { Op } from "../../syntax/program/program.ts";
import type { Binder } from "../binder.ts";
import { ANY_LOOKUP, type LookupKind, lookupHash } from "../lookups.ts";
import { SourceFile } from "../source-file.ts";
import { moduleFrameOf, topFrameOf } from "./interpret.ts";
import { runAlone } from "./invoke.ts";
import { Machine, type Surroundings } from "./machine.ts";
import { Program, ProgramNeeded } from "./program.ts";
import { type Plugin, Rulebook } from "./rulebook.ts";
import { runOf } from "./run.ts";
import type { Wire } from "./wires.ts";

export { joinWires } from "./join.ts";

/** What the index knows of the files. */
export interface WiringCorpus extends Omit<Surroundings, "programOf"> {
  /** Nothing if it is yet to be made. */
  program(path: RepoPath): Uint8Array | undefined;
}

export interface WiredFile {
  readonly path: RepoPath;
  readonly isTest: boolean;
  /** For a file in no language, that of the framework that asked for it. */
  readonly language: Language;
  /** Those that are on for it. */
  readonly plugins: readonly Plugin[];
}

export type Wired =
  | { readonly wires: readonly Wire[]; readonly lookups: Uint32Array }
  /** Make this file's program, and ask again. */
  | { readonly needs: RepoPath };

interface WiringLinker {
  keepingOutside(isFramework: (name: string) => boolean): WiringLinker;
  binderForNextFile(): Binder;
  dropBinder(): void;
}

const NOTHING: Op = { kind: "nothing", text: "", line: 1, endLine: 1, children: [] };

export class Wirer {
  private readonly programs = new WeakMap<SourceFile, Program>();
  private readonly rulebooks = new Map<string, Promise<Rulebook>>();
  private readonly corpus: WiringCorpus;
  private readonly linker: WiringLinker;
  private readonly linkers = new Map<Rulebook, WiringLinker>();

  constructor(corpus: WiringCorpus, linker: WiringLinker) {
    this.corpus = corpus;
    this.linker = linker;
  }

  async wire({ path, isTest, language, plugins }: WiredFile): Promise<Wired> {
    const rulebook = await getOrMake(this.rulebooks, `${language.name} ${plugins.map(({ name }) => name)}`, () =>
      rulebookOf(language, plugins),
    );
    const linker = getOrMake(this.linkers, rulebook, () =>
      this.linker.keepingOutside((name) => rulebook.isFramework(name)),
    );
    const binder = linker.binderForNextFile();
    const machine = new Machine(binder, rulebook, this.surroundingsOf(binder), path, isTest);
    try {
      const { lookups } = binder.memo.inRound(() => runFile(machine, language));
      return { wires: machine.wires, lookups };
    } catch (error) {
      if (error instanceof ProgramNeeded) return { needs: error.path };
      if (!(error instanceof RangeError || error instanceof TypeError)) throw error;
      linker.dropBinder();
      const cause = error instanceof RangeError ? "it is nested too deeply" : reportFault(error);
      return { wires: [gapAt(path, `its wiring was not read: ${cause}`)], lookups: Uint32Array.of(ANY_LOOKUP) };
    }
  }

  private surroundingsOf({ memo, corpus }: Binder): Surroundings {
    const noting = <T>(kind: LookupKind, path: RepoPath, answer: T): T => {
      memo.note(lookupHash(kind, path));
      return answer;
    };
    const load = (file: SourceFile): Program => {
      const bytes = this.corpus.program(file.path);
      if (!bytes) throw new ProgramNeeded(file.path);
      const program = new Program(file, file.unpackProgram(bytes), corpus.nodeKey(file.path, 0) ?? 0);
      this.programs.set(file, program);
      return program;
    };
    return {
      programOf: (file) =>
        file.isLibrary || !file.language.loadProgramSyntax
          ? undefined
          : noting("text", file.path, this.programs.get(file) ?? load(file)),
      isWired: (path) => noting("wired", path, this.corpus.isWired(path)),
      holdsRouters: (path) => noting("wired", path, this.corpus.holdsRouters(path)),
    };
  }
}

function runFile(machine: Machine, language: Language): void {
  const { binder, path, pending, rulebook } = machine;
  binder.workspace.noteText(path);
  const source = binder.workspace.sourceFile(path);
  const frame =
    (source && moduleFrameOf(machine, source)) ??
    topFrameOf(new Program(source ?? textFile(path, language), NOTHING, binder.corpus.nodeKey(path, 0) ?? 0), true);
  for (const { name, rules } of rulebook.plugins) rules.onFile?.(runOf(machine, name, frame.program.root, frame));
  // The list grows as it is gone through.
  for (const closure of pending) if (!closure.wasRun) runAlone(machine, closure);
  for (const report of machine.deferred) report();
  if (machine.isExhausted)
    machine.wires.push(gapAt(path, "it takes too many steps to follow, so some of its calls were not"));
}

/** One that declares nothing, from which a rule can still look names up. */
function textFile(path: RepoPath, language: Language): SourceFile {
  return new SourceFile(path, language, unpackOutline(packFacts(new FactsBuilder(language.syntax).finish()).outline));
}

function gapAt(path: RepoPath, message: string): Wire {
  return {
    kind: "gap",
    message,
    via: "",
    site: { path, line: 1, endLine: 1 },
    call: path,
    trail: [],
    file: path,
    order: 0,
  };
}

async function rulebookOf(language: Language, plugins: readonly Plugin[]): Promise<Rulebook> {
  const kin = LANGUAGES.filter(({ rules }) => rules.family === language.rules.family);
  const syntaxes = await Promise.all(kin.map((each) => each.loadProgramSyntax?.()));
  return new Rulebook(plugins, new Map(syntaxes.flatMap((syntax) => Object.entries(syntax?.builtins ?? {}))));
}
