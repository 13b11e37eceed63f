import { folderOf, type RepoPath } from "../../base/paths.ts";
import {
  blockAround,
  type Declared,
  docOf,
  type Exemption,
  manifestAbove,
  type Packaging,
  scopeByVisibility,
  type UsageRules,
} from "../usage.ts";

export const usage: UsageRules = {
  scopeOf: scopeByVisibility,
  isPublished,
  exemptionOf,
  isConstant: () => false,
  mayOverride: () => false,
  marks: undefined,
  findsTypes: false,
  loadsByPath: false,
  reflection: /\bMethodByName\(/,
  directive: /^\s*\/\/(go:|export )/,
  pureCalls: /^(errors\.New|fmt\.(Errorf|Sprintf)|regexp\.MustCompile|make|new|byte|string|u?int\d*)$/,
};

/** Nobody can import a program, an internal package, or a module whose path names no host. A plug-in has no `main`. */
function isPublished(path: RepoPath, { project, graph }: Packaging): boolean {
  if (/(^|\/)internal\//.test(path)) return false;
  if (/^package main\b/m.test(project.text(path) ?? ""))
    return !graph.symbolsNamed("main").some((main) => folderOf(main.path) === folderOf(path));
  const manifest = manifestAbove(path, project, /^go\.mod$/);
  return !manifest || /^module\s+"?[\w-]+\./m.test(project.text(manifest) ?? "");
}

function exemptionOf(declared: Declared): Exemption | undefined {
  const { symbol, lines } = declared;
  if (symbol.name === "main" || symbol.name === "init" || symbol.name === "_") return "entry";
  if (/^\/\/(go:|export )/m.test(docOf(declared))) return "marked";
  if (symbol.kind === "method" && symbol.visibility === "public" && !namesOwnType(declared)) return "library";
  if (symbol.kind !== "variable") return undefined;
  const block = blockAround(declared, /^(const|var)\b/);
  if (!/^const\s*\(/.test(block[0] ?? "")) return undefined;
  // A constant without a value repeats the one before it, and `iota` counts them.
  const end = lines.findIndex((line, at) => at >= symbol.line && line.startsWith(")"));
  const group = [...block, ...lines.slice(symbol.line, end)];
  return group.some((line) => /\biota\b|^\s*\w+\s*(\/\/.*)?$/.test(line)) ? "data" : undefined;
}

/** A method satisfies any interface that fits it, but none from outside can name a type of the repository. */
function namesOwnType({ symbol: { path, signature, parent }, graph }: Declared): boolean {
  return graph
    .edgesFrom(parent, ["parameter", "returns"])
    .some(
      ({ to, evidence }) =>
        to !== parent &&
        graph.file(graph.node(to)?.path ?? "")?.role === "source" &&
        evidence.some(
          (site) => site.path === path && site.line >= signature.startLine && site.line <= signature.endLine,
        ),
    );
}
