/** Binds the names that a framework imports for a file, and gives the file the imports that it would have written. */
import type { RepoPath } from "../base/paths.ts";
import type { AutoImports } from "../frameworks/framework.ts";
import { FRAMEWORKS } from "../frameworks/table.ts";
import type { ModuleTarget } from "../languages/language.ts";
import type { Use } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import type { EdgeSet } from "./edge-set.ts";
import { declaredMemberOf } from "./members.ts";
import { valueOfModule } from "./modules.ts";
import { lookUpFrom, lookUpOffered, type Query } from "./names.ts";
import type { SourceFile } from "./source-file.ts";
import type { Value } from "./values.ts";

const IMPORTERS = FRAMEWORKS.filter(({ autoImports }) => autoImports);

/** For a name that nothing else binds. `path` is the file that it is imported from. */
export function lookUpAutoImport(binder: Binder, query: Query): { value: Value; path?: RepoPath } | undefined {
  const { name, from } = query;
  const imports = autoImportsOf(binder, from);
  if (!imports) return undefined;
  const exported = (target: ModuleTarget, name: string): Value | undefined => {
    const [module, asked] = [valueOfModule(binder, target, from), { name, space: query.space, from }];
    const own = declaredMemberOf(binder, module, asked);
    return own ?? (module.kind === "owner" ? lookUpOffered(binder, module.declaration, asked) : undefined);
  };
  for (const target of imports.modules) {
    const value = exported(target, name);
    if (value) return { value, path: target.kind === "file" ? target.path : undefined };
  }
  const path = imports.named.get(name);
  if (path === undefined) return undefined;
  const value = exported({ kind: "file", path }, from.rules.defaultExport ?? name);
  // A component, which has a capital, may be its file and export nothing.
  if (!value && !/^\p{Lu}/u.test(name)) return undefined;
  return { value: value ?? valueOfModule(binder, { kind: "file", path }, from), path };
}

export function addAutoImportEdges(binder: Binder, uses: readonly Use[], from: SourceFile, edges: EdgeSet): void {
  if (!autoImportsOf(binder, from)) return;
  for (const { expression } of uses) {
    const use = expression.kind === "call" ? expression.callee : expression;
    if (use.kind !== "name" || use.bound) continue;
    const query = { name: use.name, space: use.space, from };
    const path = lookUpFrom(binder, use.scope, query) ? undefined : lookUpAutoImport(binder, query)?.path;
    if (path !== undefined) edges.addImport(path, use.line);
  }
}

export function autoImportsOf({ workspace }: Binder, { rules, path, isLibrary }: SourceFile): AutoImports | undefined {
  for (const framework of IMPORTERS) {
    const imports = framework.language.rules === rules && !isLibrary && framework.autoImports?.(path, workspace);
    if (imports) return imports;
  }
  return undefined;
}
