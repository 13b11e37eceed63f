/**
 * MSBuild's first pass over a project: its imports and properties, in order. The SDK is not read; the few things that
 * it does to them are done here.
 *
 * Invariant: a property that is set under an undecided condition becomes a hole, and items under one are kept.
 */
import { baseName, folderOf, foldersAbove, type RepoPath } from "../../../../base/paths.ts";
import type { BuildProblem } from "../../../../graph/build-map.ts";
import type { Evidence } from "../../../../graph/model.ts";
import { MAX_DATA_DEPTH } from "../../../../scan/data-limits.ts";
import type { Project } from "../../../manifests/project.ts";
import { attributeOf, type Element, select } from "../../../manifests/xml.ts";
import { malformed } from "../../../map/parts.ts";
import { documentAt, isSolutionFile, listIn } from "../manifest.ts";
import { both, decide, not, type Truth } from "./conditions.ts";
import { expand } from "./expressions.ts";
import { parseFramework } from "./frameworks.ts";
import type { Scope } from "./functions.ts";
import { absolute, describeFile, fileAbove, fileAt, HOLE, isFalse, isKnown, pathAt, unescaped } from "./values.ts";
import { filesMatching, WILDCARD } from "./wildcards.ts";

export interface Settings {
  readonly platform: Scope["platform"];
  /** As given with `-p`, by names in lower case. The project cannot change them. */
  readonly globals: Readonly<Record<string, string>>;
}

export interface ItemGroup {
  readonly element: Element;
  /** Whether the branches and imports that lead to it are taken. */
  readonly isReached: Truth;
}

/** Stands for the place in the order where the SDK includes the files below the project's folder. */
export const DEFAULT_ITEMS = "default items";

const TOOLCHAIN = /^\$\((MSBuild(Tools|Bin|Extensions|SDKs)Path(32|64)?|VSToolsPath|\w*TargetsPath)\)/i;
/** What the installed tools define, beside the reserved properties that are known. */
const FROM_TOOLS =
  /^(msbuild(?!treat|warn|all)|netcoresdk|netcoreroot|bundledn|visualstudiov|nugetpackageroot|pkg[a-z]+_)/;
const PROGRAM_SDKS = /^(Microsoft\.NET\.Sdk\.(Web|Worker|BlazorWebAssembly)|Aspire\.AppHost\.Sdk|MSTest\.Sdk)$/i;

export class Evaluation {
  readonly project: Project;
  readonly path: RepoPath;
  /** With the version, where one is written, as in `MSTest.Sdk/3.6.0`. Empty for a project of the old style. */
  readonly sdks: readonly string[];
  readonly isSdkStyle: boolean;
  /** The project, and the files that it imports. */
  readonly files = new Set<RepoPath>();
  readonly itemGroups: (ItemGroup | typeof DEFAULT_ITEMS)[] = [];
  readonly targets: Element[] = [];
  /** The imports that could not be followed, so that anything may be missing. */
  readonly unreadImports: Evidence[] = [];
  readonly problems: BuildProblem[] = [];
  private readonly settings: Settings;
  private readonly properties = new Map<string, string>();
  private readonly places = new Map<string, Evidence>();
  private stage: "start" | "body" | "end" = "start";

  constructor(project: Project, path: RepoPath, settings: Settings) {
    this.project = project;
    this.path = path;
    this.settings = settings;
    const { top } = documentAt(project, path, "Project");
    const inner = top ? [...select(top, "Sdk"), ...select(top, "Import")] : [];
    const named = inner.map((element) => attributeOf(element, element.name === "Sdk" ? "Name" : "Sdk"));
    this.sdks = [attributeOf(top, "Sdk"), ...named].flatMap(listIn);
    this.isSdkStyle = this.sdks.length > 0;
    this.properties.set("os", settings.platform === "windows" ? "Windows_NT" : "Unix");
    for (const [end, value] of Object.entries(describeFile(path))) this.properties.set(`msbuildproject${end}`, value);
    if (this.isSdkStyle) this.properties.set("usingmicrosoftnetsdk", "true");
    for (const sdk of this.sdks) this.properties.set(`using${sdk.replace(/\.|\/.*/gs, "").toLowerCase()}`, "true");
    // Otherwise the project imports the common properties itself.
    if (attributeOf(top, "Sdk") || (top && select(top, "Sdk").length > 0)) this.readCommonProps(0);
    this.readFile(path, true, 0);
    this.readCommonTargets(0);
  }

