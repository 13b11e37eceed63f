/** Pans and zooms: by the user's hand through d3-zoom, or gliding to show something. */
import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { centreOf, clamp, contains } from "../layout/geometry.ts";
import type { Box, Point, Size } from "../layout/model.ts";

const SCALES: [number, number] = [0.01, 3];
const MAX_FITTED_SCALE = 1.2;
/** Room for what floats over the map. */
const MARGINS = { side: 24, top: 24, bottom: 72 };
const GLIDE_MS = 260;

export class Camera {
  readonly transform = signal(zoomIdentity);
  readonly size = signal<Size>({ width: 0, height: 0 });
  /** Called with where the user has sent it, though not while a gesture lasts. */
  #onHandled = (_: ZoomTransform): void => {};
  #isHeld = false;
  #goal = zoomIdentity;
  readonly #zoom = zoom<HTMLElement, unknown>().scaleExtent(SCALES).clickDistance(4);
  #element: HTMLElement | undefined;
  #stop = (): void => {};

  attach(element: HTMLElement, onHandled: (transform: ZoomTransform) => void): void {
    this.#element = element;
    this.#onHandled = onHandled;
    this.#zoom.on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) {
        this.#stop();
        this.#isHeld = true;
        this.#goal = transform;
      }
      this.transform.value = transform;
    });
    this.#zoom.on("end", () => {
      if (!this.#isHeld) return;
      this.#isHeld = false;
      onHandled(this.#goal);
    });
    select(element).call(this.#zoom).on("dblclick.zoom", null);
  }

  /** The part of the map that is in sight. */
  get sight(): Box {
    const [{ x, y, k }, { width, height }] = [this.transform.value, this.size.value];
    return { x: -x / k, y: -y / k, width: width / k, height: height / k };
  }

  toMap({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.#element?.getBoundingClientRect() ?? {};
    const [x, y] = this.transform.peek().invert([clientX - left, clientY - top]);
    return { x, y };
  }

  /** How much of the map there is room for. */
  roomAt(scale: number): Size {
    const { width, height } = this.size.peek();
    return { width: (width - 2 * MARGINS.side) / scale, height: (height - MARGINS.top - MARGINS.bottom) / scale };
  }

  scaleToFit(box: Box): number {
    const { width, height } = this.roomAt(1);
    return clamp(Math.min(width / box.width, height / box.height), SCALES[0], MAX_FITTED_SCALE);
  }

  show(box: Box, scale: number, manner: "glide" | "jump"): void {
    const [{ width, height }, { x, y }] = [this.size.peek(), centreOf(box)];
    const middle = (height + MARGINS.top - MARGINS.bottom) / 2;
    this.#moveTo(zoomIdentity.translate(width / 2 - x * scale, middle - y * scale).scale(scale), manner);
  }

  returnTo({ x, y, k }: Pick<ZoomTransform, "x" | "y" | "k">, manner: "glide" | "jump"): void {
    this.#moveTo(zoomIdentity.translate(x, y).scale(k), manner);
  }

  keepInSight(box: Box): void {
    const corners = [box, { x: box.x + box.width, y: box.y + box.height }];
    if (corners.every((corner) => contains(this.sight, corner))) return;
    this.show(box, this.transform.peek().k, "glide");
    this.#onHandled(this.#goal);
  }

  zoomBy(factor: number): void {
    const [{ k }, { width, height }, { x, y }] = [this.transform.peek(), this.size.peek(), centreOf(this.sight)];
    const scale = clamp(k * factor, ...SCALES);
    this.#moveTo(zoomIdentity.translate(width / 2 - x * scale, height / 2 - y * scale).scale(scale), "glide");
    this.#onHandled(this.#goal);
  }

  #moveTo(goal: ZoomTransform, manner: "glide" | "jump"): void {
    const start = this.transform.peek();
    const step = (share: number): void => {
      const [x, y, k] = [blend(start.x, goal.x, share), blend(start.y, goal.y, share), blend(start.k, goal.k, share)];
      if (this.#element) this.#zoom.transform(select(this.#element), zoomIdentity.translate(x, y).scale(k));
    };
    this.#stop();
    this.#goal = goal;
    if (manner === "jump") step(1);
    else this.#stop = glide(step);
  }
}

/** Calls `step` with shares that ease from 0 to 1, or at once with 1 for those who want no motion. Returns a way to stop. */
export function glide(step: (share: number) => void): () => void {
  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : GLIDE_MS;
  const start = performance.now();
  let frame = 0;
  const advance = (): void => {
    const time = duration === 0 ? 1 : Math.min(1, (performance.now() - start) / duration);
    step(1 - (1 - time) ** 3);
    if (time < 1) frame = requestAnimationFrame(advance);
  };
  advance();
  return () => cancelAnimationFrame(frame);
}

export function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
