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
import { addAutoImportEdges } from "./auto-imports.ts";
import { Binder } from "./binder.ts";
import { EdgeSet } from "./edge-set.ts";
import { addImportEdges } from "./import-edges.ts";
import type { LinkedFile } from "./linked.ts";
import { ANY_LOOKUP } from "./lookups.ts";
import { findLoops } from "./loops.ts";
import { symbolsOf } from "./nodes.ts";
import { addPresumedUses } from "./presumed-uses.ts";
import { declaredKeysOf } from "./publications.ts";
import type { SourceFile } from "./source-file.ts";
import { addStructureEdges } from "./structure-edges.ts";
import { addUseEdges } from "./use-edges.ts";
import type { Corpus } from "./workspace.ts";

type Contents = Omit<LinkedFile, "lookups" | "warnings">;

const NOTHING: Contents = {
  symbols: [],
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
    return file ? [...file.publications.keys(), ...declaredKeysOf(file.outline, file.rules)] : [];
  }

  link(path: RepoPath): LinkedFile {
    this.boundMemory();
    try {
      return this.linkRecordingLookups(path);
    } catch (error) {
      if (!(error instanceof RangeError || error instanceof TypeError)) throw error;
      // A fault of ours in one odd file must not cost the user the whole index. It may have left answers half made.
      this.dropBinder();
      const diagnostics = [{ line: 1, message: `${NOT_LINKED}, ${reportFault(error)}` }];
      return { ...NOTHING, diagnostics, warnings: [], lookups: Uint32Array.of(ANY_LOOKUP) };
    }
  }

  /** For wiring, to which a framework is a package from outside, even if a sibling checkout holds its source. */
  keepingOutside(isFramework: (name: string) => boolean): Linker {
    const { corpus } = this.binder;
    return checkoutsIn(corpus.project).length === 0 ? this : new Linker({ ...corpus, isFramework });
  }

  /** For wiring, which goes on from what linking has found. */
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

  private linkRecordingLookups(path: RepoPath): LinkedFile {
    const { memo, workspace } = this.binder;
    const { result, lookups, reachedLimit } = memo.inRound(() => {
      const file = workspace.sourceFile(path);
      const systems = BUILD_SYSTEMS.filter((system) => system.isManifest(path));
      return {
        ...(file ? this.linkSource(file) : NOTHING),
        warnings: systems.flatMap((system) => system.check?.(workspace, path) ?? []),
      };
    });
    return { ...result, lookups, diagnostics: reachedLimit ? [...result.diagnostics, TOO_DEEP] : result.diagnostics };
  }

  private linkSource(file: SourceFile): Contents {
    const { binder } = this;
    const bytes = binder.corpus.body(file.path);
    if (!bytes) return NOTHING;
    const body = file.unpackBody(bytes);
    const edges = new EdgeSet(binder, file);
    for (const imported of body.imports) addImportEdges(binder, imported, file, edges);
    addAutoImportEdges(binder, body.uses, file, edges);
    const explained = addStructureEdges(binder, file, edges);
    const uses = body.uses.filter(({ expression }) => !explained.has(expression));
    const unresolvedWords = addUseEdges(binder, uses, file, edges).packed();
    addPresumedUses(binder, body.uses, file, edges);
    const symbols = symbolsOf(binder, file);
    const diagnostics = [...body.diagnostics, ...findLoops(binder, file)];
    file.forgetAnswers();
    return { symbols, ...edges.finish(), unresolvedWords, diagnostics };
  }
}
