/** Reads the INI dialect of Python's `configparser`, in which a value goes on over the indented lines below it. */
import type { Diagnostic } from "../../graph/model.ts";
import type { RepoPath } from "../../graph/paths.ts";
import type { Manifest } from "../manifest.ts";
import type { Project } from "../project.ts";

/** Each value is the list of its lines. */
export function readIni(project: Project, path: RepoPath): Manifest {
  const sections = new Map<string, Map<string, string[]>>();
  const diagnostics: Diagnostic[] = [];
  let section: Map<string, string[]> | undefined;
  let open: { readonly lines: string[]; readonly indent: number } | undefined;
  for (const [index, line] of (project.text(path) ?? "").split("\n").entries()) {
    const text = line.trim();
    if (!text || text.startsWith("#") || text.startsWith(";")) continue;
    const indent = line.search(/\S/);
    const header = /^\[(.+)\]/.exec(text)?.[1];
    const separator = text.search(/[=:]/);
    if (open && indent > open.indent) open.lines.push(text);
    else if (header) {
      section = sections.get(header) ?? new Map();
      sections.set(header, section);
      open = undefined;
    } else if (section && separator > 0) {
      open = { lines: [text.slice(separator + 1).trim()].filter(Boolean), indent };
      section.set(text.slice(0, separator).trim().replaceAll("-", "_"), open.lines);
    } else if (diagnostics.length === 0) {
      diagnostics.push({
        line: index + 1,
        message: "invalid INI: expected a [section], or a key and value within one",
      });
    }
  }
  const data = Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)]));
  return { data, diagnostics };
}
