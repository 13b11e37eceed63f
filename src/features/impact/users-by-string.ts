/** Code and settings that load a class, a module or a file by a string. Invariant: no such use is `direct`. */

import { getOrMake } from "../../base/collections.ts";
import { baseName, extensionOf, type RepoPath } from "../../base/paths.ts";
import type { Cue } from "../../frameworks/callbacks.ts";
import { type Evidence, type FileNode, isCallableKind, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import type { Occurrence } from "../../query/occurrences.ts";
import { isConfig } from "../../scan/file-kinds.ts";
import { familyAt, isInTestFile } from "./conventions.ts";
import { isMarked } from "./hooks.ts";
import { type Mentions, QUOTES } from "./mentions.ts";
import type { CodeView } from "./source.ts";
import { asLastResort, type Usage, type Use, use, useFromOutside, usersAt } from "./use.ts";

/** A file's name with a hole in it. */
interface ComputedName {
  readonly start: string;
  readonly end: string;
  readonly site: Evidence;
}

const MOCKING = /patch|mock|stub|spy/i;
const DOTTED_PATH = /(?<=["']|[=:-] )\w+[.:][\w.:]+(?=["']|\s*$)/g;
const COMPUTED_NAME = /["'`]([\w./-]*)(?:[$#]?\{[^{}]*\}|%s|["']\s*\+\s*[\w.]+\s*\+\s*["'])([\w./-]+)["'`]/g;

export class UsersByString {
  private readonly source: CodeView;
  private readonly mentions: Mentions;
  private readonly computedNames = new Map<string, readonly ComputedName[]>();

  constructor(source: CodeView, mentions: Mentions) {
    this.source = source;
    this.mentions = mentions;
  }

  /** By its dotted path or qualified name. `to` is the symbol, or an instance of it. */
  ofSymbol(symbol: SymbolNode, to: string): Use[] {
    const { source } = this;
    const { name, path } = symbol;
    const isType = isTypeKind(symbol.kind);
    const hasModules = source.conventionsOf(symbol)?.moduleNameOf !== undefined;
    if (!isType && !(hasModules && symbol.parent === path)) return [];
    const spelt = this.spelt(name, path);
    const qualified = spelt.filter((site) =>
      hasModules ? hasDottedPath(source, site, path, `.${name}`) : site.sides.some(endsQualifiedName),
    );
    // A test may write a template out, with the tags and filters that decorators register.
    const tags = isMarked(source, symbol)
      ? spelt.filter(({ kind, sides }) => kind === "string" && sides.some(isTag))
      : [];
    return [...qualified, ...tags].flatMap((site) => {
      const uses = this.loadersAt(site, to);
      // A function in a manifest is an entry point, which only starting the program runs.
      return isType || source.languageOf(site) ? uses : uses.map(asLastResort);
    });
  }

  /** The code that has a framework run a class on demand. */
  saying({ word, line }: Cue, to: string): Usage {
    const { source } = this;
    const isRun = (site: Evidence): boolean =>
      isInTestFile(source, site) || source.ownersAt(site).some(({ kind }) => isCallableKind(kind));
    const sites = this.mentions.of(word, ["string"]).filter((site) => isRun(site) && line.test(source.lineAt(site)));
    return this.readersAt(sites, to);
  }

  ofFile(file: FileNode): Usage[] {
    return this.source.isData(file) ? this.ofData(file) : this.ofModule(file);
  }

  /** Code that opens a file which the graph lacks, such as an image or a link. */
  ofUnindexed(path: RepoPath): Usage[] {
    return [this.readersAt(this.quotesOf(baseName(path)), path)];
  }

  private ofData({ id, path, name }: FileNode): Usage[] {
    // A line that is known to mean a namesake means no other.
    const isFree = (site: Evidence): boolean =>
      !this.source.graph
        .edgesIn(site.path, ["imports", "renders"])
        .some(
          ({ to, evidence }) => baseName(to as RepoPath) === name && evidence.some(({ line }) => line === site.line),
        );
    const computed = this.computedNamesOf(extensionOf(name))
      .filter(({ start, end }) => path.endsWith(end) && `/${path}`.includes(`/${start.replace(/^[./]+/, "")}`))
      .map(({ site }) => site);
    const quoted = this.quotesOf(name).filter((site) => isFree(site) && !isOnTheWeb(this.source.lineAt(site), name));
    return [this.readersAt([...quoted, ...computed], id)];
  }

  /** A test's sample may also be imported from a path that is set at run time. */
  private ofModule(file: FileNode): Usage[] {
    const { source } = this;
    const { id, path, role } = file;
    const module = source.conventionsOf(file)?.moduleNameOf?.(path);
    if (module === undefined) return [];
    const isLooseImport = (site: Evidence): boolean =>
      source.graph
        .unboundReferencesIn(site.path)
        .some(({ kind, evidence }) => kind === "imports" && evidence.some(({ line }) => line === site.line));
    const importers =
      role === "test"
        ? this.mentions.linesWith(module).filter((site) => isInTestFile(source, site) && isLooseImport(site))
        : [];
    const dotted = this.spelt(module, path).filter((site) => hasDottedPath(source, site, path, ""));
    return [this.readersAt(importers, id), ...dotted.flatMap((site) => this.loadersAt(site, id))];
  }

  /** Such as `f"mail/{kind}.html"`. One that has nothing but the extension says too little. */
  private computedNamesOf(extension: string): readonly ComputedName[] {
    const inLine = (text: string, site: Evidence): ComputedName[] =>
      [...(text.includes(extension) ? text.matchAll(COMPUTED_NAME) : [])]
        .map(([, start = "", end = ""]) => ({ start, end, site }))
        .filter(({ start, end }) => end.endsWith(extension) && start + end !== extension);
    return getOrMake(this.computedNames, extension, () =>
      this.mentions
        .filesWith(extension)
        .flatMap((path) => this.source.lines(path).flatMap((text, at) => inLine(text, { path, line: at + 1 }))),
    );
  }

  private quotesOf(name: string): Evidence[] {
    const isQuoted = (site: Evidence): boolean => QUOTES.some((mark) => this.source.lineAt(site).includes(name + mark));
    return this.mentions.linesWith(name).filter(isQuoted);
  }

  private readersAt(sites: readonly Evidence[], to: string): Usage {
    return { to, kind: "may-use", strength: "indirect", users: usersAt(this.source, sites) };
  }

  /** A setting that no code reads is read by a framework. A test that mocks code does not run it. */
  private loadersAt(site: Evidence, to: string): Use[] {
    const { source } = this;
    const isTest = isInTestFile(source, site);
    const isMocked =
      isTest && [site.line - 1, site.line].some((line) => MOCKING.test(source.lineAt({ ...site, line })));
    return source.ownersAt(site).map(({ id, kind }) => {
      const isSetting = !isTest && !isCallableKind(kind) && source.graph.edgesTo(id, ["references"]).length === 0;
      if (isSetting || !source.languageOf(site)) return useFromOutside(to, site);
      return use(id, "may-use", to, site, isMocked ? "possible" : "indirect");
    });
  }

  /** In the strings of the languages of a file's family, and in settings. */
  private spelt(name: string, home: RepoPath): Occurrence[] {
    const { source } = this;
    const isAkin = (path: RepoPath): boolean => familyAt(source, path) === familyAt(source, home);
    return this.mentions
      .of(name, ["string", "text"])
      .filter(({ kind, path }) => (kind === "text" ? isConfig(path) || path.includes("META-INF/") : isAkin(path)));
  }
}

/** Whether a line names a module, or with `member` something in it. The path starts at the outermost package. */
function hasDottedPath(source: CodeView, site: Evidence, module: RepoPath, member: string): boolean {
  const whole = module.replace(/(\/__init__)?\.\w+$/, "").replaceAll("/", ".") + member;
  return [...source.lineAt(site).matchAll(DOTTED_PATH)].some(([written]) => {
    const above = module.slice(0, whole.length - written.length);
    return `.${whole}`.endsWith(`.${written.replace(":", ".")}`) && !source.graph.file(`${above}__init__.py`);
  });
}

/** Whether a line has a file's name only at the end of URLs on other hosts. */
function isOnTheWeb(line: string, name: string): boolean {
  const words = line.split(/[\s"'`]/).filter((word) => word.endsWith(name));
  return words.length > 0 && words.every((word) => /^https?:\/\/(?!localhost|127\.|[^/]*test)\w+\./.test(word));
}

function endsQualifiedName([before, after]: Occurrence["sides"][number]): boolean {
  return /\w(\.|::|\\+)$/.test(before) && /^(["'<,]|\s*$)/.test(after);
}

function isTag([before]: Occurrence["sides"][number]): boolean {
  return /(\{[%{]-?|\|)\s*$/.test(before);
}