  /** Empty when it is not set. */
  property(name: string): string {
    const key = name.toLowerCase();
    if (Object.hasOwn(this.settings.globals, key)) return this.settings.globals[key] ?? "";
    const solution = key === "solutiondir" ? this.solutionFolder() : undefined;
    if (solution !== undefined) return `${absolute(solution)}/`;
    return this.properties.get(key) ?? (FROM_TOOLS.test(key) ? HOLE : "");
  }

  /** Where a property was last set. */
  placeOf(name: string): Evidence | undefined {
    return this.places.get(name.toLowerCase());
  }

  expand(text: string, { evidence }: Element): string {
    return text.includes("$(") ? expand(text, this.scopeIn(evidence.path)) : text;
  }

  holds(element: Element): Truth {
    const condition = attributeOf(element, "Condition");
    if (condition === undefined) return true;
    const { path } = element.evidence;
    const startsAtOwnFile = ["Import", "ImportGroup", "PropertyGroup"].includes(element.name);
    return decide(condition, this.scopeIn(path), folderOf(startsAtOwnFile ? path : this.path));
  }

  /** That of the nearest solution above, whose build would set `SolutionDir`. Absent if the project sets that itself. */
  solutionFolder(): RepoPath | undefined {
    if (this.properties.has("solutiondir")) return undefined;
    return foldersAbove(this.path).find((folder) => this.project.cached(hasSolution, folder));
  }

  private scopeIn(file: RepoPath): Scope {
    const property = (name: string): string => {
      const [, end] = /^msbuildthisfile(name|extension|fullpath|directory|)$/.exec(name.toLowerCase()) ?? [];
      if (end === undefined) return this.property(name);
      const described: Record<string, string> = describeFile(file);
      return described[end || "file"] + (end === "directory" ? "/" : "");
    };
    return { project: this.project, projectFile: this.path, file, platform: this.settings.platform, property };
  }

  private readFile(path: RepoPath, isReached: Truth, depth: number): void {
    if (this.files.has(path)) return;
    this.files.add(path);
    const { top, diagnostics } = documentAt(this.project, path, "Project");
    this.problems.push(...malformed(path, diagnostics));
    this.readAll(top?.children ?? [], isReached, depth);
  }

  private readAll(elements: readonly Element[], isReached: Truth, depth: number): void {
    for (const element of elements) {
      // The conditions of items see the properties' last values, so they wait.
      if (element.name === "ItemGroup") this.itemGroups.push({ element, isReached });
      if (element.name === "Target") this.targets.push(element);
      if (!["PropertyGroup", "Import", "ImportGroup", "Choose"].includes(element.name)) continue;
      const truth = both(isReached, this.holds(element));
      if (truth === false) continue;
      if (depth > MAX_DATA_DEPTH) this.unreadImports.push(element.evidence);
      else if (element.name === "PropertyGroup") for (const each of element.children) this.assign(each, truth);
      else if (element.name === "Import") this.import(element, truth, depth + 1);
      else if (element.name === "Choose") this.choose(element, truth, depth + 1);
      else this.readAll(element.children, truth, depth + 1);
    }
  }

  private assign(element: Element, isReached: Truth): void {
    const truth = both(isReached, this.holds(element));
    if (truth === false) return;
    const key = element.name.toLowerCase();
    const value = this.expand(element.text, element);
    this.properties.set(key, truth || value === this.property(key) ? value : HOLE);
    this.places.set(key, element.evidence);
  }

  private choose(element: Element, isReached: Truth, depth: number): void {
    let isOpen = isReached;
    for (const branch of element.children) {
      const truth = this.holds(branch);
      if (both(isOpen, truth) !== false) this.readAll(branch.children, both(isOpen, truth), depth);
      isOpen = both(isOpen, not(truth));
    }
  }

