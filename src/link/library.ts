/** The stubs that a language's files can see. Each is unpacked only when one of its keys is asked for. */
import { appendTo, getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Language } from "../languages/language.ts";
import { dialectOf, LANGUAGES } from "../languages/table.ts";
import { unpackOutline } from "../syntax/facts/codec/index.ts";
import { namespacesOfKey } from "./publications.ts";
import { SourceFile } from "./source-file.ts";
import type { Corpus, ExtractedStub } from "./workspace.ts";

export interface Library {
  readonly publishers: { get(key: string): readonly SourceFile[] | undefined };
  readonly namespaces: ReadonlySet<string>;
}

export class Libraries {
  private readonly corpus: Corpus;
  private readonly byLanguage = new Map<Language, Library>();
  private readonly files = new Map<ExtractedStub, SourceFile>();

  constructor(corpus: Corpus) {
    this.corpus = corpus;
  }

  seenBy(language: Language): Library {
    const known = this.byLanguage.get(language);
    if (known) return known;
    const owners = LANGUAGES.slice(0, LANGUAGES.indexOf(language) + 1).map(({ name }) => name);
    const stubs = new Map<string, ExtractedStub[]>();
    for (const stub of this.corpus.stubsOf(language.rules.family)) {
      if (owners.includes(stub.owner)) for (const key of stub.keys) appendTo(stubs, key, stub);
    }
    const library: Library = {
      publishers: { get: (key) => stubs.get(key)?.map((stub) => getOrMake(this.files, stub, () => unpack(stub))) },
      namespaces: new Set([...stubs.keys()].flatMap(namespacesOfKey)),
    };
    this.byLanguage.set(language, library);
    return library;
  }
}

export function keysOfStub(stub: Omit<ExtractedStub, "keys">): string[] {
  return [...unpack(stub).publications.keys()];
}

function unpack({ path, namespace, outline }: Omit<ExtractedStub, "keys">): SourceFile {
  const language = dialectOf(path)?.language;
  if (!language) throw new Error(`${path} is in no language`);
  // No file of a repository has this path.
  const reserved = `<stub>/${path}` as RepoPath;
  return new SourceFile(reserved, language, unpackOutline(Buffer.from(outline, "base64")), namespace);
}
