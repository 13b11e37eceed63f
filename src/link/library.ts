/** The standard library that a language's files can see. */
import { appendTo } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/table.ts";
import { unpackOutline } from "../syntax/facts/codec/index.ts";
import { namespacesOfKey } from "./publications.ts";
import { SourceFile } from "./source-file.ts";
import type { Corpus } from "./workspace.ts";

export interface LibraryPart {
  readonly language: Language;
  readonly namespace: string;
  readonly text: string;
}

export interface Library {
  readonly publishers: ReadonlyMap<string, readonly SourceFile[]>;
  readonly namespaces: ReadonlySet<string>;
}

export function libraryPartsSeenBy(language: Language): LibraryPart[] {
  const kin = LANGUAGES.slice(0, LANGUAGES.indexOf(language) + 1).filter(
    ({ rules }) => rules.family === language.rules.family,
  );
  const owners = kin.filter((each) => each === kin.find(({ rules }) => rules.library === each.rules.library));
  return owners.flatMap((owner) =>
    Object.entries(owner.rules.library ?? {}).map(([namespace, text]) => ({ language: owner, namespace, text })),
  );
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
    for (const file of libraryPartsSeenBy(language).map((part) => this.load(part))) {
      for (const key of file.publications.keys()) appendTo(publishers, key, file);
    }
    const library = { publishers, namespaces: new Set([...publishers.keys()].flatMap(namespacesOfKey)) };
    this.byLanguage.set(language, library);
    return library;
  }

  private load({ language, namespace }: LibraryPart): SourceFile {
    const path = `<${language.name} library>/${namespace || "global"}` as RepoPath;
    const file =
      this.files.get(path) ??
      new SourceFile(path, language, unpackOutline(this.corpus.libraryOutline(language, namespace)), namespace);
    this.files.set(path, file);
    return file;
  }
}
