/** Ways to cut a group of files that is too large. Each keeps every path once. */
import { appendTo } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { Imports } from "./document.ts";

export interface Capacity {
  readonly files: number;
  readonly tokens: number;
  tokensOf(path: string): number;
}

interface Part {
  readonly paths: string[];
  tokens: number;
}

export function runsOf(paths: readonly string[], length: number): string[][] {
  return Array.from({ length: Math.ceil(paths.length / length) }, (_, run) =>
    paths.slice(run * length, (run + 1) * length),
  );
}

/** As few runs as will do, of about one length. */
export function evenRunsOf(paths: readonly string[], longest: number): string[][] {
  return runsOf(paths, Math.ceil(paths.length / Math.ceil(paths.length / longest)));
}

/** Cuts few imports. A group that fits is left as it is, and a file that is too large by itself stands alone. */
export function splitAlongEdges(paths: readonly string[], imports: Imports, capacity: Capacity): string[][] {
  if (fits(capacity, paths.length, tokensIn(paths, capacity))) return [[...paths]];
  const packed: Part[] = [];
  for (const part of linkedParts(paths.toSorted(compareText), imports, capacity)) {
    const roomy = packed.find((other) =>
      fits(capacity, other.paths.length + part.paths.length, other.tokens + part.tokens),
    );
    if (roomy) {
      roomy.paths.push(...part.paths);
      roomy.tokens += part.tokens;
    } else packed.push(part);
  }
  return packed.map((part) => part.paths.sort(compareText));
}

export function tokensIn(paths: readonly string[], { tokensOf }: Pick<Capacity, "tokensOf">): number {
  return paths.reduce((sum, path) => sum + tokensOf(path), 0);
}

/** Each part starts from the first free file, and takes the file that brings the most imports for the room it needs. */
function linkedParts(paths: readonly string[], imports: Imports, capacity: Capacity): Part[] {
  const links = linksAmong(paths, imports);
  const roomFor = (path: string): number =>
    Math.max(1 / capacity.files, (capacity.tokensOf(path) || 1) / capacity.tokens);
  const free = new Set(paths);
  const parts: Part[] = [];
  for (const seed of free) {
    const part: Part = { paths: [], tokens: 0 };
    const pull = new Map<string, number>();
    for (let taken: string | undefined = seed; taken !== undefined; taken = strongest(pull)) {
      free.delete(taken);
      part.paths.push(taken);
      part.tokens += capacity.tokensOf(taken);
      for (const other of links.get(taken) ?? []) pull.set(other, (pull.get(other) ?? 0) + 1 / roomFor(other));
      for (const other of pull.keys()) {
        const hasRoom = fits(capacity, part.paths.length + 1, part.tokens + capacity.tokensOf(other));
        if (!hasRoom || !free.has(other)) pull.delete(other);
      }
    }
    parts.push(part);
  }
  return parts;
}

/** For each path, the other end of each import that enters or leaves it. */
function linksAmong(paths: readonly string[], imports: Imports): Map<string, string[]> {
  const links = new Map<string, string[]>(paths.map((path) => [path, []]));
  for (const from of paths) {
    for (const to of (imports.get(from) ?? []).filter((target) => links.has(target)).sort(compareText)) {
      appendTo(links, from, to);
      appendTo(links, to, from);
    }
  }
  return links;
}

function strongest(pull: ReadonlyMap<string, number>): string | undefined {
  let [best, most]: [string | undefined, number] = [undefined, 0];
  for (const [path, strength] of pull) if (strength > most) [best, most] = [path, strength];
  return best;
}

function fits(capacity: Capacity, files: number, tokens: number): boolean {
  return files <= capacity.files && tokens <= capacity.tokens;
}
