/** Opens sessions on one checkout's index. Invariant: each sees the files as they are when its turn comes. */
import { PortolanError } from "../base/errors.ts";
import type { RepoPath } from "../base/paths.ts";
import { WorkNeeded } from "../graph/work-needed.ts";
import { OnDemandGraph } from "../indexing/on-demand-graph.ts";
import type { RefreshOptions } from "../indexing/progress.ts";
import { isUnfinished, NO_WORK, type Refreshed, refresh, waitingOf, withTemporaryUpdate } from "../indexing/refresh.ts";
import { StaleLinks } from "../indexing/stale-links.ts";
import type { Linker } from "../link/index.ts";
import { Quoter } from "../packing/quote.ts";
import { type Buffers, withBuffers } from "../scan/buffers.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import { StaleIndexError } from "../scan/stale.ts";
import { hashOf } from "../scan/text.ts";
import { failureOf } from "../store/database.ts";
import { SearchIndex } from "../store/search-index.ts";
import type { Store } from "../store/store.ts";
import { CheckoutIndex } from "./checkout-index.ts";
import type { Session } from "./operation.ts";
import type { UserSettings } from "./user-settings.ts";

export interface SessionRequest extends RefreshOptions {
  readonly workingFolder: RepoPath;
  readonly settings: UserSettings;
  readonly buffers: Buffers;
}

/** May give the very snapshot that it gave last time, but only if no file has changed since. */
export type Scanner = () => Promise<Snapshot>;

type Work<T> = (session: Session) => Promise<T> | T;

/** What sessions share for as long as the files stay the same. */
interface View extends Pick<Session, "version" | "search" | "memory"> {
  readonly graph: OnDemandGraph;
  /** Kept while some files are stale, since the next question may need what it has loaded. */
  linker?: Linker;
}

const MAX_ATTEMPTS = 4;

export class Sessions {
  private readonly root: string;
  private readonly cacheFolder: string;
  private readonly index: CheckoutIndex;
  private readonly scan: Scanner;
  private store: Store | undefined;
  private views: { saved?: View; unsaved?: View } = {};
  /** The snapshot that the index was last found to agree with. */
  private verified: { readonly snapshot: Snapshot; readonly version: number } | undefined;
  /** Sessions share one connection, so they take turns. */
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(root: string, cacheFolder: string, scan: Scanner) {
    this.root = root;
    this.cacheFolder = cacheFolder;
    this.index = new CheckoutIndex(cacheFolder, root);
    this.scan = scan;
  }

  open<T>(request: SessionRequest, work: Work<T>): Promise<T> {
    return this.inTurn(() => this.openWithRetries(request, work));
  }

  close(): Promise<void> {
    return this.inTurn(async () => this.closeStore());
  }

  private async openWithRetries<T>(asked: SessionRequest, work: Work<T>): Promise<T> {
    let request = asked;
    for (let attempt = 1; ; ) {
      try {
        const result = await this.openOnce(request, work);
        if (this.store) await this.index.noteUse(this.store, request.settings);
        return result;
      } catch (error) {
        if (error instanceof WorkNeeded && error.work) {
          const fingerprints = [...(request.fingerprints ?? []), ...(error.work.fingerprints ?? [])];
          request = { ...request, ...error.work, fingerprints };
          continue;
        }
        const isDamaged = failureOf(error) === "damaged";
        if (attempt++ === MAX_ATTEMPTS || !(isDamaged || error instanceof StaleIndexError)) throw this.explained(error);
        this.verified = undefined;
        if (!isDamaged) continue;
        this.closeStore();
        this.index.discardDamaged();
      }
    }
  }

