/** `@fastify/autoload` registers the files beneath a folder, with the names of their folders as prefixes. */
import { groupBy } from "../../base/collections.ts";
import { baseName, folderOf, isWithin, type RepoPath, relativePath } from "../../base/paths.ts";
import { defaultExportOf, filesBeneath, folderAt } from "../wiring/node.ts";
import type { Run } from "../wiring/rules.ts";
import { ABSENT, type Value } from "../wiring/value.ts";
import { childOf, register } from "./plugins.ts";

const EXTENSIONS = [".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"];
const HOOKS_FILE = /^[_.]?auto_?hooks\.\w+$/i;

export function autoload(run: Run, app: Value, settings: Value): void {
  const root = folderAt(run, settings.field("dir").text);
  if (root === undefined) {
    run.gap("the folder that is loaded here could not be found");
    return;
  }
  const options = settings.field("options");
  const files = filesBeneath(run, root, EXTENSIONS).filter((file) => !/\.(?:d|test|spec)\.\w+$/.test(file));
  const hooks = settings.field("autoHooks").isTrue ? files.filter((file) => HOOKS_FILE.test(baseName(file))) : [];
  const plugins = files.filter((file) => !HOOKS_FILE.test(baseName(file)));
  for (const [folder, inFolder] of groupBy(plugins, folderOf)) {
    const applying = hooks
      .filter((file) =>
        settings.field("cascadeHooks").isTrue ? isWithin(folder, folderOf(file)) : folderOf(file) === folder,
      )
      .sort((left, right) => left.length - right.length);
    const scope = applying.length > 0 ? childOf(run, app, "") : app;
    for (const file of applying) run.invoke(defaultExportOf(run, run.moduleAt(file)), [scope, options]);
    const index = inFolder.filter((file) => /^index\.\w+$/.test(baseName(file)));
    for (const file of index.length > 0 ? index : inFolder) {
      const module = run.moduleAt(file);
      const exported = (name: string): Value => {
        const value = module.shape.kind === "module" ? run.member(module, name) : ABSENT;
        return value.shape.kind === "unknown" ? ABSENT : value;
      };
      const own = exported("autoPrefix").literal ?? prefixOf(settings, relativePath(root, folder));
      const prefix = exported("prefixOverride").literal ?? `${options.field("prefix").text}/${own}`;
      // A file that exports no plug-in is passed over.
      if (defaultExportOf(run, module).shape.kind !== "unknown") register(run, scope, module, options, prefix);
    }
  }
}

function prefixOf(settings: Value, folder: RepoPath): string {
  const naming = settings.field("dirNameRoutePrefix");
  if (naming.isGiven && naming.isTrue === false) return "";
  if (naming.shape.kind === "function" && folder !== "") return "{?dirNameRoutePrefix}";
  return settings.field("routeParams").isTrue ? folder.replace(/__|(?<=^|\/)_/g, ":") : folder;
}
