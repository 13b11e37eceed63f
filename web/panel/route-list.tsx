/** The routes by path, with the filter of `portolan routes`, and the requests between programs. */
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { count } from "../../src/base/plural.ts";
import { programName, routeGroupId } from "../../src/features/explorer/model.ts";
import type { RouteSummary } from "../../src/query/routes.ts";
import { Caveats } from "../features/parts.tsx";
import { Failure, Icon, Loading } from "../shell/controls.tsx";
import { showFlow, showRequests, showSource } from "../state/actions.ts";
import { useCall } from "../state/use-call.ts";
import { Section } from "./lists.tsx";

/** It outlasts a visit to a flow. */
const filter = signal("");

/** `within` is the id of a program or a group of routes on the map, to list alone. */
export function RouteList({ within, title }: { readonly within?: string; readonly title?: string }) {
  const { result: latest, error } = useCall("routes", { filter: filter.value });
  // The list stays while the next letter is looked up.
  const last = useRef(latest);
  last.current = latest ?? last.current;
  const list = last.current;
  if (error) return <Failure message={error} />;
  if (!list) return <Loading />;
  const groups = list.groups.filter(({ cards }) => !within || cards.includes(within));
  const shown = groups.reduce((sum, { routes }) => sum + routes.length, 0);
  const hasPrograms = groups.some(({ program }) => program !== groups[0]?.program);
  const first = groups[0]?.routes[0];
  return (
    <>
      <header class="heading">
        <h2>
          <Icon name="route" />
          <span>
            {title ?? "Routes"} <span class="muted">{shown < list.total ? `${shown} of ${list.total}` : shown}</span>
          </span>
        </h2>
        {list.total > 0 && (
          <>
            <p class="muted">Choose a route to see how it is served.</p>
            <input
              class="filter"
              type="search"
              aria-label="Filter routes"
              placeholder="Method, path, handler or guard"
              value={filter.value}
              onInput={({ currentTarget }) => {
                filter.value = currentTarget.value;
              }}
              onKeyDown={({ key }) => key === "Enter" && latest && first && showFlow(first.id)}
            />
          </>
        )}
        <Caveats of={list.caveats} />
      </header>
      <ProgramCalls />
      <Section title="Routes may be missing" items={list.gaps} limit={3}>
        {({ path, line, message }) => (
          <button
            type="button"
            class="site"
            onClick={() => showSource({ path, lines: { startLine: line, endLine: line } })}
          >
            {message} <span class="muted">{`${path}:${line}`}</span>
          </button>
        )}
      </Section>
      {groups.map(({ program, prefix, routes }) => (
        <Section
          key={routeGroupId(program, prefix)}
          title={hasPrograms ? `${programName(program)} ${prefix}` : prefix}
          items={routes}
          limit={groups.length > 1 ? 12 : 200}
        >
          {(route) => <RouteRow route={route} />}
        </Section>
      ))}
    </>
  );
}

export function ProgramCalls() {
  const { result: calls = [] } = useCall("programCalls", {});
  return (
    <Section title="Who calls whom" items={calls} limit={20}>
      {({ from, to, routes }) => (
        <button type="button" class="row" onClick={() => showRequests(routeGroupId(from), routeGroupId(to))}>
          <span class="name">{`${programName(from)} → ${programName(to)}`}</span>
          <span class="aside whole">{count(routes, "route")}</span>
        </button>
      )}
    </Section>
  );
}

function RouteRow({ route: { id, method, path, handler } }: { readonly route: RouteSummary }) {
  return (
    <button type="button" class="row route" title={handler?.name} onClick={() => showFlow(id)}>
      <span class="method">{method}</span> <span>{path}</span>
    </button>
  );
}
