import { count } from "../../base/plural.ts";
import { caveat, faint, place, placesOf, type Report, remark, row } from "../../report/model.ts";
import type { RoutesResult } from "./operation.ts";

export function routesReport({ routes, gaps }: RoutesResult): Report {
  return [
    {
      rows: routes.map(({ method, path, handler, guards, evidence }) =>
        row(method, path, handler?.name, faint(guards.map(({ name }) => name).join(", ")), placesOf(evidence)),
      ),
    },
    remark(count(routes.length, "route")),
    caveat(
      "Routes may be missing:",
      gaps.map((gap) => row(place(gap), gap.message)),
    ),
  ];
}
