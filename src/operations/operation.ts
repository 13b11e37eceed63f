/** Each operation is defined once, here in `operations/`, and every front end calls it the same way. */
import type * as z from "zod";
import type { Quoter } from "../context/quote.ts";
import type { Graph } from "../graph/graph.ts";
import type { Search } from "../graph/search.ts";
import type { RefreshReport } from "../indexing/progress.ts";
import type { Standpoint } from "../navigate/targets.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import type { Store } from "../store/store.ts";
import type { UserSettings } from "./user-settings.ts";

export interface Operation<Input, Result> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Input>;
  /** Whether this request wants the index built from nothing. */
  rebuilds?(input: Input): boolean;
  run(input: Input, session: Session): Promise<Result> | Result;
}

/** One consistent view of an index that has just been brought up to date. */
export interface Session extends Standpoint {
  readonly snapshot: Snapshot;
  readonly graph: Graph;
  readonly search: Search;
  readonly quoter: Quoter;
  readonly settings: UserSettings;
  readonly refreshed: RefreshReport;
  /** For operations on the index itself. */
  readonly store: Store;
  readonly signal?: AbortSignal;
}
