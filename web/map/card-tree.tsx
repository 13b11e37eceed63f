/** The cards as elements, unseen over the canvas, so that keyboards and screen readers reach them. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../src/features/explorer/model.ts";
import type { Point } from "../layout/model.ts";
import { activate, focusOn, select, toggle } from "../state/actions.ts";
import { markLayers } from "../state/marks.ts";
import { levelOf, type Scene } from "../state/scene.ts";
import { selected } from "../state/view.ts";
import { type CardMarks, marksOn } from "./picture.ts";
import { faceOf, nextCard } from "./pointing.ts";
import { camera } from "./stage.ts";

/** Of a larger map, only the cards on either side of the cursor are elements. The keys still reach all. */
const MAX_ELEMENTS = 300;

const DIRECTIONS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

export function CardTree({ scene }: { readonly scene: Scene }) {
  const { cards, places } = scene;
  const tree = useRef<HTMLDivElement>(null);
  const hasFocus = useRef(false);
  const restId = useSignal<string | undefined>(undefined);
  const cursor = places.get(restId.value ?? selected.value ?? "") ?? 0;
  const first = Math.max(0, Math.min(cursor - MAX_ELEMENTS / 2, cards.length - MAX_ELEMENTS));
  const marks = marksOn(scene, markLayers.value);

  const takeFocus = (): void => {
    // In an editor's frame, taking the focus would take it from the text that is being typed.
    if (document.hasFocus()) tree.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    restId.value = undefined;
  }, [selected.value]);
  useLayoutEffect(() => {
    if (hasFocus.current) takeFocus();
  }, [cursor, scene]);
  // A row of the panel that selects a card goes away with the click, and would leave the keys nowhere.
  useEffect(() => {
    if (selected.value !== undefined && document.activeElement === document.body) takeFocus();
  }, [selected.value]);

  const moveTo = (index: number | undefined): void => {
    const card = cards[index ?? -1];
    if (!card || index === undefined) return;
    // A card that stands for others has no details to show.
    restId.value = card.kind === "rest" ? card.id : undefined;
    if (card.kind !== "rest") select(card.id, "replace");
    camera.keepInSight(faceOf(scene, index));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [card, direction] = [cards[cursor], DIRECTIONS.get(event.key)];
    if (!card || event.ctrlKey || event.metaKey || event.altKey) return;
    if (direction) moveTo(selected.value === undefined && !restId.value ? cursor : nextCard(scene, cursor, direction));
    else if (event.key === "PageDown" || event.key === "PageUp") moveTo(cursor + (event.key === "PageUp" ? -1 : 1));
    else if (event.key === "Home") moveTo(0);
    else if (event.key === "Enter") activate(card);
    else if (event.key === " ") toggle(card);
    else if (event.key === "f" && card.kind !== "rest" && card.kind !== "group") focusOn(card.id);
    else return;
    event.preventDefault();
  };

  return (
    <div
      ref={tree}
      role="tree"
      aria-label="Map"
      onKeyDown={onKeyDown}
      onFocusIn={() => {
        hasFocus.current = true;
      }}
      onFocusOut={({ relatedTarget }) => {
        if (relatedTarget) hasFocus.current = false;
      }}
    >
      {cards.slice(first, first + MAX_ELEMENTS).map((card, at) => {
        const index = first + at;
        const { x, y, width, height } = faceOf(scene, index);
        return (
          <div
            key={card.id}
            role="treeitem"
            tabIndex={index === cursor ? 0 : -1}
            aria-label={card.label}
            aria-description={descriptionOf(card, marks.get(index))}
            aria-level={levelOf(cards, card)}
            aria-expanded={card.state === "leaf" ? undefined : card.state === "open"}
            aria-selected={card.id === selected.value}
            data-id={card.id}
            style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
          />
        );
      })}
    </div>
  );
}

function descriptionOf({ kind, note, isTest }: Card, marks: CardMarks = []): string {
  const parts = [
    kind === "rest" ? "group" : kind,
    note,
    isTest && "test",
    ...marks.flat().map((mark) => mark.description),
  ];
  return [...new Set(parts.filter(Boolean))].join(", ");
}
