/** The files of a repository as an indented tree, within a number of tokens. */
import { groupBy } from "../../../base/collections.ts";
import { compareText } from "../../../base/order.ts";
import { fullestWithin } from "../../../packing/fitting.ts";
import { countTokensUpTo } from "../../../packing/tokens.ts";

interface Row {
  readonly depth: number;
  readonly name: string;
}

/** The deepest levels go first. Empty when not even the top one fits. */
export async function fileTree(paths: Iterable<string>, tokens: number): Promise<string> {
  const rows = rowsOf([...paths].sort(compareText).map((path) => path.split("/")));
  const deepest = rows.reduce((most, { depth }) => Math.max(most, depth), 0);
  const { text } = await fullestWithin(tokens, deepest + 1, (levels) => {
    const shown = rows.filter(({ depth }) => depth < levels);
    // Each row takes a token at least, and counting a huge tree is slow.
    const text = shown.length > tokens ? "" : shown.map(({ depth, name }) => " ".repeat(depth) + name).join("\n");
    return { text, tokens: shown.length > tokens ? Infinity : countTokensUpTo(text, tokens) };
  });
  return text;
}

/** Folders that hold nothing but each other share a row, so that `src/main/java/` takes one level. */
function rowsOf(paths: readonly (readonly string[])[], depth = 0, prefix = ""): Row[] {
  const groups = [...groupBy(paths, ([first = ""]) => first)];
  return groups.flatMap(([name, group]): Row | Row[] => {
    const inside = group.map((path) => path.slice(1)).filter(({ length }) => length > 0);
    if (inside.length === 0) return { depth, name: prefix + name };
    const folder = `${prefix}${name}/`;
    const isCorridor = inside.every((path) => path.length > 1 && path[0] === inside[0]?.[0]);
    return isCorridor ? rowsOf(inside, depth, folder) : [{ depth, name: folder }, ...rowsOf(inside, depth + 1)];
  });
}
