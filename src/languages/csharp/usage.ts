import type { RepoPath } from "../../base/paths.ts";
import {
  type Declared,
  type Exemption,
  manifestAbove,
  type Packaging,
  scopeByVisibility,
  type UsageRules,
} from "../usage.ts";

/** The compiler and serialisers look for these by name. */
const PATTERN_METHOD =
  /^(GetAwaiter|GetResult|GetAsyncEnumerator|MoveNext(Async)?|Add|Slice|GetPinnableReference|PrintMembers|Select(Many)?|Where|ShouldSerialize\w+|(Try)?Parse)$/;

export const usage: UsageRules = {
  scopeOf: (declared) => (isPartial(declared) ? "project" : scopeByVisibility(declared)),
  isPublished,
  exemptionOf,
  isConstant: ({ head }) => /\bconst\s|\bstatic readonly\s/.test(head),
  // An override must say so, but the implementation of an interface need not.
  mayOverride: ({ symbol }) => symbol.visibility === "public",
  isExtension: ({ head }) => /\(\s*this\s/.test(head),
  marks: /(?:^\s*|[(,\]]\s*)\[(?:\w+:\s*)?([\w.]+)/gm,
  findsTypes: true,
  loadsByPath: false,
  importsNeedContent: "folder",
  literalsOf: (type) => [`typeof(${type}`],
  reflection: /\bGet(Method|Field|Type|Member)s?\([^)]/,
  ownReflection: { members: /(typeof\(\w+\)|GetType\(\))\s*\.Get(Method|Field|Member)/ },
  directive: /\bcref=/,
  pureCalls: /(^|\.)(Regex|new|typeof|nameof|From\w+|\w*(List|Dictionary|Set))$/,
};

function isPartial({ owner, lines, symbol }: Declared): boolean {
  return (
    symbol.visibility === "private" && (owner.path !== symbol.path || /\bpartial\b/.test(lines[owner.line - 1] ?? ""))
  );
}

function isPublished(path: RepoPath, { project }: Packaging): boolean {
  const manifest = manifestAbove(path, project, /\.csproj$/);
  const text = (manifest && project.text(manifest)) ?? "";
  return !/<OutputType>\s*(Win)?Exe|Sdk="Microsoft\.NET\.Sdk\.(Web|Worker|BlazorWebAssembly)"|<IsPackable>\s*false/i.test(
    text,
  );
}

function exemptionOf({ symbol, head, lines }: Declared): Exemption | undefined {
  if (symbol.name === "Main" || symbol.name === "Program") return "entry";
  if (PATTERN_METHOD.test(symbol.name) || /\b(partial|extern|operator)\s/.test(head)) return "language";
  if (symbol.isAccessor) return "data";
  // Extension methods are called without the name of their class, and a `using` may need its namespace.
  const body = symbol.kind === "class" ? lines.slice(symbol.line, symbol.endLine) : [];
  return body.some((line) => /\(this\s|^\s*this\s+\w|\bextension[<(]/.test(line)) ? "language" : undefined;
}
