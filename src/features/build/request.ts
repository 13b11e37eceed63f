/** The choices in questions about the build. It imports no code, so that the command line can offer them at no cost. */
import type { Component } from "../../graph/build-map.ts";

export const LIST_KINDS = ["component", "aggregator", "runner", "test", "all", "package"] as const;
export const LIST_ORDERS = ["name", "dependencies", "dependents", "sources", "tests"] as const;

/** The most severe first. */
export const SEVERITIES = ["error", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface ListFilter {
  /** `component` by default, or `test` when a framework is given. `all` is every kind of node. */
  readonly kind?: (typeof LIST_KINDS)[number];
  readonly type?: Component["type"];
  readonly language?: string;
  readonly system?: string;
  readonly framework?: string;
  /** A part of the name. */
  readonly name?: string;
  /** An outside package that the node declares. */
  readonly uses?: string;
  /** Only the components that no test covers. */
  readonly untested?: boolean;
  /** By name, or else with the highest count first. */
  readonly sort?: (typeof LIST_ORDERS)[number];
}
