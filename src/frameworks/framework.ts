/** What a framework or library supplies, beyond what the rules of its language say. */
import type { RepoPath } from "../base/paths.ts";
import type {
  ImpliedValue,
  Language,
  LocalModule,
  ModuleTarget,
  ParserInput,
  SourceProject,
} from "../languages/language.ts";
import type { ModuleRequest } from "../syntax/facts/expressions.ts";
import type { Landmarks, Purpose } from "./landmarks.ts";
import type { Wiring } from "./wiring/rules.ts";

export interface Framework<Hooks = unknown> {
  /** That of its folder. */
  readonly name: string;
  /** It also applies to the languages that share this one's rules, as JavaScript does TypeScript's. */
  readonly language: Language<ParserInput, Hooks>;
  /** Its routes, requests, jobs and templates. These apply to the whole family of the language. */
  readonly wiring?: Wiring;
  /** What it adds to a file's facts. Loaded with the language's extractor, and no sooner. */
  loadHooks?(): Promise<Hooks>;
  /** Asked when the language's own rules find no file. */
  resolveModule?(
    request: ModuleRequest,
    from: RepoPath,
    project: SourceProject,
  ): LocalModule | ImpliedValue | undefined;
  /** What the file can use without importing it. */
  autoImports?(from: RepoPath, project: SourceProject): AutoImports | undefined;
  /** Whether it loads types on first use, so that the file imports those whose types it uses. */
  autoloads?(from: RepoPath, project: SourceProject): boolean;
  /** What it finds by name or place, though no edge shows that. None of it is called unused, in any repository. */
  readonly finds?: readonly Convention[];
  /** Where an application that uses it connects to its database, and how it authenticates. */
  readonly landmarks?: Partial<Record<Purpose, Landmarks>>;
  /** Its functions that have no effects, so that a variable made with one may be deleted. */
  readonly pureCalls?: RegExp;
}

/** The symbols that fit both, where both are given. */
export interface Convention {
  readonly path?: RegExp;
  readonly name?: RegExp;
}

export interface AutoImports {
  /** Each file is known by a name, which stands for its default export, or else for the file. */
  readonly named: ReadonlyMap<string, RepoPath>;
  /** Their named exports are in scope. Of a package, only what its stubs declare is. */
  readonly modules: readonly ModuleTarget[];
}
