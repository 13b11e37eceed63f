/**
 * Links files: turns their facts into symbols and edges. One engine serves every language, steered by its rules.
 *
 * Invariant: a matching name alone never makes an edge. What the rules cannot resolve is kept as an unbound reference.
 */

import { reportFault } from "../base/faults.ts";
import type { RepoPath } from "../base/paths.ts";
import { checkoutsIn } from "../builds/siblings/providers.ts";
import { BUILD_SYSTEMS } from "../builds/table.ts";
import { type Diagnostic, NOT_LINKED } from "../graph/model.ts";
import { renamingsOf, tiesOf } from "./approaches.ts";
import { addAutoImportEdges } from "./auto-imports.ts";
import { Binder } from "./binder.ts";
import { EdgeSet } from "./edge-set.ts";
import { addImportEdges } from "./import-edges.ts";
import type { DeclaredFile, LinkedFile, Recorded } from "./linked.ts";
import { ANY_LOOKUP } from "./lookups.ts";
import { findLoops } from "./loops.ts";
import { symbolsOf } from "./nodes.ts";
import { addPresumedUses } from "./presumed-uses.ts";
import { publishedKeysOf } from "./publications.ts";
import type { SourceFile } from "./source-file.ts";
import { addStructureEdges } from "./structure-edges.ts";
import { addUseEdges } from "./use-edges.ts";
import type { Corpus } from "./workspace.ts";

type Contents<Part extends Recorded> = Omit<Part, "lookups" | "shared">;

const NO_SYMBOLS: Contents<DeclaredFile> = { symbols: [], renamings: [], ties: [], warnings: [], diagnostics: [] };
const NO_EDGES: Contents<LinkedFile> = {
  edges: [],
  setImports: [],
  unboundReferences: [],
  unresolvedWords: new Uint8Array(),
  diagnostics: [],
};
const TOO_DEEP: Diagnostic = {
  line: 1,
  message: "some types are too large or too deeply nested, and were left unknown",
};

/** Memory grows with the declarations that were looked at. No answer depends on earlier ones, so all can be dropped. */
const MOST_KEPT_DECLARATIONS = 100_000;
/** Where each file needs that many, they are not loaded again for each. */
const LEAST_FILES_BETWEEN_DROPS = 500;

export class Linker {
  private binder: Binder;
  private filesSinceDrop = 0;

  constructor(corpus: Corpus) {
    this.binder = new Binder(corpus);
  }

  /** The corpus must list these for every file before any is linked. */
  publishedKeys(path: RepoPath): string[] {
    this.boundMemory();
    const file = this.binder.workspace.sourceFile(path);
    return file ? publishedKeysOf(file.outline, path, file.rules) : [];
  }

  declare(path: RepoPath): DeclaredFile {
    return this.recording(NO_SYMBOLS, (binder) => {
      const { workspace } = binder;
      const file = workspace.sourceFile(path);
      const systems = BUILD_SYSTEMS.filter((system) => system.isManifest(path));
      const warnings = systems.flatMap((system) => system.check?.(workspace, path) ?? []);
      if (!file) return { ...NO_SYMBOLS, warnings };
      const [symbols, renamings, ties] = [symbolsOf(binder, file), renamingsOf(binder, file), tiesOf(binder, file)];
      return { symbols, renamings, ties, warnings, diagnostics: [] };
    });
  }

  link(path: RepoPath): LinkedFile {
    return this.recording(NO_EDGES, (binder) => {
      const file = binder.workspace.sourceFile(path);
      return file ? edgesOf(binder, file) : NO_EDGES;
    });
  }

  /** For wiring, to which a framework is a package from outside, even if a sibling checkout holds its source. */
  keepingOutside(isFramework: (name: string) => boolean): Linker {
    const { corpus } = this.binder;
    return checkoutsIn(corpus.project).length === 0 ? this : new Linker({ ...corpus, isFramework });
  }

  /** Also for wiring, which goes on from what linking has found. */
  binderForNextFile(): Binder {
    this.boundMemory();
    return this.binder;
  }

  dropBinder(): void {
    this.binder = new Binder(this.binder.corpus);
  }

  private boundMemory(): void {
    const isFull = this.binder.workspace.loadedDeclarations > MOST_KEPT_DECLARATIONS;
    if (++this.filesSinceDrop < LEAST_FILES_BETWEEN_DROPS || !isFull) return;
    this.dropBinder();
    this.filesSinceDrop = 0;
  }

  private recording<Part extends Contents<Recorded>>(nothing: Part, work: (binder: Binder) => Part): Part & Recorded {
    const binder = this.binderForNextFile();
    try {
      const { result, lookups, shared, reachedLimit } = binder.memo.inRound(() => work(binder), { shares: true });
      const diagnostics = reachedLimit ? [...result.diagnostics, TOO_DEEP] : result.diagnostics;
      return { ...result, lookups, shared, diagnostics };
    } catch (error) {
      // It may have left answers half made, and a server keeps its linker.
      this.dropBinder();
      if (!(error instanceof RangeError || error instanceof TypeError)) throw error;
      // A fault of ours in one odd file must not cost the user the whole index.
      const diagnostics = [{ line: 1, message: `${NOT_LINKED}, ${reportFault(error)}` }];
      return { ...nothing, diagnostics, lookups: Uint32Array.of(ANY_LOOKUP), shared: [] };
    }
  }
}

function edgesOf(binder: Binder, file: SourceFile): Contents<LinkedFile> {
  const bytes = binder.corpus.body(file.path);
  if (!bytes) return NO_EDGES;
  const body = file.unpackBody(bytes);
  const edges = new EdgeSet(binder, file);
  for (const imported of body.imports) addImportEdges(binder, imported, file, edges);
  addAutoImportEdges(binder, body.uses, file, edges);
  const explained = addStructureEdges(binder, file, edges);
  const uses = body.uses.filter(({ expression }) => !explained.has(expression));
  const unresolvedWords = addUseEdges(binder, uses, file, edges).packed();
  addPresumedUses(binder, body.uses, file, edges);
  const diagnostics = [...body.diagnostics, ...findLoops(binder, file)];
  file.forgetAnswers();
  return { ...edges.finish(), unresolvedWords, diagnostics };
}
