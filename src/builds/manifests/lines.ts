/** Finds the line of each key and list item in a manifest, for evidence. What cannot be parsed has no lines. */
import * as jsonc from "jsonc-parser";
import { type AST, ParseError, parseTOML } from "toml-eslint-parser";
import * as yaml from "yaml";
import { whereTooDeep } from "../../scan/data-limits.ts";
import { lineFinder } from "../../scan/text.ts";
import { parseToml } from "./manifest.ts";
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

export function tomlLines(text: string): KeyLine[] {
  if (parseToml(text).data === undefined) return [];
  const within = (node: AST.TOMLTable | AST.TOMLKeyValue | AST.TOMLContentNode, outer: Keys): KeyLine[] => {
    const { line } = node.loc.start;
    if (node.type === "TOMLKeyValue") {
      const names = node.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
      return [{ keys: [...outer, ...names], line }, ...within(node.value, [...outer, ...names])];
    }
    const keys = node.type === "TOMLTable" ? node.resolvedKey : outer;
    if (node.type === "TOMLValue") return [{ keys, line }];
    const inner =
      node.type === "TOMLArray"
        ? node.elements.flatMap((element, index) => within(element, [...keys, index]))
        : node.body.flatMap((pair) => within(pair, keys));
    return [{ keys, line }, ...inner];
  };
  try {
    return parseTOML(text, { tomlVersion: "1.1" }).body[0].body.flatMap((node) => within(node, []));
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return [];
  }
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
