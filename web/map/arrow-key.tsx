/** The part of the legend that tells the arrows on the map apart. */
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../shell/controls.tsx";
import { theme } from "../state/theme.ts";
import { ARROWS, type ArrowName, arrowsAmong } from "./arrows.ts";
import { readInks } from "./inks.ts";
import { paintSample, SAMPLE_WIDTH } from "./paint-arrows.ts";
import { picture } from "./stage.ts";

const HEIGHT = 16;
const SHARPNESS = 2;

export function ArrowKey() {
  const { resting = [], raised = [] } = picture.value ?? {};
  const own = raised.filter(({ ink }) => ink === "outgoing" || ink === "incoming");
  return (
    <>
      {arrowsAmong([...resting, ...own]).map((name) => (
        <li key={name} class="arrow-key">
          <Sample name={name} />
          {ARROWS[name].label}
        </li>
      ))}
      {own.length > 0 && (
        <li>
          <span class="outgoing">
            <Icon name="arrow" /> out
          </span>
          <span class="incoming">
            <Icon name="back" /> in
          </span>
        </li>
      )}
    </>
  );
}

function Sample({ name }: { readonly name: ArrowName }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.reset();
    context.scale(SHARPNESS, SHARPNESS);
    paintSample({ context, inks: readInks(), scale: 1 }, name, { x: 0, y: HEIGHT / 2 });
  }, [name, theme.value]);
  return (
    <canvas
      ref={canvas}
      width={SAMPLE_WIDTH * SHARPNESS}
      height={HEIGHT * SHARPNESS}
      style={{ height: `${HEIGHT}px` }}
    />
  );
}
