/** The map as it is on the screen now: its picture, its camera, and the way from one scene to the next. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { boundsOf, centreOf, clamp, extentOf } from "../layout/geometry.ts";
import type { Box, Size } from "../layout/model.ts";
import { cameraGoal } from "../state/actions.ts";
import { markLayers } from "../state/marks.ts";
import { awaiting, type Scene, scene } from "../state/scene.ts";
import { theme } from "../state/theme.ts";
import { layout, mapRequest, selected, selectedLink, type Viewpoint, viewpoint } from "../state/view.ts";
import { blend, Camera, glide } from "./camera.ts";
import { readInks } from "./inks.ts";
import { paint } from "./paint.ts";
import { pictureOf, restingStrokes } from "./picture.ts";

/** The whole map is shown if its labels can still be read. */
const READABLE_SCALE = 0.78;
const CLOSE_SCALE = 0.85;
const MAX_GLIDING_CARDS = 400;

export const camera = new Camera();
export const hoveredId = signal<string | undefined>(undefined);

const mapKey = computed(() => JSON.stringify([mapRequest.value, layout.value]));
const resting = computed(() => (scene.value ? restingStrokes(scene.value) : []));
const glidingBoxes = signal<readonly Box[] | undefined>(undefined);

export const picture = computed(() => {
  if (!scene.value) return undefined;
  const { places } = scene.value;
  const [from, to] = selectedLink.value.map((id) => places.get(id));
  return pictureOf(scene.value, resting.value, markLayers.value, {
    selected: places.get(selected.value ?? ""),
    hovered: places.get(hoveredId.value ?? ""),
    link: from === undefined || to === undefined ? undefined : { from, to },
  });
});

/** Keeps a canvas up to date for as long as the page lives. */
export function runStage(surface: HTMLElement, canvas: HTMLCanvasElement): void {
  let shown: Scene | undefined;
  /** What the camera was last set to. The address has another after a step through history or to another view. */
  let taken: Viewpoint | undefined;
  const note = (next: Viewpoint): void => {
    taken = next;
    // While another map is on its way, the address is that map's.
    if (next.map === mapKey.peek()) viewpoint.set(next, "replace");
  };
  const take = (next: Viewpoint, manner: "glide" | "jump"): void => {
    note(next);
    if (next.transform) camera.returnTo(next.transform, manner);
    else frame(next.goal, manner);
  };
  camera.attach(surface, ({ x, y, k }) => taken && note({ ...taken, transform: { x, y, k } }));
  const measure = (): void => {
    camera.size.value = { width: surface.clientWidth, height: surface.clientHeight };
    if (taken && !taken.transform) frame(taken.goal, "jump");
  };
  new ResizeObserver(measure).observe(surface);
  measure();
  addEventListener("popstate", () => (cameraGoal.value = undefined), { capture: true });

  let stopGliding = (): void => {};
  effect(() => {
    const [before, next, goal, noted] = [shown, scene.value, cameraGoal.value, viewpoint.value];
    if (next?.request !== mapRequest.value || next.layout !== layout.value || awaiting.value) return;
    shown = next;
    untracked(() => {
      if (next.boxes !== before?.boxes) {
        stopGliding();
        stopGliding = glideCards(before, next);
      }
      const [map, manner] = [mapKey.value, before ? "glide" : "jump"] as const;
      cameraGoal.value = undefined;
      if (goal) take({ map, goal }, manner);
      else if (noted?.map === map) {
        // An edit to the files changes the scene but not what was asked for, and leaves the camera alone.
        if (JSON.stringify(noted) !== JSON.stringify(taken)) take(noted, manner);
      } else if (taken && next.boxes === before?.boxes) note({ ...taken, map });
      else take({ map, goal: before && next.layout !== before.layout ? [] : subjectOf(next) }, manner);
    });
  });

  let isDue = false;
  effect(() => {
    for (const each of [picture, camera.transform, camera.size, glidingBoxes, theme]) each.value;
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      repaint(canvas);
    });
  });
}

function subjectOf({ cards, request }: Scene): string[] {
  return [(cards[0]?.step === 0 ? request.focus : selected.value) ?? []].flat();
}

function frame(ids: readonly string[], manner: "glide" | "jump"): void {
  const current = scene.peek();
  if (!current || current.cards.length === 0) return;
  const whole = extentOf(current);
  const wanted = ids.flatMap((id) => current.boxes[current.places.get(id) ?? -1] ?? []);
  if (wanted.length === 0 || camera.scaleToFit(whole) >= READABLE_SCALE) {
    camera.show(whole, camera.scaleToFit(whole), manner);
  } else {
    const part = boundsOf(wanted);
    const scale = Math.min(CLOSE_SCALE, camera.scaleToFit(part));
    camera.show(keptWithin(whole, part, camera.roomAt(scale)), scale, manner);
  }
}

/** A view around a part, shifted so that it shows the map rather than the emptiness beyond its edge. */
function keptWithin(whole: Box, part: Box, { width, height }: Size): Box {
  const along = (axis: "x" | "y", side: keyof Size, room: number): number => {
    const spare = whole[side] - room;
    return spare < 0
      ? whole[axis] + spare / 2
      : clamp(centreOf(part)[axis] - room / 2, whole[axis], whole[axis] + spare);
  };
  return { x: along("x", "width", width), y: along("y", "height", height), width, height };
}

/** A new card grows out of the group that held it. */
function glideCards(before: Scene | undefined, { cards, boxes }: Scene): () => void {
  glidingBoxes.value = undefined;
  if (!before || cards.length > MAX_GLIDING_CARDS) return () => {};
  const starts: (Box | undefined)[] = [];
  for (const { id, parent } of cards) starts.push(before.boxes[before.places.get(id) ?? -1] ?? starts[parent ?? -1]);
  return glide((share) => {
    const between = (box: Box, index: number): Box => {
      const start = starts[index] ?? box;
      const size = cards[index]?.state === "open" ? start : box;
      return {
        x: blend(start.x, box.x, share),
        y: blend(start.y, box.y, share),
        width: blend(size.width, box.width, share),
        height: blend(size.height, box.height, share),
      };
    };
    glidingBoxes.value = share < 1 ? boxes.map(between) : undefined;
  });
}

function repaint(canvas: HTMLCanvasElement): void {
  const [{ x, y, k }, size, ratio] = [camera.transform.value, camera.size.value, devicePixelRatio];
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.reset();
  context.setTransform(k * ratio, 0, 0, k * ratio, x * ratio, y * ratio);
  if (picture.value) paint({ context, inks: readInks(), scale: k }, picture.value, camera.sight, glidingBoxes.value);
}
