/** The tree of groups over an atlas's units: folders, with those that only lead to another folder merged into it. */

import { getOrMake } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { baseName, folderOf, type RepoPath, ROOT } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import { SOURCE_FOLDERS } from "../../builds/systems/jvm/files.ts";
import type { Atlas, Unit } from "./atlas.ts";
import { type CardKind, folderId, ROOT_ID } from "./model.ts";

export interface Part {
  readonly id: string;
  readonly kind: CardKind;
  readonly label: string;
  readonly note?: string;
  readonly path: string;
  readonly line?: number;
  readonly importance: number;
  /** All that lie in it; a unit's own part has just itself, and a symbol inside a unit has that unit. */
  readonly units: readonly Unit[];
  /** Most important first. Only folders have any. */
  readonly children: readonly Part[];
}

export interface Outline {
  readonly atlas: Atlas;
  readonly root: Part;
  /** For each unit and folder, merged ones too: the parts from below the root down to it. */
  readonly trails: ReadonlyMap<string, readonly Part[]>;
}

interface Folder {
  readonly path: RepoPath;
  readonly folders: Folder[];
  readonly own: Unit[];
  readonly all: Unit[];
}

const UNIT_NOUNS: Readonly<Record<Atlas["view"], string>> = { build: "target", files: "file", types: "type" };

/** A folder is merged with a subfolder that has this much of it, as long as few strays lie beside that. */
const LION_SHARE = 0.88;
const MAX_STRAYS = 2;
/** Folders that a convention asks for, which tell nothing apart. */
const CONVENTIONAL = new Set(["src", "main", "lib", ...SOURCE_FOLDERS]);

export function outlineOf(atlas: Atlas): Outline {
  const mergedInto = new Map<string, string>();

  const partOf = (top: Folder, base: RepoPath): Part => {
    const [sole] = top.all;
    const { inner, strays, chain } = descend(top);
    const isSoleTarget = sole && atlas.view === "build" && top.all.length === 1 && top.path !== ROOT;
    const id = isSoleTarget ? sole.id : folderId(top.path);
    for (const { path } of chain) mergedInto.set(folderId(path), id);
    if (isSoleTarget) return unitPart(sole);
    const children = [...strays, inner].flatMap(({ path, folders, own }) => [
      ...folders.filter((folder) => !chain.includes(folder)).map((folder) => partOf(folder, path)),
      ...own.map(unitPart),
    ]);
    return {
      id,
      kind: "folder",
      label: shortened(inner.path.slice(base === ROOT ? 0 : base.length + 1)),
      note: count(top.all.length, UNIT_NOUNS[atlas.view]),
      path: strays.length > 0 ? top.path : inner.path,
      importance: children.reduce((sum, { importance }) => sum + importance, 0),
      units: top.all,
      children: children.sort(byImportance),
    };
  };

  const root = partOf(folderTree(atlas.units.values()), ROOT);
  const trails = new Map<string, readonly Part[]>([[ROOT_ID, []]]);
  for (const trail of trails.values()) {
    for (const child of (trail.at(-1) ?? root).children) trails.set(child.id, [...trail, child]);
  }
  for (const [id, kept] of mergedInto) trails.set(id, trails.get(kept) ?? []);
  return { atlas, root, trails };
}

export function byImportance(left: Part, right: Part): number {
  return right.importance - left.importance || compareText(left.id, right.id);
}

/** The name that people know a folder by: `packages/shared/src` is `shared`. */
export function folderName(folder: RepoPath): string {
  return folder.split("/").findLast((name) => !CONVENTIONAL.has(name)) ?? baseName(folder);
}

function unitPart(unit: Unit): Part {
  const { id, kind, label, note, path, line, importance } = unit;
  return { id, kind, label, note, path, line, importance, units: [unit], children: [] };
}

function folderTree(units: Iterable<Unit>): Folder {
  const folders = new Map<RepoPath, Folder>();
  const folderAt = (path: RepoPath): Folder =>
    getOrMake(folders, path, () => {
      const folder = { path, folders: [], own: [], all: [] };
      if (path !== ROOT) folderAt(folderOf(path)).folders.push(folder);
      return folder;
    });
  for (const unit of units) {
    folderAt(unit.folder).own.push(unit);
    for (let path = unit.folder; ; path = folderOf(path)) {
      folderAt(path).all.push(unit);
      if (path === ROOT) break;
    }
  }
  return folderAt(ROOT);
}

/** Follows a chain such as `src/main/java/com/google` to its end. `strays` are its links that hold something else too. */
function descend(top: Folder): { inner: Folder; strays: Folder[]; chain: Folder[] } {
  const [chain, strays] = [[top], [] as Folder[]];
  for (let inner = top, strayCount = 0; ; ) {
    const next = inner.folders.find(({ all }) => all.length >= top.all.length * LION_SHARE);
    const beside = inner.folders.length + inner.own.length - 1;
    strayCount += beside;
    // The top level is what people know best, so it stays as it is.
    if (!next || strayCount > (inner.path === ROOT ? 0 : MAX_STRAYS)) return { inner, strays, chain };
    if (beside > 0) strays.push(inner);
    chain.push(next);
    inner = next;
  }
}

/** `shop/src/main/java/com/acme/shop` is known as `shop`, and `src/main/java/com/acme/shop` as `src/…/shop`. */
function shortened(chain: string): string {
  const [first = "", ...others] = chain.split("/");
  if (!CONVENTIONAL.has(first) && CONVENTIONAL.has(others[0] ?? "")) return first;
  const telling = others.at(-1) === "src" ? others.slice(0, -1) : others;
  return [first, ...(telling.length > 1 ? ["…"] : []), ...telling.slice(-1)].join("/");
}
