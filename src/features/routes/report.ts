/** A list of routes in words. */
import { groupBy, unique } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import type { RouteSummary } from "../../query/routes.ts";
import { shortName } from "../../query/wording.ts";
import {
  advice,
  caveat,
  faint,
  forAgentOnly,
  inTerminalOnly,
  place,
  type Report,
  type Row,
  remark,
  row,
  type Section,
  strong,
} from "../../report/model.ts";
import type { RoutesResult } from "./operation.ts";

const NONE_FOUND = [
  "No route was found. Only those of the frameworks that Portolan knows are read",
  advice({ terminal: "; docs/frameworks.md lists them", agent: "; find {text} searches for a path" }),
  ".",
];
const USUAL_SHARE = 0.8;
const MOST_GAPS = 10;

export function routesReport({ routes, total, gaps }: RoutesResult): Report {
  const holes = routes.filter(({ method, path }) => `${method} ${path}`.includes("{?")).length;
  const sections = [...groupBy(routes, ({ framework }) => framework)].flatMap(([name, own]) =>
    frameworkSections(name, own),
  );
  return [
    ...sections,
    remark(
      total === 0 ? NONE_FOUND : routes.length < total && faint(`${routes.length} of ${count(total, "route")} match.`),
    ),
    caveat(holes > 0 && `{?…} marks what the source does not tell, in ${count(holes, "route")}.`),
    {
      ...caveat(
        "Routes may be missing:",
        gaps.map((gap) => row(place(gap), gap.message)),
      ),
      most: MOST_GAPS,
      weight: 0.2,
    },
  ];
}

/** Guards that nearly all have are named once, so that a route which has others, or lacks one, stands out. */
function frameworkSections(framework: string, routes: readonly RouteSummary[]): Section[] {
  const namesOf = ({ guards }: RouteSummary): string[] => guards.map(({ name }) => name);
  const counts = groupBy(
    routes.flatMap((route) => unique(namesOf(route))),
    (name) => name,
  );
  const least = Math.max(2, USUAL_SHARE * routes.length);
  const common = [...counts].flatMap(([name, { length }]) => (length >= least ? name : []));
  const isUniform = common.every((name) => counts.get(name)?.length === routes.length);
  const rowOf = (route: RouteSummary): Row => {
    const {
      method,
      path,
      handler,
      evidence: [site],
    } = route;
    const own = namesOf(route).filter((name) => !common.includes(name));
    const lacking = common.filter((name) => !namesOf(route).includes(name));
    const notes = [
      route.otherHandlers && `and ${count(route.otherHandlers.length, "other handler")}`,
      own.length > 0 && `after ${own.join(", ")}`,
      lacking.length > 0 && `without ${lacking.join(", ")}`,
    ];
    const isElsewhere = handler && handler.path !== site?.path;
    return {
      cells: [
        method,
        path,
        handler
          ? [shortName(handler.id), isElsewhere && forAgentOnly([" in ", place(handler)])]
          : inTerminalOnly(faint("-")),
        site && [forAgentOnly("at "), place(site)],
      ],
      note: notes.filter(Boolean).join("; ") || undefined,
    };
  };
  const title = [
    strong(`${count(routes.length, "route")} (${framework})`),
    common.length > 0 && `, ${isUniform ? "each" : "most"} after ${common.join(", ")}`,
    ":",
  ];
  return [{ title, rows: routes.map(rowOf), rest: forAgentOnly("narrow with filter, or raise budget") }];
}
