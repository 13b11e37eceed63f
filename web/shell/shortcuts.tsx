/** The keys that work anywhere on the page, and the sheet that lists all keys. */
import { VIEWS } from "../../src/features/explorer/model.ts";
import { fitMap, ZOOM_STEP } from "../map/map-furniture.tsx";
import { camera } from "../map/stage.ts";
import { EXTENSIONS } from "../panel/extensions.ts";
import { leaveFocus, select, showView } from "../state/actions.ts";
import { focus, selected, selectedLink } from "../state/view.ts";
import { SEARCH_ID } from "./search.tsx";

const HELP_ID = "help";

const ADDED = EXTENSIONS.flatMap(({ shortcuts = [] }) => shortcuts);

const KEYS = [
  ["/", "Search"],
  ["1 2 3 4", "Build, files, types, routes"],
  ["← ↑ → ↓", "Move between cards"],
  ["PgUp PgDn", "The card before or after, group by group"],
  ["Space", "Open or close a card"],
  ["Enter", "Open a folder, or show the source"],
  ["F", "Focus on a card"],
  ...ADDED.map(({ key, meaning }) => [key.toUpperCase(), meaning] as const),
  ["Ctrl F", "Find in the open file"],
  ["Tab U", "In the source: the next link on the line; its uses"],
  ["Esc", "Stop an answer, else clear the selection, then leave the focus"],
  ["+ − 0", "Zoom in, zoom out, fit"],
  ["?", "This list"],
] as const;

const ACTIONS = new Map<string, () => void>([
  ["/", focusSearch],
  ["+", () => camera.zoomBy(ZOOM_STEP)],
  ["=", () => camera.zoomBy(ZOOM_STEP)],
  ["-", () => camera.zoomBy(1 / ZOOM_STEP)],
  ["0", fitMap],
  ["?", showHelp],
  ["Escape", stepBack],
  ...ADDED.map(({ key, run }) => [key, run] as const),
  ...VIEWS.map((view, index) => [String(index + 1), () => showView(view)] as const),
]);

export function onShortcut(event: KeyboardEvent): void {
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  const isBusy = isTyping || isChord || event.defaultPrevented || document.querySelector(":popover-open");
  const action = isChord && event.key === "k" ? focusSearch : isBusy ? undefined : ACTIONS.get(event.key);
  if (!action) return;
  event.preventDefault();
  action();
}

export function showHelp(): void {
  document.getElementById(HELP_ID)?.showPopover();
}

export function Help() {
  return (
    <div id={HELP_ID} class="sheet help" popover="auto" role="dialog" aria-label="Keys">
      <h2>Keys</h2>
      <dl>
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function focusSearch(): void {
  document.getElementById(SEARCH_ID)?.focus();
}

function stepBack(): void {
  if (selected.value !== undefined || selectedLink.value.length > 0) select(undefined);
  else if (focus.value !== undefined) leaveFocus();
}
