/** What running the rules on one file gives: plain data, which is stored and then joined with that of all other files. */
import type { Naming } from "../../frameworks/wiring/rules.ts";
import type { Site } from "../../frameworks/wiring/value.ts";
import type { WiringEdgeKind } from "../../graph/edge-kinds.ts";

export type Wire = Header & Content;

export interface Header {
  /** The name of the framework. */
  readonly via: string;
  readonly site: Site;
  /** Tells the call that made it from all others. */
  readonly call: string;
  /** The function or file that was run, then each one that was called on the way to that call. */
  readonly trail: readonly string[];
  /** The file that was run, and how many wires it had given before. */
  readonly file: string;
  readonly order: number;
}

export type Content =
  | { readonly kind: "serve"; readonly router: string; readonly isPresumed?: boolean }
  | { readonly kind: "prefix"; readonly router: string; readonly paths: readonly string[]; readonly name: string }
  | Mount
  | Route
  | {
      readonly kind: "amend";
      readonly route: string;
      readonly methods?: readonly string[];
      readonly names?: readonly string[];
    }
  | { readonly kind: "handle"; readonly name: string; readonly handler?: number; readonly inline?: Site }
  | Guarding
  | { readonly kind: "note"; readonly name: string; readonly values: readonly string[] }
  /** `parents` are those of a mount whose child is unknown. */
  | { readonly kind: "gap"; readonly message: string; readonly parents?: readonly string[] }
  | Request
  | { readonly kind: "provide"; readonly key: string; readonly node: number }
  | {
      readonly kind: "ask";
      readonly edge: WiringEdgeKind;
      readonly from: End;
      readonly key: string;
      readonly nearest?: boolean;
    }
  | { readonly kind: "link"; readonly edge: WiringEdgeKind; readonly from: End; readonly to: number };

export type WireOf<Kind extends Content["kind"]> = Extract<Wire, { readonly kind: Kind }>;

export type WiresByKind = { readonly [Kind in Content["kind"]]: readonly WireOf<Kind>[] };

/** The key of a node, or the id of a route. */
export type End = number | string;

export interface Guard {
  readonly name: string;
  readonly node?: number;
}

interface Mount {
  readonly kind: "mount";
  readonly parent: string;
  readonly router: string;
  readonly paths: readonly string[];
  readonly guards: readonly Guard[];
  readonly name: string;
  readonly replacesPrefix?: boolean;
}

interface Route {
  readonly kind: "route";
  readonly id: string;
  readonly router: string;
  readonly methods: readonly string[];
  readonly paths: readonly string[];
  /** The parameters that take only whole numbers. */
  readonly numbers?: readonly string[];
  readonly handler?: number;
  /** The lines of a handler that is no node. */
  readonly inline?: Site;
  readonly guards: readonly Guard[];
  readonly names: readonly string[];
  readonly tags: Readonly<Record<string, string>>;
}

interface Guarding {
  readonly kind: "guard";
  readonly router: string;
  readonly guards: readonly Guard[];
  readonly covers: "all" | "later" | "earlier";
  /** Only the routes beneath one of these, from the router on. */
  readonly paths: readonly string[];
}

interface Request extends Naming {
  readonly kind: "request";
  readonly from: End;
  /** Empty when it is not known. */
  readonly method: string;
  readonly url?: string;
  readonly name?: string;
  readonly base?: string;
  readonly isClient?: boolean;
  readonly isTest: boolean;
}
