/** What the clone operations answer. Lines start at 1 and ranges are inclusive. */
import type { Evidence } from "../../graph/model.ts";

/** 1: equal but for comments and layout. 2: but for names and literals too. 3: lines were added, removed or changed. */
export type CloneType = 1 | 2 | 3;

export interface ClonesResult {
  /** Most duplicated lines first. */
  readonly groups: readonly CloneGroup[];
  /** Of all the groups that were asked for, whatever the limit. */
  readonly total: {
    readonly groups: number;
    readonly duplicatedLines: number;
    /** The type of the closest two members of any group. */
    readonly closestType: CloneType | null;
  };
  /** How many functions were large enough to compare. */
  readonly compared: number;
  /** How many files were not looked at. `generated` counts vendored ones too. */
  readonly leftOut: { readonly tests: number; readonly generated: number };
  /** The commit that the groups are new since. */
  readonly since?: string;
  /** With `since`: what the checkout lacks, as a sparse one does, and the command that brings it. */
  readonly partial?: readonly string[];
  /** Files that are not valid UTF-8, where that may hide a clone or a difference. */
  readonly damagedFiles?: readonly Evidence[];
}

export interface CloneGroup {
  /** Depends only on the ids of the members. */
  readonly id: string;
  /** The loosest among the members. */
  readonly type: CloneType;
  /** The lowest among the members. */
  readonly similarity: number;
  /** Each name in one member stands for one name in every other. Never so for type 3. */
  readonly consistent: boolean;
  readonly language: string;
  /** The lines of all members but the longest. */
  readonly duplicatedLines: number;
  /** The others were compared with the first. */
  readonly members: readonly CloneMember[];
  readonly suggestion: CloneSuggestion;
}

export interface CloneMember {
  /** The function's id in the graph. */
  readonly node: string;
  /** Its id without the path, such as `Shop.order(String)`. */
  readonly fqn: string;
  readonly file: string;
  /** With the signature, without the doc comment. */
  readonly startLine: number;
  readonly endLine: number;
  readonly tokens: number;
  /** Against the first member. */
  readonly type: CloneType;
  readonly similarity: number;
  /** With `since`: it was no clone of these at that commit. */
  readonly isNew?: boolean;
}

export type CloneVerdict =
  "pull-up" | "pull-up-with-changes" | "template-method" | "extract-superclass" | "extract-helper";

export interface CloneSuggestion {
  readonly verdict: CloneVerdict;
  /** What to do, in one sentence. */
  readonly summary: string;
  /** The node id of the nearest class that the members' classes share, or of the type whose method they all implement. */
  readonly parent: string | null;
  /** The commonest name among the members. */
  readonly method: string;
  /** What differs on the lines that the members share, besides the names of locals. */
  readonly parameters: readonly CloneParameter[];
  /** Members of the subclasses that the parent would have to declare. */
  readonly hooks: readonly string[];
  /** Names that the parent's file would have to import. */
  readonly imports: readonly string[];
  /** What keeps the code from moving as it stands. A `pull-up` has none. */
  readonly blockers: readonly CloneBlocker[];
}

export interface CloneParameter {
  readonly kind: "name" | "literal";
  /** Each once, starting with the first member's. A long literal is `…`. */
  readonly values: readonly string[];
  /** Where the first member has it first. */
  readonly line: number;
}

export interface CloneBlocker {
  readonly kind:
    | "constructor"
    | "signature"
    | "body"
    | "access"
    | "super-call"
    | "subclass-member"
    | "different-meaning"
    | "unavailable"
    | "unresolved"
    | "clash";
  readonly message: string;
}

export interface CloneComparison {
  readonly group: CloneGroup;
  /** One member on the left, against each of the others up to a limit. */
  readonly pairs: readonly ClonePair[];
}

export interface ClonePair {
  readonly left: CloneMember;
  readonly right: CloneMember;
  readonly rows: readonly CloneRow[];
}

/** A line that only one side has leaves the other `null`. */
export interface CloneRow {
  readonly same: boolean;
  readonly left: CloneLine | null;
  readonly right: CloneLine | null;
}

export interface CloneLine {
  readonly line: number;
  readonly text: string;
  /** The parts of `text` that the other side lacks, as arguments for `slice`. */
  readonly differences: readonly { readonly start: number; readonly end: number }[];
}
