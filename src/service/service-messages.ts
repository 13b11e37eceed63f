/** What a `Service` and its thread say to each other. */

import type { Progress } from "../indexing/progress.ts";
import type { CitableSource } from "../packing/prompt.ts";
import type { Buffers } from "../scan/buffers.ts";

export interface ServiceData {
  readonly root: string;
  readonly cacheFolder: string;
}

export interface CallMessage {
  readonly kind: "call";
  readonly id: number;
  /** Absent to bring the index up to date and no more. */
  readonly name: string | undefined;
  readonly input: unknown;
  readonly buffers: Buffers | undefined;
  /** Shared memory, set to 1 on cancelling. Work that never yields can still see it. */
  readonly cancelled: Int32Array;
}

export type ToThread =
  | CallMessage
  | { readonly kind: "cancel"; readonly id: number }
  /** Whether anybody listens for changes. */
  | { readonly kind: "follow"; readonly isFollowed: boolean }
  | { readonly kind: "close" };

export type FromThread =
  | { readonly kind: "result"; readonly id: number; readonly result: unknown }
  | { readonly kind: "failure"; readonly id: number; readonly error: Error; readonly isExpected: boolean }
  | { readonly kind: "sources"; readonly id: number; readonly sources: readonly CitableSource[] }
  | { readonly kind: "text" | "notice"; readonly id: number; readonly text: string }
  /** Every waiting call hears of it, whichever one began the update. */
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: Happening };

/** The index has `changed`; or the work tree was `touched` in any way, as by a commit or in a file that is not indexed. */
export type Happening = "changed" | "touched";
