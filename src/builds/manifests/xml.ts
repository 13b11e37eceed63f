/** Reads XML into elements that know their line. Entities in text are never expanded. */
import type { X2jOptions } from "fast-xml-parser";
import type { RepoPath } from "../../base/paths.ts";
import type { Diagnostic, Evidence } from "../../graph/model.ts";
import { lineFinder } from "../../scan/text.ts";
import { entriesAt, listAt, stringAt, valueAt } from "./manifest.ts";
import { parserNamed } from "./parsers.ts";

export interface Element {
  /** Without a namespace prefix. */
  readonly name: string;
  readonly text: string;
  /** Read with `attributeOf`. */
  readonly attributes: unknown;
  readonly children: readonly Element[];
  readonly evidence: Evidence;
}

/** Keeps a tag or attribute named `constructor` from being a key of that name in the parser's objects. */
const MARK = "<";
const OPTIONS: X2jOptions = {
  preserveOrder: true,
  captureMetaData: true,
  processEntities: false,
  parseTagValue: false,
  removeNSPrefix: true,
  ignoreAttributes: false,
  attributeNamePrefix: MARK,
  transformTagName: (name) => (name.startsWith(MARK) ? name : MARK + name),
};
const ESCAPES: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

/** The elements at the top of a document, or why it cannot be read. */
export function parseXml(path: RepoPath, text: string): Element[] | Diagnostic {
  const { XMLParser, XMLValidator } = parserNamed("fast-xml-parser");
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) return { line: verdict.err.line, message: `invalid XML: ${verdict.err.msg}` };
  const lineAt = lineFinder(text);
  const positionKey = XMLParser.getMetaDataSymbol() as symbol;

  const toElements = (nodes: readonly unknown[]): Element[] =>
    nodes.flatMap((node) =>
      entriesAt(node).flatMap(([tag, content]) => {
        if (!tag.startsWith(MARK)) return [];
        const parts = listAt(content);
        const position = (node as Record<symbol, { startIndex: number } | undefined>)[positionKey];
        return {
          name: tag.slice(MARK.length),
          text: parts
            .map((part) => stringAt(part, "#text") ?? "")
            .join("")
            .trim(),
          attributes: valueAt(node, ":@"),
          children: toElements(parts),
          evidence: { path, line: lineAt(position?.startIndex ?? 0) },
        };
      }),
    );

  try {
    return toElements(listAt(new XMLParser(OPTIONS).parse(text)));
  } catch (error) {
    return { line: 1, message: `invalid XML: ${error instanceof Error ? error.message : error}` };
  }
}

/** Every element at this path of names below any of the given ones, in order. */
export function select(from: Element | readonly Element[], ...names: readonly string[]): readonly Element[] {
  return names.reduce<readonly Element[]>(
    (parents, name) => parents.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [from].flat(),
  );
}

export function textAt(from: Element | readonly Element[], ...names: readonly string[]): string | undefined {
  return select(from, ...names)[0]?.text;
}

export function attributeOf(element: Element | undefined, name: string): string | undefined {
  const value = stringAt(element?.attributes, MARK + name);
  return value?.replace(/&(lt|gt|amp|quot|apos);/g, (entity, key: string) => ESCAPES[key] ?? entity);
}

export function attributeNames(element: Element): string[] {
  return entriesAt(element.attributes).map(([key]) => key.slice(MARK.length));
}
