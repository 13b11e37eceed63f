/** Asks for the impact of a target or an edit in a small project. */
import { readBuildMap } from "../../../src/builds/map/build-map.ts";
import { changesBetween, namedChanges } from "../../../src/features/impact/changes.ts";
import { impactOf } from "../../../src/features/impact/impact.ts";
import { CodeView } from "../../../src/features/impact/source.ts";
import { resolveTarget } from "../../../src/query/targets.ts";
import { SearchIndex } from "../../../src/store/search-index.ts";
import { chart, filesOf } from "../../support/chart.ts";

async function subjectOf(fixture) {
  const { graph, snapshot, store } = await chart(fixture);
  const [source, search] = [new CodeView({ graph, snapshot }), new SearchIndex(store.db)];
  return { source, search, map: await readBuildMap(snapshot, graph) };
}

export async function ofTarget(fixture, text, doubts = {}) {
  const subject = await subjectOf(fixture);
  const target = resolveTarget(subject.source.graph, text, { root: "/", workingFolder: "" });
  return impactOf(subject, namedChanges(subject.source, [target]), doubts);
}

export function ofEdit(fixture, old, replacement) {
  return ofFiles(filesOf(fixture), filesOf(fixture.replace(old, () => replacement)));
}

export async function ofFiles(before, after) {
  const differences = [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .map((path) => ({ path, status: !before.has(path) ? "added" : after.has(path) ? "changed" : "removed" }));
  const subject = await subjectOf(after);
  return impactOf(subject, await changesBetween(new CodeView(await chart(before)), subject.source, differences), {});
}

export const selected = ({ tests }) =>
  tests.filter((each) => each.selected).map(({ reach, name }) => `${reach} ${name}`);