  private async openOnce<T>(request: SessionRequest, work: Work<T>): Promise<T> {
    const { signal, onDemand, workingFolder, settings, buffers } = request;
    signal?.throwIfAborted();
    const saved = await this.scan();
    this.store ??= await this.index.open(saved, request);
    const { root, cacheFolder, store } = this;
    const snapshot = buffers.size > 0 ? withBuffers(saved, buffers) : saved;
    const workOn = async (view: View, after: Refreshed, linker: Linker | undefined): Promise<T> => {
      const { linker: _, ...shown } = view;
      const links = new StaleLinks(store.db, linker, request);
      if (links.count === 0) view.linker = undefined;
      view.graph.resume(links);
      const shared = { root, workingFolder, cacheFolder, snapshot, settings, store, signal };
      const result = await work({
        ...shown,
        ...shared,
        links,
        quoter: new Quoter(snapshot, view.graph, signal),
        retriever: retrieverFor(shared),
        refreshed: after.report,
        savedVersion: String(after.version),
      });
      if (!links.failure) return result;
      // The operation went on without some links, and may have kept what it worked out.
      view.memory.clear();
      throw links.failure;
    };
    // Any process may write at any time, and one that scanned before this one takes the index back in time.
    const answerIfStill = async (after: Refreshed): Promise<false | { readonly result: T }> => {
      const view = this.viewOf(store, "saved", String(after.version));
      const answer = async (linker?: Linker) =>
        store.version() === after.version &&
        !isUnfinished(store, request) && { result: await workOn(view, after, linker) };
      view.linker = onDemand ? (after.linker ?? view.linker) : undefined;
      try {
        // Most questions need no more links, and then neither the linker's code nor the lock.
        if (!view.linker) return await store.read(answer);
      } catch (error) {
        if (!(error instanceof WorkNeeded) || error.work) throw error;
      }
      return store.write(async () => {
        if (store.version() !== after.version) return false;
        view.linker ??= await linkerFor(store, snapshot);
        return answer(view.linker);
      }, waitingOf(request));
    };

    if (!request.force && this.verified?.snapshot === snapshot) {
      const done = await answerIfStill({ report: NO_WORK, version: this.verified.version });
      if (done) return done.result;
    }
    const after = await refresh(store, saved, request);
    this.verified = { snapshot: saved, version: after.version };
    const done = snapshot === saved && (await answerIfStill(after));
    if (done) return done.result;
    return withTemporaryUpdate(store, snapshot, { ...request, force: false }, async (stored, { linker }) => {
      const view = this.viewOf(store, "unsaved", hashOf(JSON.stringify([after.version, stored, ...buffers])));
      return workOn(view, after, linker ?? (await linkerFor(store, snapshot)));
    });
  }

  private viewOf({ db }: Store, state: keyof Sessions["views"], version: string): View {
    const known = this.views[state];
    if (known?.version === version) return known;
    const view = { version, graph: new OnDemandGraph(db), search: new SearchIndex(db), memory: new Map() };
    this.views[state] = view;
    return view;
  }

  private explained(error: unknown): unknown {
    if (error instanceof StaleIndexError) return new PortolanError(error.message);
    const isAboutCache =
      error instanceof Error &&
      (failureOf(error) || ("syscall" in error && ["mkdir", "access"].includes(String(error.syscall))));
    if (!isAboutCache) return error;
    const advice = "PORTOLAN_CACHE_DIR names another folder for it";
    return new PortolanError(`cannot use the index at ${this.index.location}: ${error.message}; ${advice}`, {
      cause: error,
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => {});
    return turn;
  }

  private closeStore(): void {
    this.store?.close();
    this.store = undefined;
    this.views = {};
    this.verified = undefined;
  }
}

async function linkerFor(store: Store, snapshot: Snapshot): Promise<Linker> {
  return (await import("../indexing/update.ts")).linkerFor(store, snapshot);
}

/** No code for embeddings is loaded until a question needs it. */
function retrieverFor(asker: Pick<Session, "settings" | "cacheFolder" | "signal">): Session["retriever"] {
  const model = asker.settings.embeddingModel;
  if (model === undefined) return undefined;
  return {
    similarities: async (question, texts) =>
      (await import("./retriever.ts")).similaritiesBy(model, question, texts, asker),
  };
}
