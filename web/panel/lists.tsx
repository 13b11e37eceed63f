/** The sections and rows that panels list things in. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../src/features/explorer/details.ts";
import { Icon } from "../shell/controls.tsx";
import { KIND_ICONS } from "../shell/icons.ts";
import { jumpTo } from "../state/actions.ts";

interface SectionProps<T> {
  readonly title: string;
  readonly items: readonly T[];
  /** How many are shown until the user asks for all. */
  readonly limit?: number;
  /** The title says how many there are. */
  readonly isCounted?: boolean;
  children(item: T): ComponentChildren;
}

/** A titled list, or nothing if it is empty. */
export function Section<T>({ title, items, limit = 8, isCounted, children }: SectionProps<T>) {
  const [showsAll, setShowsAll] = useState(false);
  if (items.length === 0) return null;
  const shown = showsAll || items.length <= limit + 1 ? items : items.slice(0, limit);
  return (
    <section class="section" aria-label={title}>
      <h3>
        {title}
        {!isCounted && <span class="muted"> {items.length}</span>}
      </h3>
      <ul>
        {shown.map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {shown.length < items.length && (
        <button type="button" class="row more" onClick={() => setShowsAll(true)}>
          Show all {items.length}
        </button>
      )}
    </section>
  );
}

/** Jumps to its node on the map. */
export function EntryRow({ entry }: { readonly entry: Entry }) {
  return (
    <button type="button" class="row" title={entry.path} onClick={() => jumpTo(entry)}>
      <Icon name={KIND_ICONS[entry.kind]} />
      <span class="name">{entry.label}</span>
      <span class="aside">{entry.note}</span>
    </button>
  );
}
