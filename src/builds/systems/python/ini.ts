/** Reads the INI dialect of Python's `configparser`, in which a value goes on over the indented lines below it. */

import type { RepoPath } from "../../../base/paths.ts";
import type { Diagnostic } from "../../../graph/model.ts";
import type { KeyLine } from "../../manifests/field.ts";
import type { Manifest } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";

/** Each value is the list of its lines. */
export function readIni(project: Project, path: RepoPath): Manifest & { readonly lines: readonly KeyLine[] } {
  const sections = new Map<string, Map<string, string[]>>();
  const diagnostics: Diagnostic[] = [];
  const lines: KeyLine[] = [];
  let section: { readonly name: string; readonly values: Map<string, string[]> } | undefined;
  let open: { readonly keys: readonly string[]; readonly items: string[]; readonly indent: number } | undefined;
  for (const [index, line] of (project.text(path) ?? "").split("\n").entries()) {
    const text = line.trim();
    if (!text || text.startsWith("#") || text.startsWith(";")) continue;
    const indent = line.search(/\S/);
    const header = /^\[(.+)\]/.exec(text)?.[1];
    const separator = text.search(/[=:]/);
    const note = (...keys: KeyLine["keys"]): unknown => lines.push({ keys, line: index + 1 });
    if (open && indent > open.indent) {
      note(...open.keys, open.items.length);
      open.items.push(text);
    } else if (header) {
      section = { name: header, values: sections.get(header) ?? new Map() };
      sections.set(header, section.values);
      note(header);
      open = undefined;
    } else if (section && separator > 0) {
      const key = text.slice(0, separator).trim().replaceAll("-", "_");
      open = { keys: [section.name, key], items: [text.slice(separator + 1).trim()].filter(Boolean), indent };
      section.values.set(key, open.items);
      note(...open.keys);
    } else if (diagnostics.length === 0) {
      diagnostics.push({
        line: index + 1,
        message: "invalid INI: expected a [section], or a key and value within one",
      });
    }
  }
  const data = Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)]));
  return { data, diagnostics, lines };
}
