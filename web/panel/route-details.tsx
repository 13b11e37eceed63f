/** One route's flow in words, in the order in which a request passes through it. */
import type { Relation } from "../../src/features/explorer/details.ts";
import type { Site } from "../../src/features/explorer/evidence.ts";
import { FLOW_DEPTH } from "../../src/features/explorer/model.ts";
import { Failure, Icon, Loading } from "../shell/controls.tsx";
import { Excerpt } from "../source/excerpt.tsx";
import { jumpInFlow } from "../state/actions.ts";
import { useCall } from "../state/use-call.ts";
import { depth, focusMode, without } from "../state/view.ts";
import { Section } from "./lists.tsx";
import { RelationRow, SiteRow } from "./relations.tsx";

const HANDLER_LINES = 14;

export function RouteDetails({ id }: { readonly id: string }) {
  const steps = focusMode.value === "flow" ? depth.value : FLOW_DEPTH;
  const { result: flow, error } = useCall("flow", { id, depth: steps, without: without.value });
  if (error) return <Failure message={error} />;
  if (!flow) return <Loading />;
  const section = (title: string, items: readonly Relation[], limit = 5) => (
    <Section title={title} items={items} limit={limit}>
      {(relation) => <RelationRow key={relation.id} relation={relation} onGo={() => jumpInFlow(id, relation)} />}
    </Section>
  );
  const doubts = (title: string, sites: readonly Site[]) => (
    <Section title={title} items={sites} limit={0}>
      {(site) => <SiteRow site={site} text={undefined} />}
    </Section>
  );
  return (
    <>
      {section("Clients", flow.clients, 3)}
      <Section title="Guards" items={flow.guards}>
        {({ name, entry }) => (
          <button type="button" class="row" disabled={!entry} onClick={() => entry && jumpInFlow(id, entry)}>
            <Icon name="shield" />
            <span class="name">{name}</span>
            <span class="aside">{entry ? "" : "outside"}</span>
          </button>
        )}
      </Section>
      {section("Handler", flow.handlers)}
      {flow.code && <Excerpt path={flow.code.path} lines={flow.code} limit={HANDLER_LINES} />}
      {section("Calls", flow.calls)}
      {section("Templates", flow.templates)}
      {section("Other routes", flow.requests)}
      {section("Models", flow.models)}
      {section("Tests", flow.tests)}
      {flow.tests.length === 0 && <p class="section remark">No test is seen to request it or to call its handler.</p>}
      {doubts("Unmatched requests that may be for it", flow.unmatched)}
      {doubts("Unresolved calls in its flow", flow.unresolved)}
    </>
  );
}
