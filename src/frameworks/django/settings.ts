/** Reads `django.conf.settings` from the module that the nearest `manage.py`, `wsgi.py` or `asgi.py` names. */

import { nearest, type RepoPath } from "../../base/paths.ts";
import { filesNamedInReach } from "../../builds/siblings/reach.ts";
import { resolveModule } from "../../languages/python/modules.ts";
import type { Run, Target } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

const ENTRY_POINTS = ["manage.py", "wsgi.py", "asgi.py"];
const NAMED_MODULE = /DJANGO_SETTINGS_MODULE["']\]?\s*[,=]\s*["']([\w.]+)["']/;

/** Nothing if the repository does not set it. */
export function settingNamed(name: string, run: Run): Value | undefined {
  const path = settingsFile(run);
  const value = path && run.member(run.moduleAt(path), name);
  // What is not declared has no type either. Telling so does not work the value out.
  return value?.source.typed ? value : undefined;
}

/** The class that a dotted path such as `"shop.auth.IsOwner"` names in the repository, or else its name. */
export function guardNamed(path: string, run: Run): Target {
  const dot = path.lastIndexOf(".");
  const [file, name] = [fileOfModule(path.slice(0, dot), run.path, run), path.slice(dot + 1)];
  return (file && run.member(run.moduleAt(file), name).declaration) || name;
}

export function fileOfModule(specifier: string, from: RepoPath, run: Run): RepoPath | undefined {
  const target = resolveModule({ kind: "module", specifier }, from, run.project);
  return target.kind === "file" ? target.path : undefined;
}

function settingsFile(run: Run): RepoPath | undefined {
  const near = (name: string) => nearest(run.path, filesNamedInReach(run.project, run.path, name), (path) => path);
  for (const entry of ENTRY_POINTS.flatMap(near)) {
    const module = NAMED_MODULE.exec(run.project.text(entry) ?? "")?.[1];
    const file = module && fileOfModule(module, entry, run);
    if (file) return file;
  }
  // The environment names the module, so the usual places are tried.
  const usual = ["settings.py", "base.py", "common.py"].flatMap((name) =>
    filesNamedInReach(run.project, run.path, name),
  );
  const files = usual.filter((path) => path.includes("settings") && run.project.text(path)?.includes("ROOT_URLCONF"));
  return nearest(run.path, files, (path) => path)[0];
}
