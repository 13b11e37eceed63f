export interface Progress {
  /** `waiting` is for another process that is updating the same index. */
  readonly stage: "waiting" | "reading" | "linking";
  readonly done: number;
  readonly total: number;
}

export interface Controls {
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}
