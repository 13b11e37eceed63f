/** MSBuild's second pass: the items of some types, after each `Include`, `Remove` and `Update` in order. */
import { getOrMake } from "../../../../base/collections.ts";
import { extensionOf, folderOf, type RepoPath } from "../../../../base/paths.ts";
import type { Evidence } from "../../../../graph/model.ts";
import { attributeNames, attributeOf, type Element } from "../../../manifests/xml.ts";
import { listIn } from "../manifest.ts";
import { both, type Truth } from "./conditions.ts";
import { DEFAULT_ITEMS, type Evaluation } from "./evaluate.ts";
import { fileAt, HOLE, isKnown, pathAt, unescaped } from "./values.ts";
import { filesMatching, WILDCARD, wildcardMatcher } from "./wildcards.ts";

export interface Item {
  /** As it was included. It may have holes. */
  readonly name: string;
  /** Where the name leads as a path, if that is in the repository. The file may not exist. */
  readonly path: RepoPath | undefined;
  /** By names in lower case. */
  readonly metadata: ReadonlyMap<string, Metadata>;
  readonly evidence: Evidence;
  /** False when a condition on it is undecided. */
  readonly isCertain: boolean;
}

export interface Metadata {
  readonly value: string;
  readonly evidence: Evidence;
}

export interface ItemOptions {
  /** The files that the SDK includes by itself. */
  readonly defaults?: readonly RepoPath[];
  readonly matching?: (pattern: RepoPath) => readonly RepoPath[];
  /** In lower case. Items of other names may then be missing. */
  readonly wanted?: ReadonlySet<string>;
}

type Named = Pick<Item, "name" | "path"> & Partial<Item>;

const PLAIN_NAME = /^\w[\w.-]*$/;
const ITEM_LIST = /^@\(\s*([\w-]+)\s*\)$/;

export function itemsOf(evaluation: Evaluation, type: string, options: ItemOptions = {}): Item[] {
  const { project } = evaluation;
  const { defaults = [], wanted, matching = (pattern: RepoPath) => filesMatching(project, pattern) } = options;
  const lists = new Map<string, Map<string, Item>>();
  const listOf = (name: string): Map<string, Item> => getOrMake(lists, name.toLowerCase(), () => new Map());

  function namedBy(element: Element, attribute: string): Named[] {
    return listIn(evaluation.expand(attributeOf(element, attribute) ?? "", element)).flatMap((written): Named[] => {
      const other = ITEM_LIST.exec(written)?.[1];
      if (other !== undefined) return [...listOf(other).values()];
      const name = /[@%]\(/.test(written) ? HOLE : unescaped(written);
      return [{ name, path: pathAt(folderOf(evaluation.path), name) }];
    });
  }

  function apply(element: Element, truth: Truth): void {
    const list = listOf(element.name);
    const metadata = metadataOf(evaluation, element);
    const excluded = namedBy(element, "Exclude");
    const added = new Map<string, Item>();
    for (const named of namedBy(element, "Include")) {
      const isPattern = named.path !== undefined && WILDCARD.test(named.path);
      const found = isPattern ? matching(named.path).map((path) => ({ name: path, path })) : [named];
      for (const each of found) {
        const path = extensionOf(each.name) === "" ? each.path : (fileAt(project, each.path) ?? each.path);
        const isCertain = truth === true && named.isCertain !== false;
        const all = new Map([...(named.metadata ?? []), ...metadata]);
        added.set(keyOf(each), { name: each.name, path, metadata: all, evidence: element.evidence, isCertain });
      }
    }
    for (const key of keysIn(added, excluded)) added.delete(key);
    for (const [key, item] of added) {
      // Two branches of an undecided condition may each give the item, with other metadata.
      const rival = list.get(key);
      list.set(key, rival && !item.isCertain ? updated(rival, item.metadata, undefined) : item);
    }
    if (truth) for (const key of keysIn(list, namedBy(element, "Remove"))) list.delete(key);
    for (const key of keysIn(list, namedBy(element, "Update"))) {
      const item = list.get(key);
      if (item) list.set(key, updated(item, metadata, truth));
    }
  }

  function mayBeWanted(element: Element): boolean {
    const name = attributeOf(element, "Include") ?? "";
    return !wanted || !PLAIN_NAME.test(name) || wanted.has(name.toLowerCase());
  }

  const needed = typesBehind(evaluation, type);
  for (const group of evaluation.itemGroups) {
    if (group === DEFAULT_ITEMS) {
      const common = { metadata: new Map(), evidence: { path: evaluation.path, line: 1 }, isCertain: true };
      for (const path of defaults) listOf(type).set(keyOf({ name: path, path }), { name: path, path, ...common });
      continue;
    }
    const elements = group.element.children.filter((each) => needed.has(each.name.toLowerCase()) && mayBeWanted(each));
    const isReached = elements.length > 0 && both(group.isReached, evaluation.holds(group.element));
    for (const element of isReached === false ? [] : elements) {
      const truth = both(isReached, evaluation.holds(element));
      if (truth !== false) apply(element, truth);
    }
  }
  return [...listOf(type).values()];
}

/** The type, and those whose items it takes over with `@(…)`. */
function typesBehind({ itemGroups }: Evaluation, type: string): Set<string> {
  const elements = itemGroups.flatMap((group) => (group === DEFAULT_ITEMS ? [] : group.element.children));
  const needed = new Set([type.toLowerCase()]);
  for (const element of elements.reverse()) {
    if (!needed.has(element.name.toLowerCase())) continue;
    const written = ["Include", "Exclude", "Remove", "Update"].flatMap((name) => listIn(attributeOf(element, name)));
    for (const other of written.flatMap((each) => ITEM_LIST.exec(each)?.[1] ?? [])) needed.add(other.toLowerCase());
  }
  return needed;
}

function keyOf({ name, path }: Named): string {
  return (path ?? name).toLowerCase();
}

function keysIn(list: ReadonlyMap<string, Item>, named: readonly Named[]): string[] {
  return named.flatMap((each) => {
    if (each.path === undefined || !WILDCARD.test(each.path)) return isKnown(each.name) ? keyOf(each) : [];
    const matches = wildcardMatcher(each.path);
    return [...list].flatMap(([key, { path }]) => (path !== undefined && matches(path) ? key : []));
  });
}

function metadataOf(evaluation: Evaluation, item: Element): Map<string, Metadata> {
  const metadata = new Map<string, Metadata>();
  const set = (name: string, written: string, at: Element): void => {
    const value = evaluation.expand(written, at).trim();
    metadata.set(name.toLowerCase(), { value: /[@%]\(/.test(value) ? HOLE : unescaped(value), evidence: at.evidence });
  };
  for (const name of attributeNames(item)) set(name, attributeOf(item, name) ?? "", item);
  for (const child of item.children) {
    const truth = evaluation.holds(child);
    if (truth !== false) set(child.name, truth ? child.text : HOLE, child);
  }
  return metadata;
}

function updated(item: Item, changes: Item["metadata"], truth: Truth): Item {
  const metadata = new Map(item.metadata);
  for (const [name, change] of changes) {
    metadata.set(name, truth || metadata.get(name)?.value === change.value ? change : { ...change, value: HOLE });
  }
  return { ...item, metadata };
}
