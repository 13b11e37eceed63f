/** Which components of the build map ship a package: those that need it to run, and all that are built on them. */

import { appendTo } from "../../base/collections.ts";
import { INSTALLERS } from "../../builds/lockfiles/resolution.ts";
import type { BuildMap, Component } from "../../graph/build-map.ts";
import { walk } from "../../graph/walks.ts";
import type { Finding, Use } from "./result.ts";
import type { Subject } from "./uses.ts";

export function shippersIn({ nodes }: BuildMap): (subject: Subject, uses: readonly Use[]) => Finding["components"] {
  const components = nodes.filter((node) => node.kind === "component");
  const dependents = new Map<string, string[]>();
  for (const { id, dependsOn } of components) for (const { to } of dependsOn) appendTo(dependents, to, id);

  return ({ dependency: { ecosystem, copies }, routes }, uses) => {
    const folders = new Set([
      ...routes.flatMap(({ need }) => (need.scope === "runtime" ? need.folder : [])),
      ...copies.flatMap(({ installed, resolution }) => (installed.scope === "runtime" ? resolution.folder : [])),
    ]);
    // A Go package holds only what it imports, whatever its module requires.
    const users = new Set(uses.map(({ path }) => path));
    const ships = ({ system, folder, sources }: Component): boolean =>
      INSTALLERS[ecosystem].includes(system) &&
      (ecosystem === "Go" ? sources.some((path) => users.has(path)) : folders.has(folder));
    const shipping = new Set(components.filter(ships).map(({ id }) => id));
    for (const { step } of walk([...shipping], (id) => dependents.get(id) ?? [], String)) shipping.add(step);
    return components
      .filter(({ id }) => shipping.has(id))
      .sort((left, right) => Number(right.type === "executable") - Number(left.type === "executable"))
      .map(({ id, name }) => ({ id, name }));
  };
}
