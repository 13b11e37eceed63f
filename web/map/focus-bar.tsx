/** Says what the map is focused on, and offers the other ways to look at it. */
import { count } from "../../src/base/plural.ts";
import { type FocusMode, isBuildKind } from "../../src/features/explorer/model.ts";
import { Button, Icon, Segments } from "../shell/controls.tsx";
import { focusOn, leaveFocus } from "../state/actions.ts";
import { scene } from "../state/scene.ts";
import { DEPTHS, depth, focus, focusMode, view } from "../state/view.ts";

const MODES: readonly { readonly value: FocusMode; readonly label: string }[] = [
  { value: "neighbours", label: "Neighbours" },
  { value: "callers", label: "Callers" },
  { value: "callees", label: "Callees" },
];
const ROUTE_MODES = [{ value: "flow", label: "Flow" } as const, ...MODES];
const DEPTH_OPTIONS = DEPTHS.map((value) => ({ value, label: String(value) }));

export function FocusBar() {
  const [id, subject, cardCount = 0] = [focus.value, scene.value?.focus, scene.value?.cards.length];
  if (id === undefined || !subject) return null;
  const isSet = focusMode.value === "only";
  const hasSteps = !isSet && subject.kind !== "folder";
  return (
    <section class="focus-bar" aria-label="Focus">
      <Icon name="focus" />
      <strong>{isSet ? count(cardCount, "chosen node") : subject.label}</strong>
      {hasSteps && !isBuildKind(subject.kind) && (
        <Segments
          label="Show"
          options={subject.kind === "route" ? ROUTE_MODES : MODES}
          value={focusMode.value}
          onChange={(mode) => focusOn(id, mode)}
        />
      )}
      {hasSteps && <span class="muted">Depth</span>}
      {hasSteps && <Segments label="Depth" options={DEPTH_OPTIONS} value={depth.value} onChange={depth.set} />}
      <Button icon="close" onClick={leaveFocus}>
        {view.value === "routes" ? "All routes" : "Leave focus"}
      </Button>
    </section>
  );
}
