/** Reads one POM as it is written, into elements that know their line. Entities are never expanded. */
import { XMLParser, XMLValidator } from "fast-xml-parser";
import type { RepoPath } from "../../../base/paths.ts";
import type { Diagnostic, Evidence } from "../../../graph/model.ts";
import { lineFinder } from "../../../scan/text.ts";
import { entriesAt, listAt, stringAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";

export interface Element {
  /** Without a namespace prefix. */
  readonly name: string;
  readonly text: string;
  readonly children: readonly Element[];
  readonly evidence: Evidence;
}

/** Keeps a property named `constructor` from being a key of that name in the parser's objects. */
const TAG_MARK = "<";
const POSITION = XMLParser.getMetaDataSymbol() as symbol;

/** Its `project` element, or why there is none. */
export function pomAt(project: Project, path: RepoPath): Element | Diagnostic {
  return project.cached(readPom, path);
}

export function isElement(pom: Element | Diagnostic): pom is Element {
  return "children" in pom;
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

function readPom(project: Project, path: RepoPath): Element | Diagnostic {
  const text = project.text(path);
  if (text === undefined) return { line: 1, message: "the file cannot be read as text" };
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) return { line: verdict.err.line, message: `invalid XML: ${verdict.err.msg}` };
  const lineAt = lineFinder(text);

  const toElements = (nodes: readonly unknown[]): Element[] =>
    nodes.flatMap((node) =>
      entriesAt(node).flatMap(([tag, content]) => {
        if (!tag.startsWith(TAG_MARK)) return [];
        const parts = listAt(content);
        const position = (node as Record<symbol, { startIndex: number } | undefined>)[POSITION];
        return {
          name: tag.slice(TAG_MARK.length),
          text: parts
            .map((part) => stringAt(part, "#text") ?? "")
            .join("")
            .trim(),
          children: toElements(parts),
          evidence: { path, line: lineAt(position?.startIndex ?? 0) },
        };
      }),
    );

  try {
    const root = toElements(listAt(parser().parse(text))).find(({ name }) => name === "project");
    if (!root) return { line: 1, message: "invalid POM: there is no <project> element" };
    return textAt(root, "artifactId") ? root : { line: root.evidence.line, message: "invalid POM: no <artifactId>" };
  } catch (error) {
    return { line: 1, message: `invalid XML: ${error instanceof Error ? error.message : error}` };
  }
}

function parser(): XMLParser {
  return new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    processEntities: false,
    parseTagValue: false,
    removeNSPrefix: true,
    transformTagName: (name) => (name.startsWith(TAG_MARK) ? name : TAG_MARK + name),
  });
}
