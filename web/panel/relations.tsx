/** A card's edges in and out, each a click away from the lines that prove it. */
import { useState } from "preact/hooks";
import type { Details, Relation } from "../../src/features/explorer/details.ts";
import type { Link } from "../../src/features/explorer/model.ts";
import type { Evidence } from "../../src/graph/model.ts";
import { nameOf } from "../../src/query/wording.ts";
import { linksAt } from "../map/picture.ts";
import { Button, Icon } from "../shell/controls.tsx";
import { KIND_ICONS } from "../shell/icons.ts";
import { InlineCode } from "../source/code.tsx";
import { jumpTo, selectLink, showSource, showTests } from "../state/actions.ts";
import { scene } from "../state/scene.ts";
import { useCall } from "../state/use-call.ts";
import { without } from "../state/view.ts";
import { Section } from "./lists.tsx";

export function Relations(props: Readonly<Record<"in" | "out", readonly Relation[]>>) {
  const row = (relation: Relation) => <RelationRow key={relation.id} relation={relation} />;
  return (
    <>
      <Section title="Uses" items={props.out}>
        {row}
      </Section>
      <Section title="Used by" items={props.in}>
        {row}
      </Section>
    </>
  );
}

/** Says what the switches keep out of the lists, so that a short list is not taken for a whole one. */
export function Hidden({ tests, edges }: NonNullable<Details["hidden"]>) {
  if (tests + edges === 0) return null;
  return (
    <div class="section">
      {tests > 0 && (
        <button type="button" class="row more" onClick={() => showTests(true)}>
          Show {tests} more in tests
        </button>
      )}
      {edges > 0 && (
        <button type="button" class="row more" onClick={() => without.set([])}>
          Show {edges} more by other kinds of edge
        </button>
      )}
    </div>
  );
}

/** Each leads to the line that declares it. */
export function Packages({ packages }: { readonly packages: NonNullable<Details["packages"]> }) {
  return (
    <Section title="Outside packages" items={packages} limit={12}>
      {({ name, version, scope, evidence: { path, line } }) => (
        <button
          type="button"
          class="row package"
          onClick={() => showSource({ path, lines: { startLine: line, endLine: line } })}
        >
          <span>{name}</span>{" "}
          <span class="aside whole">{[version, scope !== "runtime" && scope].filter(Boolean).join(" · ")}</span>
        </button>
      )}
    </Section>
  );
}

/** Where a symbol's name occurs without an edge. */
export function PossibleUses({ uses }: { readonly uses: NonNullable<Details["possibleUses"]> }) {
  const row = ({ kind, within, path, line, code }: (typeof uses)[number]) => (
    <SiteRow site={{ kind, to: within.kind === "file" ? "" : `in ${nameOf(within)}`, path, line }} text={code} />
  );
  return (
    <>
      <Section title="Possible uses" items={uses.filter(({ unlikely }) => !unlikely)}>
        {row}
      </Section>
      <Section title="Unlikely uses" items={uses.filter(({ unlikely }) => unlikely)} limit={0}>
        {row}
      </Section>
    </>
  );
}

/** For a folder, whose edges are those that the map adds up. */
export function MapLinks({ id }: { readonly id: string }) {
  const current = scene.value;
  const card = current?.places.get(id);
  if (!current || card === undefined) return null;
  const links = linksAt(current, card);
  const row = ({ from, to, weight }: Link) => {
    const [start, end] = [current.cards[from], current.cards[to]];
    const other = from === card ? end : start;
    if (!start || !end || !other) return null;
    return (
      <button type="button" class="row" title={other.path} onClick={() => selectLink(start.id, end.id)}>
        <Icon name={KIND_ICONS[other.kind]} />
        <span class="name">{other.label}</span>
        <span class="aside">{weight.toLocaleString("en")}</span>
      </button>
    );
  };
  return (
    <>
      <Section title="Uses" items={links.filter(({ from }) => from === card)}>
        {row}
      </Section>
      <Section title="Used by" items={links.filter(({ to }) => to === card)}>
        {row}
      </Section>
    </>
  );
}

type Site = Evidence & Readonly<Record<"kind" | "to", string>>;

/** Opens the source at the line. */
export function SiteRow({ site, text }: { readonly site: Site; readonly text: string | undefined }) {
  const { kind, to, path, line } = site;
  return (
    <button type="button" class="site" onClick={() => showSource({ path, lines: { startLine: line, endLine: line } })}>
      <span class="site-heading">
        <span class="name">
          <span class="muted">{kind}</span> {to}
        </span>
        <span class="aside">{`${path.slice(path.lastIndexOf("/") + 1)}:${line}`}</span>
      </span>
      {text !== undefined && <InlineCode text={text.trim()} path={path} />}
    </button>
  );
}

interface RelationProps {
  readonly relation: Relation;
  onGo?(relation: Relation): void;
}

export function RelationRow({ relation, onGo = jumpTo }: RelationProps) {
  const { kind, label, path, kinds, sites, siteCount, isTest } = relation;
  const [isOpen, setOpen] = useState(false);
  const { result: file } = useCall("source", isOpen && sites[0] ? { path: sites[0].path } : undefined);
  return (
    <>
      <div class="relation">
        <button type="button" class="row" title={path} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name={isTest ? "flask" : KIND_ICONS[kind]} />
          <span class="name">{label}</span>
          <span class="aside" title={kinds.join(", ")}>
            {kinds.length > 1 ? `${kinds[0]} +${kinds.length - 1}` : kinds[0]}
          </span>
          <span class="chip">{siteCount}</span>
        </button>
        <Button icon="arrow" label={`Go to ${label}`} onClick={() => onGo(relation)} />
      </div>
      {isOpen && (
        <div class="sites">
          {sites.map((site, index) => (
            <SiteRow key={index} site={site} text={site.path === file?.path ? file.lines[site.line - 1] : undefined} />
          ))}
          {siteCount > sites.length && <p class="muted">and {siteCount - sites.length} more</p>}
        </div>
      )}
    </>
  );
}
