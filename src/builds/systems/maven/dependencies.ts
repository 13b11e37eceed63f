/** A module's dependencies with the versions and scopes that Maven would give them. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how Maven writes a property

import type { PackageUse } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import { type Element, select, textAt } from "../../manifests/xml.ts";
import type { Model } from "./model.ts";
import type { Reactor } from "./reactor.ts";

export interface Dependency {
  /** `groupId:artifactId`. Undefined when it holds a property that cannot be known. */
  readonly coordinates: string | undefined;
  readonly version: string | undefined;
  readonly scope: string | undefined;
  readonly evidence: Evidence;
}

interface Managed {
  readonly entries: ReadonlyMap<string, Declaration>;
  /** False when a BOM from outside is imported, which may manage any package. */
  readonly complete: boolean;
}

interface Declaration extends Dependency {
  /** A version that is written but unknown still overrides the managed one. */
  readonly hasVersion: boolean;
}

export function dependencyReader(reactor: Reactor): (model: Model) => Dependency[] {
  const known = new Map<Model, Managed>();

  function managedBy(model: Model): Managed {
    const found = known.get(model);
    if (found) return found;
    const declared = [...declarations(model, "dependencyManagement", "dependencies")];
    const entries = new Map(declared.filter(([, { scope }]) => scope !== "import"));
    const managed = { entries, complete: true };
    known.set(model, managed);
    for (const [, { coordinates, version, scope, evidence }] of declared) {
      if (scope !== "import") continue;
      const bom = coordinates === undefined ? undefined : reactor.find(coordinates, version, evidence.path);
      const imported = bom && managedBy(bom);
      // The first BOM to name a package wins, so nothing is sure of those that follow one from outside.
      for (const [key, entry] of imported?.entries ?? []) {
        if (!entries.has(key)) entries.set(key, managed.complete ? entry : { ...entry, version: undefined });
      }
      managed.complete &&= imported?.complete === true;
    }
    return managed;
  }

  return (model) =>
    [...declarations(model, "dependencies")].map(([key, { coordinates, version, hasVersion, scope, evidence }]) => {
      const managed = managedBy(model).entries.get(key);
      return {
        coordinates,
        version: hasVersion ? version : managed?.version,
        scope: scope ?? managed?.scope,
        evidence,
      };
    });
}

export function scopeOfMaven(written: string | undefined): PackageUse["scope"] {
  return written === "test" ? "test" : written === "provided" ? "build" : "runtime";
}

/** By Maven's management key. A nearer POM overrides a farther one, and in one list the last entry counts. */
function declarations(model: Model, ...list: readonly string[]): Map<string, Declaration> {
  const all = new Map<string, Declaration>();
  for (const layer of model.layers) {
    const own = new Map(select(layer, ...list, "dependency").map((element) => declaration(model, element)));
    for (const [key, entry] of own) if (!all.has(key)) all.set(key, entry);
  }
  return all;
}

function declaration(model: Model, element: Element): [string, Declaration] {
  const written = `${textAt(element, "groupId") ?? "${}"}:${textAt(element, "artifactId") ?? "${}"}`;
  const coordinates = model.expand(written);
  const key = [coordinates ?? written, model.textAt(element, "type") ?? "jar", model.textAt(element, "classifier")];
  return [
    key.join(":"),
    {
      coordinates,
      version: model.textAt(element, "version") || undefined,
      hasVersion: Boolean(textAt(element, "version")),
      scope: model.textAt(element, "scope") || undefined,
      evidence: (select(element, "artifactId")[0] ?? element).evidence,
    },
  ];
}
