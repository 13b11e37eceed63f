/** The panel beside the map: its tabs, and the edge that resizes it. */
import "./panel.css";
import { signal } from "@preact/signals";
import { clamp } from "../layout/geometry.ts";
import { isPanelOpen, showTab } from "../state/actions.ts";
import { tab } from "../state/view.ts";
import { DetailsTab } from "./details-tab.tsx";
import type { Tab } from "./extension.ts";
import { EXTENSIONS } from "./extensions.ts";
import { SourceTab } from "./source-tab.tsx";

const DETAILS: Tab = { id: "details", label: "Details", Panel: DetailsTab };
const TABS: readonly Tab[] = [
  DETAILS,
  { id: "source", label: "Source", isWide: true, Panel: SourceTab },
  ...EXTENSIONS.flatMap(({ tabs = [] }) => tabs),
];
/** Room for the label of every tab. */
const MIN_WIDTH = 360;

/** As the user has dragged them, for narrow and for wide tabs. */
const widths = { narrow: signal<number | undefined>(undefined), wide: signal<number | undefined>(undefined) };

export function SidePanel() {
  const current = TABS.find(({ id }) => id === tab.value) ?? DETAILS;
  const width = widths[current.isWide ? "wide" : "narrow"];
  const choose = (chosen: Tab | undefined): void => showTab(chosen === DETAILS ? undefined : chosen?.id);
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const next = TABS.at((TABS.indexOf(current) + (key === "ArrowLeft" ? -1 : 1)) % TABS.length);
    choose(next);
    document.getElementById(`tab-${next?.id}`)?.focus();
  };
  return (
    <aside
      class={current.isWide ? "panel wide" : "panel"}
      hidden={!isPanelOpen.value}
      style={{ width: width.value && `${width.value}px` }}
    >
      <div
        class="resizer"
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={({ currentTarget, pointerId, clientX }) => {
          if (!currentTarget.hasPointerCapture(pointerId)) return;
          width.value = clamp(innerWidth - clientX, MIN_WIDTH, innerWidth - MIN_WIDTH);
        }}
      />
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {TABS.map((each) => (
          <button
            key={each.id}
            id={`tab-${each.id}`}
            type="button"
            role="tab"
            aria-selected={each === current}
            tabIndex={each === current ? 0 : -1}
            onClick={() => choose(each)}
          >
            {each.label}
          </button>
        ))}
      </div>
      <div key={current.id} class="tab-panel" role="tabpanel" aria-labelledby={`tab-${current.id}`}>
        <current.Panel />
      </div>
      {EXTENSIONS.map(({ Background }) => Background && <Background key={Background} />)}
    </aside>
  );
}
