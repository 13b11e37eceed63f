/**
 * The graph of an index in which some files may be stale. Nodes and wiring are always there, and each question about
 * other edges first links the files that could hold an answer to it.
 *
 * Invariant: it answers as the whole index would.
 */
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import type { EdgeKind } from "../graph/model.ts";
import type { Database } from "../store/database.ts";
import { StoredGraph } from "../store/stored-graph.ts";
import { wordOfName } from "../syntax/text/word-list.ts";
import { linkForEdgesFrom, linkForEdgesTo } from "./needs.ts";
import type { StaleLinks } from "./stale-links.ts";

export class OnDemandGraph implements Graph {
  private readonly stored: StoredGraph;
  private links: StaleLinks | undefined;

  constructor(db: Database) {
    this.stored = new StoredGraph(db);
  }

  /** At the start of each transaction. Another process may have linked files since the last. */
  resume(links: StaleLinks): void {
    if (this.links) this.stored.noteNewLinks();
    this.links = links.count > 0 ? links : undefined;
  }

  readonly files: Graph["files"] = () => this.stored.files();
  readonly file: Graph["file"] = (path) => this.stored.file(path);
  readonly node: Graph["node"] = (id) => this.stored.node(id);
  readonly symbolsIn: Graph["symbolsIn"] = (path) => this.stored.symbolsIn(path);
  readonly symbolsNamed: Graph["symbolsNamed"] = (name) => this.stored.symbolsNamed(name);
  readonly symbolNames: Graph["symbolNames"] = () => this.stored.symbolNames();
  readonly filesMentioning: Graph["filesMentioning"] = (name) => this.stored.filesMentioning(name);
  readonly members: Graph["members"] = (id) => this.stored.members(id);
  readonly outermostTypes: Graph["outermostTypes"] = () => this.stored.outermostTypes();
  readonly routes: Graph["routes"] = () => this.stored.routes();
  readonly unmatchedRequests: Graph["unmatchedRequests"] = () => this.stored.unmatchedRequests();
  readonly wiringGaps: Graph["wiringGaps"] = () => this.stored.wiringGaps();
  readonly damagedFiles: Graph["damagedFiles"] = () => this.stored.damagedFiles();
  readonly damagedFilesMentioning: Graph["damagedFilesMentioning"] = (names, language) =>
    this.stored.damagedFilesMentioning(names, language);

  readonly importGroups: Graph["importGroups"] = () => this.whole().importGroups();
  readonly unresolvedImports: Graph["unresolvedImports"] = () => this.whole().unresolvedImports();
  readonly externalUses: Graph["externalUses"] = (isWanted) => this.whole().externalUses(isWanted);
  readonly usage: Graph["usage"] = () => this.whole().usage();
  readonly couplings: Graph["couplings"] = (between) => this.whole().couplings(between);
  readonly callCounts: Graph["callCounts"] = (languages) => this.whole().callCounts(languages);
  readonly size: Graph["size"] = () => this.whole().size();

  edgesFrom(id: string, kinds?: readonly EdgeKind[]) {
    return this.after((links) => linkForEdgesFrom(links, this.stored, id)).edgesFrom(id, kinds);
  }

  edgesTo(id: string, kinds?: readonly EdgeKind[]) {
    return this.after((links) => linkForEdgesTo(links, this.stored, id, kinds)).edgesTo(id, kinds);
  }

  edgesToFrom(id: string, kinds: readonly EdgeKind[], paths: readonly RepoPath[]) {
    return this.after((links) => linkForEdgesTo(links, this.stored, id, kinds, paths)).edgesToFrom(id, kinds, paths);
  }

  edgesIn(path: RepoPath, kinds?: readonly EdgeKind[]) {
    return this.after((links) => links.link([path])).edgesIn(path, kinds);
  }

  unboundReferencesFrom(id: string) {
    return this.after((links) => linkForEdgesFrom(links, this.stored, id)).unboundReferencesFrom(id);
  }

  unboundReferencesIn(path: RepoPath) {
    return this.after((links) => links.link([path])).unboundReferencesIn(path);
  }

  unboundWordsIn(path: RepoPath, name: string) {
    return this.after((links) => links.linkMentioning([wordOfName(name)], [path])).unboundWordsIn(path, name);
  }

  unresolvedCallsNamed(name: string) {
    return this.afterUsersOf(name).unresolvedCallsNamed(name);
  }

  /** A module is called by whatever name it was imported under. */
  externalCallsOf(owner: string, member?: string) {
    return (member === undefined ? this.whole() : this.afterUsersOf(member)).externalCallsOf(owner, member);
  }

  filesNotLinked(mentioning?: string) {
    return (mentioning === undefined ? this.whole() : this.afterUsersOf(mentioning)).filesNotLinked(mentioning);
  }

  private whole(): StoredGraph {
    return this.after((links) => links.linkAll());
  }

  private afterUsersOf(name: string): StoredGraph {
    return this.after((links) => links.linkMentioning(links.namesFor(name)));
  }

  private after(link: (links: StaleLinks) => void): StoredGraph {
    const { links, stored } = this;
    if (!links) return stored;
    const { count } = links;
    link(links);
    if (links.count !== count) stored.noteNewLinks();
    return stored;
  }
}
