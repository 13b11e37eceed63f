/** The state that all parts of the linker share while a set of files is linked. */
import type { Language } from "../languages/language.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import { FileSets } from "./file-sets.ts";
import { Libraries } from "./library.ts";
import type { Linearization } from "./linearization.ts";
import { type Answers, Memo } from "./memo.ts";
import type { Found, Instance, Value } from "./values.ts";
import { type Corpus, Workspace } from "./workspace.ts";

export class Binder {
  readonly memo = new Memo();
  readonly corpus: Corpus;
  readonly workspace: Workspace;
  readonly libraries: Libraries;
  readonly fileSets: FileSets;

  /** By type declaration, or by the qualified name of a foreign type. */
  readonly linearizations: Answers<Declaration | string, Linearization> = new Map();
  readonly blanketExtensions: Answers<Language, readonly Declaration[]> = new Map();
  /** By one of the parts, or by the name that all share. */
  readonly parts: Answers<Declaration | string, readonly Declaration[]> = new Map();
  readonly wildcardSources: Answers<Declaration, readonly Value[]> = new Map();
  readonly implicitInterfaces: Answers<Declaration, readonly Declaration[]> = new Map();
  /** By the same keys as linearizations. */
  readonly subtypes: Answers<Declaration | string, readonly Instance[]> = new Map();
  readonly methodSets: Answers<Declaration, ReadonlyMap<string, Found>> = new Map();

  constructor(corpus: Corpus) {
    this.corpus = corpus;
    this.workspace = new Workspace(corpus, this.memo);
    this.libraries = new Libraries(corpus);
    this.fileSets = new FileSets(corpus);
  }
}
