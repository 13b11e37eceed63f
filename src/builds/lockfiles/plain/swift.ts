/** `Package.resolved`, versions 1 to 3, which Xcode writes too, and `Package.swift`. A package's name is its address. */
import type { RepoPath } from "../../../base/paths.ts";
import { lineFinder } from "../../../scan/text.ts";
import type { Project } from "../../manifests/project.ts";
import { doubted, fetchedFrom } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile, openJson, openText, UnreadableError } from "../formats.ts";
import { NUGET as SEMVER_LIKE } from "../version-orders.ts";
import type { Declarations, Declared, Locked, PlainFormat } from "./format.ts";

const DEPENDENCY = /\.package\s*\(\s*(?:name:\s*"[^"]*"\s*,\s*)?url:\s*"([^"\\]+)"\s*,([^)]{0,200})/g;

export const SWIFT: PlainFormat = {
  ecosystem: "SwiftURL",
  order: SEMVER_LIKE,
  lockfile: "Package.resolved",
  ...PLAIN.swift,
  readLock,
  readManifest,
};

function readLock(project: Project, path: RepoPath): Locked[] {
  const lock = openJson(project, path);
  const pins = lock.at("pins").exists ? lock.at("pins") : lock.at("object", "pins");
  if (!pins.exists) throw notALockfile();
  return pins.items().map((pin) => {
    const { text: url = "", evidence } = pin.at(pin.at("location").exists ? "location" : "repositoryURL");
    const name = addressOf(url) || pin.at("identity").text;
    if (!name) throw new UnreadableError("a package has no address", evidence.line);
    const { text: version } = pin.at("state", "version");
    const release = version ? { version } : doubted("it is at a branch or commit, not at a release");
    const isRemote = /^\w+:\/\/\w|^\w+@/.test(url);
    return {
      name,
      handle: identityOf(name),
      ...(isRemote ? release : fetchedFrom("a registry or a folder")),
      evidence,
    };
  });
}

function readManifest(project: Project, path: RepoPath): Declarations {
  const text = openText(project, path).replace(/^[ \t]*\/\/.*/gm, "");
  const lineAt = lineFinder(text);
  const declared = [...text.matchAll(DEPENDENCY)].map(({ 1: url = "", 2: requirement = "", index }): Declared => {
    const name = addressOf(url);
    const source = /branch|revision/.test(requirement) ? "a branch or commit" : undefined;
    return {
      name,
      handle: identityOf(name),
      range: rangeOf(requirement),
      source,
      scope: "runtime",
      evidence: { path, line: lineAt(index) },
    };
  });
  return { declared, isScript: /\.package\s*\((?!\s*(name:\s*"[^"]*"\s*,\s*)?path:)/.test(text) };
}

function rangeOf(requirement: string): string | undefined {
  const [low, high] = requirement.match(/(?<=")\d[\w.+-]*(?=")/g) ?? [];
  if (!low || /\bexact\b/.test(requirement)) return low;
  if (high) return `>= ${low} ${requirement.includes("..<") ? "<" : "<="} ${high}`;
  return requirement.includes("upToNextMinor") ? `~> ${low}` : `>= ${low} < ${Number.parseInt(low, 10) + 1}.0.0`;
}

/** As OSV writes it: `github.com/apple/swift-nio`. It drops any user and password. */
function addressOf(url: string): string {
  return url
    .replace(/^(\w+:\/\/)?([^/]*@)?(www\.)?/, "")
    .replace(/^([^/:]+):(\d+\/)?/, "$1/")
    .replace(/(\.git)?\/?$/, "");
}

/** SwiftPM tells packages apart by the end of their address. */
function identityOf(address: string): string {
  return address.slice(address.lastIndexOf("/") + 1).toLowerCase();
}
