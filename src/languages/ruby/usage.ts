import { manifestAbove, type UsageRules } from "../usage.ts";

const HOOK =
  /^(initialize\w*|included|extended|prepended|inherited|const_missing|(singleton_)?method_(added|removed)|marshal_(dump|load)|_(dump|load)|(encode|init)_with|deconstruct(_keys)?|succ|pretty_print|as_json|read|write|close|flush|rewind|dump|load)$|=$/;

export const usage: UsageRules = {
  // A subclass calls a private method like any other.
  scopeOf: ({ symbol }) => (symbol.visibility === "private" ? "project" : "any"),
  isPublished: (path, { project }) =>
    !manifestAbove(path, project, /^Gemfile$/) || !!manifestAbove(path, project, /\.gemspec$/),
  exemptionOf({ symbol: { kind, name, startLine }, head, lines }) {
    if (HOOK.test(name)) return "language";
    // A macro declares it, or a signature or a description stands before it.
    if (kind === "method" && !/^\s*(private\s+|protected\s+)?def\s/.test(head)) return "data";
    return /^\s*(sig|desc|(method_)?option)\b/.test(lines[startLine - 2] ?? "") ? "marked" : undefined;
  },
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
