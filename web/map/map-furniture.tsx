/** What lies around the edge of the map: its legend and its buttons. */
import { Button, Icon } from "../shell/controls.tsx";
import { cameraGoal, resetMap } from "../state/actions.ts";
import { markLayers } from "../state/marks.ts";
import { scene } from "../state/scene.ts";
import { all } from "../state/view.ts";
import { ArrowKey } from "./arrow-key.tsx";
import { camera } from "./stage.ts";

export const ZOOM_STEP = 1.4;

export function Legend() {
  if (!scene.value?.cards.length) return null;
  const { cards, legend } = scene.value;
  const used = new Set(cards.filter(({ kind, state }) => kind !== "rest" && state !== "open").map(({ hue }) => hue));
  const hues = [...legend.entries()].filter(([hue]) => used.has(hue));
  return (
    <ul class="legend" aria-label="Legend">
      <ArrowKey />
      {markLayers.value
        .flatMap((layer) => layer.legend ?? [])
        .map(({ tone, icon, label }) => (
          <li key={label}>
            <span class={icon ? undefined : "swatch"} style={{ color: `var(--${tone})` }}>
              {icon && <Icon name={icon} />}
            </span>
            {label}
          </li>
        ))}
      {hues.map(([hue, name]) => (
        <li key={hue}>
          <span class="swatch" style={{ color: `var(--hue-${hue})` }} />
          {name}
        </li>
      ))}
      {used.has(undefined) && hues.length > 0 && (
        <li>
          <span class="swatch" /> other
        </li>
      )}
    </ul>
  );
}

export function MapButtons() {
  if (!scene.value?.cards.length) return null;
  return (
    <div class="map-buttons">
      <Button icon="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <Button icon="plus" label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <Button icon="fit" label="Fit to the screen" onClick={fitMap} />
      <Button icon="expand" label="Open every folder" disabled={all.value} onClick={() => all.set(true)} />
      <Button icon="reset" label="Back to the first screen" onClick={resetMap} />
    </div>
  );
}

export function fitMap(): void {
  cameraGoal.value = [];
}
