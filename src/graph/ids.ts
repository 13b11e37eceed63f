/**
 * Node ids. A file's id is its path. A symbol's is `path#Owner.name`, where a name may carry a tag, as in
 * `order(String,int)` or `size[get]`, and twins that nothing else tells apart end in `~2`, `~3` in source order.
 */
import type { RepoPath } from "../base/paths.ts";

export function symbolId(path: RepoPath, qualifiedName: string): string {
  return `${path}#${qualifiedName}`;
}

export function qualifiedNameOf(node: { readonly id: string; readonly path: RepoPath }): string {
  return node.id.slice(node.path.length + 1);
}

/** Both a path and a name may hold `#`, so an id can have several readings. */
export function readingsOf(id: string): { readonly path: string; readonly qualifiedName: string }[] {
  return [...id.matchAll(/#/g)].map(({ index }) => ({ path: id.slice(0, index), qualifiedName: id.slice(index + 1) }));
}

/** Returns a function that numbers the names it has been given before. */
export function twinNumberer(): (qualifiedName: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name}~${count}`;
  };
}

export function qualify(owner: string, name: string): string {
  return owner === "" ? name : `${owner}.${name}`;
}

export function lastSegment(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf(".") + 1);
}

export function withoutLastSegment(dotted: string): string {
  return dotted.slice(0, Math.max(0, dotted.lastIndexOf(".")));
}
