/** The map: a canvas, the unseen elements over it, and what the pointer does there. */
import "./map.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../../src/base/plural.ts";
import { type Card, MANNERS } from "../../src/features/explorer/model.ts";
import { activate, leadsToFlow, select, selectLink, showFlow, toggle } from "../state/actions.ts";
import { awaiting, scene } from "../state/scene.ts";
import { ARROWS } from "./arrows.ts";
import { CardTree } from "./card-tree.tsx";
import { FocusBar } from "./focus-bar.tsx";
import { Legend, MapButtons } from "./map-furniture.tsx";
import { MapStatus } from "./map-status.tsx";
import { type Hit, hitAt } from "./pointing.ts";
import { camera, hoveredId, picture, runStage } from "./stage.ts";

const MAX_MARK_LINES = 4;

const pointed = signal<{ readonly hit: Hit; readonly x: number; readonly y: number } | undefined>(undefined);

export function MapView() {
  const [surface, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  useLayoutEffect(() => {
    if (!surface.current || !canvas.current) return;
    runStage(surface.current, canvas.current);
    followPointer(surface.current);
  }, []);
  return (
    <main class="map" aria-busy={awaiting.value !== undefined}>
      <FocusBar />
      <div class="map-area">
        <div ref={surface} class="surface">
          <canvas ref={canvas} />
          <Moving>{scene.value && <CardTree scene={scene.value} />}</Moving>
        </div>
        <Legend />
        <MapButtons />
        <MapStatus />
        <Tooltip />
      </div>
    </main>
  );
}

function Moving({ children }: { readonly children: ComponentChildren }) {
  const { x, y, k } = camera.transform.value;
  return (
    <div class="moving" style={{ transform: `translate(${x}px, ${y}px) scale(${k})` }}>
      {children}
    </div>
  );
}

/** The keyboard's way to all of this is in `CardTree`. */
function followPointer(surface: HTMLElement): void {
  const hitOf = (event: MouseEvent): Hit | undefined =>
    picture.value && hitAt(picture.value, camera.toMap(event), camera.transform.value.k);
  const cardOf = (hit: Hit | undefined): Card | undefined =>
    hit && "card" in hit ? scene.value?.cards[hit.card] : undefined;
  const point = (event?: MouseEvent): void => {
    const hit = event?.buttons === 0 ? hitOf(event) : undefined;
    const card = cardOf(hit);
    const { left, top } = surface.getBoundingClientRect();
    hoveredId.value = card?.id;
    pointed.value = hit && event && { hit, x: event.clientX - left, y: event.clientY - top };
    surface.classList.toggle("pointing", hit !== undefined);
  };
  // What the first click of two fell on, since it may have moved the map.
  let clicked: Card | undefined;

  surface.addEventListener("pointermove", point);
  surface.addEventListener("pointerleave", () => point());
  camera.transform.subscribe(() => point());
  scene.subscribe(() => point());
  surface.addEventListener("click", (event) => {
    if (event.detail > 1) return;
    const [hit, cards] = [hitOf(event), scene.value?.cards];
    const card = cardOf(hit);
    clicked = undefined;
    if (!hit) select(undefined);
    else if ("stroke" in hit) selectLink(cards?.[hit.stroke.from]?.id ?? "", cards?.[hit.stroke.to]?.id ?? "");
    else if (card && (hit.isHandle || card.kind === "rest")) toggle(card);
    else if (card && leadsToFlow(card)) showFlow(card.id);
    else {
      clicked = card;
      select(card?.id);
    }
    if (card) surface.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  });
  surface.addEventListener("dblclick", () => clicked && activate(clicked));
}

function Tooltip() {
  if (!pointed.value || !picture.value) return null;
  const { hit, x, y } = pointed.value;
  const [{ scene, marks }, { width, height }] = [picture.value, camera.size.value];
  const across = x > width * 0.6 ? { right: `${width - x + 12}px` } : { left: `${x + 14}px` };
  const down = y > height - 130 ? { bottom: `${height - y + 14}px` } : { top: `${y + 20}px` };
  const lines = (): string[] => {
    if ("stroke" in hit) {
      const { stroke } = hit;
      const { from, to, weight } = stroke;
      const shares = MANNERS.flatMap((manner) => (stroke[manner] ? `${ARROWS[manner].label} ${stroke[manner]}` : []));
      return [
        `${scene.cards[from]?.label} → ${scene.cards[to]?.label}`,
        `${count(weight, "edge")}${shares.length > 0 ? ` (${shares.join(", ")})` : ""}. Click to see the lines.`,
      ];
    }
    const card = scene.cards[hit.card];
    if (!card) return [];
    const described = new Set(
      marks
        .get(hit.card)
        ?.flat()
        .map(({ description }) => description),
    );
    return [card.path || card.label, ...[...described].slice(0, MAX_MARK_LINES), hintFor(card, hit.isHandle)];
  };
  const [title, ...others] = lines();
  return (
    <div key={title} class="tooltip" style={{ ...across, ...down }}>
      <strong>{title}</strong>
      {others.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </div>
  );
}

function hintFor(card: Card, isHandle: boolean): string {
  const { kind, state } = card;
  if (leadsToFlow(card)) return "Click for its flow.";
  const verb = state === "open" ? "close" : "open";
  if (kind === "rest") return "Click to show them.";
  if (isHandle) return `Click to ${verb}.`;
  return kind === "folder" || kind === "group" ? `Double-click to ${verb}.` : "Double-click for the source.";
}
