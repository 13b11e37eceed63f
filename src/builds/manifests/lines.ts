/** Finds the line of each key and list item in a manifest, for evidence. What cannot be parsed has no lines. */
import * as jsonc from "jsonc-parser";
import * as yaml from "yaml";
import { whereTooDeep } from "../../scan/data-limits.ts";
import { lineFinder } from "../../scan/text.ts";
import { parseYaml } from "./yaml.ts";

/** The way from the top of a document to a value: names in tables, and positions in lists. */
export type Keys = readonly (string | number)[];

export interface KeyLine {
  readonly keys: Keys;
  readonly line: number;
}

export function jsonLines(text: string): KeyLine[] {
  if (whereTooDeep(text) !== undefined) return [];
  const lines: KeyLine[] = [];
  const lineAt = lineFinder(text);
  const note = (keys: Keys, offset: number): void => void lines.push({ keys, line: lineAt(offset) });
  jsonc.visit(text, {
    onObjectProperty: (name, offset, _length, _line, _column, path) => note([...path(), name], offset),
    onLiteralValue: (_value, offset, _length, _line, _column, path) => note(path(), offset),
  });
  return lines;
}

export function yamlLines(text: string): KeyLine[] {
  const lineAt = lineFinder(text);
  const at = (node: unknown, keys: Keys): KeyLine[] =>
    yaml.isNode(node) && node.range ? [{ keys, line: lineAt(node.range[0]) }] : [];
  const within = (node: unknown, keys: Keys): KeyLine[] => {
    if (yaml.isSeq(node)) {
      return node.items.flatMap((item, index) => [...at(item, [...keys, index]), ...within(item, [...keys, index])]);
    }
    return (yaml.isMap(node) ? node.items : []).flatMap(({ key, value }) => {
      const inner = [...keys, String(key)];
      return [...at(key, inner), ...within(value, inner)];
    });
  };
  return within(parseYaml(text).document?.contents, []);
}
