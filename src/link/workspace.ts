/** The linker's only way to the repository. Every question asked here is noted, so that an edit can undo its answers. */

import { getOrMake } from "../base/collections.ts";
import { folderOf, type RepoPath } from "../base/paths.ts";
import type { Project } from "../builds/manifests/project.ts";
import { frameworksOf } from "../frameworks/table.ts";
import type { Language, ModuleTarget, SourceProject } from "../languages/language.ts";
import { unpackOutline } from "../syntax/facts/codec/index.ts";
import type { ModuleRequest } from "../syntax/facts/expressions.ts";
import { LINKS_LOOKUP, type LookupKind, lookupHash } from "./lookups.ts";
import type { Answers, Memo } from "./memo.ts";
import { unlessFramework } from "./siblings.ts";
import { SourceFile } from "./source-file.ts";

/** What the index knows once every changed file has been extracted. */
export interface Corpus {
  readonly project: Project;
  outline(path: RepoPath): { readonly language: Language; readonly bytes: Uint8Array } | undefined;
  body(path: RepoPath): Uint8Array | undefined;
  /** Tells a declaration, by its index in the outline, from all others. Nothing for a file that is not indexed. */
  nodeKey(path: RepoPath, index: number): number | undefined;
  /** Sorted. */
  publishersOf(key: string): readonly RepoPath[];
  publishesBeneath(key: string): boolean;
  stubsOf(family: string): readonly ExtractedStub[];
  readonly isFramework?: (name: string) => boolean;
}

/** A part of a standard library or framework, as plain data that the build can write. */
export interface ExtractedStub {
  /** Within `src/`. */
  readonly path: RepoPath;
  /** The name of its language, or of its framework's. Later languages of the same family see it too. */
  readonly owner: string;
  readonly namespace: string;
  /** Those that it publishes. */
  readonly keys: readonly string[];
  /** Packed, in base64. */
  readonly outline: string;
}

export class Workspace implements SourceProject {
  readonly root: string | undefined;
  /** For wiring: whether the rules know a module or a qualified name. For linking, none is. */
  readonly isFramework: (name: string) => boolean;
  loadedDeclarations = 0;
  private readonly corpus: Corpus;
  private readonly memo: Memo;
  private readonly files = new Map<RepoPath, SourceFile | undefined>();
  private readonly publishers = new Map<string, readonly RepoPath[]>();
  private readonly namespaces = new Map<string, boolean>();
  private readonly readers = new Map<unknown, Answers<string, unknown>>();

  constructor(corpus: Corpus, memo: Memo) {
    this.root = corpus.project.root;
    this.isFramework = corpus.isFramework ?? (() => false);
    this.corpus = corpus;
    this.memo = memo;
  }

  realPath(path: RepoPath): RepoPath {
    this.memo.note(LINKS_LOOKUP);
    return this.corpus.project.realPath(path);
  }

  hasFile(path: RepoPath): boolean {
    return this.corpus.project.hasFile(this.noteReal("file", path));
  }

  hasFolder(path: RepoPath): boolean {
    return this.corpus.project.hasFolder(this.noteReal("folder", path));
  }

  filesIn(folder: RepoPath): readonly RepoPath[] {
    return this.corpus.project.filesIn(this.noteReal("listing", folder));
  }

  filesNamed(name: string): readonly RepoPath[] {
    this.note("baseName", name);
    return this.corpus.project.filesNamed(name);
  }

  filesWithExtension(extension: string): readonly RepoPath[] {
    this.note("extension", extension);
    return this.corpus.project.filesWithExtension(extension);
  }

  text(path: RepoPath): string | undefined {
    return this.corpus.project.text(this.noteReal("text", path));
  }

  /** For an answer that rests on a file's text, however that was read. */
  noteText(path: RepoPath): void {
    this.note("text", path);
  }

  cached<T, K extends string>(read: (project: this, key: K) => T, key: K): T {
    const answers = getOrMake(this.readers, read, () => new Map());
    return this.memo.getAcyclic(answers as Answers<string, T>, key, () => read(this, key));
  }

  modulesNamedBy(path: RepoPath): readonly ModuleRequest[] {
    this.note("modules", path);
    return this.load(path)?.outline.modules ?? [];
  }

  moduleTargetsOf(path: RepoPath): ReadonlyMap<ModuleRequest, ModuleTarget> {
    return this.cached(resolveModules, path);
  }

  packageNameOf(path: RepoPath): string | undefined {
    this.note("modules", path);
    return this.load(path)?.outline.packageName;
  }

  packageNameAmongSiblings(path: RepoPath): string | undefined {
    this.note("packages", folderOf(path));
    return this.load(path)?.outline.packageName;
  }

  languageOf(path: RepoPath): Language | undefined {
    this.note("modules", path);
    return this.load(path)?.language;
  }

  /** Nothing for a file that is missing, skipped or in no language that we parse. */
  sourceFile(path: RepoPath): SourceFile | undefined {
    const file = this.load(path);
    this.memo.note(file?.interfaceLookup ?? lookupHash("interface", path));
    return file;
  }

  publishersOf(key: string): readonly RepoPath[] {
    this.note("published", key);
    return getOrMake(this.publishers, key, () => this.corpus.publishersOf(key));
  }

  publishesBeneath(key: string): boolean {
    this.note("namespace", key);
    return getOrMake(this.namespaces, key, () => this.corpus.publishesBeneath(key));
  }

  private load(path: RepoPath): SourceFile | undefined {
    return getOrMake(this.files, path, () => {
      const stored = this.corpus.outline(path);
      const file = stored && new SourceFile(path, stored.language, unpackOutline(stored.bytes));
      this.loadedDeclarations += file?.outline.declarations.length ?? 0;
      return file;
    });
  }

  /** A link to a file that is not listed, as `compile_commands.json` often is, stands for that file itself. */
  private noteReal(kind: LookupKind, path: RepoPath): RepoPath {
    const real = this.realPath(path);
    this.note(kind, real);
    if (real === path) return real;
    this.note(kind, path);
    this.note("file", real);
    const { project } = this.corpus;
    return kind === "folder" || kind === "listing" || project.hasFile(real) ? real : path;
  }

  private note(kind: LookupKind, subject: string): void {
    this.memo.note(lookupHash(kind, subject));
  }
}

function resolveModules(project: Workspace, path: RepoPath): ReadonlyMap<ModuleRequest, ModuleTarget> {
  const language = project.languageOf(path);
  const frameworks = language ? frameworksOf(language) : [];
  const resolve = (request: ModuleRequest): ModuleTarget => {
    let target: ModuleTarget = language?.rules.resolveModule?.(request, path, project) ?? { kind: "unresolved" };
    for (const framework of frameworks) {
      if (target.kind !== "file") target = framework.resolveModule?.(request, path, project) ?? target;
    }
    target = unlessFramework(project, path, request.specifier, target);
    return target.kind === "file" ? { ...target, path: project.realPath(target.path) } : target;
  };
  return new Map(project.modulesNamedBy(path).map((request) => [request, resolve(request)]));
}
