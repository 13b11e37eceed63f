/** Reads one POM as it is written. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Diagnostic } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { type Element, parseXml, textAt } from "../../manifests/xml.ts";

/** Its `project` element, or why there is none. */
export function pomAt(project: Project, path: RepoPath): Element | Diagnostic {
  return project.cached(readPom, path);
}

export function isElement(pom: Element | Diagnostic): pom is Element {
  return "children" in pom;
}

function readPom(project: Project, path: RepoPath): Element | Diagnostic {
  const text = project.text(path);
  if (text === undefined) return { line: 1, message: "the file cannot be read as text" };
  const elements = parseXml(path, text);
  if (!Array.isArray(elements)) return elements;
  const root = elements.find(({ name }) => name === "project");
  if (!root) return { line: 1, message: "invalid POM: there is no <project> element" };
  return textAt(root, "artifactId") ? root : { line: root.evidence.line, message: "invalid POM: no <artifactId>" };
}
