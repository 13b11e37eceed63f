/** Which cards a request puts on the map: a cut through the outline, and through the symbols of open units. */
import { getOrMake, groupBy, unique } from "../../base/collections.ts";
import { folderOf } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import { CALL_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { importsAmong } from "../../graph/imports.ts";
import { type ImportGroup, isCallableKind, isTypeKind } from "../../graph/model.ts";
import type { Tie } from "./atlas.ts";
import { openAtFirst, topRanked, unlessNearlyAll } from "./crowding.ts";
import { Interior } from "./interior.ts";
import { type Card, folderId, type MapRequest, restId } from "./model.ts";
import type { Outline, Part } from "./outline.ts";
import type { Placed } from "./sketch.ts";

/** In a folder that is open only to reveal something, this many of its top-ranked members give that a setting. */
const COMPANY = 3;

export class Cut {
  readonly cards: Placed[] = [];
  readonly root: Part;
  readonly interior: Interior;
  readonly #graph: Graph;
  readonly #outline: Outline;
  readonly #showsAll: boolean;
  readonly #open: ReadonlySet<string>;
  /** What must get a card, and the groups around those. */
  readonly #pinned: ReadonlySet<string>;
  readonly #ajar: ReadonlySet<string>;
  readonly #closed: ReadonlySet<string>;
  /** The card of each part that has one, or that a `rest` stands for. */
  readonly #places = new Map<string, number>();
  readonly #holders = new Map<string, number | undefined>();

  constructor(graph: Graph, outline: Outline, request: MapRequest) {
    const { open = [], closed = [], reveal = [], all = false, focus = "" } = request;
    this.#graph = graph;
    this.#outline = outline;
    this.#showsAll = all;
    this.interior = new Interior(graph, outline.atlas);
    const scope = outline.trails.get(focus)?.at(-1);
    this.root = scope?.kind === "folder" ? scope : outline.root;
    this.#closed = new Set(closed);
    this.#open = new Set([...openAtFirst(this.root), ...open]);
    const trails = [...open, ...reveal].map((id) => this.#trailTo(id));
    const [sole] = reveal.length === 1 ? reveal : [];
    this.#pinned = new Set([...trails, ...this.#companionsOf(sole).map((id) => this.#trailTo(id))].flat());
    this.#ajar = new Set(trails.flatMap((trail) => trail.slice(0, -1)));
    this.#placeMembers(this.root, this.root.children, undefined, topRanked(this.root.children));
  }

  /** The index of the card that is this node or holds it. */
  holderOf(id: string): number | undefined {
    return getOrMake(this.#holders, id, () => {
      const placed = this.#places.has(id) ? id : this.#trailTo(id).findLast((each) => this.#places.has(each));
      return placed === undefined ? undefined : this.#places.get(placed);
    });
  }

  /** The atlas's ties and imports, with those of open units replaced by the very edges that they count. */
  ties(): readonly Tie[] {
    const { units, ties, imports } = this.#outline.atlas;
    const open = new Set(this.cards.filter(({ id, state }) => state === "open" && units.has(id)).map(({ id }) => id));
    const unitOf = (id: string): string | undefined => this.interior.trailTo(id)[0];
    const edges = [...open].flatMap((unit) => [
      ...this.interior.edgesOut(unit).filter(({ to }) => unitOf(to) !== undefined),
      ...this.interior.edgesIn(unit).filter(({ from }) => !open.has(unitOf(from) ?? unit)),
    ]);
    const between = ties.filter(({ from, to }) => !open.has(from) && !open.has(to));
    const imported = importsAmong(imports, (path) => !open.has(path)).flatMap((group) => this.#tiesOf(group));
    return [...between, ...imported, ...edges.map(({ kind, from, to }) => ({ kind, from, to, count: 1 }))];
  }

  /** The first file of each card stands for all that the card holds. */
  #tiesOf({ importers, files }: ImportGroup): Tie[] {
    const sharesOf = (paths: readonly string[]) => [...groupBy(paths, (path) => this.holderOf(path)).values()];
    const targets = sharesOf(files);
    return sharesOf(importers).flatMap(({ 0: from = "", length }) =>
      targets.map((share): Tie => ({ kind: "imports", from, to: share[0] ?? "", count: length * share.length })),
    );
  }

  /** A function that is revealed alone brings some callers and callees out of the rest, where their groups are open. */
  #companionsOf(id = ""): string[] {
    if (!isCallableKind(this.#graph.node(id)?.kind ?? "")) return [];
    const callees = this.#graph.edgesFrom(id, CALL_EDGES).map(({ to }) => to);
    const callers = this.#graph.edgesTo(id, CALL_EDGES).map(({ from }) => from);
    return [...callees.slice(0, COMPANY), ...callers.slice(0, COMPANY)];
  }

  /** What lies in no unit, such as a function in the view of types, is held by its folder. */
  #trailTo(id: string): string[] {
    const idsTo = (part: string): string[] | undefined => this.#outline.trails.get(part)?.map((each) => each.id);
    const known = idsTo(id);
    if (known) return known;
    const [unit, ...symbols] = this.interior.trailTo(id);
    if (unit !== undefined) return [...(idsTo(unit) ?? []), ...symbols];
    const node = this.#graph.node(id);
    return (node && idsTo(folderId(folderOf(node.path)))) ?? [];
  }

  #placeMembers(owner: Part, members: readonly Part[], parent: number | undefined, chosen: readonly Part[]): void {
    const wanted = members.filter((part) => chosen.includes(part) || this.#pinned.has(part.id));
    const showsAll = this.#open.has(restId(owner.id)) || (this.#showsAll && owner.kind === "folder");
    const shown = new Set(showsAll ? members : unlessNearlyAll(wanted, members));
    const greatest = members[0]?.importance || 1;
    const isSoleType = members.length === 1 && owner.kind === "file" && isTypeKind(members[0]?.kind ?? "");
    for (const part of shown) {
      this.#place(part, parent, Math.sqrt(part.importance / greatest), isSoleType && this.#open.has(owner.id));
    }

    const rest = members.filter((part) => !shown.has(part));
    if (rest.length === 0) return;
    const id = restId(owner.id);
    for (const part of [...rest, { id }]) this.#places.set(part.id, this.cards.length);
    const units = rest.flatMap((part) => part.units);
    const [kind, otherKind] = unique(rest.map((part) => part.kind));
    const label =
      otherKind || kind === "class" ? count(rest.length, "more", "more") : count(rest.length, `more ${kind}`);
    this.cards.push({ id, kind: "rest", label, path: owner.path, parent, state: "closed", size: 0, units });
  }

  #place(part: Part, parent: number | undefined, share: number, opensWithOwner: boolean): void {
    const { id, kind, label, note, path, line, units } = part;
    const isFolder = kind === "folder";
    const isAsked = (this.#open.has(id) || opensWithOwner || (this.#showsAll && isFolder)) && !this.#closed.has(id);
    const isOpening = isAsked || this.#ajar.has(id);
    const members = isFolder || !isOpening ? part.children : this.interior.partsIn(part);
    const state = !isOpening ? this.#stateOf(part) : members.length > 0 ? "open" : "leaf";
    const size = Math.round(share * (this.#outline.trails.has(id) ? 100 : 40)) / 100;
    const isTest = units.every((unit) => unit.isTest) || undefined;
    const index = this.cards.push({ id, kind, label, note, path, line, parent, state, size, isTest, units }) - 1;
    this.#places.set(id, index);
    if (state !== "open") return;
    this.#placeMembers(part, members, index, isAsked ? topRanked(members) : members.slice(0, isFolder ? COMPANY : 0));
  }

  /** Files and outermost types are taken to hold something, which spares a query for each. */
  #stateOf({ id, kind }: Part): Card["state"] {
    if (kind === "folder") return "closed";
    if (this.#outline.atlas.view === "build") return "leaf";
    return this.#outline.trails.has(id) || this.interior.membersOf(id).length > 0 ? "closed" : "leaf";
  }
}
