/** Opens sessions on one checkout's index. Invariant: each sees the files as they are when its turn comes. */
import { PortolanError } from "../base/errors.ts";
import type { RepoPath } from "../base/paths.ts";
import type { RefreshOptions } from "../indexing/progress.ts";
import { NO_WORK, type Refreshed, refresh, withTemporaryUpdate } from "../indexing/refresh.ts";
import { Quoter } from "../packing/quote.ts";
import { type Buffers, withBuffers } from "../scan/buffers.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import { StaleIndexError } from "../scan/stale.ts";
import { hashOf } from "../scan/text.ts";
import { failureOf } from "../store/database.ts";
import { SearchIndex } from "../store/search-index.ts";
import type { Store } from "../store/store.ts";
import { StoredGraph } from "../store/stored-graph.ts";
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
type View = Pick<Session, "version" | "graph" | "search" | "memory">;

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

  private async openWithRetries<T>(request: SessionRequest, work: Work<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        const result = await this.openOnce(request, work);
        if (this.store) await this.index.noteUse(this.store, request.settings);
        return result;
      } catch (error) {
        const isDamaged = failureOf(error) === "damaged";
        if (attempt === MAX_ATTEMPTS || !(isDamaged || error instanceof StaleIndexError)) throw this.explained(error);
        this.verified = undefined;
        if (!isDamaged) continue;
        this.closeStore();
        this.index.discardDamaged();
      }
    }
  }

  private async openOnce<T>(request: SessionRequest, work: Work<T>): Promise<T> {
    const { signal, onProgress, workingFolder, settings, buffers } = request;
    signal?.throwIfAborted();
    const saved = await this.scan();
    this.store ??= await this.index.open(saved, request);
    const { root, cacheFolder, store } = this;
    const snapshot = buffers.size > 0 ? withBuffers(saved, buffers) : saved;
    const workOn = (state: keyof Sessions["views"], version: string, after: Refreshed): Promise<T> | T => {
      const view = this.views[state]?.version === version ? this.views[state] : viewOf(store, version);
      this.views[state] = view;
      const shared = { root, workingFolder, cacheFolder, snapshot, settings, store, signal };
      const quoter = new Quoter(snapshot, view.graph, signal);
      const retriever = retrieverFor(shared);
      return work({
        ...view,
        ...shared,
        quoter,
        retriever,
        refreshed: after.report,
        savedVersion: String(after.version),
      });
    };
    // Any process may write at any time, and one that scanned before this one takes the index back in time.
    const readIfStill = (after: Refreshed): Promise<false | { readonly result: T }> =>
      store.read(
        async () =>
          store.version() === after.version && { result: await workOn("saved", String(after.version), after) },
      );

    if (!request.force && this.verified?.snapshot === snapshot) {
      const done = await readIfStill({ report: NO_WORK, version: this.verified.version });
      if (done) return done.result;
    }
    const after = await refresh(store, saved, request);
    this.verified = { snapshot: saved, version: after.version };
    const done = snapshot === saved && (await readIfStill(after));
    if (done) return done.result;
    return withTemporaryUpdate(store, snapshot, { signal, onProgress }, (stored) =>
      workOn("unsaved", hashOf(JSON.stringify([after.version, stored, ...buffers])), after),
    );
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

/** No code for embeddings is loaded until a question needs it. */
function retrieverFor(asker: Pick<Session, "settings" | "cacheFolder" | "signal">): Session["retriever"] {
  const model = asker.settings.embeddingModel;
  if (model === undefined) return undefined;
  return {
    similarities: async (question, texts) =>
      (await import("./retriever.ts")).similaritiesBy(model, question, texts, asker),
  };
}

function viewOf({ db }: Store, version: string): View {
  return { version, graph: new StoredGraph(db), search: new SearchIndex(db), memory: new Map() };
}
