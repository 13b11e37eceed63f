/** Target framework monikers, such as `net8.0-windows`, `netstandard2.0` and `net472`. */

export interface Framework {
  readonly identifier: ".NETCoreApp" | ".NETStandard" | ".NETFramework";
  readonly version: string;
  /** Such as `windows`, or empty. */
  readonly platform: string;
}

export function parseFramework(moniker: string): Framework | undefined {
  const [, family, digits, platform = ""] =
    /^net(coreapp|standard|)(\d[\d.]*)(?:-([a-z]+)[\d.]*)?$/.exec(moniker.toLowerCase()) ?? [];
  if (digits === undefined) return undefined;
  const version = digits.includes(".") ? digits : [...digits.padEnd(2, "0")].join(".");
  if (family === "standard") return { identifier: ".NETStandard", version, platform };
  const isCore = family === "coreapp" || compareVersions(version, "5") >= 0;
  return { identifier: isCore ? ".NETCoreApp" : ".NETFramework", version, platform };
}

/** Whether a project for `target` can use a library for `candidate`. */
export function isCompatible(target: Framework, candidate: Framework): boolean {
  if (candidate.platform !== "" && candidate.platform !== target.platform) return false;
  if (target.identifier === candidate.identifier) return compareVersions(target.version, candidate.version) >= 0;
  return candidate.identifier === ".NETStandard" && compareVersions(standardOf(target), candidate.version) >= 0;
}

/** As MSBuild's `Version…` functions do: a leading `v` and a prerelease label are ignored. */
export function compareVersions(left: string, right: string): number {
  const numbers = (version: string): number[] =>
    version
      .replace(/^v|[-+].*/gi, "")
      .split(".")
      .map(Number);
  const [ours, theirs] = [numbers(left), numbers(right)];
  return [0, 1, 2, 3].map((index) => (ours[index] ?? 0) - (theirs[index] ?? 0)).find((order) => order !== 0) ?? 0;
}

/** The highest .NET Standard that each version of a runtime implements, newest first. */
const STANDARDS = [
  [".NETCoreApp", "3.0", "2.1"],
  [".NETCoreApp", "2.0", "2.0"],
  [".NETCoreApp", "1.0", "1.6"],
  [".NETFramework", "4.6.1", "2.0"],
  [".NETFramework", "4.6", "1.3"],
  [".NETFramework", "4.5.1", "1.2"],
  [".NETFramework", "4.5", "1.1"],
] as const;

function standardOf({ identifier, version }: Framework): string {
  return STANDARDS.find(([family, since]) => family === identifier && compareVersions(version, since) >= 0)?.[2] ?? "0";
}
