/** What is selected on the map; with nothing selected, what is in focus or the whole repository. */

import type { Details } from "../../src/features/explorer/details.ts";
import { isBuildKind, partId, ROOT_ID } from "../../src/features/explorer/model.ts";
import { isCallableKind } from "../../src/graph/model.ts";
import { damageCaveat } from "../../src/report/caveats.ts";
import { caveatsIn } from "../../src/report/text.ts";
import { Caveats } from "../features/parts.tsx";
import { Button, Failure, Icon, Loading } from "../shell/controls.tsx";
import { KIND_ICONS } from "../shell/icons.ts";
import { Excerpt } from "../source/excerpt.tsx";
import { about } from "../state/about.ts";
import { focusOn, showFlow, showSource, toggle } from "../state/actions.ts";
import { cardNamed, scene } from "../state/scene.ts";
import { useCall } from "../state/use-call.ts";
import { focus, selected, selectedLink, view, without } from "../state/view.ts";
import { EXTENSIONS } from "./extensions.ts";
import { LinkDetails } from "./link-details.tsx";
import { EntryRow, Section } from "./lists.tsx";
import { Hidden, MapLinks, Packages, PossibleUses, Relations } from "./relations.tsx";
import { RouteDetails } from "./route-details.tsx";
import { ProgramCalls, RouteList } from "./route-list.tsx";

const EXCERPT_LINES = 14;

export function DetailsTab() {
  const [from, to] = selectedLink.value;
  if (!scene.value) return null;
  if (from !== undefined && to !== undefined) return <LinkDetails from={from} to={to} />;
  const subject = scene.value.focus && focus.value;
  const card = cardNamed(selected.value ?? "");
  if (view.value === "routes" && subject === undefined) {
    const group = card?.kind === "group" && card.state !== "leaf" ? card : undefined;
    return <RouteList within={group?.id} title={group?.label} />;
  }
  // A stage of a flow, or a guard from a library, has nothing to say that its route does not.
  const isPart = subject !== undefined && selected.value?.startsWith(partId(subject, ""));
  const id = (isPart ? subject : selected.value) ?? subject ?? ROOT_ID;
  return <CardDetails key={id} id={id} />;
}

function CardDetails({ id }: { readonly id: string }) {
  const { result: details, error } = useCall("details", {
    id,
    view: view.value,
    tests: scene.value?.tests ?? false,
    without: without.value,
  });
  if (error) return <Failure message={error} />;
  if (!details) return <Loading />;
  const { kind, label, note, path, line, facts } = details;
  const isRoot = id === ROOT_ID;
  return (
    <>
      <header class="heading">
        <h2>
          <Icon name={KIND_ICONS[kind]} />
          <span>
            {isRoot ? about.value?.name : label}
            {kind !== "folder" && <span class="muted">{note}</span>}
          </span>
        </h2>
        {path && path !== label && <p class="place">{kind === "file" || !line ? path : `${path}:${line}`}</p>}
        <p class="chips">
          {[...(kind === "folder" ? [] : [kind]), ...facts].map((fact) => (
            <span key={fact} class="chip">
              {fact}
            </span>
          ))}
        </p>
        <Caveats of={caveatsIn([damageCaveat(details.damagedFiles)])} />
        {(isRoot || isBuildKind(kind)) && <Warnings />}
        {isRoot ? <Guide /> : <Actions details={details} />}
      </header>
      {EXTENSIONS.map(({ CardSection }) => CardSection && <CardSection key={CardSection} details={details} />)}
      {isRoot && <ProgramCalls />}
      {kind === "route" ? <RouteDetails id={id} /> : <Contents details={details} />}
    </>
  );
}

function Contents({ details }: { readonly details: Details }) {
  const { id, kind, path, excerpt, members, central = [], relations, hidden } = details;
  return (
    <>
      {excerpt && <Excerpt path={path} lines={excerpt} limit={EXCERPT_LINES} />}
      <Section title="Start here" items={central}>
        {(entry) => <EntryRow entry={entry} />}
      </Section>
      {relations ? <Relations {...relations} /> : <MapLinks id={id} />}
      <PossibleUses uses={details.possibleUses ?? []} />
      {hidden && <Hidden {...hidden} />}
      <Packages packages={details.packages ?? []} />
      <Section title={isBuildKind(kind) ? "Sources" : "Members"} items={members} limit={12}>
        {(entry) => <EntryRow entry={entry} />}
      </Section>
    </>
  );
}

function Warnings() {
  return <Caveats of={useCall("warnings", { view: view.value }).result} />;
}

function Guide() {
  return (
    <p class="muted">
      Arrows lead to what a card uses, and only the main ones are drawn. Point at a card to see all of its own;
      double-click to look inside.
    </p>
  );
}

function Actions({ details }: { readonly details: Details }) {
  const { id, kind, path, lines } = details;
  const card = cardNamed(id);
  return (
    <div class="actions">
      {card && card.state !== "leaf" && (
        <Button icon={card.state === "open" ? "minus" : "plus"} onClick={() => toggle(card)}>
          {card.state === "open" ? "Close" : "Open"}
        </Button>
      )}
      {kind === "route" ? (
        focus.value !== id && (
          <Button icon="route" onClick={() => showFlow(id)}>
            Flow
          </Button>
        )
      ) : (
        <Button icon="focus" onClick={() => focusOn(id)}>
          Focus
        </Button>
      )}
      {isCallableKind(kind) && (
        <Button icon="tree" onClick={() => focusOn(id, "callees")}>
          Call tree
        </Button>
      )}
      {lines && (
        <Button icon="code" onClick={() => showSource({ path, lines: kind === "file" ? undefined : lines })}>
          Source
        </Button>
      )}
      {EXTENSIONS.map(({ CardActions }) => CardActions && <CardActions key={CardActions} details={details} />)}
    </div>
  );
}
