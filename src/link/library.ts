/** The stubs that a language's files can see. */
import { appendTo, getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Language } from "../languages/language.ts";
import { unpackOutline } from "../syntax/facts/codec/index.ts";
import { namespacesOfKey } from "./publications.ts";
import { SourceFile } from "./source-file.ts";
import type { Corpus, StubOutline } from "./workspace.ts";

export interface Library {
  readonly publishers: ReadonlyMap<string, readonly SourceFile[]>;
  readonly namespaces: ReadonlySet<string>;
}

export class Libraries {
  private readonly corpus: Corpus;
  private readonly byLanguage = new Map<Language, Library>();
  private readonly files = new Map<RepoPath, SourceFile>();

  constructor(corpus: Corpus) {
    this.corpus = corpus;
  }

  seenBy(language: Language): Library {
    const known = this.byLanguage.get(language);
    if (known) return known;
    const publishers = new Map<string, SourceFile[]>();
    for (const file of this.corpus.stubsSeenBy(language).map((stub) => this.load(stub))) {
      for (const key of file.publications.keys()) appendTo(publishers, key, file);
    }
    const library = { publishers, namespaces: new Set([...publishers.keys()].flatMap(namespacesOfKey)) };
    this.byLanguage.set(language, library);
    return library;
  }

  private load({ path, language, namespace, bytes }: StubOutline): SourceFile {
    return getOrMake(this.files, path, () => new SourceFile(path, language, unpackOutline(bytes), namespace));
  }
}
