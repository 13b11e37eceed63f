import { shortName } from "../../src/query/wording.ts";

/** A node's id without its folders and parameters. */
export function nameOf(id: string): string {
  return id.includes("#") ? shortName(id) : fileName(id);
}

export function shortPlace({ path, line }: { readonly path: string; readonly line: number }): string {
  return `${fileName(path)}:${line}`;
}

/** `graph/paths.ts` needs Node, so the page cannot use its `baseName`. */
export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/", path.length - 2) + 1);
}
