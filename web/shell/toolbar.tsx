import { COLOURINGS, LINK_KINDS, type LinkKind, VIEWS } from "../../src/features/explorer/model.ts";
import { EDGE_TRAITS } from "../../src/graph/edge-kinds.ts";
import { LAYOUTS } from "../layout/model.ts";
import { exportPicture } from "../map/export.ts";
import { about } from "../state/about.ts";
import { isPanelOpen, showTests, showView } from "../state/actions.ts";
import { scene } from "../state/scene.ts";
import { chosenTheme, theme } from "../state/theme.ts";
import { colour, layout, tests, view, without } from "../state/view.ts";
import { Button, capitalised, Icon, Segments, Switch } from "./controls.tsx";
import { Search } from "./search.tsx";
import { showHelp } from "./shortcuts.tsx";

const VIEW_OPTIONS = VIEWS.map((value) => ({ value, label: capitalised(value) }));
const LAYOUT_OPTIONS = LAYOUTS.map((value) => ({ value, label: capitalised(value), icon: value }));

export function Toolbar() {
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  const togglePanel = (): void => {
    isPanelOpen.value = !isPanelOpen.value;
  };
  return (
    <header class="toolbar">
      <h1>
        <img src="icon.svg" alt="Portolan" width="22" height="22" />
        <span>{about.value?.name}</span>
      </h1>
      <Segments label="View" options={VIEW_OPTIONS} value={view.value} onChange={showView} />
      <Search />
      <div class="layouts">
        <Segments label="Layout" options={LAYOUT_OPTIONS} value={layout.value} onChange={layout.set} />
      </div>
      <EdgeFilter />
      <ColourChoice />
      <Switch
        label="Tests"
        isOn={tests.value || (scene.value?.tests === true && !scene.value.request.tests)}
        onChange={showTests}
      />
      <div class="toolbar-end">
        <Button icon="download" label="Export as PNG" disabled={!scene.value?.cards.length} onClick={exportPicture} />
        <Button
          icon={otherTheme === "dark" ? "moon" : "sun"}
          label={`Use the ${otherTheme} theme`}
          onClick={() => chosenTheme.set(otherTheme, "replace")}
        />
        <Button icon="help" label="Keys" onClick={showHelp} />
        <Button icon="panel" label={isPanelOpen.value ? "Hide the panel" : "Show the panel"} onClick={togglePanel} />
      </div>
    </header>
  );
}

function hintOf(kind: LinkKind): string {
  if (kind === "build") return "a target needs another";
  return `${EDGE_TRAITS[kind].hint}${kind === "references" ? ", and overrides" : ""}`;
}

function EdgeFilter() {
  const hidden = without.value;
  const isInView = (kind: LinkKind): boolean =>
    view.value === "build"
      ? kind === "build"
      : kind !== "build" && (EDGE_TRAITS[kind].use !== "import" || view.value !== "types");
  const kinds = LINK_KINDS.filter(isInView);
  const shown = kinds.filter((kind) => !hidden.includes(kind));
  const flip = (kind: LinkKind): void =>
    without.set(hidden.includes(kind) ? hidden.filter((each) => each !== kind) : [...hidden, kind]);
  const placeMenu = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    const style = document.getElementById("edge-kinds")?.style;
    style?.setProperty("--left", `${left}px`);
    style?.setProperty("top", `${bottom + 6}px`);
  };
  return (
    <>
      <button type="button" class="button" popovertarget="edge-kinds" onClick={placeMenu}>
        <Icon name="filter" /> Edges
        {shown.length < kinds.length && <span class="chip accent">{`${shown.length}/${kinds.length}`}</span>}
      </button>
      <fieldset id="edge-kinds" class="sheet menu" popover="auto" aria-label="Edge kinds">
        {LINK_KINDS.map((kind) => (
          <label key={kind}>
            <input
              type="checkbox"
              aria-label={kind}
              checked={!hidden.includes(kind)}
              disabled={!isInView(kind)}
              onChange={() => flip(kind)}
            />
            {kind}
            <span class="muted">{isInView(kind) ? hintOf(kind) : "not in this view"}</span>
          </label>
        ))}
      </fieldset>
    </>
  );
}

function ColourChoice() {
  return (
    <label class="button choice">
      <span class="muted">Colour</span>
      <select
        aria-label="Colour by"
        value={colour.value}
        onChange={({ currentTarget }) => colour.set(COLOURINGS[currentTarget.selectedIndex] ?? "module")}
      >
        {COLOURINGS.map((each) => (
          <option key={each} value={each}>
            {capitalised(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
