/**
 * Turns parts of the graph into rows that stand beside those of any other export.
 *
 * Invariants: a row's paths and ids are those of its own checkout, and its secrets are masked. No two nodes have one key.
 */
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { getOrMake, unique, uniqueBy } from "../../../base/collections.ts";
import { isWithin, type RepoPath } from "../../../base/paths.ts";
import type { Scope } from "../../../builds/lockfiles/resolution.ts";
import type { Evidence } from "../../../graph/model.ts";
import { inCheckout, type Provenance } from "../../../scan/provenance.ts";
import { maskData } from "../../../scan/secrets/data.ts";
import type { ExportedEdge, ExportedNode } from "../export.ts";
import type { Row, TableRows } from "./files.ts";
import type { ExportCsvResult } from "./result.ts";

export interface TableEdge extends Omit<ExportedEdge, "kind"> {
  readonly kind: ExportedEdge["kind"] | "declares-package" | "installs-package";
  readonly version?: string;
  /** Why there is no version. */
  readonly note?: string;
  readonly scope?: Scope;
}

export interface Part {
  readonly nodes: readonly ExportedNode[];
  readonly edges: readonly TableEdge[];
  /** Edges to what lies outside the repository, whose nodes other parts may have too. */
  readonly outward: readonly { readonly node: ExportedNode; readonly edge: TableEdge }[];
  readonly unresolved: readonly {
    readonly kind: string;
    readonly from: string;
    readonly name: string;
    readonly evidence: readonly Evidence[];
  }[];
}

interface Address {
  readonly checkout: Provenance;
  readonly id: string;
}

/** Among a hundred billion nodes, the chance that any two share 128 bits is below one in 10^16. */
const KEY_BYTES = 16;
const MOST_KEYS_KEPT = 20_000;

export class Rows {
  /** Innermost first. */
  readonly #checkouts: readonly Provenance[];
  readonly #top: Provenance;
  readonly #used = new Set<Provenance>();
  readonly #outsideKeys = new Set<string>();
  /** Stands for each id with a secret, since masked ids may be alike, and a hash of the secret could be guessed at. */
  readonly #standIns = new Map<string, string>();
  /** Most edges lead to a few nodes. */
  readonly #keys = new LRUCache<string, string>({
    max: MOST_KEYS_KEPT,
    // The letter keeps a reader from taking it for a number.
    memoMethod: (text) => `n${createHash("sha256").update(text).digest().toString("hex", 0, KEY_BYTES)}`,
  });

  constructor([top, ...nested]: readonly [Provenance, ...Provenance[]]) {
    const checkouts = [top];
    for (const each of nested) {
      const isTwin = checkouts.some(
        ({ repository, commit }) => repository === each.repository && commit === each.commit,
      );
      checkouts.push(isTwin ? { ...each, repository: `${each.repository} (${each.folder})` } : each);
    }
    this.#checkouts = checkouts.reverse();
    this.#top = top;
  }

  repositories(): ExportCsvResult["repositories"] {
    return [...this.#used].map(({ repository, commit, failure }) => ({ repository, commit, failure }));
  }

  async of(part: Part): Promise<TableRows> {
    await this.#findSecretsIn(part);
    const nodes = part.nodes.map((node) => this.#nodeRow(node, this.#addressOf(node.id)));
    const edges = part.edges.flatMap((edge) => this.#edgeRows(edge, this.#addressOf(edge.to)));
    for (const { node, edge } of part.outward) {
      const target = { checkout: this.#checkoutOf(edge.from), id: node.id };
      const key = this.#keyOf(target);
      if (!this.#outsideKeys.has(key)) nodes.push(this.#nodeRow(node, target));
      this.#outsideKeys.add(key);
      for (const row of this.#edgeRows(edge, target)) edges.push(row);
    }
    const unresolved = part.unresolved.flatMap(({ kind, from, name, evidence }) =>
      evidence.map((site) => ({ ...this.#placeOf(site), kind, source: this.#addressOf(from).id, name })),
    );
    // One line may import several names from a package.
    return maskData({ nodes, edges: uniqueBy(edges, (row) => JSON.stringify(Object.values(row))), unresolved });
  }

  #nodeRow(node: ExportedNode, address: Address): Row<"nodes"> {
    const { checkout, id } = address;
    this.#used.add(checkout);
    return {
      ...node,
      repository: checkout.repository,
      commit: checkout.commit,
      id,
      path: node.path && inCheckout(checkout, node.path),
      ":ID": this.#keyOf(address),
      ":LABEL": node.kind.replace(/^./, (initial) => initial.toUpperCase()),
    };
  }

  #edgeRows({ kind, from, evidence, via, version, scope, note }: TableEdge, target: Address): Row<"edges">[] {
    const source = this.#addressOf(from);
    const common = {
      kind,
      source: source.id,
      target: target.id,
      targetRepository: target.checkout.repository,
      via,
      version,
      scope,
      note,
      ":START_ID": this.#keyOf(source),
      ":END_ID": this.#keyOf(target),
      ":TYPE": kind.toUpperCase().replaceAll("-", "_"),
    };
    // To spread two objects into a third is many times slower.
    return evidence.map((site) => Object.assign(this.#placeOf(site), common));
  }

  #placeOf({ path, line }: Evidence) {
    const checkout = this.#checkoutOf(path);
    return { repository: checkout.repository, commit: checkout.commit, path: inCheckout(checkout, path), line };
  }

  #addressOf(id: string): Address {
    const checkout = this.#checkoutOf(id);
    return { checkout, id: inCheckout(checkout, id) };
  }

  /** An id starts with its file's path. */
  #checkoutOf(id: string): Provenance {
    return this.#checkouts.find(({ folder }) => isWithin(id as RepoPath, folder)) ?? this.#top;
  }

  #keyOf({ checkout: { repository, commit = "" }, id }: Address): string {
    return this.#keys.memo(`${repository}\0${commit}\0${this.#standIns.get(id) ?? id}`);
  }

  async #findSecretsIn({ nodes, edges, outward }: Part): Promise<void> {
    const inside = [
      ...nodes.map(({ id }) => id),
      ...edges.flatMap(({ from, to }) => [from, to]),
      ...outward.map(({ edge }) => edge.from),
    ];
    const ids = [...unique(inside).map((id) => this.#addressOf(id).id), ...outward.map(({ node }) => node.id)];
    const masked = await maskData(ids.map((id) => ({ id })));
    for (const [index, id] of ids.entries()) {
      if (masked[index]?.id !== id) getOrMake(this.#standIns, id, () => `\0${this.#standIns.size}`);
    }
  }
}
