/** Runs operations on one checkout. Invariant: every operation brings the index up to date first. */
import { relative, sep } from "node:path";
import type * as z from "zod";
import { Quoter, StaleIndexError } from "../context/quote.ts";
import { PortolanError } from "../graph/errors.ts";
import { joinPath, ROOT } from "../graph/paths.ts";
import type { Controls } from "../indexing/progress.ts";
import { refresh } from "../indexing/refresh.ts";
import { scanWorkTree } from "../scan/work-tree.ts";
import { failureOf } from "../store/database.ts";
import { indexLocation } from "../store/location.ts";
import { SearchIndex } from "../store/search-index.ts";
import { Store } from "../store/store.ts";
import { StoredGraph } from "../store/stored-graph.ts";
import type { Operation, Session } from "./operation.ts";
import { readUserSettings } from "./user-settings.ts";

export interface RunControls extends Controls {
  /** Where the user stands, on disk. The paths that they give are tried from there before the root. */
  readonly workingFolder?: string;
  /** Called once the index is up to date, just before the operation runs. */
  onSession?(session: Session): void;
}

const MAX_ATTEMPTS = 4;

export class Runner {
  readonly root: string;
  private readonly location: string;
  private store: Store | undefined;
  /** Operations share one connection, so they take turns. */
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(root: string, cacheFolder: string) {
    this.root = root;
    this.location = indexLocation(cacheFolder, root);
  }

  async run<Input, Result>(
    operation: Operation<Input, Result>,
    request: unknown,
    controls: RunControls = {},
  ): Promise<Result> {
    const parsed = operation.input.safeParse(request);
    if (!parsed.success) throw new PortolanError(describeIssues(parsed.error.issues));
    return this.inTurn(() => this.runWithRetries(operation, parsed.data, controls));
  }

  close(): Promise<void> {
    return this.inTurn(async () => this.closeStore());
  }

  private async runWithRetries<Input, Result>(
    operation: Operation<Input, Result>,
    input: Input,
    controls: RunControls,
  ): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.runOnce(operation, input, controls);
      } catch (error) {
        const isDamaged = failureOf(error) === "damaged";
        if (attempt === MAX_ATTEMPTS || !(isDamaged || error instanceof StaleIndexError)) throw this.explained(error);
        if (!isDamaged) continue;
        this.closeStore();
        Store.discard(this.location);
      }
    }
  }

  private async runOnce<Input, Result>(
    operation: Operation<Input, Result>,
    input: Input,
    controls: RunControls,
  ): Promise<Result> {
    const { root } = this;
    const { signal, onProgress, onSession } = controls;
    signal?.throwIfAborted();
    const [snapshot, settings] = await Promise.all([scanWorkTree(root), readUserSettings()]);
    this.store ??= await Store.open(this.location);
    const { store } = this;
    const refreshed = await refresh(store, snapshot, { signal, onProgress, force: operation.rebuilds?.(input) });
    return store.read(() => {
      const graph = new StoredGraph(store.db);
      const [search, quoter] = [new SearchIndex(store.db), new Quoter(snapshot, graph)];
      const workingFolder = joinPath(ROOT, ...relative(root, controls.workingFolder ?? root).split(sep)) ?? ROOT;
      const session: Session = {
        root,
        workingFolder,
        snapshot,
        graph,
        search,
        quoter,
        settings,
        refreshed,
        store,
        signal,
      };
      onSession?.(session);
      return operation.run(input, session);
    });
  }

  private explained(error: unknown): unknown {
    if (error instanceof StaleIndexError) return new PortolanError(error.message);
    const isAboutCache =
      error instanceof Error && (failureOf(error) || ("syscall" in error && error.syscall === "mkdir"));
    if (!isAboutCache) return error;
    const advice = "PORTOLAN_CACHE_DIR names another folder for it";
    return new PortolanError(`cannot use the index at ${this.location}: ${error.message}; ${advice}`, { cause: error });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => {});
    return turn;
  }

  private closeStore(): void {
    this.store?.close();
    this.store = undefined;
  }
}

function describeIssues(issues: readonly z.core.$ZodIssue[]): string {
  return issues.map(({ path, message }) => (path.length > 0 ? `${String(path[0])}: ${message}` : message)).join("; ");
}
