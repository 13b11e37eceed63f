/** Recognises files that a tool wrote, by their name or by what the tool says in them. */
import type { RepoPath } from "../base/paths.ts";

const GENERATED_PATHS = [
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|go(\.work)?\.sum|\.pnp\.[\w.]+)$/,
  /\.(lock|lockfile|tsbuildinfo)$|[.-]min\.(m?js|css)$/,
  /\.pb(\.gw)?\.(go|cc|c|h)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|d\.ts|ts|rb)$|(^|\/)zz_generated[^/]*\.go$/,
  /\.(g|g\.i|designer)\.cs$|\.(g|freezed)\.dart$|[._]generated\.\w+$|\.gen\.(go|ts)$/i,
  /(^|\/)__generated__\/|(^|\/)dist\/.*\.([cm]?js|css|d\.[cm]?ts)$/,
];

const HEADER_LENGTH = 4000;
/** The comments that open a file. A generator has the same words further down, in its templates. */
const HEADER =
  /^(?:\s+|(?:\/\/|#|--|;|\.\\"|<\?|package |["']use strict).*|\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->|"""[\s\S]*?""")*/;

const NOTICES = [
  /@generated\b|<auto-?generated/,
  /^\W*(Code generated|Generated (by|from|with|automatically|code|file)\b|A Bison parser|A lexical scanner generated)/m,
  /^\W*(Auto(matically)?[- ]?generated|AUTO[- _]?GENERATED|GENERATED)( (by|from|with|file|code)\b|\W*$)/m,
  /\bthis (file|code|module|class|header) (is|was|has been) (auto(matically)?[- ]?|machine[- ])?generated\b/i,
  /generated\b.{0,120}\bdo not (edit|modify)|\bdo not (edit|modify)\b.{0,120}generated\b/i,
];
/** A scaffold is generated once and then edited like any source. */
const SCAFFOLD = /\b(startproject|quickstart)\b|--init\b|'init' task/;

export function isGenerated(path: RepoPath, text: string): boolean {
  if (GENERATED_PATHS.some((pattern) => pattern.test(path))) return true;
  if (/^\/[/*]# sourceMappingURL=\S+( \*\/)?\s*$/.test(lastLine(text))) return true;
  const header = HEADER.exec(text.slice(0, HEADER_LENGTH))?.[0] ?? "";
  return /generated|Bison/i.test(header) && NOTICES.some((notice) => notice.test(header)) && !SCAFFOLD.test(header);
}

function lastLine(text: string): string {
  return text.slice(text.lastIndexOf("\n", text.length - 2) + 1);
}
