import { baseName, folderOf, pathIn, type RepoPath } from "../../base/paths.ts";
import {
  AT_MARKS,
  type Declared,
  type Exemption,
  manifestAbove,
  type Packaging,
  standsAlone,
  type UsageRules,
} from "../usage.ts";

const IMPORT = /^\s*(import|from)\s|^\s*\w+( as \w+)?,\s*$/;
/** What the standard library calls on the streams, mappings and the like that it is handed. */
const PROTOCOL =
  /^(read\w*|write\w*|seek\w*|tell|flush|a?close|fileno|isatty|truncate|keys|items|values|get|a?send|a?throw|filter|format|emit|(find|create|exec|load)_(spec|module)|_\w+_)$/;

export const usage: UsageRules = {
  scopeOf: ({ symbol: { visibility } }) => (visibility === "public" ? "any" : "project"),
  isPublished,
  exemptionOf,
  isConstant: () => false,
  mayOverride: ({ symbol }) => symbol.visibility !== "private",
  marks: AT_MARKS,
  findsTypes: true,
  loadsByPath: true,
  importOf(line, importer, module) {
    if (/\bimport\s+\*/.test(line)) return "forwards";
    if (!IMPORT.test(line) && /["']/.test(line)) return "whole";
    const name = baseName(baseName(module) === "__init__.py" ? folderOf(module) : module).replace(/\W.*/, "");
    const bound = new RegExp(`(?:\\bimport\\b.*|^\\s*)\\b${name}\\b(?: as (\\w+))?`).exec(line);
    return bound && standsAlone(bound[1] ?? name, importer, IMPORT) ? "whole" : undefined;
  },
  reflection: /\b(getattr|hasattr|globals|locals|vars|dir|eval|getmembers|import_string|attrgetter|methodcaller)\(/,
  ownReflection: {
    members: /\b(getattr|dir|getmembers)\(\s*(self|cls|type\(self\))(\.__class__)?\s*(\)|,\s*(?!["']|f["']\w)\S)/,
    topLevel: /\b(globals|vars)\(\)|\bsys\.modules\[__name__\]/,
  },
  directive: /#\s*type:|>>>/,
  pureCalls:
    /(^|\.)(compile|getLogger|TypeVar|NewType|namedtuple|frozenset|set|dict|list|tuple|timedelta|Decimal|Path)$/,
};

/** A manifest that says nothing of building or publishing only lists what an application needs. */
function isPublished(path: RepoPath, { project }: Packaging): boolean {
  const manifest = manifestAbove(path, project, /^(pyproject\.toml|setup\.py)$/);
  if (!manifest) return false;
  const folder = folderOf(manifest);
  if (project.hasFile(pathIn(folder, "setup.py"))) return true;
  const text = project.text(manifest) ?? "";
  if (/^package(-mode)?\s*=\s*false|Private :: Do Not Upload/m.test(text)) return false;
  return /^\[(build-system|tool\.poetry)\]|^classifiers\s*=/m.test(text);
}

function exemptionOf({ symbol: { kind, name, path, line }, owner, lines }: Declared): Exemption | undefined {
  if (path.endsWith(".pyi") || name.endsWith("__") || name === "_") return "language";
  if (owner.kind === "class") return kind === "class" ? "data" : PROTOCOL.test(name) ? "language" : undefined;
  // It may be all that a branch holds, or be bound by a loop or a tuple.
  const text = lines[line - 1] ?? "";
  return /^\s/.test(text) || (kind === "variable" && !/^\w+\s*(:[^=]*)?=(?!\s*[\w.]+\s*=[^=])/.test(text))
    ? "layout"
    : undefined;
}
