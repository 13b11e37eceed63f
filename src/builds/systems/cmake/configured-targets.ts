/**
 * Joins the targets that CMake reports to what the build files say of them.
 *
 * CMake decides which targets exist, their sources, and which edges are possible. It does not tell a direct edge from
 * an inherited one, a library's package, or a custom target's commands, so those come from the build files.
 */
import type { PackageUse } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { NativeTarget } from "../native/model.ts";
import type { ConfiguredTarget } from "./file-api.ts";
import { bareLibraryName } from "./package-commands.ts";

export function joinTargets(
  configured: readonly ConfiguredTarget[],
  declared: readonly NativeTarget[],
): NativeTarget[] {
  const real = new Map(configured.map((target) => [target.key, target]));
  const written = new Map(declared.map((target) => [target.key, target]));
  const explained = new Set(declared.flatMap(({ packages }) => packages.map(({ evidence }) => place(evidence))));
  return configured.flatMap((target) => {
    const { isCustom, libraries, ...known } = target;
    const twin = written.get(target.key);
    const needed = target.needs.flatMap(({ key }) => real.get(key) ?? []);
    const inherited = new Set(
      needed.flatMap((other) => (needs(other, target) ? [] : other.needs.map(({ key }) => key))),
    );
    const direct = target.needs.flatMap(
      (need) => twin?.needs.find(({ key }) => key === need.key) ?? (inherited.has(need.key) ? [] : need),
    );
    const passedOn = new Set(needed.flatMap((other) => other.libraries.map(({ link }) => link)));
    const unexplained = libraries.flatMap(({ link, evidence }): PackageUse[] => {
      const name = bareLibraryName(link);
      if (!name || !evidence || explained.has(place(evidence)) || passedOn.has(link)) return [];
      return [{ manager: "system", name, scope: "runtime", evidence }];
    });
    // A linked name that the build files alone did not show to be a target.
    const packages = (twin?.packages ?? []).filter(({ name }) => !real.has(name));
    const joined = {
      ...known,
      needs: direct,
      packages: [...packages, ...unexplained],
      arguments: twin?.arguments ?? [],
      runs: twin?.runs,
    };
    if (!isCustom || !twin || (twin.type === "runner" && target.type !== "runner")) return joined;
    const { type, artifact = target.artifact } = twin;
    return { ...joined, type, artifact, sources: [...target.sources, ...twin.sources] };
  });
}

/** Static libraries may need each other. */
function needs(target: ConfiguredTarget, other: ConfiguredTarget): boolean {
  return target.needs.some(({ key }) => key === other.key);
}

function place({ path, line }: Evidence): string {
  return `${path}:${line}`;
}
