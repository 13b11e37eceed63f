/** What `explain` can be asked. Light enough for the command line to load at start-up. */

export const MODES = ["selection-only", "legacy", "signatures", "bodies"] as const;
export type ExplainMode = (typeof MODES)[number];

export const PROFILES = ["improved", "paper"] as const;
export type ExplainProfile = (typeof PROFILES)[number];

/** The paper's budget covers only fragments, so it is smaller than the setting that bounds a whole answer. */
export const PAPER_BUDGET = 2000;

export interface Policy {
  readonly mode: ExplainMode;
  readonly profile: ExplainProfile;
  /** For the whole prompt; under the `paper` profile, for the fragments alone, at four characters to a token. */
  readonly budget: number;
}
