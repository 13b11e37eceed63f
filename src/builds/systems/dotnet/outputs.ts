/** What a project builds, and where that goes. */
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import type { Component } from "../../../graph/build-map.ts";
import type { Evaluation } from "./msbuild/evaluate.ts";
import { parseFramework } from "./msbuild/frameworks.ts";
import { absolute, fileAbove, HOLE, isFalse, isTrue, pathAt } from "./msbuild/values.ts";

export function typeOf(evaluation: Evaluation): Component["type"] {
  const type = evaluation.property("OutputType").toLowerCase();
  if (type === "library") return "shared_library";
  return /^(win|appcontainer)?exe$/.test(type) ? "executable" : "UNKNOWN";
}

/** The assembly. Outside .NET Framework that of a program is a `.dll` too. */
export function artifactOf(evaluation: Evaluation): RepoPath | undefined {
  const [type, folder] = [typeOf(evaluation), outputFolderOf(evaluation)];
  if (type === "UNKNOWN" || folder === undefined) return undefined;
  const isExe = type === "executable" && evaluation.property("TargetFrameworkIdentifier") === ".NETFramework";
  const name = evaluation.property("TargetName") || evaluation.property("AssemblyName");
  const extension = evaluation.property("TargetExt") || (isExe ? ".exe" : ".dll");
  return pathAt(folderOf(evaluation.path), `${folder}/${name}${extension}`);
}

/** Such as `net8.0`. The old style writes `v4.7.2` for `net472`. */
export function frameworkOf(evaluation: Evaluation): string {
  const version = evaluation.isSdkStyle ? "" : evaluation.property("TargetFrameworkVersion");
  return version ? `net${version.replace(/[v.]/g, "")}` : evaluation.property("TargetFramework");
}

function outputFolderOf(evaluation: Evaluation): string | undefined {
  const value = (name: string): string => evaluation.property(name);
  if (value("OutDir")) return value("OutDir");
  if (!evaluation.isSdkStyle) return value("OutputPath") || undefined;
  const framework = value("TargetFramework").toLowerCase();
  if (!parseFramework(framework)) return undefined;
  const runtime = value("RuntimeIdentifier");
  if (isTrue(value("UseArtifactsOutput")) || value("ArtifactsPath")) {
    const shared = fileAbove(evaluation.project, evaluation.path, "Directory.Build.props") ?? evaluation.path;
    const top = value("ArtifactsPath") || `${absolute(folderOf(shared))}/artifacts`;
    const base =
      value("BaseOutputPath") || `${top}/bin/${value("ArtifactsProjectName") || value("MSBuildProjectName")}`;
    const pivots = [value("Configuration"), value("TargetFrameworks") && framework, runtime].filter(Boolean).join("_");
    return value("OutputPath") || `${base}/${value("ArtifactsPivots") || pivots.toLowerCase()}`;
  }
  const platform = value("Platform") === "AnyCPU" ? "" : value("Platform");
  return [
    value("OutputPath") || `${value("BaseOutputPath") || "bin"}/${platform}/${value("Configuration")}`,
    isFalse(value("AppendTargetFrameworkToOutputPath")) ? "" : framework,
    runtimeFolderOf(evaluation),
  ].join("/");
}

function runtimeFolderOf(evaluation: Evaluation): string {
  const value = (name: string): string => evaluation.property(name);
  if (isFalse(value("AppendRuntimeIdentifierToOutputPath")) || isTrue(value("_UsingDefaultRuntimeIdentifier")))
    return "";
  const needsOne = typeOf(evaluation) === "executable" && isTrue(value("SelfContained"));
  const isOfMachine = isTrue(value("UseCurrentRuntimeIdentifier")) || (needsOne && !value("RuntimeIdentifier"));
  return isOfMachine ? HOLE : value("RuntimeIdentifier");
}
