/** What a link stands for: its signature and the start of its doc comment, with the ways on from there. */
import { batch } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Definition } from "../../src/features/explorer/source-operations.ts";
import { clamp } from "../layout/geometry.ts";
import { Button, Failure, Icon } from "../shell/controls.tsx";
import { KIND_ICONS } from "../shell/icons.ts";
import { jumpTo, showSource } from "../state/actions.ts";
import { useCall } from "../state/use-call.ts";
import { source } from "../state/view.ts";
import { Code } from "./code.tsx";
import { type Link, listedUses, placeOf } from "./links.ts";
import { isFullWidth } from "./room.ts";

export interface Pointed {
  readonly link: Link;
  readonly box: DOMRect;
}

interface HoverCardProps extends Pointed {
  /** Of the open file. */
  readonly openPath: string;
  onStay(): void;
  onLeave(): void;
  onDone(): void;
}

const MARGIN = 8;
const MOST_SHOWN = 20;

export function HoverCard({ link, box, openPath, onStay, onLeave, onDone }: HoverCardProps) {
  const { result, error } = useCall("definitions", { ids: link.targets.slice(0, MOST_SHOWN).map(({ id }) => id) });
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!card.current) return;
    const { offsetWidth, offsetHeight, style } = card.current;
    const fitsAbove = box.top - offsetHeight >= MARGIN;
    style.left = `${clamp(box.left - MARGIN, MARGIN, innerWidth - offsetWidth - MARGIN)}px`;
    style.top = `${fitsAbove ? box.top - offsetHeight - 2 : box.bottom + 2}px`;
  });
  if (!result && !error) return null;
  const closing = (action: () => void) => (): void => {
    batch(action);
    onDone();
  };
  return (
    <div
      ref={card}
      class="sheet hover-card"
      role="dialog"
      aria-label="Definition"
      onPointerEnter={onStay}
      onPointerLeave={onLeave}
    >
      {error && <Failure message={error} />}
      {link.targets.length > 1 && <p class="muted">It may be any of these {link.targets.length}.</p>}
      {result?.map((definition) => {
        const { id, kind, label, path, line, signature, doc } = definition;
        const place = placeOf(kind === "file" ? { path } : definition);
        return (
          <article key={id}>
            {signature && <Code text={signature} language={path} />}
            {doc && <p>{doc}</p>}
            <footer>
              <button type="button" class="row" title={path} onClick={closing(() => showSource(place))}>
                <Icon name={KIND_ICONS[kind]} />
                <span class="name">{label}</span>
                <span class="path muted">
                  <bdi>{kind === "file" ? path : `${path.split("/").at(-1)}:${line}`}</bdi>
                </span>
              </button>
              <Button onClick={closing(() => listedUses.set(id))}>Uses</Button>
              <Button onClick={closing(() => showOnMap(definition, openPath))}>Show on map</Button>
            </footer>
          </article>
        );
      })}
    </div>
  );
}

/** The source stays where it is. */
function showOnMap(definition: Definition, openPath: string): void {
  const place = source.value ?? { path: openPath };
  isFullWidth.set(false);
  jumpTo(definition);
  source.set(place);
}
