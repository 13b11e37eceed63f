import type { RepoPath } from "../../base/paths.ts";
import { readJson } from "../../builds/manifests/json.ts";
import { stringAt } from "../../builds/manifests/manifest.ts";
import { docOf, manifestAbove, type Packaging, type UsageRules } from "../usage.ts";

/** Libraries read a tag that starts with a capital, as Doctrine does `@ORM\Column`. */
const ANNOTATION = /[\s*]@([A-Z]|api\b|required\b)/;

export const usage: UsageRules = {
  // A trait's private method is called by the class that uses it, and the other way round.
  scopeOf: ({ symbol }) => (symbol.visibility === "private" ? "project" : "any"),
  isPublished,
  exemptionOf: (declared) =>
    ANNOTATION.test(docOf(declared))
      ? "marked"
      : declared.owner.kind === "file" && /^\s/.test(declared.head)
        ? "layout"
        : undefined,
  isConstant: ({ head }) => /\bconst\s/.test(head),
  // A library's trait may call a private method, and its class may read a constant through `static::`.
  mayOverride: () => true,
  marks: /#\[([\w\\]+)/g,
  findsTypes: true,
  loadsByPath: true,
  reflection:
    /(->|::)[${]|\bnew \$|\b(call_user_func\w*|(method|class|function)_exists|constant|is_callable|app|resolve)\(/,
  ownReflection: { members: /(\$this->|(static|self)::)(\$\w+\(|\{\$\w+\})|\b(get_class_methods|getConstants)\(/ },
  directive: /@\w/,
};

/** Composer takes a package that has a name and no other type for a library. */
function isPublished(path: RepoPath, { project }: Packaging): boolean {
  const manifest = manifestAbove(path, project, /^composer\.json$/);
  if (!manifest) return true;
  const { data } = readJson(project, manifest);
  return stringAt(data, "name") !== undefined && stringAt(data, "type") !== "project";
}
