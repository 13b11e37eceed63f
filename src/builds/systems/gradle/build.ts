/** One Gradle build: its settings, and then the scripts of its projects, in the order that Gradle reads them. */

import { appendTo } from "../../../base/collections.ts";
import { baseName, folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import type { FileFinder } from "../../map/file-finder.ts";
import type { Gap } from "../../map/gaps.ts";
import { callGradle } from "./api.ts";
import { type BuildLogic, buildLogicOf } from "./build-logic.ts";
import { Interpreter } from "./interpreter.ts";
import { parseScript } from "./parse.ts";
import { appliedBy, hasPlugin } from "./plugins.ts";
import { GradleProject, type Setting } from "./project.ts";
import { applySetting, loadCatalog } from "./settings.ts";
import type { Value } from "./values.ts";

export class Build {
  readonly files: Project;
  readonly folder: RepoPath;
  readonly root: GradleProject;
  readonly interpreter: Interpreter;
  readonly includedFolders = new Set<RepoPath>();
  readonly included: Build[] = [];
  readonly gaps: Gap[] = [];
  readonly problems: BuildProblem[] = [];
  /** Absent while the settings are read. */
  private logic: BuildLogic | undefined;
  private readonly constants = new Map<string, Value>();
  private readonly deferred = new Map<GradleProject, { plugin: string | undefined; run(): void }[]>();
  private readonly running = new Set<RepoPath>();

  /** `manifest` is its settings script, or its only build script. */
  constructor(files: Project, manifest: RepoPath) {
    this.files = files;
    this.folder = folderOf(manifest);
    this.root = new GradleProject(baseName(this.folder), this.folder, { path: manifest, line: 1 });
    this.interpreter = new Interpreter({
      call: (invocation) => callGradle(this, invocation),
      record: (project, setting) => this.record(project, setting),
    });
  }

  read(filesBelow: FileFinder, buildAt: (folder: RepoPath) => Build | undefined): void {
    this.readProperties(this.root);
    const catalog = joinPath(this.folder, "gradle/libs.versions.toml");
    if (catalog) loadCatalog(this, "libs", catalog);
    const manifest = this.root.evidence.path;
    if (baseName(manifest).startsWith("settings.")) this.runScript(manifest, this.root);

    const folders = [joinPath(this.folder, "buildSrc"), ...this.includedFolders];
    this.included.push(...folders.flatMap((folder) => (folder === undefined ? [] : (buildAt(folder) ?? []))));
    this.logic = buildLogicOf(this.included, filesBelow);
    // Twice, since one file's constants may be made of those in a later one.
    for (const path of [...this.logic.constants, ...this.logic.constants])
      this.runScript(path, this.root, this.constants);

    for (const project of this.root.all.slice(1)) this.readProperties(project);
    for (const project of this.root.all) this.configure(project);
    for (const project of this.root.all) this.finish(project);
    if (this.interpreter.exhausted) this.gap("scripts that are too involved are read in part", this.root.evidence);
  }

  gap(what: string, evidence: Evidence): void {
    this.gaps.push({ what, evidence });
  }

  /** Where projects are computed, one that seems to be missing may be among them. */
  missing(message: string, evidence: Evidence): void {
    if (this.gaps.some(({ what }) => what.startsWith("computed projects"))) return;
    this.problems.push({ ...evidence, category: "broken_dependency", message });
  }

  /** Runs once the project's own script has, if the project then has the plugin. */
  defer(project: GradleProject, plugin: string | undefined, run: () => void): void {
    appendTo(this.deferred, project, { plugin, run });
  }

  private configure(project: GradleProject): void {
    const { folder, scriptNames } = project;
    if (folder === undefined) {
      this.missing(`project ${project.path} lies outside the repository, or at a computed path`, project.evidence);
      return;
    }
    if (!this.files.hasFolder(folder) && project.children.length === 0) {
      this.missing(`project ${project.path} has no folder ${folder}`, project.evidence);
      project.folder = undefined;
      return;
    }
    if (scriptNames.length === 0) this.gap("scripts with computed names are left out", project.evidence);
    project.script = scriptNames.map((name) => joinPath(folder, name)).find((path) => path && this.files.hasFile(path));
    if (project.script) this.runScript(project.script, project);
    this.finish(project);
  }

  private finish(project: GradleProject): void {
    const waiting = this.deferred.get(project) ?? [];
    for (;;) {
      const ready = waiting.findIndex(({ plugin }) => plugin === undefined || hasPlugin(project, plugin));
      if (ready < 0) return;
      waiting.splice(ready, 1)[0]?.run();
    }
  }

  private record(project: GradleProject, setting: Setting): void {
    if (this.logic) project.settings.push(setting);
    else applySetting(this, setting);
    for (const { plugin, script, evidence } of appliedBy(project, setting)) {
      if (script !== undefined && this.files.hasFile(script)) this.runScript(script, project);
      else if (!plugin) this.gap("scripts and plugins that cannot be found are left out", evidence);
      else if (this.logic && !project.plugins.has(plugin)) {
        project.plugins.add(plugin);
        const convention = this.logic.scripts.get(plugin);
        if (convention) this.runScript(convention, project);
        if (this.logic.classes.has(plugin)) this.gap("what the build's own plugin classes add is left out", evidence);
      }
    }
  }

  private runScript(script: RepoPath, project: GradleProject, variables = new Map<string, Value>()): void {
    const body = this.files.cached(parseScript, script);
    if (!("kind" in body)) this.problems.push({ path: script, ...body, category: "malformed_manifest" });
    if (!("kind" in body) || this.running.has(script)) return;
    this.running.add(script);
    const scope = { script, project, variables: this.constants };
    this.interpreter.run({ kind: "closure", body, scope }, [], { variables });
    this.running.delete(script);
  }

  private readProperties(project: GradleProject): void {
    const path = project.fileAt("gradle.properties");
    const text = ((path && this.files.text(path)) ?? "").replace(/\\\n[ \t]*/g, "");
    for (const [, name = "", value = ""] of text.matchAll(/^[ \t]*([^\s#!=:]+)[ \t]*[=: \t][ \t]*(.*)/gm)) {
      project.properties.entries.set(name, value.trimEnd().replace(/\\(.)/g, "$1"));
    }
  }
}
