import { folderOf, pathIn, type RepoPath } from "../../base/paths.ts";
import {
  type Declared,
  type Exemption,
  manifestAbove,
  type Packaging,
  scopeByVisibility,
  type UsageRules,
} from "../usage.ts";

const IMPL = /^\s*(unsafe\s+)?impl\b/;
const PASSIVE_ATTRIBUTE = /^\s*#\[(cfg|doc|allow\((?!dead_code|unused))/;

export const usage: UsageRules = {
  scopeOf: scopeByVisibility,
  isPublished,
  exemptionOf,
  isConstant: ({ head }) => /\bconst\s/.test(head),
  mayOverride: () => false,
  marks: /#\[([\w:]+)/g,
  findsTypes: false,
  loadsByPath: false,
  reflection: /\b(paste!|concat_idents!|format_ident!)/,
  // The examples in doc comments are compiled.
  directive: /^\s*\/\/[/!]/,
};

function isPublished(path: RepoPath, { project }: Packaging): boolean {
  const manifest = manifestAbove(path, project, /^Cargo\.toml$/);
  if (!manifest) return true;
  const text = project.text(manifest) ?? "";
  if (/^publish\s*=\s*false/m.test(text) || /(^|\/)src\/(main\.rs|bin\/)/.test(path)) return false;
  return /^\[lib\]/m.test(text) || project.hasFile(pathIn(folderOf(manifest), "src/lib.rs"));
}

function exemptionOf({ symbol, owner, lines }: Declared): Exemption | undefined {
  if (symbol.name === "main") return "entry";
  // The id of an item in the implementation of a trait ends with that trait.
  if (symbol.id.endsWith("]")) return "library";
  const indent = (lines[symbol.line - 1] ?? "").search(/\S/);
  if (indent === 0) return undefined;
  let at = symbol.startLine - 2;
  const isOuter = (text: string): boolean =>
    /^\s*\w/.test(text) && text.search(/\S/) < indent && !/^\s*where\b/.test(text);
  while (at > 0 && !isOuter(lines[at] ?? "")) at--;
  const opener = lines[at] ?? "";
  // What a macro is given is for that macro to use.
  if (!IMPL.test(opener) && owner.kind !== "module") return "marked";
  if (IMPL.test(opener) && /\bfor\s/.test(opener)) return "library";
  for (let above = at - 1; /^\s*(#\[|\/\/|\)\])/.test(lines[above] ?? ""); above--)
    if (!/^\s*\/\//.test(lines[above] ?? "") && !PASSIVE_ATTRIBUTE.test(lines[above] ?? "")) return "marked";
  return undefined;
}
