import { baseName } from "../../base/paths.ts";
import type { GraphNode } from "../../graph/model.ts";
import { type Declared, type Exemption, manifestAbove, type UsageRules } from "../usage.ts";

const HOOK =
  /^(initialize\w*|included|extended|prepended|inherited|const_missing|(singleton_)?method_(added|removed)|marshal_(dump|load)|_(dump|load)|(encode|init)_with|deconstruct(_keys)?|succ|pretty_print|as_json|read|write|close|flush|rewind|dump|load)$|=$/;

const PATCHES = /(^|[/_])(ext(ensions?)?|(monkey_?)?patch(es)?|initializers)[/._]/;

export const usage: UsageRules = {
  // A subclass calls a private method like any other.
  scopeOf: ({ symbol }) => (symbol.visibility === "private" ? "project" : "any"),
  isPublished: (path, { project }) =>
    !manifestAbove(path, project, /^Gemfile$/) || !!manifestAbove(path, project, /\.gemspec$/),
  exemptionOf,
  isConstant: ({ symbol }) => /^\p{Lu}/u.test(symbol.name),
  mayOverride: () => true,
  marks: undefined,
  findsTypes: true,
  loadsByPath: true,
  reflection: /\b((public_|__)?send|try|method|respond_to\?|const_get|(safe_)?constantize|\w*_eval)\b/,
  ownReflection: {
    members: /(?<!\.)\b(self\.)?((public_)?send|const_get)[( ](?![:"'])|(?<!\.)\b(constants|instance_methods)\b/,
  },
  pureCalls: /(^|\.)(freeze|Set\.new|Struct\.new|(second|minute|hour|day|week|month|year|\w*byte)s?)$/,
};

function exemptionOf(declared: Declared): Exemption | undefined {
  const { symbol, head, lines } = declared;
  if (HOOK.test(symbol.name)) return "language";
  // A macro declares it, or a signature or a description stands before it.
  if (symbol.kind === "method" && !/^\s*(private\s+|protected\s+)?def\s/.test(head)) return "data";
  if (/^\s*(sig|desc|(method_)?option)\b/.test(lines[symbol.startLine - 2] ?? "")) return "marked";
  return mayBePatch(declared) ? "library" : undefined;
}

/** Any file may reopen a library's class. One's own has a superclass, or lies in the file that is named after it. */
function mayBePatch({ symbol, owner, lines, graph }: Declared): boolean {
  const stem = baseName(symbol.path).replace(/_|\..*/g, "");
  const isOwn = (node: GraphNode | undefined): boolean =>
    node !== undefined &&
    node.kind !== "file" &&
    (node.name.toLowerCase() === stem ||
      (node.path === symbol.path && /\s<\s/.test(lines[node.line - 1] ?? "")) ||
      isOwn(graph.node(node.parent)));
  const type = symbol.kind === "class" ? symbol : owner;
  return type.kind !== "file" && (PATCHES.test(symbol.path) || !isOwn(type));
}
