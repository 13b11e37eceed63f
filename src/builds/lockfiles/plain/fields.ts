/** Fields as Cabal and R write them: `name: items, with, commas`, which go on in lines that are indented further. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import { lineFinder } from "../../../scan/text.ts";

export interface ListField {
  /** In lower case. */
  readonly name: string;
  readonly items: readonly { readonly text: string; readonly evidence: Evidence }[];
}

const FIELD = /^([ \t]*)([\w@/-]+)[ \t]*:(.*(?:\n+\1[ \t].*)*)/gm;
const ITEM = /[^\s,](?:[^,{]+|\{[^{}]*\})*/g;

export function fieldsIn(path: RepoPath, source: string): ListField[] {
  const text = source.replace(/.+/g, (line) => line.trimEnd());
  const lineAt = lineFinder(text);
  return [...text.matchAll(FIELD)].map(({ 0: whole, 2: name = "", 3: value = "", index: start }) => ({
    name: name.toLowerCase(),
    items: [...value.matchAll(ITEM)].map(({ 0: item, index }) => ({
      text: item.replace(/\s+/g, " ").trim(),
      evidence: { path, line: lineAt(start + whole.length - value.length + index) },
    })),
  }));
}
