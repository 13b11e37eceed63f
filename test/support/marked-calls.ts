import { expect } from "vitest";
import { chart, filesOf } from "./chart.ts";

/** Each line that ends in `-> Owner.name` must call just that among the repository's code of the names so marked. */
export async function checkMarkedCalls(fixture) {
  const marks = [...filesOf(fixture)].flatMap(([path, text]) =>
    text.split("\n").flatMap((line, index) => {
      const target = /(?:#|\/\/) -> (\S+)$/.exec(line)?.[1];
      return target ? `${path}:${index + 1} ${target}` : [];
    }),
  );
  const nameOf = (site) => site.split(/[ .]/).at(-1);
  const names = new Set(marks.map(nameOf));
  const graph = await chart(fixture);
  const sites = graph.sites("calls").map((site) => site.replace(/-> .*#/, ""));
  expect(marks).not.toEqual([]);
  expect(sites.filter((site) => names.has(nameOf(site))).sort()).toEqual(marks.sort());
  return graph;
}
