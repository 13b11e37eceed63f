/** What a service or a database said of some versions. It is plain JSON, and says nothing of the repository. */
import type { Release } from "../../builds/lockfiles/routes.ts";
import type { Advisory } from "./record.ts";
import type { AdvisorySource } from "./result.ts";

export interface LookUp {
  readonly source: AdvisorySource;
  /** One for each version that was asked about. */
  readonly answers: readonly Answer[];
  /** Those that the answers name. */
  readonly advisories: readonly Advisory[];
}

export interface Answer extends Release {
  /** Of the records that affect it. */
  readonly ids: readonly string[];
  /** Why there may be more. */
  readonly failure?: string;
}