  private import(element: Element, isReached: Truth, depth: number): void {
    const written = attributeOf(element, "Project") ?? "";
    if (attributeOf(element, "Sdk") !== undefined || TOOLCHAIN.test(written)) {
      if (/(Sdk|Microsoft\.Common)\.props$/i.test(written)) this.readCommonProps(depth);
      if (/(Sdk|\.(CSharp|VisualBasic|Common))\.targets$/i.test(written)) this.readCommonTargets(depth);
      return;
    }
    for (const target of listIn(this.expand(written, element))) {
      const path = pathAt(folderOf(element.evidence.path), unescaped(target));
      const file = fileAt(this.project, path);
      if (file !== undefined) this.readFile(file, isReached, depth);
      else if (path !== undefined && WILDCARD.test(path)) {
        for (const each of filesMatching(this.project, path)) this.readFile(each, isReached, depth);
      } else if (!isRestored(target)) this.unreadImports.push(element.evidence);
    }
  }

  private readCommonProps(depth: number): void {
    if (this.stage !== "start") return;
    this.stage = "body";
    this.readNearest("Directory.Build.props", depth);
    this.readNearest("Directory.Packages.props", depth);
    const isProgram = this.sdks.some((sdk) => PROGRAM_SDKS.test(sdk.replace(/\/.*/s, "")));
    if (isProgram) this.properties.set("outputtype", "Exe");
    if (this.isSdkStyle) this.setDefaults({ outputtype: "Library", ...this.commonDefaults() });
    this.itemGroups.push(DEFAULT_ITEMS);
  }

  private readCommonTargets(depth: number): void {
    if (this.stage === "end") return;
    this.readCommonProps(depth);
    this.stage = "end";
    const moniker = this.property("TargetFramework");
    const framework = parseFramework(moniker);
    const otherwise = moniker === "" ? "" : HOLE;
    this.setDefaults({
      ...this.commonDefaults(),
      outputtype: "Exe",
      projectname: this.property("MSBuildProjectName"),
      projectdir: `${absolute(folderOf(this.path))}/`,
      intermediateoutputpath: "obj/",
      targetframeworkidentifier: framework?.identifier ?? (this.isSdkStyle ? otherwise : ".NETFramework"),
      targetframeworkversion: framework ? `v${framework.version}` : otherwise,
      targetplatformidentifier: framework?.platform ?? otherwise,
    });
    this.readNearest("Directory.Build.targets", depth);
  }

  private commonDefaults(): Record<string, string> {
    const name = this.property("MSBuildProjectName");
    const language = { ".csproj": "C#", ".fsproj": "F#", ".vbproj": "VB" }[this.property("MSBuildProjectExtension")];
    return {
      configuration: "Debug",
      platform: "AnyCPU",
      assemblyname: name,
      rootnamespace: name,
      language: language ?? "",
    };
  }

  private setDefaults(defaults: Readonly<Record<string, string>>): void {
    for (const [key, value] of Object.entries(defaults)) if (this.property(key) === "") this.properties.set(key, value);
  }

  /** `Directory.Build.props` is switched off by `ImportDirectoryBuildProps`, and moved by `DirectoryBuildPropsPath`. */
  private readNearest(name: string, depth: number): void {
    const setting = name.replaceAll(".", "");
    if (isFalse(this.property(`Import${setting}`))) return;
    const moved = this.property(`${setting}Path`);
    const path = moved
      ? fileAt(this.project, pathAt(folderOf(this.path), moved))
      : fileAbove(this.project, this.path, name);
    if (path !== undefined) this.readFile(path, true, depth + 1);
    else if (!isKnown(moved)) this.unreadImports.push(this.placeOf(`${setting}Path`) ?? { path: this.path, line: 1 });
  }
}

function hasSolution(project: Project, folder: RepoPath): boolean {
  return project.filesIn(folder).some(isSolutionFile);
}

/** What a package brings is imported from the folder that a restore fills. */
function isRestored(target: string): boolean {
  return /(^|[\\/])packages[\\/]/i.test(target) || baseName(target.replaceAll("\\", "/")) === "NuGet.targets";
}
