/** Each operation is defined once, in the folder of its feature, and every front end calls it the same way. */

import type * as z from "zod";
import type { BuildProblem, SiblingUse } from "../graph/build-map.ts";
import type { Graph } from "../graph/graph.ts";
import type { Diagnostic, Evidence } from "../graph/model.ts";
import type { Search } from "../graph/search.ts";
import type { Controls, RefreshReport } from "../indexing/progress.ts";
import type { StaleLinks } from "../indexing/stale-links.ts";
import type { CitableSource } from "../packing/prompt.ts";
import type { Quoter } from "../packing/quote.ts";
import type { Standpoint } from "../query/targets.ts";
import type { Retriever } from "../retrieval/meaning/retriever.ts";
import type { Buffers } from "../scan/buffers.ts";
import { checkoutsOf } from "../scan/checkouts.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import type { Store } from "../store/store.ts";
import type { UserSettings } from "./user-settings.ts";

interface Common<Input> {
  readonly input: z.ZodType<Input>;
  /** All files are linked before it starts. Otherwise each is linked when the graph is asked for its edges. */
  readonly readsWholeGraph?: boolean;
}

/** Answers from one session. */
export interface Operation<Input, Result> extends Common<Input> {
  /** Whether this request wants the index built from nothing. */
  rebuilds?(input: Input): boolean;
  run(input: Input, session: Session): Promise<Result> | Result;
}

/** An operation that waits on a model or the network. It holds the index only while it reads, so others need not wait. */
export interface Flow<Input, Result> extends Common<Input> {
  perform(input: Input, host: Host): Promise<Result>;
}

export type Runnable<Input, Result> = Operation<Input, Result> | Flow<Input, Result>;

export interface Host extends FlowControls, Standpoint {
  readonly settings: UserSettings;
  /** Beside the indexes, for what a flow keeps between runs. It may not exist yet. */
  readonly cacheFolder: string;
  /** `work` is run again if a file changes under it, or if it needs more links than it can make. `buffers` are added to those of the caller. */
  withSession<T>(work: (session: Session) => Promise<T> | T, buffers?: Buffers): Promise<T>;
}

export interface FlowControls extends Controls {
  /** What the answer may cite, just before its text starts. */
  onSources?(sources: readonly CitableSource[]): void;
  /** Each piece of a model's answer, as it arrives. */
  onText?(text: string): void;
  /** What is going on meanwhile, such as a retry, in one line for people. */
  onNotice?(text: string): void;
}

/** One consistent view of an index that has just been brought up to date. */
export interface Session extends Standpoint {
  readonly snapshot: Snapshot;
  readonly graph: Graph;
  readonly search: Search;
  readonly quoter: Quoter;
  /** Absent without the `embeddingModel` setting. */
  readonly retriever?: Retriever;
  readonly settings: UserSettings;
  readonly refreshed: RefreshReport;
  /** These two are for operations on the index itself. */
  readonly links: Pick<StaleLinks, "count" | "linkFor">;
  readonly store: Store;
  readonly cacheFolder: string;
  /** Equal in two sessions only if they see the same files. */
  readonly version: string;
  /** The same, leaving unsaved text aside. */
  readonly savedVersion: string;
  /** See `remember`. */
  readonly memory: Map<string, unknown>;
  readonly signal?: AbortSignal;
}

/**
 * Keeps what is costly to work out for as long as the files stay the same, so that a server does it once.
 * The value must depend on the files and the key alone, and nobody may change it. A failure is not kept.
 */
export async function remember<T>({ memory }: Session, key: string, make: () => Promise<T> | T): Promise<T> {
  if (!memory.has(key)) memory.set(key, await make());
  return memory.get(key) as T;
}

/** What is wrong with the repository's settings and manifests, which may bear on any answer. */
export async function warningsOf(session: Session): Promise<(Diagnostic & Evidence)[]> {
  const { snapshot, store } = session;
  const siblings = await siblingWarningsOf(session);
  return [
    ...(snapshot.selection?.warnings() ?? []),
    ...store.files.diagnostics("manifests"),
    ...siblings.map(({ path, line, message }) => ({ path, line, message })),
  ];
}

/** They are not kept, since a new tag changes a version and no file. */
export async function siblingWarningsOf(session: Session): Promise<BuildProblem[]> {
  const uses = await siblingUsesOf(session);
  return uses.length === 0 ? [] : (await import("../builds/siblings/warnings.ts")).siblingWarnings(session.root, uses);
}

function siblingUsesOf(session: Session): Promise<readonly SiblingUse[]> {
  return remember(session, "sibling uses", async () => {
    if (checkoutsOf(session.snapshot).length === 0) return [];
    const [{ siblingUses }, { SnapshotProject }] = await Promise.all([
      import("../builds/siblings/uses.ts"),
      import("../builds/manifests/snapshot-project.ts"),
    ]);
    return siblingUses(new SnapshotProject(session.snapshot));
  });
}
